package analysis

import (
	"slices"
	"strings"
	"unicode"

	"example.org/llano/internal/analysis/segment"
	"example.org/llano/internal/analysis/vocab"
)

// Text is a paragraph to analyse.
type Text struct {
	Text        string
	OneSentence bool // it is not to be cut into sentences
}

// Analyse cuts a paragraph into sentences and analyses each. Line breaks are plain white space.
// Forms are in NFC, and every character but white space is in some token. U+FFFC counts as a name.
func (m *Model) Analyse(paragraph string) []Sentence {
	return m.AnalyseAll([]Text{{Text: paragraph}}, 1)[0]
}

// AnalyseSentence analyses a text as one sentence, which has no words if the text is blank.
func (m *Model) AnalyseSentence(text string) Sentence {
	sentences := m.AnalyseAll([]Text{{Text: text, OneSentence: true}}, 1)[0]
	if len(sentences) == 0 {
		return Sentence{}
	}
	return sentences[0]
}

// AnalyseAll returns the sentences of each text, using at most the given number of cores.
// It gives what Analyse gives, but short texts are quicker together than one by one.
func (m *Model) AnalyseAll(texts []Text, cores int) [][]Sentence {
	all := make([][]Sentence, len(texts))
	var pieces []piece
	for i, text := range texts {
		for _, tokens := range m.cut(text) {
			sentence, words := m.words(tokens)
			all[i] = append(all[i], sentence)
			pieces = appendPieces(pieces, sentence, words)
		}
	}
	m.parseAll(pieces, cores)
	for _, sentences := range all {
		for _, sentence := range sentences {
			join(sentence)
		}
	}
	return all
}

func (m *Model) cut(text Text) [][]segment.Token {
	if !text.OneSentence {
		return m.parts.Segmenter.Sentences(text.Text)
	}
	tokens := m.parts.Segmenter.Tokens(text.Text)
	if len(tokens) == 0 {
		return nil
	}
	return [][]segment.Token{tokens}
}

// words cuts tokens into words, and returns them with a sentence that has room for their analysis.
func (m *Model) words(tokens []segment.Token) (Sentence, []segment.Word) {
	s := Sentence{Tokens: make([]Token, len(tokens)), Label: m.parts.Segmenter.Label(tokens)}
	s.Notes = segment.Notes(tokens[s.Label:])
	words := make([]segment.Word, 0, len(tokens)+4)
	opening := true // a capital says nothing here
	for i, t := range tokens {
		before := len(words)
		words = m.parts.Segmenter.Words(words, t.Form, opening || i == s.Label, m.parts.Vocabulary.Vectors.IsName)
		if t.Form == vocab.Placeholder {
			words[before].Must = "PROPN"
		}
		s.Tokens[i] = Token{t.Start, t.End, len(words) - before}
		opening = t.Form != "," && (opening || len(t.Form) <= len("—")) && !strings.ContainsFunc(t.Form, unicode.IsLetter)
	}
	s.Words = make([]Word, len(words))
	return s, words
}

func countWords(tokens []Token) (n int) {
	for _, t := range tokens {
		n += t.Words
	}
	return n
}

// join hangs the other pieces from the root of the first one after the label. Nothing has judged those edges.
func join(s Sentence) {
	main := countWords(s.Tokens[:s.Label])
	root := main + slices.IndexFunc(s.Words[main:], func(w Word) bool { return w.Head == 0 })
	for i := range s.Words {
		w := &s.Words[i]
		if w.Head != 0 || i == root {
			continue
		}
		w.Head = root + 1
		w.Confidence = 0
		w.Deprel = "dep"
		if w.UPOS == "PUNCT" {
			w.Deprel = "punct"
		}
	}
}
