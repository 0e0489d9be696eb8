package webpage

import "example.org/llano/internal/document/passage"

// Embedded reads the HTML that a Markdown file holds. An element that one piece opens, a later one may close.
type Embedded struct{ r *reader }

// NewEmbedded starts outside any element.
func NewEmbedded() Embedded { return Embedded{newReader()} }

// Block returns the passages of a block of HTML.
func (e Embedded) Block(source string) ([]*passage.Passage, error) { return e.r.read(source) }

// Around says what the elements that are still open make of a paragraph.
func (e Embedded) Around() (passage.Shape, []*passage.Style) {
	return e.r.top().shape, e.r.top().inherited
}

// Style returns that of an inline element, from its tags. It is nil if the element is one word, whatever it holds.
func (e Embedded) Style(open, closing string) *passage.Style {
	for t := range tokens(open) {
		if _, style := e.r.enter(t); !isOpaque(t.Data) {
			style.Open, style.Close = open, closing
			return &style
		}
	}
	return nil
}

// Word returns the span of an element that is one word, or of a tag with no end.
func (e Embedded) Word(source string) passage.Span {
	r := &reader{Builder: passage.Builder{Source: source}, sheet: e.r.sheet, open: []element{{opaque: true}}}
	for t := range tokens(source) {
		switch {
		case len(r.tokens) > mostTokens:
		case !t.isTag():
			r.tokens = append(r.tokens, t)
		case t.isEnd():
			r.endTag(t)
		default:
			r.startTag(t)
		}
	}
	spans := passage.Reading(r.spans(nil, 0, len(r.tokens), nil))
	if len(spans) == 1 {
		return spans[0]
	}
	return passage.Span{Role: passage.Object, Text: passage.Plain(spans), Inner: spans}
}
