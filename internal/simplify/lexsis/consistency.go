package lexsis

import (
	"strings"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/rewrite"
	"example.org/llano/lexicon"
)

// held is the attribute of a noun that stays because it must stay elsewhere in its document.
const held = "held"

// noun is one use of a noun that has a safe pair.
type noun struct {
	sentence *graph.Graph
	word     int
	lemma    string
	// refused says that a rule takes its substitute back. It needs no mark, which would hide that reason from explain.
	refused bool
}

// HoldNouns sees to it that a noun is replaced in all of some sentences or in none. One that must stay anywhere,
// for a guard or because a rule takes its substitute back, is marked everywhere. Staying has the lemmas of those that
// stayed earlier in the document, and gains the new ones. Names and quotations do not count.
func (s *Stage) HoldNouns(sentences []*graph.Graph, runner *rewrite.Runner, staying map[string]bool) {
	nouns := s.replaceableNouns(sentences, staying)
	var tried, result *graph.Graph
	for i, n := range nouns {
		if staying[n.lemma] {
			continue
		}
		if n.sentence != tried {
			tried = n.sentence
			runner.Recycle()
			result = runner.Run(tried, rewrite.Decisions{}).Graph
		}
		if finalLemmas(len(tried.Nodes), result)[n.word] == tried.Nodes[n.word].Lemma {
			staying[n.lemma] = true
			nouns[i].refused = true
		}
	}
	for _, n := range nouns {
		if staying[n.lemma] && !n.refused {
			n.sentence.Nodes[n.word].Set(held, yes, 0)
		}
	}
}

// replaceableNouns lists the nouns that their own sentence would let go, and adds the others to staying.
func (s *Stage) replaceableNouns(sentences []*graph.Graph, staying map[string]bool) (nouns []noun) {
	var words lexicon.Sentence
	for _, g := range sentences {
		isConverted := false
		for i := range g.Nodes {
			if g.Nodes[i].UPOS != "NOUN" || !s.chooser.HasPair(g.Nodes[i].Lemma, "NOUN") {
				continue
			}
			if !isConverted {
				words = wordsOf(g, words)
				isConverted = true
			}
			lemma := strings.Clone(strings.ToLower(words[i].Lemma))
			verdict := s.chooser.Choose(words, i)
			if verdict.Substitute != nil {
				nouns = append(nouns, noun{sentence: g, word: i, lemma: lemma})
			} else if verdict.Reason != lexicon.Name && verdict.Reason != lexicon.Protected {
				staying[lemma] = true
			}
		}
	}
	return nouns
}
