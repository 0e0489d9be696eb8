package lexicon

import (
	"slices"
	"strings"
)

// stemLetters is how many first letters two words must share to sound like one: comercio comercial.
const stemLetters = 6

// fitsGrammar reports whether a lemma could stand for the word at index i, whatever it means.
func (lex *Lexicon) fitsGrammar(s Sentence, i int, lemma string) bool {
	target := lex.occurrence(s, i)
	if _, ok := lex.fitToPlace(s, i, lemma); !ok {
		return false
	}
	switch {
	case target.failing(lex.entries.substitutes[lemma]) != "", s.echoes(i, lemma), s.breaksOrder(i, lemma):
		return false
	case s[i].UPOS == "NOUN":
		return !lex.strandsPronoun(s, i, lemma)
	case s[i].UPOS == "VERB":
		return target.takesComplements(lemma)
	}
	return true
}

// breaksOrder finds an adverb of several words before an adjective or a participle.
func (s Sentence) breaksOrder(i int, lemma string) bool {
	next := s.at(i + 1)
	return s[i].UPOS == "ADV" && strings.Contains(lemma, " ") && (next.UPOS == "ADJ" || next.VerbForm == "Part")
}

// echoes finds a neighbour with the lemma's stem.
func (s Sentence) echoes(i int, lemma string) bool {
	stem := lemma[:min(len(lemma), stemLetters)]
	for _, w := range s.window(i, 2) {
		if w.is(lemma) || len(stem) == stemLetters && strings.HasPrefix(w.Lemma, stem) {
			return true
		}
	}
	return false
}

// takesComplements reports whether a verb can have this one's direct object, and the preposition that this one governs.
func (o occurrence) takesComplements(verb string) bool {
	theirs := words(o.entries.verbPrepositions.Get(verb))
	if len(theirs) > 0 && (o.hasObject() || o.isPassive()) {
		return false
	}
	for _, preposition := range words(o.entries.verbPrepositions.Get(o.word().lexeme().lemma)) {
		if o.governs([]string{preposition}) && !slices.Contains(theirs, preposition) {
			return false
		}
	}
	return true
}

// senseGuards tell a word's senses apart, which an editor can do too.
var senseGuards = []string{"with", "unless"}

// grammarGuards returns the guards without which the substitute would break the sentence.
func (p *pair) grammarGuards() []guard {
	return slices.DeleteFunc(slices.Clone(p.guards), func(g guard) bool { return slices.Contains(senseGuards, g.name) })
}
