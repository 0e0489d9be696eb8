package passage

import (
	"fmt"
	"strings"
)

// These bound the memory that a file takes once it is read, which its size does not.
const (
	MostPassages = 200_000
	MostSpans    = 500_000
)

// ErrTooLarge refuses a file past those limits.
var ErrTooLarge = fmt.Errorf("more than the limit of %d paragraphs and cells, or %d pieces of text and markup; divide the document", MostPassages, MostSpans)

// Builder cuts a source into passages.
type Builder struct {
	Source           string
	Emphasiser       Emphasiser
	passages         []*Passage
	at, lines, spans int
}

// Add makes a passage of a range of the source after all earlier ones. The spans' At count from the source's start.
func (b *Builder) Add(start, end int, shape Shape, frame Frame, spans []Span) {
	b.spans += len(spans)
	// Each soft hyphen will cut a span in three, which is not to be tried if they cannot fit.
	if cuts := 2 * strings.Count(b.Source[start:end], softHyphen); b.spans+cuts > MostSpans {
		b.spans += cuts
	}
	if b.IsFull() {
		return
	}
	for i := range spans {
		spans[i].At -= start
	}
	p := &Passage{Lead: b.Source[b.at:start], Source: b.Source[start:end], Shape: shape, Frame: frame, Emphasiser: b.Emphasiser, Spans: spans}
	p.Line = b.lines + strings.Count(p.Lead, "\n") + 1
	p.Cut()
	b.spans += max(0, len(p.Spans)-len(spans))
	b.passages = append(b.passages, p)
	b.at = end
	b.lines = p.Line - 1 + strings.Count(p.Source, "\n")
}

// AddAside adds text that only a change of format writes, since its source is part of other markup.
func (b *Builder) AddAside(at int, shape Shape, spans []Span) {
	shape.Protected = true
	if len(spans) > 0 {
		b.Add(max(at, b.at), max(at, b.at), shape, Frame{}, spans)
	}
}

// IsFull reports whether the file is past the limits, so that its reader can stop.
func (b *Builder) IsFull() bool { return len(b.passages) > MostPassages || b.spans > MostSpans }

// Finish returns the passages. The last has no spans, and its Source is all from end onwards:
// what is added to the document goes after its Lead.
func (b *Builder) Finish(end int) ([]*Passage, error) {
	if b.IsFull() {
		return nil, ErrTooLarge
	}
	b.Add(max(b.at, end), len(b.Source), Shape{}, Frame{}, nil)
	return b.passages, nil
}
