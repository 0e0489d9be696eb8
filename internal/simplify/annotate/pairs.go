package annotate

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/llano/engine/graph"
)

// The kinds of pair, and the link from the mark that opens one to the mark that closes it.
const (
	quotePair   = "quote"
	bracketPair = "bracket"
	dashPair    = "dash"
	pairLink    = "pair"
)

// maxOpenBlocks is for how many more blocks a quotation that is never closed is taken to run.
const maxOpenBlocks = 3

// maxOpenMarks bounds the marks that are remembered as open.
const maxOpenMarks = 16

// family is marks that close each other. Those in either open or close by how they are spaced.
type family struct {
	kind                   string
	opening, closing, both string
	// strict marks count only when both are in one sentence, since one alone is mostly something else.
	strict bool
}

var families = []*family{
	{kind: quotePair, opening: "«", closing: "»"},
	{kind: quotePair, opening: "„", both: "\"“”"},
	{kind: quotePair, opening: "‘‹", closing: "›", both: "'’`´", strict: true},
	{kind: bracketPair, opening: "(", closing: ")"},
	{kind: bracketPair, opening: "[", closing: "]"},
	{kind: dashPair, both: "—–-", strict: true},
}

// openMark is a mark that nothing has closed yet.
type openMark struct {
	*family
	// word counts in the current passage, and is -1 for a mark of an earlier one.
	word, age int
}

// place is a word of a passage.
type place struct {
	*graph.Graph
	i int
}

func (w place) node() *graph.Node { return &w.Nodes[w.i] }

// pairMarks pairs a passage's quotes, brackets and dashes, and marks the words between them.
func (p *Pass) pairMarks(sentences []Sentence) {
	var words []place
	for _, sentence := range sentences {
		for i := range sentence.Nodes {
			words = append(words, place{sentence.Graph, i})
			p.mark(words)
		}
		p.open = slices.DeleteFunc(p.open, func(m openMark) bool { return m.strict })
	}
	var still []openMark
	for _, m := range p.open {
		enclose(words[m.word+1:], m.kind)
		if m.kind == quotePair && m.age < maxOpenBlocks {
			still = append(still, openMark{m.family, -1, m.age + 1})
		}
	}
	p.open = still
}

// mark deals with the last of the words so far, if it is a mark.
func (p *Pass) mark(words []place) {
	last := len(words) - 1
	w := words[last]
	f, opens, closes := classify(w)
	if f == nil {
		return
	}
	k := len(p.open) - 1
	for k >= 0 && p.open[k].family != f {
		k--
	}
	if k < 0 && !opens && followsNumber(w) {
		return // inches, feet or seconds
	}
	if last == 0 && f.kind == quotePair && !f.strict && len(w.Nodes) > 1 {
		opens = true
		closes = false // whichever way it points, it takes up a quotation
		if k >= 0 {
			p.open = slices.Delete(p.open, k, k+1)
		}
	}
	switch {
	case closes && k >= 0:
		first := p.open[k].word
		p.open = slices.Delete(p.open, k, k+1)
		enclose(words[first+1:last], f.kind)
		w.node().Set("closes", f.kind, 0)
		if first >= 0 {
			words[first].node().Set("opens", f.kind, 0)
			if words[first].Graph == w.Graph {
				w.Edges = append(w.Edges, graph.Edge{Kind: graph.Link, From: words[first].i, To: w.i, Label: pairLink})
			}
		}
	case opens && len(p.open) < maxOpenMarks:
		p.open = append(p.open, openMark{family: f, word: last})
		if !f.strict {
			w.node().Set("opens", f.kind, 0)
		}
	case closes && f.kind == quotePair && !f.strict:
		enclose(words[:last], f.kind) // the quotation began before this passage
		w.node().Set("closes", f.kind, 0)
	}
}

// followsNumber reports whether a mark is typed close to a number, as in 15" and 3½".
func followsNumber(w place) bool {
	previous, _ := utf8.DecodeLastRuneInString(w.Text[:w.Spans[w.i].Start])
	return unicode.IsNumber(previous) && w.node().Form != "»"
}

// classify returns a mark's family, and what it may do there.
func classify(w place) (f *family, opens, closes bool) {
	form := w.node().Form
	mark, size := utf8.DecodeRuneInString(form)
	if size != len(form) && form != "--" || unicode.IsLetter(mark) {
		return nil, false, false
	}
	for _, f := range families {
		if strings.ContainsRune(f.both, mark) {
			clingsLeft, clingsRight := w.Clings(w.i)
			opens = !clingsLeft && (clingsRight || f.kind == quotePair)
			closes = !clingsRight && (clingsLeft || f.kind == quotePair)
			return f, opens, closes
		}
		opens = strings.ContainsRune(f.opening, mark)
		closes = strings.ContainsRune(f.closing, mark)
		if opens || closes {
			return f, opens, closes
		}
	}
	return nil, false, false
}

func enclose(words []place, kind string) {
	name := bracketed
	if kind == quotePair {
		name = Quoted
	}
	for _, w := range words {
		if n := w.node(); !slices.ContainsFunc(n.Attrs, func(a graph.Attr) bool { return a.Name == name }) {
			n.Set(name, yes, 0)
		}
	}
}
