package web

import (
	"bytes"
	"cmp"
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
	"example.org/llano/internal/web/work"
)

// open reads and analyses the document of a form with the fields file, encoding, keep and terms, and perhaps the file original.
func (s *Server) open(r *http.Request, body []byte) (response, error) {
	form, err := readForm(r.Header.Get("Content-Type"), body)
	if err != nil || form["file"].name == "" {
		return response{}, badRequest("the body is not a form with a file")
	}
	grammar, err := s.current()
	if err != nil {
		return response{}, err
	}
	d := &openDocument{id: rand.Text(), analyser: analyserOf(grammar)}
	if terms := form["terms"].data; terms != nil && takesTerms(grammar) {
		if err := decode(terms, &d.terms); err != nil {
			return response{}, err
		}
	}
	simplifier, err := simplify.New(grammar, simplify.Options{Keep: strings.Split(string(form["keep"].data), "\n"), Terms: d.terms})
	if err != nil {
		return response{}, err
	}
	problems := []string{}
	analyse := func(file formField, encoding string) (*work.Document, error) {
		input, err := s.read(file.data, document.Source{Name: file.name, Format: formatOf(file.name), Encoding: encoding})
		if err != nil {
			return nil, err
		}
		for _, problem := range input.Problems {
			problems = append(problems, problem.Error())
		}
		return work.Analyse(r.Context(), input, simplifier)
	}
	d.Document, err = analyse(form["file"], string(form["encoding"].data))
	if err != nil {
		return response{}, err
	}
	d.original = d.Document
	if original, given := form["original"]; given {
		d.original, err = analyse(original, encodingOf(original.data, string(form["encoding"].data)))
		if err != nil {
			return response{}, err
		}
	}
	s.documents.put(d)
	return asJSON(map[string]any{"id": d.id, "format": d.File.Format, "problems": problems})
}

func formatOf(name string) document.Format { return cmp.Or(document.FormatOf(name), document.Text) }

// encodingOf returns "" for text in Unicode, and else a legacy encoding.
func encodingOf(data []byte, legacy string) string {
	if _, err := textfile.Decode("", data); err == nil {
		return ""
	}
	return legacy
}

// formField is a field of a form. It has a name if it is a file.
type formField struct {
	name string
	data []byte
}

// readForm stays in memory, where the standard parser of forms may write to the disk.
func readForm(contentType string, body []byte) (map[string]formField, error) {
	_, parameters, err := mime.ParseMediaType(contentType)
	if err != nil {
		return nil, err
	}
	reader := multipart.NewReader(bytes.NewReader(body), parameters["boundary"])
	fields := map[string]formField{}
	for {
		part, err := reader.NextPart()
		if err == io.EOF { //nolint:errorlint // a form that is cut short wraps io.EOF
			return fields, nil
		}
		if err != nil {
			return nil, err
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return nil, err
		}
		fields[part.FormName()] = formField{name: part.FileName(), data: data}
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
