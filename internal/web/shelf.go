package web

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/document"
	"example.org/llano/internal/pipeline"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/web/review"
)

// shelfSize is how many documents stay analysed.
const shelfSize = 8

// shelf keeps the documents that were last used at the desk, so that a decision costs no parsing.
// The browser holds the work itself, and opens a document again if it has gone from here.
type shelf struct {
	lock sync.Mutex
	// documents has the one that was last used last.
	documents []*opened
}

// opened is an analysed document.
type opened struct {
	*review.Input
	id       string
	analyser [2]string
	passages []*simplify.Passage
	meter    review.Meter
}

func analyserOf(p *pipeline.Pipeline) [2]string { return [2]string{p.Config.Language, p.Config.Model} }

func (s *shelf) put(d *opened) {
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.documents = append(s.documents, d); len(s.documents) > shelfSize {
		s.documents = slices.Delete(s.documents, 0, 1)
	}
}

func (s *shelf) get(id string, grammar *pipeline.Pipeline) (*opened, error) {
	s.lock.Lock()
	defer s.lock.Unlock()
	i := slices.IndexFunc(s.documents, func(d *opened) bool { return d.id == id && d.analyser == analyserOf(grammar) })
	if i < 0 {
		return nil, refuse(http.StatusGone, "gone", "this document is no longer open; open it again")
	}
	d := s.documents[i]
	s.documents = append(slices.Delete(s.documents, i, i+1), d)
	return d, nil
}

// open reads and analyses the document of a form with the fields file, encoding and keep.
func (s *Server) open(r *http.Request, body []byte) (answer, error) {
	name, fields, err := readForm(r.Header.Get("Content-Type"), body)
	if err != nil || name == "" {
		return answer{}, badRequest("the body is not a form with a file")
	}
	source := document.Source{Name: name, Format: cmp.Or(document.FormatOf(name), document.Text), Encoding: string(fields["encoding"])}
	input, err := s.read(fields["file"], source)
	if err != nil {
		return answer{}, err
	}
	d, err := s.analyse(r.Context(), input, strings.Split(string(fields["keep"]), "\n"))
	if err != nil {
		return answer{}, err
	}
	s.shelf.put(d)
	problems := []string{}
	for _, problem := range input.Problems {
		problems = append(problems, problem.Error())
	}
	return asJSON(map[string]any{"id": d.id, "format": source.Format, "problems": problems})
}

// readForm stays in memory, where the standard parser of forms may write to the disk.
func readForm(contentType string, body []byte) (filename string, fields map[string][]byte, err error) {
	_, parameters, err := mime.ParseMediaType(contentType)
	reader, fields := multipart.NewReader(bytes.NewReader(body), parameters["boundary"]), map[string][]byte{}
	for err == nil {
		var part *multipart.Part
		if part, err = reader.NextPart(); err == io.EOF { //nolint:errorlint // a form that is cut short wraps io.EOF
			return filename, fields, nil
		} else if err == nil {
			filename = cmp.Or(part.FileName(), filename)
			fields[part.FormName()], err = io.ReadAll(part)
		}
	}
	return "", nil, err
}

func (s *Server) read(packed []byte, source document.Source) (*review.Input, error) {
	limits := s.options.Limits
	unpacked, err := textfile.Unpack(bytes.NewReader(packed), source.Name)
	if err != nil {
		return nil, unreadable(err)
	}
	data, err := io.ReadAll(io.LimitReader(unpacked, limits.File+1))
	if err != nil {
		return nil, unreadable(err)
	}
	if int64(len(data)) > limits.File {
		return nil, tooLarge(limits.File)
	}
	input, err := review.Open(data, source)
	if err != nil {
		return nil, unreadable(err)
	}
	size := 0
	for _, block := range input.Blocks {
		size += utf8.RuneCountInString(block.Text)
	}
	switch {
	case size == 0:
		return nil, refuse(http.StatusUnprocessableEntity, "empty", "%s has no text to simplify", source.Name)
	case size > limits.Prose:
		return nil, refuse(http.StatusRequestEntityTooLarge, "too_large", "%s has %d characters of prose, and the desk takes %d; divide it, or use llano simplify", source.Name, size, limits.Prose)
	}
	return input, checkParagraphs(input.Blocks...)
}

func unreadable(err error) error {
	var at diag.Diagnostic
	if errors.As(err, &at) && strings.Contains(at.Message, "--encoding windows-1252") {
		return refuse(http.StatusUnprocessableEntity, "encoding", "%s: not valid UTF-8", at.Pos)
	}
	return refuse(http.StatusUnprocessableEntity, "unreadable", "%v", err)
}

func (s *Server) analyse(ctx context.Context, input *review.Input, keep []string) (*opened, error) {
	simplifier, err := s.simplifier(simplify.Options{Keep: keep})
	if err != nil {
		return nil, err
	}
	d := &opened{Input: input, id: rand.Text(), analyser: analyserOf(simplifier.Pipeline())}
	for passage, err := range input.Analyse(ctx, simplifier) {
		if err != nil {
			return nil, err
		}
		d.passages = append(d.passages, passage)
	}
	return d, nil
}
