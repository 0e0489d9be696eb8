// Package thesaurus holds the senses of a MyThes thesaurus, the pairs of words that share a synset
// in a wordnet, and a list of plain words for hard ones. The model is read in place.
//
// This package may change between releases.
package thesaurus

import (
	"strconv"
	"strings"
	"sync"

	"example.org/llano/dictionaries"
	"example.org/llano/internal/base/modelfile"
	"example.org/llano/internal/base/table"
)

var format = modelfile.Format{Kind: "thesaurus", Version: 1, Sections: []string{"senses", "pairs"}}

// Thesaurus is safe for concurrent use. The zero value is an empty one.
type Thesaurus struct {
	senses table.Table // word → its senses apart by tabs, each its synonyms apart by bars
	pairs  table.Table // word and part of speech → count:synonym, apart by bars
	plain  table.Table // word and part of speech → plainer words, the likeliest first
}

// Spanish returns the built-in Spanish thesaurus.
var Spanish = sync.OnceValues(func() (Thesaurus, error) {
	t, err := Read(dictionaries.SpanishThesaurus)
	t.plain = table.Table(dictionaries.SpanishPlainSynonyms)
	return t, err
})

// Read opens a file made by Model.
func Read(data string) (Thesaurus, error) {
	sections, err := format.Split(data)
	if err != nil {
		return Thesaurus{}, err
	}
	return Thesaurus{senses: table.Table(sections[0]), pairs: table.Table(sections[1])}, nil
}

// Model returns the thesaurus as a file.
func (t Thesaurus) Model() []byte { return format.Join(string(t.senses), string(t.pairs)) }

// Senses returns the synonyms of a word in each of its senses.
func (t Thesaurus) Senses(word string) [][]string {
	entry, ok := t.senses.Get(word)
	if !ok {
		return nil
	}
	var senses [][]string
	for sense := range strings.SplitSeq(entry, "\t") {
		senses = append(senses, strings.Split(sense, "|"))
	}
	return senses
}

// Synsets returns, for each of a word's synonyms in the wordnet, how many synsets the two share.
func (t Thesaurus) Synsets(word, upos string) map[string]int {
	entry, ok := t.pairs.Get(word + " " + upos)
	if !ok {
		return nil
	}
	shared := map[string]int{}
	for pair := range strings.SplitSeq(entry, "|") {
		digits, synonym, _ := strings.Cut(pair, ":")
		if n, err := strconv.Atoi(digits); err == nil {
			shared[synonym] = n
		}
	}
	return shared
}

// Plain returns plainer words for a word in its common senses, the likeliest first.
func (t Thesaurus) Plain(word, upos string) []string {
	entry, _ := t.plain.Get(word + " " + upos)
	return strings.Fields(entry)
}
