package passage

import (
	"slices"
	"strings"

	"example.org/llano/internal/document/prose"
)

// Lines writes a passage back in a format that shows lists by dashes and indents: text or Markdown.
type Lines struct {
	Spell func([]Span) string
	// ForcedBreak goes before the end of a line that is no mere wrapping.
	ForcedBreak string
	// BlankBeforeList parts a list from the paragraph that leads into it, unless that is an item.
	BlankBeforeList bool
}

// Rewrite returns the source of a passage after some steps.
func (l Lines) Rewrite(p *Passage, steps []Step) string {
	const dash, underDash = "- ", "  "
	frame := p.Frame
	newLine := frame.LineEnd + frame.Margin
	blankLine := frame.LineEnd + strings.TrimRight(frame.Margin, " \t")
	var source strings.Builder
	parts := Parts(steps)
	for i, part := range parts {
		margin := newLine
		switch part.Starts {
		case prose.NewParagraph:
			source.WriteString(blankLine + newLine)
		case prose.NewItem:
			margin += underDash
			if i == 1 && parts[0].Steps == nil {
				source.WriteString(dash)
				break
			}
			if l.BlankBeforeList && parts[i-1].Starts != prose.NewItem && (i > 1 || p.Shape.Kind != prose.ListItem) {
				source.WriteString(blankLine)
			}
			source.WriteString(newLine + dash)
		}
		spans := Surviving(part.Steps)
		if frame.LineEnd != "" {
			spans = WithLineEnds(spans, l.ForcedBreak+margin)
		}
		source.WriteString(l.Spell(spans))
	}
	if parts[len(parts)-1].Starts == prose.NewItem {
		source.WriteString(frame.AfterList)
	}
	return source.String()
}

// WithLineEnds returns spans in which each new line has a spelling.
func WithLineEnds(spans []Span, raw string) []Span {
	spans = slices.Clone(spans)
	for i := range spans {
		if spans[i].Starts == prose.NewLine {
			spans[i].Raw = raw
		}
	}
	return spans
}

// LineEndOf returns the end of the first line of a text that has one.
func LineEndOf(text string) string {
	switch at := strings.IndexAny(text, "\r\n"); {
	case at < 0:
		return "\n"
	case strings.HasPrefix(text[at:], "\r\n"):
		return "\r\n"
	default:
		return text[at : at+1]
	}
}
