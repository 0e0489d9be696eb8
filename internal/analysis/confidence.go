package analysis

import (
	"math"
	"slices"

	"example.org/llano/internal/analysis/network"
	"example.org/llano/internal/analysis/segment"
	"example.org/llano/internal/analysis/treebank"
)

// A network is surer of itself than it should be. Confidence is therefore a logistic
// regression on its probabilities, with a further bias for each relation and for the root.

const signs = 6

// evidence is what the confidence of one attachment rests on.
type evidence struct {
	signs [signs]float64
	bias  int // the place of its relation's weight
}

func logOdds(p float32) float64 { return math.Log((float64(p) + 1e-4) / (1 - float64(p) + 1e-4)) }

func (m *Model) evidence(words []network.Prediction, i int) evidence {
	w, governor := words[i], words[words[i].Head]
	e := evidence{bias: signs + w.Relation, signs: [signs]float64{
		logOdds(w.HeadChance * w.RelationChance), 1,
		float64(1 - w.HeadChance), float64(1 - w.RelationChance), float64(1 - w.TagChance),
		float64(1 - governor.HeadChance*governor.RelationChance),
	}}
	if w.Head == i {
		e.bias = signs + len(m.parts.Relations)
	}
	return e
}

func (e evidence) chance(weights []float32) float64 {
	sum := float64(weights[e.bias])
	for k, sign := range e.signs {
		sum += float64(float64(weights[k]) * sign)
	}
	return 1 / (1 + math.Exp(-sum))
}

func (m *Model) confidence(words []network.Prediction, i int) int {
	e := m.evidence(words, i)
	if e.bias >= len(m.parts.Calibration) {
		return int(100 * words[i].HeadChance * words[i].RelationChance)
	}
	return int(math.Round(100 * e.chance(m.parts.Calibration)))
}

// Calibrate fits the confidences to sentences that the model has not learned from. Only training calls it.
func (m *Model) Calibrate(gold []treebank.Sentence) {
	var cases []evidence
	var outcomes []float64
	for _, s := range gold {
		words := make([]segment.Word, len(s.Words))
		for i, w := range s.Words {
			words[i].Form = w.Form
		}
		m.parts.Network.Predict([][]network.Input{m.inputs(words)}, func(_ int, predictions []network.Prediction) {
			for i, p := range predictions {
				outcome, w := 0.0, s.Words[i]
				if p.Head == i && w.Head == 0 || p.Head+1 == w.Head && m.parts.Relations[p.Relation] == w.Deprel {
					outcome = 1
				}
				cases, outcomes = append(cases, m.evidence(predictions, i)), append(outcomes, outcome)
			}
		})
	}
	m.parts.Calibration = regress(cases, outcomes, signs+len(m.parts.Relations)+1)
}

// regress fits by damped Newton steps on the diagonal. A prior holds the weights
// near the network's own opinion, so that a rare relation gets no wild bias.
func regress(cases []evidence, outcomes []float64, n int) []float32 {
	const prior, damping = 4, 0.3
	start := make([]float32, n)
	start[0] = 1
	weights := slices.Clone(start)
	for range 400 {
		slope, curve := make([]float64, n), make([]float64, n)
		for i, e := range cases {
			p := e.chance(weights)
			miss, spread := p-outcomes[i], p*(1-p)
			slope[e.bias], curve[e.bias] = slope[e.bias]+miss, curve[e.bias]+spread
			for k, sign := range e.signs {
				slope[k], curve[k] = slope[k]+miss*sign, curve[k]+spread*sign*sign
			}
		}
		for k := range weights {
			weights[k] -= float32(damping * (slope[k] + prior*float64(weights[k]-start[k])) / (curve[k] + prior))
		}
	}
	return weights
}
