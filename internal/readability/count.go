package readability

import (
	"cmp"
	"context"
	"errors"
	"iter"

	"example.org/llano/internal/analysis"
	"example.org/llano/internal/document/prose"
	"example.org/llano/lexicon/vectors"
)

// Language is the one whose readability can be measured.
const Language = "es"

// Count analyses the blocks of a text.
func Count(ctx context.Context, blocks iter.Seq2[prose.Block, error]) (*Counts, error) {
	return count(ctx, blocks, parse)
}

func count(ctx context.Context, blocks iter.Seq2[prose.Block, error], parse func(*analysis.Model, prose.Block) []analysis.Sentence) (*Counts, error) {
	model, modelErr := analysis.Embedded(Language)
	frequencies, vectorsErr := vectors.Spanish()
	if err := errors.Join(modelErr, vectorsErr); err != nil {
		return nil, err
	}
	counts := new(Counts)
	for block, err := range blocks {
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		for _, sentence := range parse(model, block) {
			counts.Add(block.Text, sentence, frequencies)
		}
	}
	return counts, nil
}

func parse(model *analysis.Model, block prose.Block) []analysis.Sentence {
	if block.OneSentence {
		return []analysis.Sentence{model.AnalyseSentence(block.Text)}
	}
	return model.Analyse(block.Text)
}

// Values gives the measures by their names.
func (c *Counts) Values() map[string]float64 {
	values := map[string]float64{}
	for _, measure := range c.Measures() {
		values[measure.Name] = measure.Value
	}
	return values
}
