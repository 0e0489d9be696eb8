package synonym

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/llano/internal/morphology"
)

// Substitute is a new word, ready to stand in place of the old one.
type Substitute struct {
	Lemma string `json:"lemma"`
	// Form is inflected and capitalised as the old word was.
	Form string `json:"form"`
	// Gender and OldGender are those of a noun, where they are known.
	Gender    string `json:"gender,omitempty"`
	OldGender string `json:"old_gender,omitempty"`
}

// Inflect fits a lemma to the place of the word at index i. It declines when it is unsure of the form.
func (c *Chooser) Inflect(s Sentence, i int, lemma string) (Substitute, bool) {
	w, sub, ok := s[i], Substitute{Lemma: lemma, Form: lemma}, true
	want := c.features(s, i)
	head := headOf(lemma, w.UPOS)
	if w.UPOS == "NOUN" {
		sub.OldGender = want.Gender
		sub.Gender, ok = c.nounGender(w, want.Gender, lemma)
		want.Gender = sub.Gender
	}
	if ok && w.UPOS != "ADV" {
		sub.Form, ok = c.data.Morphology.Inflect(head, w.UPOS, want.Get)
		sub.Form += lemma[len(head):]
	}
	if ok && w.isCapitalised() {
		first, size := utf8.DecodeRuneInString(sub.Form)
		sub.Form = string(unicode.ToUpper(first)) + sub.Form[size:]
	}
	return sub, ok
}

// headOf returns the word of a substitute that inflects. A noun may be a phrase: dolor de cabeza.
func headOf(lemma, upos string) string {
	if head, _, isPhrase := strings.Cut(lemma, " "); isPhrase && upos == "NOUN" {
		return head
	}
	return lemma
}

// features returns a word's features. A tagger errs, and leaves out what a form does not show, so
// the form's own reading comes first, then the tags, and then the words that it agrees with.
func (c *Chooser) features(s Sentence, i int) morphology.Features {
	w := s[i]
	var readings []morphology.Features
	for _, r := range c.data.Morphology.Readings(strings.ToLower(w.Form)) {
		if r.UPOS == w.UPOS || w.UPOS == "ADJ" && r.VerbForm == "Part" {
			readings = append(readings, r.Features)
		}
	}
	f := w.CorrectedBy(readings)
	if w.UPOS != "NOUN" && w.UPOS != "ADJ" {
		return f
	}
	if gender, ok := c.data.Morphology.FormGender(strings.ToLower(w.Form)); ok && w.UPOS == "NOUN" {
		f.Gender = gender
	}
	partner := c.agreesWith(s, i)
	if f.Gender == "" {
		f.Gender = partner.Gender
	}
	if f.Number == "" {
		f.Number = partner.Number
	}
	return f
}

// agreesWith returns the features of a word's determiner, or of the noun that it modifies or describes.
func (c *Chooser) agreesWith(s Sentence, i int) morphology.Features {
	noun := -1
	for j, d := range s.dependents(i) {
		if d.Deprel == "det" && d.Gender != "" {
			return d.Features
		}
		if d.Deprel == "nsubj" {
			noun = j
		}
	}
	if s[i].Deprel == "amod" {
		noun = s[i].Governor
	}
	if s[i].UPOS == "ADJ" && s.at(noun).UPOS == "NOUN" {
		return c.features(s, noun)
	}
	return morphology.Features{}
}

// nounGender gives the substitute of a thing its own gender. That of a person (la monarca) must be
// able to keep the person's.
func (c *Chooser) nounGender(w Word, old, lemma string) (string, bool) {
	m := c.data.Morphology
	if p := c.rules.pairs[w.lexeme()]; p != nil && p.to == lemma && p.gender != "" {
		return p.gender, old != ""
	}
	lemma = headOf(lemma, w.UPOS)
	own, known := m.FormGender(lemma)
	_, oldIsFixed := m.Gender(w.lexeme().lemma)
	_, newIsFixed := m.Gender(lemma)
	switch {
	case oldIsFixed && known:
		return own, true
	case newIsFixed:
		return own, own == old
	}
	return old, old != "" || !known
}
