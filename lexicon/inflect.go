package lexicon

import (
	"strings"

	"example.org/llano/dsl/pairs"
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

// fitToPlace fits a lemma to the place of the word at index i. It declines when it is unsure of the form.
func (lex *Lexicon) fitToPlace(s Sentence, i int, lemma string) (Substitute, bool) {
	w := s[i]
	sub := Substitute{Lemma: lemma, Form: lemma}
	ok := true
	want := lex.features(s, i)
	head := pairs.Head(lemma, w.UPOS)
	if w.UPOS == "NOUN" {
		sub.OldGender = want.Gender
		sub.Gender, ok = lex.nounGender(w, want.Gender, lemma)
		want.Gender = sub.Gender
	}
	if ok && w.UPOS != "ADV" {
		sub.Form, ok = lex.morphology.Inflect(head, w.UPOS, want.Get)
		sub.Form += lemma[len(head):]
	}
	if ok && w.isCapitalised() {
		sub.Form = Capitalise(sub.Form)
	}
	return sub, ok
}

// features returns a word's features. A tagger errs, and leaves out what a form does not show, so
// the form's own reading comes first, then the tags, and then the words that it agrees with.
func (lex *Lexicon) features(s Sentence, i int) morphology.Features {
	w := s[i]
	var readings []morphology.Features
	for _, r := range lex.morphology.Readings(strings.ToLower(w.Form)) {
		if r.UPOS == w.UPOS || w.UPOS == "ADJ" && r.VerbForm == "Part" {
			readings = append(readings, r.Features)
		}
	}
	f := w.CorrectedBy(readings)
	if w.UPOS != "NOUN" && w.UPOS != "ADJ" {
		return f
	}
	if gender, ok := lex.morphology.FormGender(strings.ToLower(w.Form)); ok && w.UPOS == "NOUN" {
		f.Gender = gender
	}
	partner := lex.agreesWith(s, i)
	if f.Gender == "" {
		f.Gender = partner.Gender
	}
	if f.Number == "" {
		f.Number = partner.Number
	}
	return f
}

// agreesWith returns the features of a word's determiner, or of the noun that it modifies or describes.
func (lex *Lexicon) agreesWith(s Sentence, i int) morphology.Features {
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
		return lex.features(s, noun)
	}
	return morphology.Features{}
}

// nounGender gives the substitute of a thing its own gender. That of a person (la monarca) must be
// able to keep the person's.
func (lex *Lexicon) nounGender(w Word, old, lemma string) (string, bool) {
	m := lex.morphology
	if p := lex.entries.pairs[w.lexeme()]; p != nil && p.to == lemma && p.gender != "" {
		return p.gender, old != ""
	}
	lemma = pairs.Head(lemma, w.UPOS)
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
