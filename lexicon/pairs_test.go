package lexicon

import (
	"slices"
	"testing"
)

// A substitute with a pair of its own would change again on a second run.
func TestNoSubstituteIsReplacedInTurn(t *testing.T) {
	lex, err := Spanish()
	if err != nil {
		t.Fatal(err)
	}
	for word, p := range lex.entries.pairs {
		if next := lex.entries.pairs[lexeme{p.to, word.upos}]; next != nil && !needOtherNeighbours(p, next) {
			t.Errorf("%s → %s → %s", word.lemma, p.to, next.to)
		}
	}
}

func TestCandidatesFitTheSentence(t *testing.T) {
	lex, err := Spanish()
	if err != nil {
		t.Fatal(err)
	}
	withObject := func(form, lemma string) Sentence {
		verb := Word{Form: form, Lemma: lemma, UPOS: "VERB", Governor: -1}
		verb.VerbForm = "Inf"
		return Sentence{verb, {Form: "papeles", Lemma: "papel", UPOS: "NOUN", Deprel: "obj"}}
	}
	shops := Sentence{
		{Form: "establecimientos", Lemma: "establecimiento", UPOS: "NOUN", Governor: -1},
		{Form: "comerciales", Lemma: "comercial", UPOS: "ADJ", Deprel: "amod"},
	}
	for _, c := range []struct {
		sentence         Sentence
		wanted, unwanted string
	}{
		{withObject("notificar", "notificar"), "comunicar", "informar"},
		{withObject("solicitar", "solicitar"), "pedir", "recibir"},
		{shops, "local", "comercio"},
	} {
		got := lex.Candidates(c.sentence, 0)
		if !slices.Contains(got, c.wanted) || slices.Contains(got, c.unwanted) {
			t.Errorf("%s: got %v, want %s and not %s", c.sentence[0].Form, got, c.wanted, c.unwanted)
		}
	}
}

func TestNoCandidateFromTheThesaurusIsHardItself(t *testing.T) {
	lex, err := Spanish()
	if err != nil {
		t.Fatal(err)
	}
	noun := Word{Form: "solicitantes", Lemma: "solicitante", UPOS: "NOUN", Governor: -1}
	noun.Gender = "Masc"
	noun.Number = "Plur"
	if got := lex.Candidates(Sentence{noun}, 0); slices.Contains(got, "aspirante") || slices.Contains(got, "demandante") {
		t.Errorf("got %v", got)
	}
}

// needOtherNeighbours reports whether two pairs each list the words that they go with, and share none.
func needOtherNeighbours(a, b *pair) bool {
	neighbours := func(p *pair) []string {
		if i := slices.IndexFunc(p.guards, func(g guard) bool { return g.name == "with" }); i >= 0 {
			return p.guards[i].values
		}
		return nil
	}
	ours, theirs := neighbours(a), neighbours(b)
	return ours != nil && theirs != nil && !slices.ContainsFunc(ours, func(word string) bool { return slices.Contains(theirs, word) })
}
