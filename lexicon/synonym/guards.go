package synonym

import (
	"slices"
	"strings"

	"example.org/llano/lexicon/vectors"
)

// guard is one condition of a safe pair, as in `unless = "leña fuego"`.
type guard struct {
	name   string
	values []string
	holds  func(at place, values []string) bool
}

// place is a word in its sentence.
type place struct {
	Sentence
	i int
	*rules
}

var featureValues = map[string][]string{
	"gender": {"Masc", "Fem"}, "number": {"Sing", "Plur"}, "participle": {"yes", "no", "agent"},
	"reflexive": {"yes", "no", "any"}, "object": {"yes", "no", "any"}, "clause": {"yes", "no", "any"},
	"passive": {"yes", "no", "any"}, "determiner": {"yes", "no", "any"},
	"position": {"before", "after", "predicate", "not_before"},
}

var guardTests = map[string]func(place, []string) bool{
	"with":            place.linkedTo,
	"unless":          func(at place, v []string) bool { return !at.linkedTo(v) && !at.near(v) },
	"preposition":     place.governs,
	"not_preposition": func(at place, v []string) bool { return !at.governs(v) },
	"before":          func(at place, v []string) bool { return slices.ContainsFunc(v, at.at(at.i+1).is) },
	"not_before":      func(at place, v []string) bool { return !slices.ContainsFunc(v, at.at(at.i+1).is) },
	"after":           func(at place, v []string) bool { return slices.ContainsFunc(v, at.at(at.i-1).is) },
	"not_after":       func(at place, v []string) bool { return !slices.ContainsFunc(v, at.at(at.i-1).is) },
	"before_tag":      func(at place, v []string) bool { return slices.Contains(v, at.at(at.i+1).UPOS) },
	"not_before_tag":  func(at place, v []string) bool { return !slices.Contains(v, at.at(at.i+1).UPOS) },
	"passive":         func(at place, v []string) bool { return answers(v[0], at.isPassive()) },
	"number":          func(at place, v []string) bool { return at.at(at.i).Number == v[0] },
	"reflexive":       func(at place, v []string) bool { return answers(v[0], at.isReflexive()) },
	"object":          func(at place, v []string) bool { return answers(v[0], at.hasObject()) },
	"clause":          func(at place, v []string) bool { return answers(v[0], at.hasDependent("ccomp", "xcomp", "csubj")) },
	"determiner":      func(at place, v []string) bool { return answers(v[0], at.isDetermined()) },
	"position":        place.stands,
}

func answers(wanted string, fact bool) bool { return wanted == "any" || fact == (wanted == "yes") }

// violated returns the name of the first of a pair's guards that does not hold, or "".
func (c *Chooser) violated(p *pair, s Sentence, i int) string {
	// A participle with no auxiliary is half an adjective, and often has a sense of its own.
	at := place{s, i, c.rules}
	bare := s[i].VerbForm == "Part" && p.ofVerb && !at.hasDependent("aux", "aux:pass")
	if bare && (p.participle == "" || p.participle == "agent" && !at.governs(at.agentMarkers)) {
		return "participle"
	}
	return at.failing(p.guards)
}

// failing returns the name of the first guard that does not hold, or "".
func (at place) failing(guards []guard) string {
	for _, g := range guards {
		if !g.holds(at, g.values) {
			return g.name
		}
	}
	return ""
}

func (at place) hasDependent(labels ...string) bool {
	for _, d := range at.dependents(at.i) {
		if slices.Contains(labels, d.Deprel) {
			return true
		}
	}
	return false
}

// linkedTo reports whether the word's governor or one of its dependents is among the lemmas.
func (at place) linkedTo(lemmas []string) bool {
	for _, d := range at.dependents(at.i) {
		if slices.ContainsFunc(lemmas, d.is) {
			return true
		}
	}
	return slices.ContainsFunc(lemmas, at.at(at.at(at.i).Governor).is)
}

func (at place) near(lemmas []string) bool {
	for _, w := range at.window(at.i, 2*vectors.Window) {
		if slices.ContainsFunc(lemmas, w.is) {
			return true
		}
	}
	return false
}

// governs reports whether one of the prepositions follows the word or opens one of its dependents.
func (at place) governs(prepositions []string) bool {
	for j := range at.dependents(at.i) {
		for _, d := range at.dependents(j) {
			if (d.Deprel == "case" || d.Deprel == "mark") && slices.ContainsFunc(prepositions, d.is) {
				return true
			}
		}
	}
	return slices.ContainsFunc(prepositions, at.at(at.i+1).is)
}

// isReflexive also looks at the verbs that the pronoun may have climbed to (se va a producir).
func (at place) isReflexive() bool {
	governor := at.at(at.i).Governor
	climbs := at.at(at.i).VerbForm != "Fin" && at.at(at.i).UPOS != "ADJ" && at.i-governor <= 3
	for j, w := range at.Sentence {
		if w.UPOS == "PRON" && slices.Contains(at.reflexives, strings.ToLower(w.Form)) &&
			(w.Governor == at.i || j == at.i-1 || climbs && w.Governor == governor) {
			return true
		}
	}
	return false
}

// hasObject counts a passive's subject, and the noun that a participle or a relative clause
// modifies, as the object that they would be in a plain clause.
func (at place) hasObject() bool {
	w := at.at(at.i)
	for j, d := range at.dependents(at.i) {
		if d.Deprel == "obj" && !(place{at.Sentence, j, at.rules}).hasDependent("case") &&
			!slices.Contains(at.reflexives, strings.ToLower(d.Form)) {
			return true
		}
	}
	return w.UPOS == "ADJ" || at.isReflexive() && at.hasDependent("nsubj", "nsubj:pass") ||
		w.VerbForm == "Part" && (w.Gender == "Fem" || w.Number == "Plur" || !at.hasDependent("aux") || at.isPassive())
}

func (at place) isPassive() bool {
	if at.at(at.i).VerbForm != "Part" {
		return false
	}
	for _, d := range at.dependents(at.i) {
		if d.UPOS == "AUX" && slices.Contains(at.passiveAuxiliaries, d.Lemma) {
			return true
		}
	}
	return false
}

// isDetermined reports whether a noun, or the noun that an adjective modifies, has a determiner.
func (at place) isDetermined() bool {
	if w := at.at(at.i); w.UPOS == "ADJ" && w.Deprel == "amod" {
		at.i = w.Governor
	}
	return at.hasDependent("det", "nummod")
}

func (at place) stands(where []string) bool {
	w := at.at(at.i)
	before := w.Governor > at.i && at.at(w.Governor).UPOS != "VERB" && !at.hasDependent("cop") || at.at(at.i+1).UPOS == "NOUN"
	switch where[0] {
	case "before":
		return before && w.Governor == at.i+1
	case "after":
		return !before && w.Deprel == "amod"
	case "predicate":
		return at.hasDependent("cop")
	}
	return !before
}
