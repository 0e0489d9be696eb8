package lexsis

import (
	"cmp"
	"slices"
	"strings"

	"example.org/llano/engine/graph"
	"example.org/llano/internal/simplify/annotate"
	"example.org/llano/lexicon"
)

// DefinitionKind is the kind of the rule that writes a definition after a term's first use.
const DefinitionKind = "definition"

// definition is the attribute that holds the sentence for that rule to write.
const definition = "definition"

// definedTerms lists a sentence's terms that have a definition. The organisation's own come before the
// dictionary's, and the name that a document gives an acronym before any other sense of it.
func (s *Stage) definedTerms(g *graph.Graph, words lexicon.Sentence, own *lexicon.TermList) []lexicon.Use {
	var terms []lexicon.Use
	for _, use := range slices.Concat(s.chooser.Uses(words, own), namedAcronyms(g), s.chooser.BuiltinUses(words)) {
		overlaps := func(other lexicon.Use) bool { return other.First <= use.Last && use.First <= other.Last }
		if use.Definition != "" && !slices.ContainsFunc(terms, overlaps) {
			terms = append(terms, use)
		}
	}
	return terms
}

func namedAcronyms(g *graph.Graph) (acronyms []lexicon.Use) {
	for i := range g.Nodes {
		word := &g.Nodes[i]
		if name := cmp.Or(word.Get(annotate.Defines), word.Get(annotate.Expansion)); name != "" {
			acronyms = append(acronyms, lexicon.Use{Term: lexicon.Term{Text: word.Form, Definition: lexicon.Capitalise(name) + "."}, First: i, Last: i})
		}
	}
	return acronyms
}

func covered(terms []lexicon.Use, word int) bool {
	return slices.ContainsFunc(terms, func(use lexicon.Use) bool { return use.Covers(word) })
}

// MarkFirstUses gives a definition to each term and hard word that is not yet among the defined, and adds it to those.
// A word that will be replaced needs none, and a heading has no room for one.
func (s *Stage) MarkFirstUses(g *graph.Graph, own *lexicon.TermList, defined map[string]bool) {
	if annotate.IsHeading(g) {
		return
	}
	words := wordsOf(g, nil)
	terms := s.definedTerms(g, words, own)
	for i := range words {
		if covered(terms, i) || g.Nodes[i].Get(listed) != "" {
			continue
		}
		if headword, text := s.chooser.Defined(words, i); text != "" && s.chooser.Choose(words, i).Substitute == nil {
			terms = append(terms, lexicon.Use{Term: lexicon.Term{Text: headword, Definition: text}, First: i, Last: i})
		}
	}
	for _, use := range terms {
		headword := cmp.Or(use.Replacement, use.Text)
		first := &g.Nodes[use.First]
		if !defined[headword] && first.Get(annotate.Defines) == "" {
			first.Set(definition, lexicon.Capitalise(headword)+": "+asSentence(use.Definition), 0)
		}
		defined[strings.Clone(headword)] = true
	}
}

func asSentence(text string) string {
	if strings.HasSuffix(text, ".") {
		return text
	}
	return text + "."
}
