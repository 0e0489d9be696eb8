package morphology

import (
	"slices"
	"strings"
)

// Inflect returns the form of a NOUN, ADJ, VERB or AUX that has the given features. It declines
// when the lemma is unknown, or when the features leave a choice between different forms.
func (m *Model) Inflect(lemma, upos string, feature func(name string) string) (form string, ok bool) {
	want := FeaturesOf(feature)
	switch upos {
	case "VERB", "AUX":
		if want.VerbForm == "" && want.Mood != "" {
			want.VerbForm = "Fin"
		}
		return m.paradigm(lemma, upos).form(lemma, want)
	case "NOUN":
		return m.inflectNoun(lemma, Features{Gender: want.Gender, Number: want.Number})
	case "ADJ":
		return m.inflectAdjective(lemma, Features{Gender: want.Gender, Number: want.Number})
	}
	return "", false
}

func (m *Model) inflectNoun(lemma string, want Features) (string, bool) {
	if _, fixed := m.Gender(lemma); fixed || want.Gender == "" {
		want.Gender, _ = m.FormGender(lemma)
	}
	if !m.Knows(lemma, "NOUN") {
		// Treebanks and word lists disagree on whether presidenta is a lemma.
		lemma, _ = m.Lemma(lemma, "NOUN")
	}
	return m.paradigm(lemma, "NOUN").form(lemma, want)
}

// inflectAdjective also takes a participle, cited as an adjective (celebrado) or as its verb.
func (m *Model) inflectAdjective(lemma string, want Features) (string, bool) {
	if p := m.paradigm(lemma, "ADJ"); p != nil {
		return p.form(lemma, want)
	}
	want.VerbForm = "Part"
	for _, r := range m.Readings(lemma) {
		if r.VerbForm == "Part" || r.VerbForm == "Inf" {
			return m.paradigm(r.Lemma, r.UPOS).form(r.Lemma, want)
		}
	}
	return "", false
}

func (p *paradigm) form(lemma string, want Features) (string, bool) {
	if p == nil {
		return "", false
	}
	var fits []cell
	for _, c := range p.cells {
		if c.agrees(want) && !slices.ContainsFunc(fits, func(d cell) bool { return d.Features == c.Features }) {
			fits = append(fits, c)
		}
	}
	// A form marked for the gender asked (jueza) beats one that serves both (juez).
	if slices.ContainsFunc(fits, func(c cell) bool { return c.Gender == want.Gender }) {
		fits = slices.DeleteFunc(fits, func(c cell) bool { return c.Gender != want.Gender })
	}
	if len(fits) == 0 || slices.ContainsFunc(fits, func(c cell) bool { return c.ending != fits[0].ending }) {
		return "", false
	}
	return strings.TrimSuffix(lemma, p.citation) + fits[0].ending, true
}
