package lexsis

import (
	"cmp"
	"slices"

	"example.org/llano/engine/graph"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify/report"
	"example.org/llano/lexicon"
)

// Advise adds to a sentence's report the candidates for its synonyms, and its hard words and terms. Result is what the stages made of it.
func (s *Stage) Advise(r *prose.Sentence, source report.Source, result *graph.Graph, own *lexicon.TermList) {
	changes := map[string]*prose.Change{}
	for i := range r.Changes {
		changes[r.Changes[i].ID] = &r.Changes[i]
	}
	words := wordsOf(source.Input, nil)
	lemmas := finalLemmas(len(words), result)
	terms := s.definedTerms(source.Input, words, own)
	for _, use := range terms {
		hard := prose.HardWord{ID: source.ID(ChangeOf(use.First)).String(), Word: textOf(source.Input, use), Lemma: use.Text, Definition: use.Definition}
		hard.Start, hard.End = source.Place(spanOf(source.Input, use))
		if lemmas[use.First] != words[use.First].Lemma {
			hard.Lemma = use.Replacement // the reader meets that, or none if a rule reworded the term
		}
		if hard.Lemma != "" {
			r.HardWords = append(r.HardWords, hard)
		}
	}
	for i, lemma := range lemmas {
		if source.ContinuesToken(i) {
			continue
		}
		id := source.ID(ChangeOf(i)).String()
		if change := changes[id]; change != nil {
			change.Candidates = withFirst(lemma, s.chooser.Candidates(words, i))
			continue
		}
		if lemma != words[i].Lemma {
			continue // a rule dropped or reworded it, so it is no longer there to be hard
		}
		if covered(terms, i) {
			continue
		}
		if help, isHard := s.chooser.Help(words, i); isHard {
			hard := prose.HardWord{ID: id, Word: words[i].Form, Lemma: cmp.Or(help.Headword, lemma), Candidates: help.Candidates, Definition: help.Definition}
			hard.Start, hard.End = source.Place(source.Input.Spans[i])
			r.HardWords = append(r.HardWords, hard)
		}
	}
	slices.SortStableFunc(r.HardWords, func(a, b prose.HardWord) int { return a.Start - b.Start })
}

// HardWords returns the hard words and terms of a sentence as it was typed, with their definitions but no candidates.
func (s *Stage) HardWords(source report.Source, own *lexicon.TermList) (all []prose.HardWord) {
	words := wordsOf(source.Input, nil)
	terms := s.definedTerms(source.Input, words, own)
	for _, use := range terms {
		hard := prose.HardWord{Word: textOf(source.Input, use), Lemma: use.Text, Definition: use.Definition}
		hard.Start, hard.End = source.Place(spanOf(source.Input, use))
		all = append(all, hard)
	}
	for i, word := range words {
		definition, isHard := s.chooser.IsHard(words, i)
		if !isHard || source.ContinuesToken(i) || covered(terms, i) {
			continue
		}
		hard := prose.HardWord{Word: word.Form, Lemma: word.Lemma, Definition: definition}
		hard.Start, hard.End = source.Place(source.Input.Spans[i])
		all = append(all, hard)
	}
	return all
}

// finalLemmas gives the lemma that each word of the input has in the result, or "" if it has gone.
func finalLemmas(words int, result *graph.Graph) []string {
	lemmas := make([]string, words)
	for i := range result.Nodes {
		if n := &result.Nodes[i]; n.Birth == graph.Input {
			lemmas[n.Origin] = n.Lemma
		}
	}
	return lemmas
}

// withFirst puts a lemma, if there is one, at the head of some candidates.
func withFirst(lemma string, candidates []string) []string {
	others := slices.DeleteFunc(candidates, func(other string) bool { return other == lemma })
	if lemma == "" {
		return others
	}
	return slices.Insert(others, 0, lemma)
}
