package document

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// display decides how a format shows a passage of another, and refuses one that would read differently there.
type display struct {
	name   string
	format Format
	report func(diag.Diagnostic)
	// placeholders puts a prose.Object for what the format cannot show, in place of a refusal.
	placeholders bool
	images       *images
}

func (d display) isPlain() bool { return d.format == Text || d.format == JSONL }

// show makes a paragraph of a passage's steps.
func (d display) show(p *passage.Passage, steps []passage.Step) (passage.Paragraph, error) {
	paragraph := passage.NewParagraph(p.Shape, steps)
	if what := p.Shape.Unreadable; what != "" && len(paragraph.Steps) > 0 && !d.placeholders {
		return paragraph, d.refusal(p, paragraph.Steps, 0, what)
	}
	shown := slices.Clone(paragraph.Steps)
	for i := range shown {
		var what string
		if shown[i].Picture != nil {
			shown[i], what = d.picture(p, paragraph.Steps, i)
		} else {
			shown[i], what = d.text(shown[i])
		}
		switch {
		case what == "":
		case d.placeholders:
			shown[i].Span = passage.Span{Text: string(prose.Object)}
		default:
			return paragraph, d.refusal(p, paragraph.Steps, i, what)
		}
	}
	return passage.NewParagraph(p.Shape, shown), nil
}

// text returns a step as the format shows it, or else names what it cannot show.
func (d display) text(step passage.Step) (_ passage.Step, unshown string) {
	for _, style := range step.Styles {
		unshown = cmp.Or(unshown, style.Unreadable)
	}
	look := passage.LookOf(step.Styles)
	if !d.isPlain() || unshown != "" || strings.TrimSpace(step.Text) == "" {
		return step, unshown
	}
	if look.Struck {
		return step, "words that are struck out"
	}
	if look.Script != nil && step.Role != passage.Mark {
		shifted, ok := look.Script.Shift(step.Text)
		if !ok {
			return step, "a raised or lowered " + step.Text
		}
		step.Text = shifted
	}
	return step, ""
}

// picture returns step i, a picture, as the format shows it: as it is, or by its description.
// One that has none and stands among words may be one of them, such as a number, and cannot be left out.
func (d display) picture(p *passage.Passage, steps []passage.Step, i int) (_ passage.Step, unshown string) {
	step := steps[i]
	picture := *step.Picture
	if picture.Address != nil && (d.format == HTML || d.format == Markdown) {
		if address := picture.Address(); address != "" && (passage.IsSafeAddress(address) || strings.HasPrefix(address, "data:image/")) {
			picture.Address = func() string { return address }
			step.Picture = &picture
			return step, ""
		}
	}
	if picture.Address != nil && d.format == DOCX {
		image, err := d.images.open(picture.Address())
		if err == nil {
			picture.Image = image
			step.Picture = &picture
			return step, ""
		}
		d.warn(p, fmt.Sprintf("the picture %.80q is not in the Word file, because %v", picture.Address(), err))
	} else if picture.Description != "" && !d.isPlain() {
		d.warn(p, fmt.Sprintf("only the description of the picture %.80q is kept, because %s cannot show it", picture.Description, d.format))
	}
	step.Picture = nil
	before := passage.Plain(passage.Surviving(steps[:i]))
	switch {
	case picture.Decorative:
	case picture.Description != "":
		step.Text = "[" + picture.Description + "]"
	case step.Role == passage.Object && passage.HasWord(before) && !passage.EndsSentence(before):
		return step, "a picture that stands in a sentence and has no description"
	case picture.Address == nil || d.format != DOCX:
		d.warn(p, "a picture that has no description is left out")
	}
	return step, ""
}

func (d display) warn(p *passage.Passage, message string) {
	if d.report != nil {
		d.report(diag.Diagnostic{Pos: diag.Pos{File: d.name, Line: p.Line}, Warning: true, Message: message})
	}
}

// refusal gives the place of step i by its line and the words around it, since DOCX has no lines.
func (d display) refusal(p *passage.Passage, steps []passage.Step, i int, what string) error {
	const shown = 30
	before, after := []rune(passage.Plain(passage.Surviving(steps[:i]))), []rune(passage.Plain(passage.Surviving(steps[i:])))
	around := string(before[max(0, len(before)-shown):]) + string(after[:min(len(after), shown)])
	around = strings.Join(strings.Fields(strings.ReplaceAll(around, string(prose.Object), "…")), " ")
	return diag.Errorf(diag.Pos{File: d.name, Line: p.Line}, "%q: %s cannot show %s; write the document in its own format", around, d.format, what)
}
