package morphology

import "strings"

// Reading is one way to understand a form.
type Reading struct {
	Lemma, UPOS string
	Features
}

// Readings returns every reading of a form, which must be in lower case. The result is shared.
func (m *Model) Readings(form string) []Reading { return m.readings.Get(form, m.read) }

func (m *Model) read(form string) []Reading {
	var readings []Reading
	citations := m.citations()
	for cut := len(form); cut >= 0; cut-- {
		stem, ending := form[:cut], form[cut:]
		lemmas := m.lemmas
		if len(citations[ending]) > 2 { // narrowing the table costs two searches
			if lemmas = lemmas.WithPrefix(stem); lemmas == "" {
				continue
			}
		}
		for _, citation := range citations[ending] {
			for _, p := range m.paradigmsIn(lemmas, stem+citation) {
				for _, c := range p.cells {
					if p.citation == citation && c.ending == ending {
						readings = append(readings, Reading{stem + citation, p.upos, c.Features})
					}
				}
			}
		}
	}
	return readings
}

// Lemma returns the lemma of a form, unless it has none or several with that part of speech.
func (m *Model) Lemma(form, upos string) (lemma string, ok bool) {
	for _, r := range m.Readings(strings.ToLower(form)) {
		if r.UPOS != upos && (!isVerb(r.UPOS) || !isVerb(upos)) {
			continue
		}
		if ok && r.Lemma != lemma {
			return "", false
		}
		lemma, ok = r.Lemma, true
	}
	return lemma, ok
}

func isVerb(upos string) bool { return upos == "VERB" || upos == "AUX" }

// Gender returns a noun's gender, "Masc" or "Fem". It declines a noun that is unknown or that has
// forms of both genders. Given a form that is no lemma (presidenta), it answers for that form.
func (m *Model) Gender(nounLemma string) (gender string, ok bool) {
	p := m.paradigm(nounLemma, "NOUN")
	if p == nil {
		return m.FormGender(nounLemma)
	}
	var seen []string
	for _, c := range p.cells {
		seen = append(seen, c.Gender)
	}
	if gender, ok := only(seen); ok {
		return gender, true
	}
	// The lists leave open the singular of a noun that takes the other gender's article (el agua).
	if len(p.cells) == 2 {
		for i, c := range p.cells {
			if other := p.cells[1-i]; c.Number == "Sing" && c.Gender == "" && other.Number == "Plur" {
				return other.Gender, other.Gender != ""
			}
		}
	}
	return "", false
}

// FormGender returns the gender of one form of a noun: niño is masculine, though its lemma has both.
func (m *Model) FormGender(form string) (gender string, ok bool) {
	var seen []string
	for _, r := range m.Readings(form) {
		if r.UPOS != "NOUN" {
			continue
		}
		if r.Gender == "" {
			r.Gender, _ = m.Gender(r.Lemma)
		}
		seen = append(seen, r.Gender)
	}
	return only(seen)
}

// only returns the value that all the values are, if there is one and it is not empty.
func only(values []string) (string, bool) {
	if len(values) == 0 {
		return "", false
	}
	for _, v := range values {
		if v != values[0] {
			return "", false
		}
	}
	return values[0], values[0] != ""
}
