package pipeline

import (
	"errors"

	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/analysis"
)

var errForeign = errors.New("it seems to be in another language")

func (p *Passage) markForeign(model *analysis.Model) {
	texts := make([]string, len(p.Sentences))
	for i, sentence := range p.Sentences {
		texts[i] = sentence.Input.Text
	}
	for i, foreign := range model.Foreign(texts) {
		p.Sentences[i].foreign = foreign
	}
}

// refusal is the outcome of a sentence that no rule may touch, and nil for any other.
func (s *Sentence) refusal() *rewrite.Outcome {
	if !s.foreign {
		return nil
	}
	return &rewrite.Outcome{Graph: s.Input, Err: errForeign}
}
