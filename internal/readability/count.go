package readability

import (
	"errors"
	"io"

	"example.org/llano/internal/analysis"
	"example.org/llano/internal/document/plain"
	"example.org/llano/internal/vectors"
)

// Count analyses a plain text. With eachLine, every line is one sentence.
func Count(text io.Reader, eachLine bool) (*Counts, error) {
	analyser, analyserErr := analysis.Embedded("es")
	frequencies, vectorsErr := vectors.Spanish()
	if err := errors.Join(analyserErr, vectorsErr); err != nil {
		return nil, err
	}
	var c Counts
	for passage, err := range plain.Read(text, eachLine) {
		if err != nil {
			return nil, err
		}
		for _, block := range passage.Blocks {
			if block.OneSentence {
				c.Add(block.Text, analyser.AnalyseSentence(block.Text), frequencies)
				continue
			}
			for _, s := range analyser.Analyse(block.Text) {
				c.Add(block.Text, s, frequencies)
			}
		}
	}
	return &c, nil
}
