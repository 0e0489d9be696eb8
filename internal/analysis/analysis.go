// Package analysis turns plain text into sentences, words, tags, lemmas and
// dependency trees, with a model trained on a Universal Dependencies treebank.
package analysis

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
}
