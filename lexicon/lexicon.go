// Package lexicon finds simpler Spanish words, and inflects them. To simplify whole texts, use the
// root package.
package lexicon

import (
	"errors"

	"example.org/llano/internal/analysis"
	"example.org/llano/internal/morphology"
	"example.org/llano/lexicon/synonym"
)

// Lexicon is a language's word data. It is safe for concurrent use.
type Lexicon struct {
	chooser    *synonym.Chooser
	analyser   *analysis.Model
	morphology *morphology.Model
}

// Spanish opens the built-in Spanish data.
func Spanish() (*Lexicon, error) {
	dictionaries, dictionariesErr := synonym.Dictionaries()
	chooser, chooserErr := synonym.Open(synonym.Options{Dictionaries: dictionaries})
	analyser, analyserErr := analysis.Embedded("es")
	morphology, morphologyErr := morphology.Spanish()
	if err := errors.Join(dictionariesErr, chooserErr, analyserErr, morphologyErr); err != nil {
		return nil, err
	}
	return &Lexicon{chooser, analyser, morphology}, nil
}

// Substitutes returns inflected words that may replace a word of a sentence, the best first. Only
// if safe is true is the first sure to keep the meaning. It is an error if the sentence lacks the word.
func (l *Lexicon) Substitutes(sentence, word string) (forms []string, safe bool, err error) {
	report, err := l.chooser.Explain(l.analyser, sentence, word)
	for _, c := range report.Candidates {
		forms = append(forms, c.Form)
	}
	return forms, report.Substitute != nil, err
}

// Inflect returns the form of a NOUN, ADJ, VERB or AUX with Universal Dependencies features, such as
// "Gender=Fem|Number=Plur". It declines an unknown lemma, and features that leave the form open.
func (l *Lexicon) Inflect(lemma, upos, features string) (form string, ok bool) {
	return l.morphology.Inflect(lemma, upos, morphology.ParseFeatures(features).Get)
}
