package network

import (
	"math"
	"math/rand/v2"
	"sync"

	"example.org/llano/internal/analysis/simd"
)

// Parameter is a block of weights with the optimiser's memory of them.
type Parameter struct {
	Weights, Mean, Square []float32
	Axes, Covariance      []float32 // only for a matrix; see axes.go
	gradient              []float32
}

func newParameter(n int, deviation float64, random *rand.Rand) *Parameter {
	p := &Parameter{Weights: make([]float32, n), Mean: make([]float32, n), Square: make([]float32, n), gradient: make([]float32, n)}
	for i := range p.Weights {
		p.Weights[i] = float32((random.Float64() - 0.5) * math.Sqrt(12) * deviation)
	}
	return p
}

// dense is a trainable affine map.
type dense struct {
	in, out      int
	weight, bias *Parameter
	packed       simd.Packed
	x, y, dx     simd.Matrix
}

func (l *Learner) newDense(in, out int, gain float64) *dense {
	d := &dense{in: in, out: simd.RoundUp(out, simd.Panel)}
	d.weight, d.bias = newParameter(in*d.out, gain/math.Sqrt(float64(in)), l.random), newParameter(d.out, 0, l.random)
	d.weight.Axes, d.weight.Covariance = make([]float32, in*in), make([]float32, in*in)
	for i := range in {
		d.weight.Axes[i*in+i] = 1
	}
	l.parameters, l.maps = append(l.parameters, d.weight, d.bias), append(l.maps, d)
	return d
}

func (d *dense) matrix(data []float32) simd.Matrix {
	return simd.Matrix{Rows: d.in, Cols: d.out, Stride: d.out, Data: data}
}

func (d *dense) quantised() *simd.Layer {
	return simd.NewLayer(d.matrix(d.weight.Weights), d.bias.Weights)
}

func (d *dense) forward(x simd.Matrix) simd.Matrix {
	d.x = x
	for i := range d.y.Reuse(x.Rows, d.out).Rows {
		copy(d.y.Row(i), d.bias.Weights)
	}
	d.y.AddProduct(x, d.packed.Pack(d.matrix(d.weight.Weights)))
	return d.y
}

// backward gathers the gradient of the weights and returns that of the input.
func (d *dense) backward(dy simd.Matrix) simd.Matrix {
	for i := range dy.Rows {
		simd.AddScaled(d.bias.gradient, dy.Row(i), 1)
	}
	d.matrix(d.weight.gradient).AddTransposedProduct(d.x, d.packed.Pack(dy))
	d.dx.Reset(dy.Rows, d.in).AddProduct(dy, d.packed.PackTransposed(d.matrix(d.weight.Weights)))
	return d.dx
}

// dropout zeroes random elements, and the same elements of the gradient.
type dropout struct {
	masks [][]float32
	y     simd.Matrix
}

func (d *dropout) forward(x simd.Matrix, l *Learner) simd.Matrix {
	d.masks = d.masks[:0]
	for i := range d.y.Reuse(x.Rows, x.Cols).Rows {
		d.masks = append(d.masks, l.noise[l.random.IntN(len(l.noise)-x.Cols):])
		simd.Multiply(d.y.Row(i), x.Row(i), d.masks[i])
	}
	return d.y
}

func (d *dropout) backward(dy simd.Matrix) simd.Matrix {
	for i, mask := range d.masks {
		simd.Multiply(dy.Row(i), dy.Row(i), mask)
	}
	return dy
}

// blockRectified clears the gradient dy wherever the rectified value y is zero.
func blockRectified(dy, y simd.Matrix) {
	for i := range dy.Rows {
		row := dy.Row(i)
		for j, v := range y.Row(i)[:len(row)] {
			// A branch here would be mispredicted half of the time.
			keep := uint32(-int32(math.Float32bits(v)) >> 31)
			row[j] = math.Float32frombits(math.Float32bits(row[j]) & keep)
		}
	}
}

// lstm is one direction of one layer.
type lstm struct {
	direction                     int
	input, recurrent              *dense
	gates, cells, squashed, state simd.Matrix // state is the output of the step before
	dCells                        simd.Matrix
}

func (m *lstm) forward(out, x simd.Matrix, at layout) {
	r := m.recurrent
	m.gates = m.input.forward(x)
	m.cells.Reuse(x.Rows, r.in)
	m.squashed.Reuse(x.Rows, r.in)
	m.state.Reset(x.Rows, r.in)
	weights := r.packed.Pack(r.matrix(r.weight.Weights))
	for i := range at.steps() {
		s := at.step(i, m.direction)
		state := m.state.Slice(s.from, s.carried)
		state.Add(out.Slice(s.before, s.carried))
		m.gates.Slice(s.from, s.carried).AddProduct(state, weights)
		s.advance(m.gates, m.cells, m.squashed, out)
	}
}

// backward spoils dOut, and replaces the gates with their gradient.
func (m *lstm) backward(dOut simd.Matrix, at layout) {
	r := m.recurrent
	m.dCells.Reset(dOut.Rows, r.in)
	weights := r.packed.PackTransposed(r.matrix(r.weight.Weights))
	zero, spare := make([]float32, r.in), make([]float32, r.in)
	for i := at.steps() - 1; i >= 0; i-- {
		s := at.step(i, m.direction)
		for j := range s.rows {
			before, dBefore := zero, spare
			if j < s.carried {
				before, dBefore = m.cells.Row(s.before+j), m.dCells.Row(s.before+j)
			}
			m.cellBackward(s.from+j, dOut.Row(s.from+j), before, dBefore)
		}
		dOut.Slice(s.before, s.carried).AddProduct(m.gates.Slice(s.from, s.carried), weights)
	}
	r.matrix(r.weight.gradient).AddTransposedProduct(m.state, r.packed.Pack(m.gates))
	m.input.backward(m.gates)
}

func (m *lstm) cellBackward(row int, dOut, before, dBefore []float32) {
	n, gates := len(dOut), m.gates.Row(row)
	input, forget, output, candidate := gates[:n], gates[n:][:n], gates[2*n:][:n], gates[3*n:][:n]
	squashed, dCell := m.squashed.Row(row)[:n], m.dCells.Row(row)[:n]
	before, dBefore = before[:n], dBefore[:n]
	for k, dh := range dOut {
		i, f, o, g, t := input[k], forget[k], output[k], candidate[k], squashed[k]
		dc := dCell[k] + dh*o*(1-t*t)
		input[k], forget[k] = dc*g*i*(1-i), dc*before[k]*f*(1-f)
		output[k], candidate[k] = dh*t*o*(1-o), dc*i*(1-g*g)
		dBefore[k] = dc * f
	}
}

// encoder is a layer that lets words see each other.
type encoder interface {
	forward(x simd.Matrix, at layout) simd.Matrix
	backward(dy simd.Matrix, at layout) simd.Matrix
}

// biLSTM runs its two directions side by side. They share nothing, so the result does not depend on the cores.
type biLSTM struct {
	halves [2]lstm
	y, dy  simd.Matrix
}

func (l *Learner) newBiLSTM(in, hidden int) *biLSTM {
	b := new(biLSTM)
	for d := range b.halves {
		b.halves[d] = lstm{direction: d, input: l.newDense(in, 4*hidden, 1), recurrent: l.newDense(hidden, 4*hidden, 0.7)}
	}
	return b
}

// sideBySide calls f(0) and f(1) at once.
func sideBySide(f func(side int)) {
	var wg sync.WaitGroup
	wg.Go(func() { f(1) })
	f(0)
	wg.Wait()
}

func (b *biLSTM) both(y simd.Matrix, f func(m *lstm, half simd.Matrix)) {
	sideBySide(func(side int) { f(&b.halves[side], y.Columns(side*y.Cols/2, y.Cols/2)) })
}

func (b *biLSTM) forward(x simd.Matrix, at layout) simd.Matrix {
	b.both(b.y.Reuse(x.Rows, 2*b.halves[0].recurrent.in), func(m *lstm, half simd.Matrix) { m.forward(half, x, at) })
	return b.y
}

func (b *biLSTM) backward(dy simd.Matrix, at layout) simd.Matrix {
	b.dy.Reset(dy.Rows, dy.Cols).Add(dy)
	b.both(b.dy, func(m *lstm, half simd.Matrix) { m.backward(half, at) })
	dx := b.halves[0].input.dx
	dx.Add(b.halves[1].input.dx)
	return dx
}

// convolution sees a word and the two at a fixed distance from it. It is the baseline for the LSTM.
type convolution struct {
	reach     int
	dense     *dense
	x, dy, dx simd.Matrix
}

// window calls f with each row and each row that it sees, numbered from 0 to 2.
func window(at layout, reach int, f func(row, k, other int)) {
	for s, n := range at.lengths {
		for i := range n {
			for k := range 3 {
				if j := i + (k-1)*reach; j >= 0 && j < n {
					f(at.row(s, i), k, at.row(s, j))
				}
			}
		}
	}
}

// reachOf gives the layers reaches of 1, 2, 4, 8, 1, …
func reachOf(layer int) int { return 1 << (layer % 4) }

func unfold(wide *simd.Matrix, x simd.Matrix, at layout, reach int) simd.Matrix {
	wide.Reset(x.Rows, 3*x.Cols)
	window(at, reach, func(row, k, other int) { copy(wide.Row(row)[k*x.Cols:], x.Row(other)) })
	return *wide
}

func (c *convolution) forward(x simd.Matrix, at layout) simd.Matrix {
	y := c.dense.forward(unfold(&c.x, x, at, c.reach))
	simd.Tanh(y.Data, y.Data)
	c.dy.Reset(y.Rows, y.Cols)
	for i, v := range y.Data {
		c.dy.Data[i] = 1 - v*v
	}
	return y
}

func (c *convolution) backward(dy simd.Matrix, at layout) simd.Matrix {
	simd.Multiply(c.dy.Data, c.dy.Data, dy.Data)
	wide := c.dense.backward(c.dy)
	c.dx.Reset(dy.Rows, wide.Cols/3)
	window(at, c.reach, func(row, k, other int) { simd.AddScaled(c.dx.Row(other), wide.Row(row)[k*c.dx.Cols:], 1) })
	return c.dx
}
