package analysis

import (
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unicode"

	"example.org/llano/internal/analysis/network"
	"example.org/llano/internal/analysis/segment"
	"example.org/llano/internal/analysis/store"
	"example.org/llano/internal/analysis/vocab"
)

const (
	// longestPiece is the most words that are parsed as one. The parser's work grows with
	// the cube of that number, so a longer sentence is parsed in pieces.
	longestPiece = network.LongestChart
	// batchWords is about how many words go through the network together.
	batchWords = 320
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
	sentences, mains := make([]Sentence, len(tokenised)), make([]int, len(tokenised))
	batches, size := [][]piece{nil}, 0
	for i, tokens := range tokenised {
		s := &sentences[i]
		label := segment.Label(tokens)
		var words []segment.Word
		s.Tokens, words = m.words(tokens, label)
		s.Words = make([]Word, len(words))
		// A label or a note is no part of the syntax, and would mislead the parser.
		mains[i] = countWords(s.Tokens[:label])
		notes := len(words) - countWords(s.Tokens[len(tokens)-segment.Notes(tokens[label:]):])
		from := 0
		for _, end := range []int{mains[i], notes, len(words)} {
			for from < end {
				if size >= batchWords {
					batches, size = append(batches, nil), 0
				}
				n, last := pieceLength(words[from:end]), &batches[len(batches)-1]
				*last = append(*last, piece{s.Words, from, words[from : from+n]})
				from, size = from+n, size+n
			}
		}
	}
	m.parseAll(batches)
	for i, s := range sentences {
		join(s.Words, mains[i])
	}
	return sentences
}

func countWords(tokens []Token) (n int) {
	for _, t := range tokens {
		n += t.Words
	}
	return n
}

// parseAll shares the batches of a long paragraph among the cores.
func (m *Model) parseAll(batches [][]piece) {
	var next atomic.Int64
	work := func() {
		for i := next.Add(1); i <= int64(len(batches)); i = next.Add(1) {
			m.parse(batches[i-1])
		}
	}
	var wg sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(batches)/2) - 1 {
		wg.Go(work)
	}
	work()
	wg.Wait()
}

// join hangs the other pieces from the root of the one that starts at main. Nothing has judged those edges.
func join(words []Word, main int) {
	root := main + slices.IndexFunc(words[main:], func(w Word) bool { return w.Head == 0 })
	for i := range words {
		if w := &words[i]; w.Head == 0 && i != root {
			w.Head, w.Deprel, w.Confidence = root+1, "dep", 0
			if w.UPOS == "PUNCT" {
				w.Deprel = "punct"
			}
		}
	}
}

func (m *Model) words(tokens []segment.Token, label int) ([]Token, []segment.Word) {
	spans, words := make([]Token, len(tokens)), make([]segment.Word, 0, len(tokens)+4)
	opening := true // a capital says nothing here
	for i, t := range tokens {
		before := len(words)
		words = m.parts.Segmenter.Words(words, t.Form, opening || i == label, m.parts.Vocabulary.Vectors.IsName)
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
		inputs[i].Governor = w.Host
		var vector int
		if keys, vector = m.parts.Vocabulary.Features(keys[:0], m.parts.Segmenter.StandIn(w.Form)); vector >= 0 {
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
		form, tag := p.words[i].Form, m.parts.Tags[prediction.Tag]
		if must := p.words[i].Must; must != "" || prediction.TagChance <= 0.5 {
			tag = m.tag(prediction.Tags, must)
		}
		w := Word{
			Form: form, Lemma: m.parts.Lemmatiser.Lemma(m.parts.Vocabulary, form, tag.UPOS, tag.Feats),
			UPOS: tag.UPOS, Feats: tag.Feats,
			Head: p.from + prediction.Head + 1, Deprel: m.parts.Relations[prediction.Relation],
			Confidence: m.confidence(predictions, i),
		}
		if prediction.Head == i {
			w.Head, w.Deprel = 0, "root"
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
