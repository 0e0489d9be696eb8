package analysis

import (
	"slices"
	"strings"
	"unicode"

	"example.org/llano/internal/analysis/network"
	"example.org/llano/internal/analysis/segment"
	"example.org/llano/internal/analysis/store"
	"example.org/llano/internal/analysis/vocab"
)

const (
	// longestPiece is the most words that are parsed as one. The parser's work grows with
	// the square of that number, so a longer sentence is parsed in pieces.
	longestPiece = 160
	// batchWords is about how many words go through the network together.
	batchWords = 192
)

// Analyse cuts a paragraph into sentences and analyses each. Line breaks are plain white space.
// Forms are in NFC, and every character but white space is in some token. U+FFFC counts as a name.
func (m *Model) Analyse(paragraph string) []Sentence {
	return m.analyse(m.parts.Segmenter.Sentences(paragraph))
}

// AnalyseSentence analyses a text as one sentence, which has no words if the text is blank.
func (m *Model) AnalyseSentence(text string) Sentence {
	tokens := m.parts.Segmenter.Tokens(text)
	if len(tokens) == 0 {
		return Sentence{}
	}
	return m.analyse([][]segment.Token{tokens})[0]
}

// piece is a stretch of a sentence that is parsed on its own: nearly always the whole of it.
type piece struct {
	sentence []Word
	from     int
	words    []segment.Word
}

func (m *Model) analyse(tokenised [][]segment.Token) []Sentence {
	sentences := make([]Sentence, len(tokenised))
	var batch []piece
	size := 0
	for i, tokens := range tokenised {
		var words []segment.Word
		sentences[i].Tokens, words = m.words(tokens)
		sentences[i].Words = make([]Word, len(words))
		for from := 0; from < len(words); {
			n := pieceLength(words[from:])
			batch = append(batch, piece{sentences[i].Words, from, words[from : from+n]})
			if from, size = from+n, size+n; size >= batchWords {
				m.parse(batch)
				batch, size = batch[:0], 0
			}
		}
	}
	m.parse(batch)
	return sentences
}

func (m *Model) words(tokens []segment.Token) ([]Token, []segment.Word) {
	spans, words := make([]Token, len(tokens)), make([]segment.Word, 0, len(tokens)+4)
	opening := true // a capital says nothing here
	isName := func(form string) bool {
		return !opening && strings.ToUpper(form) != form || m.parts.Vocabulary.Vectors.IsName(form)
	}
	for i, t := range tokens {
		before := len(words)
		words = m.parts.Segmenter.Words(words, t.Form, isName)
		if t.Form == vocab.Placeholder {
			words[before].Must = "PROPN"
		}
		spans[i] = Token{t.Start, t.End, len(words) - before}
		opening = t.Form != "," && (opening || len(t.Form) <= len("—")) && !strings.ContainsFunc(t.Form, unicode.IsLetter)
	}
	return spans, words
}

// pieceLength cuts a long sentence after the strongest late punctuation, if there is any.
func pieceLength(words []segment.Word) int {
	if len(words) <= longestPiece {
		return len(words)
	}
	limit := min(longestPiece, len(words)-longestPiece/8)
	for _, marks := range []string{".;:", ","} {
		for n := limit; n > limit/3; n-- {
			if strings.Contains(marks, words[n-1].Form) {
				return n
			}
		}
	}
	return limit
}

func (m *Model) inputs(words []segment.Word) []network.Input {
	inputs, rows := make([]network.Input, len(words)), make([]int32, 0, 12*len(words))
	var keys []store.Key
	for i, w := range words {
		var vector int
		if keys, vector = m.parts.Vocabulary.Features(keys[:0], w.Form); vector >= 0 {
			inputs[i].Vector = m.parts.Vocabulary.Vectors.Row(vector)
		}
		from := len(rows)
		for _, k := range keys {
			if row, ok := m.parts.Features.Get(k); ok && row < m.parts.Network.Shape.Features {
				rows = append(rows, int32(row))
			}
		}
		inputs[i].Features = rows[from:]
	}
	return inputs
}

func (m *Model) parse(batch []piece) {
	if len(batch) == 0 {
		return
	}
	inputs := make([][]network.Input, len(batch))
	for i, p := range batch {
		inputs[i] = m.inputs(p.words)
	}
	m.parts.Network.Predict(inputs, func(i int, predictions []network.Prediction) { m.fill(batch[i], predictions) })
}

func (m *Model) fill(p piece, predictions []network.Prediction) {
	for i, prediction := range predictions {
		form, tag := p.words[i].Form, m.tag(prediction.Tags, p.words[i].Must)
		w := Word{
			Form: form, Lemma: m.parts.Lemmatiser.Lemma(m.parts.Vocabulary, form, tag.UPOS, tag.Feats),
			UPOS: tag.UPOS, Feats: tag.Feats,
			Head: p.from + prediction.Head + 1, Deprel: m.parts.Relations[prediction.Relation],
			Confidence: m.confidence(predictions, i),
		}
		if prediction.Head == i {
			w.Head, w.Deprel = 0, "root"
			if p.from > 0 {
				// Nothing has judged how a later piece belongs to the first.
				w.Head, w.Deprel, w.Confidence = 1+slices.IndexFunc(p.sentence, func(w Word) bool { return w.Head == 0 }), "dep", 0
			}
		}
		p.sentence[p.from+i] = w
	}
}

// tag chooses the likeliest part of speech, and then its likeliest features. Tags are sorted by part of speech.
func (m *Model) tag(chances []float32, must string) Tag {
	tags := m.parts.Tags
	best, most := -1, float32(-1)
	for i := 0; i < len(tags); {
		top, sum := -1, float32(0)
		for upos := tags[i].UPOS; i < len(tags) && tags[i].UPOS == upos; i++ {
			if must == "" || tags[i].has(must) {
				if sum += chances[i]; top < 0 || chances[i] > chances[top] {
					top = i
				}
			}
		}
		if top >= 0 && sum > most {
			best, most = top, sum
		}
	}
	if best < 0 {
		return m.tag(chances, "") // the treebank has no such tag
	}
	return tags[best]
}
