package readability

import (
	"context"
	"sync/atomic"

	"example.org/llano/internal/analysis"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document/prose"
)

// Meter counts texts that change little from one count to the next: it parses only the blocks that
// its last count did not have. Its zero value is ready, and it is safe for concurrent use.
type Meter struct {
	last atomic.Pointer[parses]
}

type parses map[blockKey][]analysis.Sentence

type blockKey struct {
	text        string
	oneSentence bool
}

// Count gives the counts of each text.
func (m *Meter) Count(ctx context.Context, texts ...[]prose.Block) ([]*Counts, error) {
	var last parses
	if known := m.last.Load(); known != nil {
		last = *known
	}
	now := parses{}
	parseOnce := func(model *analysis.Model, block prose.Block) []analysis.Sentence {
		key := blockKey{block.Text, block.OneSentence}
		if now[key] == nil {
			now[key] = last[key]
		}
		if now[key] == nil {
			now[key] = parse(model, block)
		}
		return now[key]
	}
	var all []*Counts
	for _, blocks := range texts {
		counts, err := count(ctx, parallel.Items(blocks), parseOnce)
		if err != nil {
			return nil, err
		}
		all = append(all, counts)
	}
	m.last.Store(&now)
	return all, nil
}
