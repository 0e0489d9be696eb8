package analysis

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"example.org/llano/internal/analysis/network"
	"example.org/llano/internal/analysis/segment"
	"example.org/llano/internal/analysis/store"
)

const (
	// longestPiece is the most words that are parsed as one. The parser's work grows with
	// the cube of that number, so a longer sentence is parsed in pieces.
	longestPiece = network.LongestChart
	// batchWords is about how many words go through the network together.
	batchWords = 320
)

// piece is a stretch of a sentence that is parsed on its own: nearly always the whole of it.
type piece struct {
	sentence []Word // where the analysis goes
	from     int
	words    []segment.Word
}

// appendPieces parts a sentence from its label and its notes, which would mislead the parser.
func appendPieces(pieces []piece, s Sentence, words []segment.Word) []piece {
	labelEnd := countWords(s.Tokens[:s.Label])
	notesStart := countWords(s.Tokens[:len(s.Tokens)-s.Notes])
	from := 0
	for _, end := range []int{labelEnd, notesStart, len(words)} {
		for from < end {
			n := pieceLength(words[from:end])
			pieces = append(pieces, piece{s.Words, from, words[from : from+n]})
			from += n
		}
	}
	return pieces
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

// batches groups pieces of like length, since the network takes a step of each at once.
func batches(pieces []piece) (all [][]piece) {
	slices.SortStableFunc(pieces, func(a, b piece) int { return cmp.Compare(len(a.words), len(b.words)) })
	start, words := 0, 0
	for i, p := range pieces {
		words += len(p.words)
		if words >= batchWords || i+1 == len(pieces) {
			all = append(all, pieces[start:i+1])
			start = i + 1
			words = 0
		}
	}
	return all
}

// parseAll shares the batches among the cores, if there are enough for two each.
func (m *Model) parseAll(pieces []piece, cores int) {
	all := batches(pieces)
	var taken atomic.Int64
	work := func() {
		for i := taken.Add(1); i <= int64(len(all)); i = taken.Add(1) {
			m.parse(all[i-1])
		}
	}
	var wg sync.WaitGroup
	for range min(cores, len(all)/2) - 1 {
		wg.Go(work)
	}
	work()
	wg.Wait()
}

func (m *Model) parse(batch []piece) {
	inputs := make([][]network.Input, len(batch))
	for i, p := range batch {
		inputs[i] = m.inputs(p.words)
	}
	m.parts.Network.Predict(inputs, func(i int, predictions []network.Prediction) { m.fill(batch[i], predictions) })
}

func (m *Model) inputs(words []segment.Word) []network.Input {
	inputs := make([]network.Input, len(words))
	rows := make([]int32, 0, 12*len(words))
	var keys []store.Key
	for i, w := range words {
		inputs[i].Governor = w.Host
		var vector int
		keys, vector = m.parts.Vocabulary.Features(keys[:0], m.parts.Segmenter.StandIn(w.Form))
		if vector >= 0 {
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

func (m *Model) fill(p piece, predictions []network.Prediction) {
	for i, prediction := range predictions {
		word := m.lookUp(p.words[i], i == 0)
		tag := m.tag(word, prediction)
		w := Word{
			Form: word.Form, Lemma: m.lemma(word, tag), UPOS: tag.UPOS, Feats: tag.Feats,
			Head: p.from + prediction.Head + 1, Deprel: m.parts.Relations[prediction.Relation],
			Confidence: m.confidence(predictions, i),
		}
		if prediction.Head == i {
			w.Head = 0
			w.Deprel = "root"
		}
		p.sentence[p.from+i] = w
	}
}
