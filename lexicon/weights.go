package lexicon

import (
	"fmt"
	"strconv"

	"example.org/llano/dictionaries"
	"example.org/llano/internal/base/modelfile"
	"example.org/llano/internal/base/table"
)

var rankerFormat = modelfile.Format{Kind: "ranker", Version: 1, Sections: []string{"weights"}}

// Weights say how much each signal counts in a candidate's score.
type Weights evidence

func (w *Weights) score(e *evidence) float64 {
	sum := 0.0
	for k := range w {
		sum += w[k] * e[k]
	}
	return sum
}

// Model returns the weights as a file.
func (w *Weights) Model() []byte {
	rows := map[string]string{}
	for k, name := range signalNames {
		rows[name] = strconv.FormatFloat(w[k], 'f', 3, 64)
	}
	return rankerFormat.Join(string(table.Make(rows)))
}

// ReadWeights opens a file made by Model.
func ReadWeights(data string) (*Weights, error) {
	sections, err := rankerFormat.Split(data)
	if err != nil {
		return nil, err
	}
	var w Weights
	for k, name := range signalNames {
		value, _ := table.Table(sections[0]).Get(name)
		w[k], err = strconv.ParseFloat(value, 64)
		if err != nil {
			return nil, fmt.Errorf("this ranker model is damaged: it has no weight for %s", name)
		}
	}
	return &w, nil
}

func spanishWeights() (*Weights, error) { return ReadWeights(dictionaries.SpanishRanker) }
