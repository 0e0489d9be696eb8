// Package plain finds the paragraphs, titles and list items of plain text, as a stream.
package plain

import (
	"io"
	"iter"
	"slices"
	"strings"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// Read yields the passages of a text. With eachLine, every line is one sentence.
// The last passage has no spans.
func Read(text io.Reader, eachLine bool) iter.Seq2[*passage.Passage, error] {
	return func(yield func(*passage.Passage, error) bool) {
		r := reader{scanner: newScanner(text), eachLine: eachLine}
		for {
			passages, more := r.next()
			// After an error the paragraph may lack its end, and so must not be simplified.
			if err := r.input.Err(); err != nil && len(r.ahead) == 0 {
				yield(nil, err)
				return
			}
			for _, p := range passages {
				if !yield(p, nil) {
					return
				}
			}
			if !more {
				return
			}
		}
	}
}

type reader struct {
	*scanner
	eachLine bool
	// last is the latest line of prose, and items holds the first lines of the items around it.
	last    line
	items   []line
	lineEnd string
}

// next returns the next passage, with those of any page lines in it.
func (r *reader) next() (passages []*passage.Passage, more bool) {
	var lead strings.Builder
	for len(r.peek(1)) > 0 && r.ahead[0].isSeparator() && lead.Len() < longest {
		lead.WriteString(r.take().raw())
	}
	if len(r.ahead) == 0 || r.ahead[0].isSeparator() {
		return []*passage.Passage{{Lead: lead.String()}}, len(r.ahead) > 0
	}
	isSubtitle := isTiming(r.taken.text)
	lines := r.paragraph()
	first := lines[0]
	p := &passage.Passage{Lead: lead.String() + first.indent + first.marker, Line: first.number, Shape: r.shape(lines)}
	p.Spans, p.Source = spansOf(lines)
	p.Frame = r.frame(p, first)
	switch {
	case r.eachLine:
		p.Shape.Limit = prose.OneLine
	case isSubtitle, isRow(first):
		p.Shape.Limit = prose.OneParagraph
	}
	p.Cut()
	for i := range p.Blocks {
		p.Blocks[i].OneSentence = r.eachLine
	}
	return append([]*passage.Passage{p}, asides(lines)...), true
}

// frame describes what is around the paragraph that has just been read.
func (r *reader) frame(p *passage.Passage, first line) passage.Frame {
	if r.lineEnd == "" || strings.ContainsAny(first.trail, "\r\n") {
		r.lineEnd = passage.LineEndOf(first.trail)
	}
	frame := passage.Frame{LineEnd: r.lineEnd}
	if p.Shape.Kind == prose.ListItem {
		frame.Margin = first.margin()
	}
	if len(r.ahead) > 0 && r.ahead[0].isProse() && (r.ahead[0].marker == "" || p.Shape.Kind != prose.ListItem) {
		frame.AfterList = r.lineEnd
	}
	return frame
}

func (r *reader) paragraph() []line {
	if r.eachLine || !r.ahead[0].isProse() {
		return []line{r.take()}
	}
	if !r.ahead[0].standsAlone && r.last.text != "" && !passage.EndsSentence(r.last.text) {
		r.markRunningHead(r.last)
	}
	lines := []line{r.take()}
	for size := len(lines[0].text); size < longest && !lines[0].standsAlone; size += len(lines[len(lines)-1].text) {
		last := lines[len(lines)-1]
		if len(r.peek(1)) == 0 || size > longest/2 && passage.EndsSentence(last.text) {
			break
		}
		if n := r.pageEnd(lines); n > 0 {
			r.ahead[n].pageEnd = slices.Clone(r.ahead[:n])
			r.ahead = r.ahead[n:]
			lines = append(lines, r.take())
			continue
		}
		r.markRunningHead(last)
		if !continues(lines, r.peek(lookahead)) {
			break
		}
		lines = append(lines, r.take())
	}
	if !lines[0].standsAlone {
		r.last = lines[len(lines)-1]
	}
	return lines
}

var doubtfulLine = []*passage.Style{{Lock: "a short line in the middle of it may be the running head of a page"}}

// spansOf returns the spans and the source of lines, from the first one's text to the last one's end.
func spansOf(lines []line) ([]passage.Span, string) {
	var source strings.Builder
	var spans []passage.Span
	add := func(role passage.Role, text string, styles []*passage.Style) {
		if text != "" {
			spans = append(spans, passage.Span{Role: role, Text: text, Raw: text, Styles: styles, At: source.Len()})
			source.WriteString(text)
		}
	}
	add(passage.Text, lines[0].text, nil)
	for i := 1; i < len(lines); i++ {
		var styles []*passage.Style
		if i+1 < len(lines) && lines[i+1].pageEnd == nil && interrupts(lines[i-1], lines[i], lines[i+1]) {
			styles = doubtfulLine
		}
		gap := lines[i-1].trail
		for _, pageLine := range lines[i].pageEnd {
			gap += pageLine.raw()
		}
		add(passage.Space, gap+lines[i].indent, nil)
		if lines[i].pageEnd != nil {
			spans[len(spans)-1].Text = "\n"
			spans[len(spans)-1].Pinned = true
		}
		add(passage.Text, lines[i].marker+lines[i].text, styles)
	}
	// An editor may empty the last sentence, and the line must still end.
	add(passage.Text, lines[len(lines)-1].trail, nil)
	return spans, source.String()
}

func (r *reader) shape(lines []line) passage.Shape {
	first := lines[0]
	if first.marker != "" {
		return passage.Shape{Kind: prose.ListItem, Label: labelOf(first.marker), Depth: r.depth(first)}
	}
	// A paragraph right under the text of an item goes on with the item.
	if depth := slices.IndexFunc(r.items, func(item line) bool { return item.margin() == first.indent }); depth >= 0 && !r.eachLine {
		r.items = r.items[:depth+1]
		return passage.Shape{Kind: prose.ListItem, Depth: depth}
	}
	r.items = nil
	if isTiming(first.text) {
		return passage.Shape{Kind: prose.Paragraph, Protected: true}
	}
	const longestTitle = 100
	isTitle := !r.eachLine && len(lines) == 1 && first.width <= longestTitle && first.isProse() && !first.standsAlone && !isRow(first) &&
		!passage.EndsSentence(first.text) && !strings.HasSuffix(first.text, ",") && !strings.HasSuffix(first.text, ";")
	// A title heads something: a lone sentence typed without its stop is still a sentence.
	if isTitle && r.hasMore() {
		return passage.Shape{Kind: prose.Heading, Level: 1, Guessed: true}
	}
	return passage.Shape{Kind: prose.Paragraph}
}

// labelOf keeps the markers that say something, such as a number, a tick or a plus sign.
func labelOf(marker string) string {
	marker = strings.TrimSpace(marker)
	if passage.HasWord(marker) || strings.ContainsAny(marker, "+–□☐☑☒✓✔") {
		return marker
	}
	return passage.Bullet
}

// depth counts the lists around an item.
func (r *reader) depth(item line) int {
	for len(r.items) > 0 && len(r.items[len(r.items)-1].indent) >= len(item.indent) {
		r.items = r.items[:len(r.items)-1]
	}
	r.items = append(r.items, item)
	return len(r.items) - 1
}
