package simd

import "math"

// Block is the number of columns that the integer product handles at once.
const Block = 64

// Weights have seven bits, so that the sum of two products with a byte cannot saturate 16 bits.
const weightLimit = 63

// Layer is an affine map with integer weights.
type Layer struct {
	In, Out int       // a multiple of 4, and of Block
	Weights []byte    // by block of columns, then by group of four rows, then by column
	Scale   []float32 // of each column
	Bias    []float32
	Excess  []int32 // what each column gains because most processors need the inputs plus 128
}

// NewLayer quantises x·w + bias, padding it with zero columns to a multiple of Block.
func NewLayer(w Matrix, bias []float32) *Layer {
	out := RoundUp(w.Cols, Block)
	l := &Layer{w.Rows, out, make([]byte, w.Rows*out), make([]float32, out), make([]float32, out), make([]int32, out)}
	copy(l.Bias, bias)
	column := make([]float32, w.Rows)
	for j := range w.Cols {
		for k := range column {
			column[k] = w.Row(k)[j]
		}
		l.Scale[j] = max(Largest(column), 1e-12) / weightLimit
		for k, v := range column {
			q := round(v / l.Scale[j])
			l.Weights[j/Block*Block*l.In+k/4*4*Block+j%Block*4+k%4] = byte(q)
			l.Excess[j] += 128 * q
		}
	}
	return l
}

func round(v float32) int32 { return int32(math.RoundToEven(float64(v))) }

// Quantise stores x in q as signed bytes, and returns the value of one unit.
func Quantise(q []byte, x []float32) float32 { return quantise(q, x, 0) }

func quantise(q []byte, x []float32, shift int32) float32 {
	top := max(Largest(x), 1e-12)
	q = q[:len(x)]
	factor := 127 / top
	for i := fastQuantise(q, x, factor, shift); i < len(x); i++ {
		q[i] = byte(round(x[i]*factor) + shift)
	}
	return top / 127
}

// Scratch is working memory for Layer's methods.
type Scratch struct {
	input []byte
	units []float32
	sums  []int32
	zeros []int32 // never written
}

// Apply sets y to the layer's image of each row of x, and returns it.
func (l *Layer) Apply(y *Matrix, x Matrix, s *Scratch) Matrix {
	// A band of rows stays in the cache from the bias to the last sum.
	const band = 16
	y.Reuse(x.Rows, l.Out)
	for top := 0; top < x.Rows; top += band {
		rows := min(band, x.Rows-top)
		for i := range rows {
			copy(y.Row(top+i), l.Bias)
		}
		l.AddTo(y.Slice(top, rows), x.Slice(top, rows), s)
	}
	return *y
}

// AddTo adds the product of x and the weights to y, without the bias.
func (l *Layer) AddTo(y, x Matrix, s *Scratch) {
	// A tile may run past the last row.
	room := x.Rows + 2
	s.input, s.units, s.sums = reuse(s.input, room*l.In), reuse(s.units, x.Rows), reuse(s.sums, room*l.Out)
	shift, excess := int32(128), l.Excess[:l.Out]
	if signedInputs() {
		s.zeros = reuse(s.zeros, l.Out)
		shift, excess = 0, s.zeros
	}
	for i := range x.Rows {
		s.units[i] = quantise(s.input[i*l.In:], x.Row(i)[:l.In], shift)
	}
	for j := 0; j < l.Out; j += Block {
		block := l.Weights[j*l.In:][:Block*l.In]
		for i := 0; i < x.Rows; {
			i += byteTile(s.sums[i*l.Out+j:], l.Out, s.input[i*l.In:], block, x.Rows-i)
		}
	}
	for i, unit := range s.units {
		row, sums := y.Row(i)[:l.Out], s.sums[i*l.Out:][:l.Out]
		for j := fastRescale(row, sums, excess, l.Scale[:l.Out], unit); j < l.Out; j++ {
			row[j] += float32(float32(float32(sums[j]-excess[j])*l.Scale[j]) * unit)
		}
	}
}

// byteRows multiplies one or two rows by a block. Two rows share each multiplication, in the halves of an int64.
func byteRows(c []int32, stride int, a, block []byte, rows int) int {
	in, rows := len(block)/Block, min(rows, 2)
	first, second := a[:in], a[(rows-1)*in:][:in]
	var sums [Block]int64
	for k := 0; k < in; k += 4 {
		pair := func(i int) int64 { return int64(first[k+i]) | int64(second[k+i])<<32 }
		a0, a1, a2, a3 := pair(0), pair(1), pair(2), pair(3)
		w := (*[4 * Block]byte)(block[k*Block:])
		for j := range sums {
			sums[j] += a0*int64(int8(w[4*j])) + a1*int64(int8(w[4*j+1])) + a2*int64(int8(w[4*j+2])) + a3*int64(int8(w[4*j+3]))
		}
	}
	for j, sum := range sums {
		c[j] = int32(sum)
		c[(rows-1)*stride+j] = int32((sum - int64(int32(sum))) >> 32)
	}
	return rows
}
