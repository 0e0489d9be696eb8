package draw

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"slices"
	"strings"
)

// The measures of a drawing, in pixels.
const (
	letterWidth = 9
	wordGap     = 18
	levelHeight = 24
	wordsHeight = 54
	wordsBottom = 48
	margin      = 12
)

// The colours. What is marked is also bolder, so that no meaning rests on colour.
const (
	ink    = "#1f2430"
	faint  = "#596273"
	accent = "#a33b00"
	paper  = "#ffffff"
	tint   = "#fff0d6"
)

// SVG draws pictures one below the other. A word's attributes show when the pointer rests on it.
// Words are in groups of class "word" and edges in groups of class "edge", with "changed" added if they are marked.
// Enhanced edges hang below the words, with the class "enhanced", and one that has been removed also has "lost".
// Each group has the ID of its word, or of its edge's dependent.
func SVG(pictures ...Picture) string {
	var body strings.Builder
	var texts []string
	width := 2 * margin
	height := margin
	for _, p := range pictures {
		s := newLayout(p.Unfolded())
		fmt.Fprintf(&body, "<g transform=\"translate(%d %d)\">\n", margin, height+s.above)
		s.draw(&body)
		body.WriteString("</g>\n")
		width = max(width, s.width+2*margin)
		height += s.above + wordsHeight + s.below + margin
		texts = append(texts, p.Graph.String())
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img" aria-label="%s" `+
		`font-family="system-ui, sans-serif" font-size="15" text-anchor="middle">`+"\n"+`<rect width="100%%" height="100%%" fill="%s"/>`+"\n%s</svg>\n",
		width, height, escape(strings.Join(texts, " ")), paper, body.String())
}

func escape(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // a builder does not fail
	return out.String()
}

func (s *layout) draw(out *strings.Builder) {
	for _, a := range slices.Backward(s.arcs) {
		s.drawArc(out, a)
	}
	for i, w := range s.words {
		class := "word"
		style := fmt.Sprintf(`fill="%s"`, paper)
		title := append([]string{w.name()}, w.attributes...)
		if w.marked() {
			class = "word changed"
			style = fmt.Sprintf(`fill="%s" stroke="%s" stroke-width="2"`, tint, accent)
			title = append(title, "changed: "+cmp.Or(strings.Join(w.changed, ", "), "new word"))
		}
		if w.Empty {
			class += " empty"
			style += ` stroke-dasharray="4 3"`
		}
		if w.Empty && !w.marked() {
			style += fmt.Sprintf(` stroke="%s"`, faint)
		}
		fmt.Fprintf(out, `<g class="%s" data-id="%d"><title>%s</title><rect x="%d" y="3" width="%d" height="42" rx="6" %s/>`,
			class, w.ID, escape(strings.Join(title, "\n")), s.centres[i]-s.widths[i]/2, s.widths[i], style)
		fmt.Fprintf(out, `<text x="%d" y="22" fill="%s">%s</text><text x="%[1]d" y="38" font-size="11" fill="%[4]s">%s</text></g>`+"\n",
			s.centres[i], ink, escape(w.name()), faint, escape(w.UPOS))
	}
}

func (s *layout) drawArc(out *strings.Builder, a arc) {
	const corner, offset = 8, 7
	start := s.centres[a.from]
	end := s.centres[a.to]
	top := -a.level * levelHeight
	path := fmt.Sprintf("M%d %dV-5", end, top)
	if way := cmp.Compare(end, start); way != 0 {
		start += way * offset
		path = fmt.Sprintf("M%d 0V%dq0 -%d %d -%[3]dH%[5]dq%[4]d 0 %[4]d %[3]dV-5", start, top+corner, corner, way*corner, end-way*corner)
	}
	class := "edge"
	colour := faint
	stroke := 1.2
	weight := "normal"
	dashes := "none"
	if a.marked {
		class = "edge changed"
		colour = accent
		stroke = 2.6
		weight = "bold"
	}
	if a.dashed {
		dashes = "4 3"
	}
	label := a.label
	if a.lost {
		class += " lost"
		stroke = 1.2
		dashes = "1 4"
		weight = "normal"
		label = "− " + label
	}
	flip := ""
	labelY := top + 4
	if a.enhanced {
		class += " enhanced"
		flip = fmt.Sprintf(` transform="translate(0 %d) scale(1 -1)"`, wordsBottom)
		labelY = wordsBottom - top + 4
	}
	fmt.Fprintf(out, `<g class="%s" data-id="%d" data-label="%s" fill="%s"><g%s>`, class, s.words[a.to].ID, escape(a.label), colour, flip)
	fmt.Fprintf(out, `<path class="arc" d="%s" fill="none" stroke="%s" stroke-width="%g" stroke-dasharray="%s"/><path d="M%d 1l-4 -8h8z"/></g>`,
		path, colour, stroke, dashes, end)
	fmt.Fprintf(out, `<text x="%d" y="%d" font-size="11" font-weight="%s" stroke="%s" stroke-width="5" paint-order="stroke">%s</text></g>`+"\n",
		(start+end)/2, labelY, weight, paper, escape(label))
}
