// Package webpage finds the prose of an HTML page, and writes it back with every other byte untouched.
// It works on tokens, since parsing to a tree and printing that would respell the page, and holds those of one paragraph at a time.
package webpage

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// mostTokens bounds the tags, lines and entities of one paragraph.
const mostTokens = passage.MostSpans / 4

type reader struct {
	passage.Builder
	sheet styleSheet
	open  []element // the first stands for the page
	// tokens are those of the current paragraph, and base is what the elements around it make of them.
	tokens             []token
	base               []*passage.Style
	pieces             int // its tokens, lines and entities
	paragraphs, tables int
	lineEnd            string
}

func newReader() *reader {
	return &reader{sheet: styleSheet{}, open: []element{{shape: passage.Shape{Kind: prose.Paragraph}}}}
}

// Read returns the passages of a page, or of a fragment of one.
func Read(source string) ([]*passage.Passage, error) { return newReader().read(source) }

func (r *reader) read(source string) ([]*passage.Passage, error) {
	r.Builder = passage.Builder{Source: source, Emphasiser: passage.Nesting(styles)}
	r.lineEnd = passage.LineEndOf(source)
	bodyEnd := len(source)
	for t := range tokens(source) {
		r.pieces++
		if t.Type == html.TextToken && !r.top().opaque && !r.top().shape.Code {
			r.pieces += strings.Count(t.raw, "\n") + strings.Count(t.raw, "&")
		}
		if r.IsFull() || r.pieces > mostTokens {
			return nil, passage.ErrTooLarge
		}
		switch {
		case t.Type == html.EndTagToken:
			r.endTag(t)
			if t.Data == "body" || t.Data == "html" {
				bodyEnd = min(bodyEnd, t.at)
			}
		case t.isTag():
			r.startTag(t)
		default:
			if r.top().name == "style" {
				r.sheet.read(t.raw, t.at)
			}
			r.tokens = append(r.tokens, t)
		}
	}
	r.endParagraph()
	return r.Finish(bodyEnd)
}

func (r *reader) top() *element { return &r.open[len(r.open)-1] }

func (r *reader) startTag(t token) {
	isBoundary := boundaries[t.Data] && !r.top().opaque
	if isBoundary {
		r.endParagraph()
		r.closeImplied(t.Data)
	}
	e, style := r.enter(t)
	if t.Type == html.StartTagToken && !void[t.Data] && len(r.open) < deepest {
		r.open = append(r.open, e)
	}
	if isBoundary {
		r.base = r.top().inherited
		return
	}
	style.Open = t.raw
	t.style = &style
	r.tokens = append(r.tokens, t)
}

func (r *reader) endTag(t token) {
	depth := len(r.open) - 1
	// The end of an inline element closes no boundary, and that of a boundary reaches no further than its table.
	for depth > 0 && r.open[depth].name != t.Data && !r.shields(depth, t.Data) {
		depth--
	}
	matches := r.open[depth].name == t.Data
	isBoundary := boundaries[t.Data] && !r.open[depth].opaque && (matches || !r.top().opaque)
	if isBoundary {
		r.endParagraph()
	}
	if matches {
		if e := r.open[depth]; !isBoundary && e.paragraph == r.paragraphs {
			r.tokens[e.start].closer = len(r.tokens)
		}
		r.open = r.open[:depth]
	}
	if isBoundary {
		r.base = r.top().inherited
		return
	}
	t.around = r.top().inherited
	r.tokens = append(r.tokens, t)
}

func (r *reader) shields(depth int, name string) bool {
	e := r.open[depth]
	return e.name == "table" && !e.opaque && name != "body" && name != "html"
}

func (r *reader) endParagraph() {
	tokens := r.tokens
	if slices.ContainsFunc(tokens, isContent) {
		spans := passage.Reading(r.spans(nil, 0, len(tokens), r.base))
		if slices.ContainsFunc(spans, isSeen) {
			shape := r.top().shape
			if label := r.top().label; label != nil {
				shape.Label, *label = *label, ""
			}
			if shape.Kind != prose.Heading && !r.canHoldList() {
				shape.Limit = prose.OneParagraph
			}
			end := tokens[len(tokens)-1].end()
			r.Add(tokens[0].at, end, shape, r.frame(tokens[0].at, end), spans)
		}
	}
	r.tokens = tokens[:0]
	r.pieces = 0
	r.paragraphs++
	r.base = r.top().inherited
}

func isContent(t token) bool {
	return t.Type == html.TextToken && strings.TrimSpace(t.raw) != "" || t.isTag() && (pictures[t.Data] || controls[t.Data])
}

func isSeen(s passage.Span) bool {
	return strings.TrimSpace(s.Text) != "" || s.Picture != nil || len(s.Inner) > 0
}
