// Package network is the neural tagger and parser: a stack of bidirectional LSTMs
// over the words' features, a softmax over whole tags, biaffine scores for
// attachments, and a small perceptron for their relations. Learner is the
// network in floats, as it is trained; Network is the same in integers, as it is used.
package network

import (
	"cmp"
	"math/bits"
	"slices"

	"example.org/llano/internal/analysis/simd"
)

// Widths of the parts that are the same in every network.
const (
	featureWidth  = 128
	arcWidth      = 128
	tagWidth      = 128
	relationWidth = 96
	distances     = 32
)

// The columns of the one projection from which all outputs are computed. Those before relationAt are rectified.
const (
	dependentAt = 0
	governorAt  = dependentAt + arcWidth
	tagAt       = governorAt + arcWidth
	relationAt  = tagAt + tagWidth // as a dependent, then as a governor
	projected   = relationAt + 2*relationWidth
)

// Input is what the network is told of one word.
type Input struct {
	Features []int32 // rows of the feature table
	Vector   []byte  // from the corpus; nil if it has none
	Governor int     // how many words back its governor must be, or 0 if that is open
}

// distance sorts the offset of a governor from its dependent into one of 32 classes.
// A word that is its own governor is the root.
func distance(offset int) int {
	n := max(offset, -offset)
	if n > 7 {
		// Two classes for each doubling.
		length := bits.Len(uint(n))
		n = min(2*length+n>>(length-2)&1, distances/2-1)
	}
	if offset < 0 {
		return distances/2 + n
	}
	return n
}

// layout places the words of several sentences in rows: all first words, then all
// second words, and so on, with the longest sentence first. One step of an LSTM is then one product.
type layout struct {
	lengths []int
	place   []int // of each sentence within a step
	start   []int // the first row of each step, and then the number of rows
}

func newLayout(lengths []int) layout {
	order := make([]int, len(lengths))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(lengths[b], lengths[a]) })
	l := layout{lengths, make([]int, len(lengths)), []int{0}}
	for place, s := range order {
		l.place[s] = place
	}
	active := len(order)
	for t := range lengths[order[0]] {
		for lengths[order[active-1]] <= t {
			active--
		}
		l.start = append(l.start, l.start[t]+active)
	}
	return l
}

func (l layout) row(sentence, word int) int { return l.start[word] + l.place[sentence] }
func (l layout) rows() int                  { return l.start[l.steps()] }
func (l layout) steps() int                 { return len(l.start) - 1 }

// step is a run of rows, of which the first few carry on from the rows at before.
type step struct{ from, rows, before, carried int }

// step returns the ith step in the given direction (0 rightwards, 1 leftwards).
func (l layout) step(i, direction int) step {
	t, previous := i, i-1
	if direction == 1 {
		t, previous = l.steps()-1-i, l.steps()-i
	}
	s := step{from: l.start[t], rows: l.start[t+1] - l.start[t]}
	if i > 0 {
		s.before, s.carried = l.start[previous], min(s.rows, l.start[previous+1]-l.start[previous])
	}
	return s
}

// gather copies the rows of one sentence from x to the top of y.
func (l layout) gather(y, x simd.Matrix, sentence int) {
	for i := range l.lengths[sentence] {
		copy(y.Row(i), x.Row(l.row(sentence, i)))
	}
}

// scatter is the reverse of gather.
func (l layout) scatter(x, y simd.Matrix, sentence int) {
	for i := range l.lengths[sentence] {
		copy(x.Row(l.row(sentence, i)), y.Row(i))
	}
}

// advance runs the LSTM cell on one step's gates (input, forget, output, candidate), which it squashes in place.
func (s step) advance(gates, cells, squashed, out simd.Matrix) {
	n := cells.Cols
	for i := range s.rows {
		row := s.from + i
		g, cell, h := gates.Row(row), cells.Row(row), out.Row(row)
		simd.Sigmoid(g[:3*n], g)
		simd.Tanh(g[3*n:4*n], g[3*n:])
		simd.Multiply(cell, g, g[3*n:])
		if i < s.carried {
			simd.Multiply(h, g[n:], cells.Row(s.before+i))
			simd.AddScaled(cell, h, 1)
		}
		simd.Tanh(squashed.Row(row), cell)
		simd.Multiply(h, g[2*n:], squashed.Row(row))
	}
}
