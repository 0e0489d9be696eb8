package pipeline

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.org/llano/engine/graph"
	"example.org/llano/internal/document/prose"
)

// document is what the pass over a document remembers from one block to the next.
type document struct {
	open     []openMark
	acronyms map[string]acronym
}

// documentPass sets on each word what its sentence alone cannot tell.
func (s *Simplifier) documentPass(passages iter.Seq2[*Passage, error]) iter.Seq2[*Passage, error] {
	return func(yield func(*Passage, error) bool) {
		var d document
		for p, err := range passages {
			if err == nil {
				if p.Block.StartsDocument {
					d = document{}
				}
				d.read(p, s.keep)
			}
			if !yield(p, err) {
				return
			}
		}
	}
}

func (d *document) read(p *Passage, keep keptTerms) {
	block := []graph.Attr{{Name: "block", Value: string(cmp.Or(p.Block.Kind, prose.Paragraph))}}
	for _, sentence := range p.Sentences {
		g := sentence.Input
		for i := range g.Nodes {
			if n := &g.Nodes[i]; len(n.Attrs) == 0 {
				n.Attrs = block
			} else if n.Get(block[0].Name) == "" {
				n.Set(block[0].Name, block[0].Value, 0)
			}
			start, end := sentence.Start+g.Spans[i].Start, sentence.Start+g.Spans[i].End
			if slices.ContainsFunc(p.Block.Kept, func(r prose.Range) bool { return r.Start < end && start < r.End }) {
				g.Nodes[i].Set("kept", yes, 0)
			}
		}
		keep.mark(g)
	}
	d.pairMarks(p)
	markReferred(p)
	for _, sentence := range p.Sentences {
		d.markAcronyms(sentence.Input)
	}
}

// keptTerms holds each term that must not change, in the form that squeeze gives.
type keptTerms struct {
	terms   map[string]bool
	longest int
}

func newKeptTerms(terms []string) keptTerms {
	k := keptTerms{terms: map[string]bool{}}
	for _, term := range terms {
		if term = squeeze(term); term != "" {
			k.terms[term], k.longest = true, max(k.longest, len(term))
		}
	}
	return k
}

// squeeze drops what does not tell one term from another: case, spaces and the way that accents are encoded.
func squeeze(text string) string {
	return strings.ToLower(norm.NFC.String(strings.Join(strings.Fields(text), "")))
}

// mark keeps each run of words that spells a term with its tokens or with its lemmas.
func (k keptTerms) mark(g *graph.Graph) {
	if k.longest == 0 {
		return
	}
	var tokens, forms, lemmas []string
	for i := range g.Nodes {
		token := ""
		if i == 0 || g.Spans[i] != g.Spans[i-1] {
			token = squeeze(g.TokenForm(i))
		}
		tokens, forms, lemmas = append(tokens, token), append(forms, squeeze(g.Nodes[i].Form)), append(lemmas, squeeze(g.Nodes[i].Lemma))
	}
	for _, spelling := range [][]string{tokens, forms, lemmas} {
		for from := range spelling {
			text := ""
			for to := from; to < len(spelling) && len(text) <= k.longest && spelling[from] != ""; to++ {
				if text += spelling[to]; k.terms[text] {
					for i := from; i <= to; i++ {
						g.Nodes[i].Set("kept", yes, 0)
					}
				}
			}
		}
	}
}

// maxAcronyms bounds what a document without end makes the pass remember.
const maxAcronyms = 10_000

// acronym is what an acronym stands for, and the article that stood before that.
type acronym struct{ expansion, article string }

// markAcronyms learns each acronym that stands alone in brackets after its name, and marks those that it knows.
func (d *document) markAcronyms(g *graph.Graph) {
	for i := range g.Nodes {
		n := &g.Nodes[i]
		if len(n.Form) < 2 || !unicode.IsUpper(rune(n.Form[1])) && n.Form[1] < 0x80 || strings.ContainsFunc(n.Form, func(r rune) bool { return !unicode.IsUpper(r) }) {
			continue
		}
		if i > 1 && i+1 < len(g.Nodes) && g.Nodes[i-1].Form == "(" && g.Nodes[i+1].Form == ")" {
			d.define(g, i)
		} else if known, ok := d.acronyms[n.Form]; ok {
			n.Set("expansion", known.expansion, 0)
			n.Set("expansion_article", known.article, 0)
		}
	}
}

func (d *document) define(g *graph.Graph, i int) {
	form := g.Nodes[i].Form
	first := nameStart(g, i-2, []rune(form))
	if first == graph.None {
		delete(d.acronyms, form) // it has a new meaning, which is not clear
		return
	}
	name := norm.NFC.String(strings.Join(strings.Fields(g.Text[g.Spans[first].Start:g.Spans[i-2].End]), " "))
	known := acronym{expansion: strings.Clone(name)}
	if first > 0 && g.Nodes[first-1].UPOS == "DET" {
		known.article = strings.Clone(strings.ToLower(g.Nodes[first-1].Form))
	}
	if d.acronyms == nil || len(d.acronyms) >= maxAcronyms {
		d.acronyms = map[string]acronym{}
	}
	d.acronyms[strings.Clone(form)] = known
	g.Nodes[i].Set("defines", known.expansion, 0)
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
