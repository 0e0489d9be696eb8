// Package lexicon finds simpler words, and inflects them. It has LexSiS as published (Bott, Rello,
// Drndarević and Saggion, 2012) with its two baselines, and a default method that abstains unless it
// is sure. To simplify whole texts, use the root package.
//
// Spanish, Lexicon.Substitutes and Lexicon.Inflect are promised. The other names serve the simplifier
// and the command, and may change between releases.
package lexicon

import (
	"errors"
	"sync"

	"example.org/llano/dictionaries"
	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/folder"
	"example.org/llano/dsl/pairs"
	"example.org/llano/internal/analysis"
	"example.org/llano/internal/base/modelfile"
	"example.org/llano/internal/base/table"
	"example.org/llano/internal/morphology"
	"example.org/llano/lexicon/thesaurus"
	"example.org/llano/lexicon/vectors"
)

// Lexicon is a language's word data, with a method of choosing substitutes. It is safe for concurrent use.
type Lexicon struct {
	method     Method
	entries    *entries
	thesaurus  thesaurus.Thesaurus
	vectors    *vectors.Model
	morphology *morphology.Model
	weights    *Weights
	analyser   *analysis.Model // nil for the built-in Spanish one

	// These cache work by lexeme, and hold only lexemes that the models know.
	shortlists, synonymSetCache, members sync.Map
	promising                            table.Cache[bool]
	// spelled caches spellings, by word.
	spelled table.Cache[[]string]
}

// Options say what to use in place of the built-in Spanish models, and which dictionaries.
type Options struct {
	Method Method
	// Thesaurus is the path of a MyThes file. Vectors, Morphology and Ranker are those of trained models.
	Thesaurus, Vectors, Morphology, Ranker string
	// Analyser parses the sentences that Substitutes and Explain are given.
	Analyser *analysis.Model
	// Dictionaries are those that docs/synonyms.md describes. Any may be absent.
	Dictionaries dict.Set
}

// Spanish opens the built-in Spanish data.
func Spanish() (*Lexicon, error) {
	set, err := builtinDictionaries()
	if err != nil {
		return nil, err
	}
	return Open(Options{Dictionaries: set})
}

func builtinDictionaries() (dict.Set, error) {
	loader := folder.Loader{Read: func(path string) (string, error) {
		text, err := dictionaries.Files.ReadFile(path)
		return string(text), err
	}}
	f, faults := loader.LoadFiles(folder.BuiltinLanguage, nil, []string{"es/synonyms.dic", "es/definitions.dic", "es/terms.list"})
	return f.Dictionaries, faults.Err()
}

// Open reads the models, and checks the dictionaries.
func Open(o Options) (*Lexicon, error) {
	lex := &Lexicon{analyser: o.Analyser}
	var thesaurusErr, vectorsErr, morphologyErr, weightsErr error
	if o.Thesaurus == "" {
		lex.thesaurus, thesaurusErr = thesaurus.Spanish()
	} else {
		lex.thesaurus, thesaurusErr = thesaurus.OpenMyThes(o.Thesaurus)
	}
	lex.vectors, vectorsErr = modelfile.Open(o.Vectors, vectors.Spanish, vectors.Read)
	lex.morphology, morphologyErr = modelfile.Open(o.Morphology, morphology.Spanish, morphology.Read)
	lex.weights, weightsErr = modelfile.Open(o.Ranker, spanishWeights, ReadWeights)
	err := errors.Join(thesaurusErr, vectorsErr, morphologyErr, weightsErr)
	if err != nil {
		return nil, err
	}
	if err := pairs.Check(o.Dictionaries, lex.morphology).Err(); err != nil {
		return nil, err
	}
	lex.entries = readEntries(o.Dictionaries)
	lex.method, err = ParseMethod(string(o.Method))
	if err != nil {
		return nil, err
	}
	return lex, nil
}

// CheckWordData reports what is wrong with the files of a thesaurus, of vectors and of a ranker. Any path may be "".
func CheckWordData(thesaurus, vectors, ranker string) error {
	_, err := Open(Options{Thesaurus: thesaurus, Vectors: vectors, Ranker: ranker})
	return err
}

// Substitutes returns inflected words that may replace a word of a sentence, the best first. Only
// if safe is true is the first sure to keep the meaning. It is an error if the sentence lacks the word.
func (lex *Lexicon) Substitutes(sentence, word string) (forms []string, safe bool, err error) {
	report, err := lex.Explain(sentence, word)
	for _, candidate := range report.Candidates {
		forms = append(forms, candidate.Form)
	}
	return forms, report.Substitute != nil, err
}

// Inflect returns the form of a NOUN, ADJ, VERB or AUX with Universal Dependencies features, such as
// "Gender=Fem|Number=Plur". It declines an unknown lemma, and features that leave the form open.
func (lex *Lexicon) Inflect(lemma, upos, features string) (form string, ok bool) {
	return lex.morphology.Inflect(lemma, upos, morphology.ParseFeatures(features).Get)
}
