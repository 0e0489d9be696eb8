// Package treebank holds gold sentences in the form that training and scoring need.
package treebank

import "strings"

// Word is a syntactic word. Head counts from 1, and 0 is the root.
type Word struct {
	Form, Lemma, UPOS, Feats string
	Head                     int
	Deprel                   string
	// Deps is the column DEPS, or "".
	Deps string
}

// Token is what is written for one or more words.
type Token struct {
	Form       string
	Words      int
	SpaceAfter bool
}

// Sentence is an annotated sentence.
type Sentence struct {
	Tokens       []Token
	Words        []Word
	NewParagraph bool
}

// Text is the sentence as it was written.
func (s Sentence) Text() string {
	var b strings.Builder
	for i, t := range s.Tokens {
		b.WriteString(t.Form)
		if t.SpaceAfter && i+1 < len(s.Tokens) {
			b.WriteByte(' ')
		}
	}
	return b.String()
}

// Paragraphs is the raw text of a treebank, cut only where it marks a new paragraph or document.
func Paragraphs(sentences []Sentence) []string {
	var paragraphs, texts []string
	for i, s := range sentences {
		texts = append(texts, s.Text())
		if i+1 == len(sentences) || sentences[i+1].NewParagraph {
			paragraphs, texts = append(paragraphs, strings.Join(texts, " ")), nil
		}
	}
	return paragraphs
}
