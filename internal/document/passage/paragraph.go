package passage

import (
	"net/url"
	"slices"
	"strings"

	"example.org/llano/internal/document/prose"
)

// Paragraph is text that a format writes afresh: a passage of another format, or an entry of a glossary.
type Paragraph struct {
	Shape Shape
	// Steps are all kept, unless changes are tracked.
	Steps []Step
	// Starts is the new break that opens it, if any, and EndIsNew says that one ends it.
	Starts   prose.Break
	EndIsNew bool
}

// Kept makes steps that keep spans.
func Kept(spans []Span) []Step {
	steps := make([]Step, len(spans))
	for i, span := range spans {
		steps[i].Span = span
	}
	return steps
}

// NewParagraph keeps of a passage's steps what a reader sees, with objects opened and wrapped lines joined.
func NewParagraph(shape Shape, steps []Step) Paragraph {
	p := Paragraph{Shape: shape}
	for _, step := range steps {
		p.add(step)
	}
	p.trim()
	return p
}

func (p *Paragraph) add(step Step) {
	switch {
	case step.Role == Joint:
	case step.Inner != nil:
		for _, inner := range step.Inner {
			inner.Styles = slices.Concat(step.Styles, inner.Styles)
			p.add(Step{Op: step.Op, Span: inner})
		}
	case step.Role == Space && !p.Shape.Code:
		step.Text = " "
		fallthrough
	case step.Text != "" || step.Picture != nil || step.Comment != nil:
		p.Steps = append(p.Steps, step)
	}
}

// trim drops the white space at the paragraph's ends, but for the indent of code.
func (p *Paragraph) trim() {
	isEmpty := func(i int) bool {
		return isBlank(p.Steps[i].Text) && p.Steps[i].Picture == nil && p.Steps[i].Comment == nil
	}
	for len(p.Steps) > 0 && isEmpty(0) {
		p.Steps = p.Steps[1:]
	}
	for len(p.Steps) > 0 && isEmpty(len(p.Steps)-1) {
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

// Labelled returns the paragraph with its label as its first word, for a format whose lists cannot number it so.
func (p Paragraph) Labelled() Paragraph {
	if p.Shape.Label != "" && p.Shape.Label != Bullet {
		p.Steps = slices.Concat([]Step{{Span: Span{Text: p.Shape.Label + " "}}}, p.Steps)
	}
	p.Shape.Label = ""
	if p.Shape.Kind == prose.ListItem {
		p.Shape.Kind = prose.Paragraph
	}
	return p
}

// Restyle takes the steps to another format, in which styles gives the markup for a look.
func (p Paragraph) Restyle(styles func(Look) []*Style) (restyled []Step) {
	for _, step := range p.Steps {
		if step.Comment != nil {
			restyled = append(restyled, Step{Span: Span{Role: Mark, Tie: step.Tie, Comment: step.Comment}})
			continue
		}
		look := LookOf(step.Styles)
		look.Font = nil // the text is already what the font draws
		if step.Role == Mark && strings.HasPrefix(step.Text, "[") {
			look.Script = nil // the brackets set a note's number apart
		}
		if !IsSafeAddress(look.Link) {
			look.Link = ""
		}
		span := Span{Text: step.Text, Styles: styles(look), Picture: step.Picture, Starts: step.Starts}
		if look.Script != nil {
			span.Text = look.Script.Level(span.Text)
		}
		if span.Picture != nil {
			span.Role = Object
		}
		restyled = append(restyled, Step{Op: step.Op, Span: span})
	}
	return restyled
}

// IsSafeAddress is false of a link that runs a script, which must not come alive in a new page.
func IsSafeAddress(link string) bool {
	address, err := url.Parse(link)
	return err == nil && slices.Contains([]string{"", "http", "https", "mailto", "tel", "ftp"}, address.Scheme)
}
