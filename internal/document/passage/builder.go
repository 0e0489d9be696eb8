package passage

import "strings"

// Builder cuts a source into passages.
type Builder struct {
	Source    string
	passages  []*Passage
	at, lines int
}

// Add makes a passage of a range of the source after all earlier ones. The spans' At count from the source's start.
func (b *Builder) Add(start, end int, shape Shape, spans []Span) {
	for i := range spans {
		spans[i].At -= start
	}
	p := &Passage{Lead: b.Source[b.at:start], Source: b.Source[start:end], Shape: shape, Spans: spans}
	p.Line = b.lines + strings.Count(p.Lead, "\n") + 1
	p.Cut()
	b.passages, b.at, b.lines = append(b.passages, p), end, p.Line-1+strings.Count(p.Source, "\n")
}

// Finish returns the passages. The last has no spans, and its Source is all from end onwards:
// what is added to the document goes after its Lead.
func (b *Builder) Finish(end int) []*Passage {
	b.Add(max(b.at, end), len(b.Source), Shape{}, nil)
	return b.passages
}
