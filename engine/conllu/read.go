// Package conllu reads and writes CoNLL-U.
//
// This package may change between releases.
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

const crlf = "\r\n"

// Batch is the text of some whole sentences, which can be parsed apart from the others.
type Batch struct {
	Pos  diag.Pos // of the first line
	Text string
	// lineEnd is as in graph.Graph, for the sentence that was read last.
	lineEnd string
}

// Batches cuts decoded text at blank lines. In a text that has no line feed, carriage returns end the lines.
func Batches(r io.Reader, name string) iter.Seq2[Batch, error] {
	return func(yield func(Batch, error) bool) {
		c := cutter{reader: r, pos: diag.Pos{File: name, Line: 1}, buffer: make([]byte, 0, batchBytes)}
		for {
			ended, err := c.fill()
			if batch := c.cut(ended); batch.Text != "" && !yield(batch, nil) || ended {
				return
			}
			if err == nil {
				err = c.makeRoom()
			}
			if err != nil {
				yield(Batch{}, err)
				return
			}
		}
	}
}

// cutter holds the text that has been read and is in no batch yet.
type cutter struct {
	reader io.Reader
	buffer []byte
	pos    diag.Pos
	// started says that something has been read, and bareReturns that its lines ended in carriage returns.
	started, bareReturns bool
}

// fill reads until the buffer is full, and reports whether the text has ended.
func (c *cutter) fill() (ended bool, err error) {
	n, err := io.ReadFull(c.reader, c.buffer[len(c.buffer):cap(c.buffer)])
	c.buffer = c.buffer[:len(c.buffer)+n]
	if !c.started {
		c.started = true
		c.bareReturns = bytes.IndexByte(c.buffer, '\n') < 0 && bytes.IndexByte(c.buffer, '\r') >= 0
	}
	if c.bareReturns {
		copy(c.buffer, bytes.ReplaceAll(c.buffer, []byte{'\r'}, []byte{'\n'}))
	}
	// A packed file that is cut short also ends unexpectedly, but says so in a diagnostic.
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) && !errors.As(err, new(diag.Diagnostic)) {
		return true, nil
	}
	return false, err
}

// cut takes the whole sentences out of the buffer.
func (c *cutter) cut(ended bool) Batch {
	end := len(c.buffer)
	if !ended {
		end = afterLastBlankLine(c.buffer)
	}
	batch := Batch{Pos: c.pos, Text: string(c.buffer[:end])}
	if c.bareReturns {
		batch.lineEnd = "\r"
	}
	c.pos.Line += strings.Count(batch.Text, "\n")
	left := copy(c.buffer, c.buffer[end:])
	c.buffer = c.buffer[:left]
	return batch
}

// makeRoom enlarges a buffer that one sentence fills.
func (c *cutter) makeRoom() error {
	if len(c.buffer) >= MaxSentenceBytes {
		return diag.Errorf(c.pos, "no blank line ends this sentence within %d MB; is the file CoNLL-U?", MaxSentenceBytes>>20)
	}
	if len(c.buffer) == cap(c.buffer) {
		c.buffer = append(make([]byte, 0, 2*len(c.buffer)), c.buffer...)
	}
	return nil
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
			if err != nil {
				yield(nil, err)
				return
			}
			if !batch.yieldAll(yield) {
				return
			}
		}
	}
}

// yieldAll yields the batch's sentences, and reports whether to go on with the next batch.
func (b *Batch) yieldAll(yield func(*graph.Graph, error) bool) bool {
	for {
		g := new(graph.Graph)
		found, err := b.Next(g)
		switch {
		case err != nil:
			yield(nil, err)
			return false
		case !found:
			return true
		case !yield(g, nil):
			return false
		}
	}
}

// Parse reads all the sentences of a text, each of which must be a tree.
func Parse(name, text string) ([]*graph.Graph, error) {
	var graphs []*graph.Graph
	for g, err := range Read(strings.NewReader(text), name) {
		if err != nil {
			return nil, err
		}
		if g.Fault != nil {
			return nil, diag.Errorf(g.Pos, "%v", g.Fault)
		}
		graphs = append(graphs, g)
	}
	return graphs, nil
}

// Comment returns the value of a comment such as "# sent_id = 3", or "".
func Comment(g *graph.Graph, key string) string {
	for line := range strings.Lines(g.Comments) {
		if name, value := graph.SplitComment(line); name == key {
			return value
		}
	}
	return ""
}

// Place says where a sentence is, for a message: by its line or, if it was parsed from text, by its sent_id in the named input.
func Place(inputName string, g *graph.Graph) string {
	if g.Pos.Line > 0 {
		return g.Pos.String()
	}
	return inputName + ": sentence " + Comment(g, "sent_id")
}
