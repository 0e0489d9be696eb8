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
	"strings"
	"unicode/utf8"

	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/document"
	"example.org/llano/internal/simplify"
)

// open reads and analyses the document of a form with the fields file, encoding and keep.
func (s *Server) open(r *http.Request, body []byte) (response, error) {
	name, fields, err := readForm(r.Header.Get("Content-Type"), body)
	if err != nil || name == "" {
		return response{}, badRequest("the body is not a form with a file")
	}
	source := document.Source{Name: name, Format: cmp.Or(document.FormatOf(name), document.Text), Encoding: string(fields["encoding"])}
	input, err := s.read(fields["file"], source)
	if err != nil {
		return response{}, err
	}
	d, err := s.analyse(r.Context(), input, strings.Split(string(fields["keep"]), "\n"))
	if err != nil {
		return response{}, err
	}
	s.documents.put(d)
	problems := []string{}
	for _, problem := range input.Problems {
		problems = append(problems, problem.Error())
	}
	return asJSON(map[string]any{"id": d.id, "format": source.Format, "problems": problems})
}

// readForm stays in memory, where the standard parser of forms may write to the disk.
func readForm(contentType string, body []byte) (filename string, fields map[string][]byte, err error) {
	_, parameters, err := mime.ParseMediaType(contentType)
	if err != nil {
		return "", nil, err
	}
	reader := multipart.NewReader(bytes.NewReader(body), parameters["boundary"])
	fields = map[string][]byte{}
	for {
		part, err := reader.NextPart()
		if err == io.EOF { //nolint:errorlint // a form that is cut short wraps io.EOF
			return filename, fields, nil
		}
		if err != nil {
			return "", nil, err
		}
		filename = cmp.Or(part.FileName(), filename)
		fields[part.FormName()], err = io.ReadAll(part)
		if err != nil {
			return "", nil, err
		}
	}
}

func (s *Server) read(packed []byte, source document.Source) (*simplify.Input, error) {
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
	input, err := simplify.Open(data, source)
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
	return input, checkMarkup(source.Format, input.Blocks)
}

func unreadable(err error) error {
	if at, ok := errors.AsType[textfile.NotUTF8Error](err); ok {
		return refuse(http.StatusUnprocessableEntity, "encoding", "%s: not valid UTF-8", at.Pos)
	}
	return refuse(http.StatusUnprocessableEntity, "unreadable", "%v", err)
}

func (s *Server) analyse(ctx context.Context, input *simplify.Input, keep []string) (*openDocument, error) {
	simplifier, err := s.simplifier(simplify.Options{Keep: keep})
	if err != nil {
		return nil, err
	}
	d := &openDocument{Input: input, id: rand.Text(), analyser: analyserOf(simplifier.Pipeline())}
	for passage, err := range input.Analyse(ctx, simplifier) {
		if err != nil {
			return nil, err
		}
		d.passages = append(d.passages, passage)
	}
	return d, nil
}
