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

// MarginsApart returns the sentence with its label and its notes as trees of their own,
// so that the main tree is that of the bare sentence.
func (s Sentence) MarginsApart() Sentence {
	if s.Label == 0 && s.Notes == 0 {
		return s
	}
	start := countWords(s.Tokens[:s.Label])
	end := countWords(s.Tokens[:len(s.Tokens)-s.Notes])
	inMain := func(i int) bool { return start <= i && i < end }
	s.Words = slices.Clone(s.Words)
	for i := range s.Words {
		if w := &s.Words[i]; !inMain(i) && inMain(w.Head-1) {
			w.Head = 0
			w.Deprel = "root"
		}
	}
	return s
}
