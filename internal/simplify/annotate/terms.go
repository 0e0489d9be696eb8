package annotate

import (
	"regexp"
	"strings"
	"unicode"

	"example.org/llano/engine/graph"
	"example.org/llano/lexicon"
)

// Terms is a list of terms that must not change.
type Terms struct {
	// spellings holds each in the form that lexicon.Fold gives.
	spellings map[string]bool
	longest   int
}

var (
	termSeparator = regexp.MustCompile(`[,;|\t\r\n]|\s#`)
	itemNumber    = regexp.MustCompile(`^(\d{1,3}|\pL)[.)]-?\s+`)
)

// NewTerms takes the entries of a list as people type them: with a bullet, a number or quotation marks, or
// several to a line. A term may have such signs of its own, so every reading is protected: to keep a word too many is safe.
func NewTerms(entries []string) Terms {
	t := Terms{spellings: map[string]bool{}}
	for _, entry := range entries {
		for _, term := range append(termSeparator.Split(entry, -1), entry) {
			t.add(term)
			term = strings.TrimFunc(term, isDecoration)
			t.add(term)
			t.add(strings.TrimFunc(itemNumber.ReplaceAllString(term, ""), isDecoration))
		}
	}
	return t
}

func isDecoration(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) }

func (t *Terms) add(term string) {
	spelling := lexicon.Fold(term)
	if spelling != "" {
		t.spellings[spelling] = true
		t.longest = max(t.longest, len(spelling))
	}
}

// mark keeps each run of words that spells a term with its tokens, its forms or its lemmas.
func (t Terms) mark(g *graph.Graph) {
	if t.longest == 0 {
		return
	}
	tokens := make([]string, len(g.Nodes))
	forms := make([]string, len(g.Nodes))
	lemmas := make([]string, len(g.Nodes))
	for i := range g.Nodes {
		if i == 0 || g.Spans[i] != g.Spans[i-1] {
			tokens[i] = lexicon.Fold(g.TokenForm(i))
		}
		forms[i] = lexicon.Fold(g.Nodes[i].Form)
		lemmas[i] = lexicon.Fold(g.Nodes[i].Lemma)
	}
	for _, words := range [][]string{tokens, forms, lemmas} {
		for first, word := range words {
			if word != "" {
				t.markFrom(g, words, first)
			}
		}
	}
}

// markFrom keeps the terms that start at one word.
func (t Terms) markFrom(g *graph.Graph, words []string, first int) {
	spelling := ""
	for last := first; last < len(words) && len(spelling) <= t.longest; last++ {
		spelling += words[last]
		if !t.spellings[spelling] {
			continue
		}
		for i := first; i <= last; i++ {
			g.Nodes[i].Set(Kept, yes, 0)
		}
	}
}
