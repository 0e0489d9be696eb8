// Package plain finds the paragraphs, titles and list items of plain text, as a stream.
package plain

import (
	"io"
	"iter"
	"regexp"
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
			p, more := r.next()
			// After an error the paragraph may lack its end, and so must not be simplified.
			if err := r.input.Err(); err != nil && len(r.ahead) == 0 {
				yield(nil, err)
				return
			}
			if !yield(p, nil) || !more {
				return
			}
		}
	}
}

type reader struct {
	*scanner
	eachLine bool
}

func (r *reader) next() (p *passage.Passage, more bool) {
	var lead strings.Builder
	for len(r.peek(1)) > 0 && !r.ahead[0].isProse() && lead.Len() < longest {
		l := r.take()
		lead.WriteString(l.indent + l.marker + l.text + l.trail)
	}
	if len(r.ahead) == 0 || !r.ahead[0].isProse() {
		return &passage.Passage{Lead: lead.String()}, len(r.ahead) > 0
	}
	lines := r.paragraph()
	first, last := lines[0], lines[len(lines)-1]
	text := join(lines)
	p = &passage.Passage{
		Lead: lead.String() + first.indent + first.marker, Source: text + last.trail,
		Line: first.number, Shape: r.shape(lines),
	}
	p.Spans = []passage.Span{{Text: p.Source, Raw: p.Source}}
	p.Cut()
	p.Blocks[0].OneSentence = r.eachLine
	if len(lines) > 1 {
		p.Blocks[0].Kept = brokenWords(p.Blocks[0].Text)
	}
	return p, true
}

func (r *reader) paragraph() []line {
	lines := []line{r.take()}
	for size := len(lines[0].text); !r.eachLine && size < longest; size += len(lines[len(lines)-1].text) {
		ahead := r.peek(lookahead)
		if len(ahead) == 0 || size > longest/2 && passage.EndsSentence(lines[len(lines)-1].text) || !continues(lines, ahead) {
			break
		}
		lines = append(lines, r.take())
	}
	return lines
}

// join returns the lines from the first one's text to the last one's.
func join(lines []line) string {
	var text strings.Builder
	for i, l := range lines {
		if i > 0 {
			text.WriteString(lines[i-1].trail + l.indent + l.marker)
		}
		text.WriteString(l.text)
	}
	return text.String()
}

func (r *reader) shape(lines []line) passage.Shape {
	first := lines[0]
	if first.marker != "" {
		return passage.Shape{Kind: prose.ListItem, Numbered: passage.HasWord(first.marker)}
	}
	const longestTitle = 100
	isTitle := !r.eachLine && len(lines) == 1 && first.width <= longestTitle &&
		!passage.EndsSentence(first.text) && !strings.HasSuffix(first.text, ",") && !strings.HasSuffix(first.text, ";")
	// A title heads something: a lone sentence typed without its stop is still a sentence.
	if isTitle && r.hasMore() {
		return passage.Shape{Kind: prose.Heading, Level: 1}
	}
	return passage.Shape{Kind: prose.Paragraph}
}

var brokenWord = regexp.MustCompile(`[\pL\pM]+[-\x{AD}][ \t]*[\r\n]\s*\p{Ll}[\pL\pM]*`)

// brokenWords finds the words that are hyphenated across lines, whose halves are no words to replace.
func brokenWords(text string) (ranges []prose.Range) {
	if !strings.ContainsAny(text, "-\u00AD") {
		return nil
	}
	for _, match := range brokenWord.FindAllStringIndex(text, -1) {
		ranges = append(ranges, prose.Range{Start: match[0], End: match[1]})
	}
	return ranges
}
