// Package analysis turns plain text into sentences, words, tags, lemmas and
// dependency trees, with a model trained on a Universal Dependencies treebank.
package analysis

import "slices"

// Word is one syntactic word.
type Word struct {
	Form, Lemma, UPOS string
	Feats             string // "A=b|C=d", or ""
	Head              int    // 1-based; 0 is the root
	Deprel            string
	Confidence        int // 0 to 100: the chance that Head and Deprel are right
}

// Token is a stretch of the text that stands for one or more words.
type Token struct {
	Start, End int // byte offsets into the text as given
	Words      int // how many consecutive words: 1, or more for "del"
}

// Sentence is an analysed sentence.
type Sentence struct {
	Tokens []Token
	Words  []Word
	// Label and Notes count the tokens at the start and at the end that are no part of the syntax:
	// a number or a bullet, and the marks of notes. Their words hang from the root with confidence 0.
	Label, Notes int
}

// Bare returns the sentence without its label and its notes.
func (s Sentence) Bare() Sentence {
	if s.Label == 0 && s.Notes == 0 {
		return s
	}
	tokens := s.Tokens[s.Label : len(s.Tokens)-s.Notes]
	skipped := countWords(s.Tokens[:s.Label])
	words := slices.Clone(s.Words[skipped:][:countWords(tokens)])
	for i := range words {
		if words[i].Head > 0 {
			words[i].Head -= skipped
		}
	}
	return Sentence{Tokens: tokens, Words: words}
}
