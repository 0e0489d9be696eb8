// Package conllu reads and writes CoNLL-U.
package conllu

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"strings"

	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/diag"
)

const (
	batchBytes = 128 << 10
	// MaxSentenceBytes is the size past which a sentence is refused.
	MaxSentenceBytes = 8 << 20
)

// Batch is the text of some whole sentences, which can be parsed apart from the others.
type Batch struct {
	Pos  diag.Pos // of the first line
	Text string
}

// Batches cuts decoded text at blank lines. In a text that has no line feed, carriage returns end the lines.
func Batches(r io.Reader, name string) iter.Seq2[Batch, error] {
	return func(yield func(Batch, error) bool) {
		pos := diag.Pos{File: name, Line: 1}
		buffer := make([]byte, 0, batchBytes)
		for first, bareReturns := true, false; ; first = false {
			n, err := io.ReadFull(r, buffer[len(buffer):cap(buffer)])
			buffer = buffer[:len(buffer)+n]
			if bareReturns = bareReturns || first && bytes.IndexByte(buffer, '\n') < 0 && bytes.IndexByte(buffer, '\r') >= 0; bareReturns {
				copy(buffer, bytes.ReplaceAll(buffer, []byte{'\r'}, []byte{'\n'}))
			}
			ended := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) && !errors.As(err, new(diag.Diagnostic))
			cut := len(buffer)
			if !ended {
				cut = afterLastBlankLine(buffer)
			}
			if cut > 0 && !yield(Batch{pos, string(buffer[:cut])}, nil) {
				return
			}
			pos.Line += bytes.Count(buffer[:cut], []byte{'\n'})
			buffer = buffer[:copy(buffer, buffer[cut:])]
			switch {
			case ended:
				return
			case err != nil:
				yield(Batch{}, err)
				return
			case len(buffer) >= MaxSentenceBytes:
				yield(Batch{}, diag.Errorf(pos, "no blank line ends this sentence within %d MB; is the file CoNLL-U?", MaxSentenceBytes>>20))
				return
			case len(buffer) == cap(buffer):
				buffer = append(make([]byte, 0, 2*len(buffer)), buffer...)
			}
		}
	}
}

func afterLastBlankLine(text []byte) int {
	end := bytes.LastIndexByte(text, '\n')
	for end > 0 {
		start := bytes.LastIndexByte(text[:end], '\n')
		if len(bytes.TrimSpace(text[start+1:end])) == 0 {
			return end + 1
		}
		end = start
	}
	return 0
}

// Read yields each sentence of decoded text as a graph of its own. It ends at the first error.
func Read(r io.Reader, name string) iter.Seq2[*graph.Graph, error] {
	return func(yield func(*graph.Graph, error) bool) {
		for batch, err := range Batches(r, name) {
			for err == nil {
				g := new(graph.Graph)
				var found bool
				if found, err = batch.Next(g); !found {
					break
				}
				if !yield(g, nil) {
					return
				}
			}
			if err != nil {
				yield(nil, err)
				return
			}
		}
	}
}

// Parse reads all the sentences of a text.
func Parse(name, text string) ([]*graph.Graph, error) {
	var graphs []*graph.Graph
	for g, err := range Read(strings.NewReader(text), name) {
		if err != nil {
			return nil, err
		}
		graphs = append(graphs, g)
	}
	return graphs, nil
}

// Comment returns the value of a comment such as "# sent_id = 3", or "".
func Comment(g *graph.Graph, key string) string {
	for line := range strings.Lines(g.Comments) {
		if name, value := splitComment(line); name == key {
			return value
		}
	}
	return ""
}

func splitComment(line string) (key, value string) {
	key, value, _ = strings.Cut(strings.TrimPrefix(line, "#"), "=")
	return strings.TrimSpace(key), strings.TrimSpace(value)
}
