package document

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/plain"
	"example.org/llano/internal/document/prose"
)

// record is a line of JSONL. It is written back byte for byte, but for the keys that llano adds.
type record struct {
	line   string
	number int
	// values gives the place of each key's value, and is nil if the line is blank or has a fault.
	values map[string]prose.Range
	fault  error
}

func readRecords(r io.Reader, source Source) (iter.Seq2[unit, error], error) {
	// A line with bad bytes is one more bad line, and must not end the stream.
	text, err := textfile.NewLenientReader(r, source.Name, source.Encoding)
	return func(yield func(unit, error) bool) {
		lines := bufio.NewReader(text)
		for number := 1; ; number++ {
			line, err := lines.ReadString('\n')
			if err != nil && !errors.Is(err, io.EOF) {
				yield(unit{}, err)
				return
			}
			if line == "" || !yield(newRecord(line, number, source.Lines), nil) || err != nil {
				return
			}
		}
	}, err
}

func newRecord(line string, number int, eachLine bool) unit {
	// Joining files leaves their byte-order marks at the starts of lines.
	u := unit{record: &record{line: strings.TrimPrefix(line, "\uFEFF"), number: number}}
	if strings.TrimSpace(u.record.line) == "" {
		return u
	}
	values, text, err := parseRecord(u.record.line)
	if err != nil {
		u.record.fault = fmt.Errorf("%w; the line is passed on as it is", err)
		return u
	}
	u.record.values = values
	parts, _ := collect(unitsOf(plain.Read(strings.NewReader(text), eachLine), true)) // reading a string cannot fail
	for _, part := range parts {
		u.passages = append(u.passages, part.passages...)
	}
	markLastBlock(u.passages)
	return u
}

// markLastBlock lets a record be answered before the next one comes.
func markLastBlock(passages []*passage.Passage) {
	for _, p := range slices.Backward(passages) {
		if n := len(p.Blocks); n > 0 {
			p.Blocks[n-1].EndsDocument = true
			return
		}
	}
}

func parseRecord(line string) (values map[string]prose.Range, text string, err error) {
	if !utf8.ValidString(line) {
		return nil, "", errors.New("not valid UTF-8 (try --encoding windows-1252)")
	}
	if err := json.Unmarshal([]byte(line), new(json.RawMessage)); err != nil {
		if strings.Contains(line, "}\r{") {
			return nil, "", errors.New("the objects are parted by CR alone; save the file with LF or CRLF line ends")
		}
		return nil, "", fmt.Errorf("not one whole JSON object: %w", err)
	}
	decoder := json.NewDecoder(strings.NewReader(line))
	if opening, _ := decoder.Token(); opening != json.Delim('{') { // the syntax is known to be right
		return nil, "", errors.New(`not a JSON object, such as {"text": "…"}`)
	}
	values = map[string]prose.Range{}
	for decoder.More() {
		var value json.RawMessage
		key, err := decoder.Token()
		if err = errors.Join(err, decoder.Decode(&value)); err != nil {
			return nil, "", err
		}
		end := int(decoder.InputOffset())
		values[fmt.Sprint(key)] = prose.Range{Start: end - len(value), End: end}
	}
	place, ok := values["text"]
	if !ok {
		return nil, "", errors.New(`the object has no key "text"`)
	}
	if line[place.Start] != '"' {
		return nil, "", errors.New(`the value of "text" is not a string`)
	}
	err = json.Unmarshal([]byte(line[place.Start:place.End]), &text)
	return values, text, err
}
