package draw

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"example.org/llano/engine/graph"
)

// The measures of a drawing, in pixels.
const (
	letterWidth = 9
	wordGap     = 18
	levelHeight = 24
	wordsHeight = 54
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
func SVG(pictures ...Picture) string {
	var body strings.Builder
	var texts []string
	width := 2 * margin
	height := margin
	for _, p := range pictures {
		s := newLayout(p)
		fmt.Fprintf(&body, "<g transform=\"translate(%d %d)\">\n", margin, height+s.arcsHeight)
		s.draw(&body)
		body.WriteString("</g>\n")
		width = max(width, s.width+2*margin)
		height = height + s.arcsHeight + wordsHeight + margin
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

type arc struct {
	from, to       int // a root's comes from itself
	label          string
	marked, dashed bool
	level          int
}

// layout is the layout of one picture. Its words stand below y = 0, and its arcs above.
type layout struct {
	words             []word
	arcs              []arc
	centres, widths   []int
	width, arcsHeight int
}

func newLayout(p Picture) *layout {
	s := &layout{words: p.words()}
	for i, w := range s.words {
		letters := max(utf8.RuneCountInString(w.name()), len(w.UPOS), len(w.Label)*3/4, 3)
		s.widths = append(s.widths, letters*letterWidth+8)
		s.centres = append(s.centres, s.width+s.widths[i]/2)
		s.width += s.widths[i] + wordGap
		if w.Head != graph.None {
			s.arcs = append(s.arcs, arc{from: w.Head, to: i, label: w.Label, marked: w.reattached || w.isNew})
		} else if !w.Chunk {
			s.arcs = append(s.arcs, arc{from: i, to: i, label: cmp.Or(w.Label, "root"), marked: w.reattached || w.isNew})
		}
	}
	for _, e := range p.Graph.Edges {
		s.arcs = append(s.arcs, arc{from: e.From, to: e.To, label: edgeName(e), marked: p.isNew(e), dashed: e.Kind != graph.Dependency})
	}
	s.stack()
	return s
}

// stack puts each arc above the shorter ones that it overlaps, and a root's above those that meet its word.
func (s *layout) stack() {
	length := func(a arc) int {
		if a.from == a.to {
			return len(s.words)
		}
		return max(a.from-a.to, a.to-a.from)
	}
	slices.SortStableFunc(s.arcs, func(a, b arc) int { return length(a) - length(b) })
	gaps := make([]int, len(s.words)+1) // the highest level before each word
	for i := range s.arcs {
		a := &s.arcs[i]
		if a.from == a.to {
			a.level = max(gaps[a.to], gaps[a.to+1]) + 1
		} else {
			spanned := gaps[min(a.from, a.to)+1 : max(a.from, a.to)+1]
			a.level = slices.Max(spanned) + 1
			for k := range spanned {
				spanned[k] = a.level
			}
		}
		s.arcsHeight = max(s.arcsHeight, a.level*levelHeight+8)
	}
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
	fmt.Fprintf(out, `<g class="%s" fill="%s"><path d="%s" fill="none" stroke="%[2]s" stroke-width="%[4]g" stroke-dasharray="%s"/><path d="M%d 1l-4 -8h8z"/>`,
		class, colour, path, stroke, dashes, end)
	fmt.Fprintf(out, `<text x="%d" y="%d" font-size="11" font-weight="%s" stroke="%s" stroke-width="5" paint-order="stroke">%s</text></g>`+"\n",
		(start+end)/2, top+4, weight, paper, escape(a.label))
}
