package readability

import (
	"errors"
	"iter"

	"example.org/llano/internal/analysis"
	"example.org/llano/internal/document/prose"
	"example.org/llano/lexicon/vectors"
)

// Count analyses the blocks of a text.
func Count(blocks iter.Seq2[prose.Block, error]) (*Counts, error) {
	analyser, analyserErr := analysis.Embedded("es")
	frequencies, vectorsErr := vectors.Spanish()
	if err := errors.Join(analyserErr, vectorsErr); err != nil {
		return nil, err
	}
	var c Counts
	for block, err := range blocks {
		if err != nil {
			return nil, err
		}
		if block.OneSentence {
			c.Add(block.Text, analyser.AnalyseSentence(block.Text), frequencies)
			continue
		}
		for _, s := range analyser.Analyse(block.Text) {
			c.Add(block.Text, s, frequencies)
		}
	}
	return &c, nil
}
