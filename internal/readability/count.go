package readability

import (
	"errors"
	"strings"

	"example.org/llano/internal/analysis"
	"example.org/llano/internal/vectors"
)

// Count analyses a plain text. With eachLine, every line is one sentence.
func Count(text string, eachLine bool) (*Counts, error) {
	analyser, analyserErr := analysis.Embedded("es")
	frequencies, vectorsErr := vectors.Spanish()
	if err := errors.Join(analyserErr, vectorsErr); err != nil {
		return nil, err
	}
	var c Counts
	for block := range strings.Lines(text) {
		if eachLine {
			c.Add(block, analyser.AnalyseSentence(block), frequencies)
			continue
		}
		for _, s := range analyser.Analyse(block) {
			c.Add(block, s, frequencies)
		}
	}
	if c.Sentences == 0 {
		return nil, errors.New("the text has no words to measure")
	}
	return &c, nil
}
