// Package passage is the paragraph as every format sees it: spans of styled text, the blocks of
// prose that they spell, and the steps that turn the spans into those of the simplified text.
//
// A format only says what its markup is. What follows from that is decided here, once for all formats:
// what the parser reads (reading.go, joints.go, blocks.go), which results are refused (check.go,
// fragments.go), and where marks and line ends go (marks.go, lineends.go).
package passage

import (
	"sort"

	"example.org/llano/internal/document/prose"
)

// Passage is a paragraph and the markup before it. Lead and Source of all passages add up to the document.
type Passage struct {
	Lead, Source string
	Line         int // where Source starts, or 0 in a format without lines
	Shape        Shape
	Frame        Frame
	Spans        []Span
	// Emphasiser is that of its format, or nil if that has no markup.
	Emphasiser Emphasiser
	// Blocks is the prose of Spans, once Cut has run.
	Blocks []prose.Block

	text        string // the prose of all the spans
	spanStarts  []int
	blockStarts []int
	locks       []lock
	exact       []prose.Range
}

// Bullet is the label of an item that has no number.
const Bullet = "•"

// Shape is the part that a passage plays in its document.
type Shape struct {
	Kind  prose.BlockKind
	Level int // of a heading, from 1
	// Guessed says that only its length and its lack of a stop make it a heading.
	Guessed bool
	// Label is the number or the bullet that a reader sees before the text, such as "4." or "b)".
	// An item's second paragraph has none.
	Label string
	// Depth counts the lists around the one that an item is in.
	Depth int
	Cell  Cell
	Code  bool
	// Limit is that of its blocks.
	Limit prose.Limit
	// Protected text must stay as it is, and so makes no blocks.
	Protected bool
	// Language is the one that the document declares, if that can be trusted.
	Language string
	// Unreadable, unless it is "", names a label that no other format can show.
	Unreadable string
}

// Cell is a place in a table. Its zero value is outside any.
type Cell struct {
	// Table tells a document's tables apart.
	Table       int
	Row, Column int
	// Rows and Columns count those that the cell covers.
	Rows, Columns int
	Header        bool
}

func (p *Passage) spanEnd(i int) int {
	if i+1 < len(p.Spans) {
		return p.spanStarts[i+1]
	}
	return len(p.text)
}

// spanAt returns the index of the span that holds a byte of the prose.
func (p *Passage) spanAt(offset int) int {
	return max(0, sort.SearchInts(p.spanStarts, offset+1)-1)
}

// Place returns the byte of Source that spells a byte of a block. The end of a range is
// placed after the character before it, so that the range takes in no markup beyond its words.
func (p *Passage) Place(block, offset int, isEnd bool) int {
	offset += p.blockStarts[block]
	i := p.spanAt(offset)
	if isEnd {
		i = p.spanAt(offset - 1)
	}
	switch span := p.Spans[i]; {
	case span.Role == Text && span.Raw == span.Text:
		return span.At + offset - p.spanStarts[i]
	case isEnd:
		return span.At + len(span.Raw)
	default:
		return span.At
	}
}

// ProseBefore returns the passage's prose up to a byte of a block.
func (p *Passage) ProseBefore(block, offset int) string { return p.text[:p.blockStarts[block]+offset] }

// IsLiteral reports whether the passage's prose is its source, byte for byte.
func (p *Passage) IsLiteral() bool { return p.text == p.Source }
