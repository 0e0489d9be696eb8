package network

import (
	"math"
	"math/rand/v2"
	"slices"

	"example.org/llano/internal/analysis/simd"
	"example.org/llano/internal/analysis/vocab"
)

// Shape is the size of a network.
type Shape struct {
	Features, VectorWidth int
	Layers, Hidden        int // Hidden is the width of one direction, a multiple of 32
	Tags, Relations       int
	Convolutional         bool
	Projective            bool // only trees without crossing edges count
}

// Example is a word with its right answers. Head counts from 0, and the root is its own head.
type Example struct {
	Input
	Tag, Head, Relation int
}

// Learner is a network in training.
type Learner struct {
	shape      Shape
	random     *rand.Rand
	noise      []float32
	parameters []*Parameter // the features first
	maps       []*dense
	turners    [2]turner
	steps      int
	usualNorm  float32

	touched  []int32
	layers   []encoder
	dropouts []dropout // before each layer, and before the projection
	outputs  outputs
	x        simd.Matrix
}

// NewLearner returns a network with random weights.
func NewLearner(shape Shape) *Learner {
	l := &Learner{shape: shape, random: rand.New(rand.NewPCG(1, 2)), dropouts: make([]dropout, shape.Layers+1)}
	l.parameters = []*Parameter{newParameter(shape.Features*featureWidth, 0.06, l.random)}
	in := featureWidth + shape.VectorWidth
	for i := range shape.Layers {
		if shape.Convolutional {
			l.layers = append(l.layers, &convolution{reach: reachOf(i), dense: l.newDense(3*in, 2*shape.Hidden, 0.5)})
		} else {
			l.layers = append(l.layers, l.newBiLSTM(in, shape.Hidden))
		}
		in = 2 * shape.Hidden
	}
	l.outputs = outputs{
		projection: l.newDense(in, projected, 1.4),
		tags:       l.newDense(tagWidth, shape.Tags, 1),
		query:      l.newDense(arcWidth, arcWidth+distances, 0.1),
		relations:  l.newDense(relationWidth, shape.Relations, 1),
	}
	return l
}

// StartEpoch sets the source of randomness and the share of units to drop.
func (l *Learner) StartEpoch(random *rand.Rand, drop float32) {
	l.random, l.noise = random, make([]float32, 1<<15)
	for i := range l.noise {
		if random.Float32() >= drop {
			l.noise[i] = 1 / (1 - drop)
		}
	}
}

// Learn takes one step on a batch of sentences, and returns the loss summed over their words.
func (l *Learner) Learn(batch [][]Example, rate float32) float64 {
	loss := l.differentiate(batch)
	l.update(rate)
	return loss
}

func (l *Learner) differentiate(batch [][]Example) float64 {
	lengths := make([]int, len(batch))
	for s := range batch {
		lengths[s] = len(batch[s])
	}
	at := newLayout(lengths)
	words := make([]Example, at.rows())
	for s := range batch {
		for i, w := range batch[s] {
			w.Head = at.row(s, w.Head)
			words[at.row(s, i)] = w
		}
	}

	x := l.embed(words)
	for i, layer := range l.layers {
		y := layer.forward(l.dropouts[i].forward(x, l), at)
		if i > 0 {
			y.Add(x)
		}
		x = y
	}
	top := &l.dropouts[len(l.layers)]
	loss, dy := l.outputs.differentiate(top.forward(x, l), l, at, batch, words)
	top.backward(dy)
	for i, layer := range slices.Backward(l.layers) {
		dx := l.dropouts[i].backward(layer.backward(dy, at))
		if i > 0 {
			dx.Add(dy)
		}
		dy = dx
	}
	l.touched = l.touched[:0]
	for row, w := range words {
		for _, f := range w.Features {
			simd.AddScaled(featureRow(l.parameters[0].gradient, f), dy.Row(row), 1)
		}
		l.touched = append(l.touched, w.Features...)
	}
	return loss
}

func featureRow[T any](table []T, f int32) []T { return table[int(f)*featureWidth:][:featureWidth] }

func (l *Learner) embed(words []Example) simd.Matrix {
	l.x.Reset(len(words), featureWidth+l.shape.VectorWidth)
	for i, w := range words {
		row := l.x.Row(i)
		for _, f := range w.Features {
			simd.AddScaled(row[:featureWidth], featureRow(l.parameters[0].Weights, f), 1)
		}
		simd.AddBytes(row[featureWidth:][:len(w.Vector)], w.Vector, vocab.VectorUnit)
	}
	return l.x
}

// update is a step of AdamW, with the gradient clipped to twice its usual norm.
func (l *Learner) update(rate float32) {
	const mean, square, decay = 0.1, 0.02, 0.05
	var squares float32
	for _, p := range l.parameters[1:] {
		squares += simd.Dot(p.gradient, p.gradient)
	}
	norm := float32(math.Sqrt(float64(squares))) + 1e-6
	if l.steps++; l.steps == 1 {
		l.usualNorm = norm
	}
	clipped := min(norm, 2*l.usualNorm)
	l.usualNorm += (clipped - l.usualNorm) * 0.02
	unbias := float32(math.Sqrt(1-math.Pow(1-square, float64(l.steps))) / (1 - math.Pow(1-mean, float64(l.steps))))
	adam := simd.Adam{Scale: clipped / norm, Floor: 1e-12, Mean: mean, Square: square, Epsilon: 1e-4, Rate: rate * unbias, Keep: 1 - rate*decay}
	sideBySide(func(side int) {
		for i, d := range l.maps {
			if i/2%2 != side { // each direction of an LSTM has two maps
				continue
			}
			l.turners[side].step(d, &adam, l.steps)
			adam.Step(d.bias.Weights, d.bias.gradient, d.bias.Mean, d.bias.Square)
		}
	})
	// A feature's row moves only when the feature is seen.
	slices.Sort(l.touched)
	p := l.parameters[0]
	for _, f := range slices.Compact(l.touched) {
		adam.Step(featureRow(p.Weights, f), featureRow(p.gradient, f), featureRow(p.Mean, f), featureRow(p.Square, f))
	}
}

// State is all that a Learner carries from one epoch to the next.
type State struct {
	Parameters []*Parameter
	Steps      int
	UsualNorm  float32
}

// State returns the learner's state, which shares its memory.
func (l *Learner) State() State { return State{l.parameters, l.steps, l.usualNorm} }

// Restore takes up the state of a learner of the same shape.
func (l *Learner) Restore(s State) {
	l.steps, l.usualNorm = s.Steps, s.UsualNorm
	for i, p := range l.parameters {
		copy(p.Weights, s.Parameters[i].Weights)
		copy(p.Mean, s.Parameters[i].Mean)
		copy(p.Square, s.Parameters[i].Square)
		copy(p.Axes, s.Parameters[i].Axes)
		copy(p.Covariance, s.Parameters[i].Covariance)
	}
}

// Network returns the network as it stands, in integers.
func (l *Learner) Network() *Network {
	n := &Network{
		Shape:      l.shape,
		Features:   make([]byte, l.shape.Features*featureWidth),
		Projection: l.outputs.projection.quantised(), Tags: l.outputs.tags.quantised(),
		Query: l.outputs.query.quantised(), Relations: l.outputs.relations.quantised(),
	}
	for f := range int32(l.shape.Features) {
		n.Units = append(n.Units, simd.Quantise(featureRow(n.Features, f), featureRow(l.parameters[0].Weights, f)))
	}
	for _, layer := range l.layers {
		switch layer := layer.(type) {
		case *biLSTM:
			for _, m := range layer.halves {
				n.Encoder = append(n.Encoder, m.input.quantised(), m.recurrent.quantised())
			}
		case *convolution:
			n.Encoder = append(n.Encoder, layer.dense.quantised())
		}
	}
	return n
}
