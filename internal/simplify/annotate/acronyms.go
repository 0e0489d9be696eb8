package annotate

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.org/llano/engine/graph"
)

// maxAcronyms bounds what a document without end makes the pass remember.
const maxAcronyms = 10_000

// acronym is what an acronym stands for, and the article that stood before that.
type acronym struct{ expansion, article string }

// markAcronyms learns each acronym that stands alone in brackets after its name, and marks those that it knows.
func (p *Pass) markAcronyms(g *graph.Graph) {
	for i := range g.Nodes {
		n := &g.Nodes[i]
		if len(n.Form) < 2 || strings.ContainsFunc(n.Form, func(r rune) bool { return !unicode.IsUpper(r) }) {
			continue
		}
		if i > 1 && i+1 < len(g.Nodes) && g.Nodes[i-1].Form == "(" && g.Nodes[i+1].Form == ")" {
			p.define(g, i)
		} else if known, ok := p.acronyms[n.Form]; ok {
			n.Set(Expansion, known.expansion, 0)
			n.Set("expansion_article", known.article, 0)
		}
	}
}

func (p *Pass) define(g *graph.Graph, i int) {
	form := g.Nodes[i].Form
	first := nameStart(g, i-2, []rune(form))
	if first == graph.None {
		delete(p.acronyms, form) // it has a new meaning, which is not clear
		return
	}
	name := norm.NFC.String(strings.Join(strings.Fields(g.Text[g.Spans[first].Start:g.Spans[i-2].End]), " "))
	known := acronym{expansion: strings.Clone(name)}
	if first > 0 && g.Nodes[first-1].UPOS == "DET" {
		known.article = strings.Clone(strings.ToLower(g.Nodes[first-1].Form))
	}
	if p.acronyms == nil || len(p.acronyms) >= maxAcronyms {
		p.acronyms = map[string]acronym{}
	}
	p.acronyms[strings.Clone(form)] = known
	g.Nodes[i].Set(Defines, known.expansion, 0)
}

// nameStart returns the first of the words, ending at last, whose initials are the letters. Function words need not give one.
func nameStart(g *graph.Graph, last int, letters []rune) int {
	for i := last; i >= 0; i-- {
		n := &g.Nodes[i]
		initial := unicode.ToUpper([]rune(norm.NFD.String(n.Form))[0])
		switch {
		case i < last && (n.UPOS == "ADP" || n.UPOS == "DET" || n.UPOS == "CCONJ"):
		case initial != letters[len(letters)-1]:
			return graph.None
		case len(letters) == 1:
			return i
		default:
			letters = letters[:len(letters)-1]
		}
	}
	return graph.None
}
