package passage

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"example.org/llano/internal/document/prose"
)

// Paragraph is text that a format writes afresh: a passage of another format, or an entry of a glossary.
type Paragraph struct {
	Shape Shape
	// Steps are all kept, unless changes are tracked.
	Steps []Step
}

// Kept makes steps that keep spans.
func Kept(spans []Span) []Step {
	steps := make([]Step, len(spans))
	for i, span := range spans {
		steps[i].Span = span
	}
	return steps
}

// Trim drops the white space at the paragraph's ends, but for the indent of code.
func (p *Paragraph) Trim() {
	isBlank := func(i int) bool { return strings.TrimSpace(p.Steps[i].Text) == "" }
	for len(p.Steps) > 0 && isBlank(0) {
		p.Steps = p.Steps[1:]
	}
	for len(p.Steps) > 0 && isBlank(len(p.Steps)-1) {
		p.Steps = p.Steps[:len(p.Steps)-1]
	}
	margin := " \t\r\n"
	if p.Shape.Code {
		margin = "\r\n"
	}
	if last := len(p.Steps) - 1; last >= 0 {
		p.Steps[0].Text = strings.TrimLeft(p.Steps[0].Text, margin)
		p.Steps[last].Text = strings.TrimRight(p.Steps[last].Text, margin)
	}
}

// Plain returns what a reader sees of the paragraph.
func (p Paragraph) Plain() string {
	return Plain(Surviving(p.Steps))
}

// Restyle takes the steps to another format, in which styles gives the markup for a look.
func (p Paragraph) Restyle(styles func(Look) []*Style) (restyled []Step) {
	for _, step := range p.Steps {
		var look Look
		for _, style := range step.Styles {
			look = Look{look.Bold || style.Look.Bold, look.Italic || style.Look.Italic, cmp.Or(style.Look.Link, look.Link)}
		}
		// A link that runs a script must not come alive in a new page.
		if address, err := url.Parse(look.Link); err != nil || !slices.Contains([]string{"", "http", "https", "mailto", "tel", "ftp"}, address.Scheme) {
			look.Link = ""
		}
		if step.Text != "" {
			restyled = append(restyled, Step{Op: step.Op, Span: Span{Text: step.Text, Styles: styles(look)}})
		}
	}
	return restyled
}

// SameList reports whether two paragraphs, one after the other, are items of one list.
func SameList(a, b Paragraph) bool { return a.Shape.Kind == prose.ListItem && a.Shape == b.Shape }

// Join lays paragraphs out as plain text and Markdown do: a blank line between them, and a marker before a list's items.
func Join(paragraphs []Paragraph, spell func(Paragraph) string) string {
	var text strings.Builder
	number := 1
	for i, p := range paragraphs {
		if number++; i == 0 {
			number = 1
		} else if !SameList(paragraphs[i-1], p) {
			number = 1
			text.WriteString("\n")
		}
		if p.Shape.Numbered {
			text.WriteString(strconv.Itoa(number) + ". ")
		} else if p.Shape.Kind == prose.ListItem {
			text.WriteString("- ")
		}
		text.WriteString(spell(p) + "\n")
	}
	return text.String()
}
