// Package passage is the paragraph as every format sees it: spans of styled text, the blocks of
// prose that they spell, and the steps that turn the spans into those of the simplified text.
package passage

import (
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/llano/internal/document/prose"
)

// Style is markup that encloses text.
type Style struct {
	Open, Close string
	// Unique markup, such as a link, is not repeated when its words are.
	Unique bool
	// Kept markup holds words that must stay as they are.
	Kept bool
	Look Look
}

// Look is what a style means, as far as another format can show it.
type Look struct {
	Bold, Italic bool
	Link         string
}

// Role says how a span takes part in the prose.
type Role int

// The roles of a span.
const (
	Text   Role = iota
	Space       // white space with a spelling of its own, such as a wrapped line
	Break       // a forced line break or a tab, which may end a block
	Object      // a word that is not prose, such as code or an image
	Mark        // markup between words, such as a bookmark or a note's number, which stays in place
)

// PageBreak is the text of a break that always ends a block, and so is never lost with the white space of a sentence.
const PageBreak = "\n\n"

// Span is a stretch of a passage in one style.
type Span struct {
	Role Role
	// Text is what a reader sees, and Raw is its spelling in the source, or "" if it has none yet.
	Text, Raw string
	Styles    []*Style // outermost first
	// At is the span's place in the passage's Source, in bytes.
	At int
}

// spelling is what the span adds to the prose.
func (s Span) spelling() string {
	switch s.Role {
	case Object:
		return string(prose.Object)
	case Mark:
		return ""
	}
	return s.Text
}

// Passage is a paragraph and the markup before it. Lead and Source of all passages add up to the document.
type Passage struct {
	Lead, Source string
	Line         int // where Source starts, or 0 in a format without lines
	Shape        Shape
	Spans        []Span
	// Blocks is the prose of Spans, once Cut has run.
	Blocks []prose.Block

	text        string
	spanStarts  []int
	blockStarts []int
}

// Shape is the part that a passage plays in its document.
type Shape struct {
	Kind     prose.BlockKind
	Level    int // of a heading, from 1
	Numbered bool
	Code     bool
}

// Verbatim makes the spans of a passage in which nothing may change.
func Verbatim(text string) []Span { return []Span{{Role: Object, Text: text}} }

// Nest returns styles with one more inside.
func Nest(styles []*Style, inner *Style) []*Style { return append(slices.Clip(styles), inner) }

// Cut fills in Blocks. A forced break ends a block, unless the sentence plainly goes on after it.
func (p *Passage) Cut() {
	var text strings.Builder
	p.spanStarts = make([]int, len(p.Spans))
	for i, span := range p.Spans {
		p.spanStarts[i] = text.Len()
		text.WriteString(span.spelling())
	}
	p.text = text.String()
	first := 0
	for i, span := range p.Spans {
		if span.Role == Break && (span.Text == PageBreak || !GoesOn(p.text[:p.spanStarts[i]], p.text[p.spanStarts[i]:])) {
			p.addBlock(first, i)
			first = i + 1
		}
	}
	p.addBlock(first, len(p.Spans))
}

// addBlock makes a block of some spans, less the white space and pictures at their ends.
func (p *Passage) addBlock(first, end int) {
	blank := func(s Span) bool { return s.Role == Mark || strings.TrimSpace(s.Text) == "" }
	for first < end && blank(p.Spans[first]) {
		first++
	}
	for first < end && blank(p.Spans[end-1]) {
		end--
	}
	if first == end {
		return
	}
	text := p.text[p.spanStarts[first]:p.spanEnd(end-1)]
	if !HasWord(text) {
		return
	}
	start := p.spanEnd(end-1) - len(strings.TrimLeftFunc(text, unicode.IsSpace))
	block := prose.Block{Text: strings.TrimSpace(text), Kind: p.Shape.Kind}
	for i := first; i < end; i++ {
		kept := prose.Range{Start: max(0, p.spanStarts[i]-start), End: min(len(block.Text), p.spanEnd(i)-start)}
		if kept.Start >= kept.End || !slices.ContainsFunc(p.Spans[i].Styles, func(s *Style) bool { return s.Kept }) {
			continue
		}
		if last := len(block.Kept) - 1; last >= 0 && block.Kept[last].End == kept.Start {
			block.Kept[last].End = kept.End
		} else {
			block.Kept = append(block.Kept, kept)
		}
	}
	p.Blocks, p.blockStarts = append(p.Blocks, block), append(p.blockStarts, start)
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

// HasWord reports whether text has a letter or a digit.
func HasWord(text string) bool { return strings.ContainsFunc(text, InWord) }

// InWord reports whether a character is part of a word.
func InWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r) }

// EndsSentence reports whether a line ends in a stop or a colon, with any quotes and brackets after it.
func EndsSentence(line string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRightFunc(line, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.In(r, unicode.Pe, unicode.Quotation_Mark)
	}))
	return last == '…' || last == ':' || unicode.Is(unicode.Sentence_Terminal, last)
}

// GoesOn reports whether the text after a line break plainly continues the sentence before it.
func GoesOn(before, after string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(after, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.In(r, unicode.Ps, unicode.Quotation_Mark) || r == '—'
	}))
	return unicode.IsLower(first) && !EndsSentence(before)
}
