package lexicon

import (
	"slices"
	"strings"

	"example.org/llano/lexicon/vectors"
)

// guard is one condition of a safe pair, as in `unless = "leña fuego"`.
type guard struct {
	name   string
	values []string
	holds  func(o occurrence, values []string) bool
}

// occurrence is a word in its sentence, with the dictionaries' word lists that guards consult.
type occurrence struct {
	sentence Sentence
	index    int
	entries  *entries
}

func (lex *Lexicon) occurrence(s Sentence, i int) occurrence { return occurrence{s, i, lex.entries} }

func (o occurrence) word() Word     { return o.sentence.at(o.index) }
func (o occurrence) previous() Word { return o.sentence.at(o.index - 1) }
func (o occurrence) next() Word     { return o.sentence.at(o.index + 1) }
func (o occurrence) governor() Word { return o.sentence.at(o.word().Governor) }

// other returns the occurrence of another word of the sentence.
func (o occurrence) other(index int) occurrence { return occurrence{o.sentence, index, o.entries} }

// guardTests has a test for each of pairs.Guards.
var guardTests = map[string]func(occurrence, []string) bool{
	"with":            occurrence.linkedTo,
	"unless":          func(o occurrence, v []string) bool { return !o.linkedTo(v) && !o.near(v) },
	"preposition":     occurrence.governs,
	"not_preposition": func(o occurrence, v []string) bool { return !o.governs(v) },
	"before":          func(o occurrence, v []string) bool { return o.next().isAny(v) },
	"not_before":      func(o occurrence, v []string) bool { return !o.next().isAny(v) },
	"after":           func(o occurrence, v []string) bool { return o.previous().isAny(v) },
	"not_after":       func(o occurrence, v []string) bool { return !o.previous().isAny(v) },
	"before_tag":      func(o occurrence, v []string) bool { return slices.Contains(v, o.next().UPOS) },
	"not_before_tag":  func(o occurrence, v []string) bool { return !slices.Contains(v, o.next().UPOS) },
	"not_after_tag":   func(o occurrence, v []string) bool { return !slices.Contains(v, o.previous().UPOS) },
	"passive":         func(o occurrence, v []string) bool { return allows(v[0], o.isPassive()) },
	"number":          func(o occurrence, v []string) bool { return o.word().Number == v[0] },
	"reflexive":       func(o occurrence, v []string) bool { return allows(v[0], o.isReflexive()) },
	"object":          func(o occurrence, v []string) bool { return allows(v[0], o.hasObject()) },
	"clause":          func(o occurrence, v []string) bool { return allows(v[0], o.hasDependent("ccomp", "xcomp", "csubj")) },
	"determiner":      func(o occurrence, v []string) bool { return allows(v[0], o.isDetermined()) },
	"position":        func(o occurrence, v []string) bool { return o.hasPosition(v[0]) },
}

// allows compares a guard's yes, no or any with a fact.
func allows(wanted string, fact bool) bool { return wanted == "any" || fact == (wanted == "yes") }

// violated returns the name of the first of a pair's guards that does not hold, or "".
func (o occurrence) violated(p *pair) string {
	// A participle with no auxiliary is half an adjective, and often has a sense of its own.
	bare := o.word().VerbForm == "Part" && p.ofVerb && !o.hasDependent("aux", "aux:pass")
	if bare && (p.participle == "" || p.participle == "agent" && !o.governs(o.entries.agentMarkers)) {
		return "participle"
	}
	return o.failing(p.guards)
}

// failing returns the name of the first guard that does not hold, or "".
func (o occurrence) failing(guards []guard) string {
	for _, g := range guards {
		if !g.holds(o, g.values) {
			return g.name
		}
	}
	return ""
}

func (o occurrence) hasDependent(labels ...string) bool {
	for _, dependent := range o.sentence.dependents(o.index) {
		if slices.Contains(labels, dependent.Deprel) {
			return true
		}
	}
	return false
}

// linkedTo reports whether the word's governor or one of its dependents is among the lemmas.
func (o occurrence) linkedTo(lemmas []string) bool {
	for _, dependent := range o.sentence.dependents(o.index) {
		if dependent.isAny(lemmas) {
			return true
		}
	}
	return o.governor().isAny(lemmas)
}

func (o occurrence) near(lemmas []string) bool {
	for _, w := range o.sentence.window(o.index, 2*vectors.Window) {
		if w.isAny(lemmas) {
			return true
		}
	}
	return false
}

// governs reports whether one of the prepositions follows the word or opens one of its dependents.
func (o occurrence) governs(prepositions []string) bool {
	for dependent := range o.sentence.dependents(o.index) {
		for _, marker := range o.sentence.dependents(dependent) {
			if (marker.Deprel == "case" || marker.Deprel == "mark") && marker.isAny(prepositions) {
				return true
			}
		}
	}
	return o.next().isAny(prepositions)
}

func (e *entries) isReflexivePronoun(w Word) bool {
	return slices.Contains(e.reflexives, strings.ToLower(w.Form))
}

// isReflexive also looks at the verbs that the pronoun may have climbed to (se va a producir).
func (o occurrence) isReflexive() bool {
	word := o.word()
	climbs := word.VerbForm != "Fin" && word.UPOS != "ADJ" && o.index-word.Governor <= 3
	for i, pronoun := range o.sentence {
		if pronoun.UPOS != "PRON" || !o.entries.isReflexivePronoun(pronoun) {
			continue
		}
		if pronoun.Governor == o.index || i == o.index-1 || climbs && pronoun.Governor == word.Governor {
			return true
		}
	}
	return false
}

// hasObject counts a passive's subject, and the noun that a participle or a relative clause
// modifies, as the object that they would be in a plain clause.
func (o occurrence) hasObject() bool {
	for i, dependent := range o.sentence.dependents(o.index) {
		if dependent.Deprel == "obj" && !o.other(i).hasDependent("case") && !o.entries.isReflexivePronoun(dependent) {
			return true
		}
	}
	word := o.word()
	if word.UPOS == "ADJ" || o.isReflexive() && o.hasDependent("nsubj", "nsubj:pass") {
		return true
	}
	agrees := word.Gender == "Fem" || word.Number == "Plur"
	return word.VerbForm == "Part" && (agrees || !o.hasDependent("aux") || o.isPassive())
}

func (o occurrence) isPassive() bool {
	if o.word().VerbForm != "Part" {
		return false
	}
	for _, dependent := range o.sentence.dependents(o.index) {
		if dependent.UPOS == "AUX" && slices.Contains(o.entries.passiveAuxiliaries, dependent.Lemma) {
			return true
		}
	}
	return false
}

// isDetermined reports whether a noun, or the noun that an adjective modifies, has a determiner.
func (o occurrence) isDetermined() bool {
	noun := o
	if word := o.word(); word.UPOS == "ADJ" && word.Deprel == "amod" {
		noun = o.other(word.Governor)
	}
	return noun.hasDependent("det", "nummod")
}

// hasPosition tests where an adjective stands to its noun.
func (o occurrence) hasPosition(position string) bool {
	word := o.word()
	precedesGovernor := word.Governor > o.index && o.governor().UPOS != "VERB" && !o.hasDependent("cop")
	before := precedesGovernor || o.next().UPOS == "NOUN"
	switch position {
	case "before":
		return before && word.Governor == o.index+1
	case "after":
		return !before && word.Deprel == "amod"
	case "predicate":
		return o.hasDependent("cop")
	}
	return !before
}

// isFixed reports whether the word is part of a name, a compound or a fixed expression.
func (o occurrence) isFixed() bool {
	return slices.Contains([]string{"fixed", "flat", "compound"}, o.word().Deprel) ||
		o.hasDependent("fixed", "compound") || o.entries.inExpression(o.sentence, o.index)
}
