package review

import (
	"context"
	"errors"
	"sync/atomic"

	"example.org/llano/internal/analysis"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/readability"
	"example.org/llano/lexicon/vectors"
)

// measuredLanguage is the one whose readability can be measured.
const measuredLanguage = "es"

// Meter counts what readability is computed from. It parses only the blocks that its last count
// did not have. Its zero value is ready, and it is safe for concurrent use.
type Meter struct {
	last atomic.Pointer[parses]
}

type parses map[stretch][]analysis.Sentence

type stretch struct {
	text        string
	oneSentence bool
}

// Count gives the counts of each text.
func (m *Meter) Count(ctx context.Context, texts ...[]prose.Block) ([]*readability.Counts, error) {
	analyser, analyserErr := analysis.Embedded(measuredLanguage)
	frequencies, vectorsErr := vectors.Spanish()
	if err := errors.Join(analyserErr, vectorsErr); err != nil {
		return nil, err
	}
	known, now := parses{}, parses{}
	if last := m.last.Load(); last != nil {
		known = *last
	}
	counts := make([]*readability.Counts, len(texts))
	for i, blocks := range texts {
		counts[i] = new(readability.Counts)
		for _, block := range blocks {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			key := stretch{block.Text, block.OneSentence}
			switch {
			case now[key] != nil:
			case known[key] != nil:
				now[key] = known[key]
			case block.OneSentence:
				now[key] = []analysis.Sentence{analyser.AnalyseSentence(block.Text)}
			default:
				now[key] = analyser.Analyse(block.Text)
			}
			for _, sentence := range now[key] {
				counts[i].Add(block.Text, sentence, frequencies)
			}
		}
	}
	m.last.Store(&now)
	return counts, nil
}

// Values gives a text's measures by their names.
func Values(counts *readability.Counts) map[string]float64 {
	values := map[string]float64{}
	for _, m := range counts.Measures() {
		values[m.Name] = m.Value
	}
	return values
}
