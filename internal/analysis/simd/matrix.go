// Package simd holds the dense arithmetic of the analyser: matrix products and
// elementwise operations, in AVX-512, AVX2, NEON and plain Go.
//
// Everything that analysis uses gives the same bits on every path: its
// products are of integers, and its other operations round once at each step
// (hence the float32 conversions, which forbid a fused multiply-add). The float
// product and Dot, as training uses them, may round differently in plain Go.
package simd

import "math"

// Level is an instruction set.
type Level int

// Portable is plain Go. Each kind of processor numbers its own instruction sets above it.
const Portable Level = 0

// Use is the instruction set in use: the best that the processor has. Tests lower it.
var Use = best()

// Matrix is a row-major matrix, or a view of part of one.
type Matrix struct {
	Rows, Cols, Stride int
	Data               []float32
}

// Resize returns s with n zero elements, reusing its memory when it can.
func Resize[T any](s []T, n int) []T {
	s = reuse(s, n)
	clear(s)
	return s
}

// reuse is Resize for a slice that will be overwritten.
func reuse[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n, n+n/4)
	}
	return s[:n]
}

// Reuse is Reset for a matrix that will be overwritten: it may hold anything.
func (m *Matrix) Reuse(rows, cols int) Matrix {
	*m = Matrix{rows, cols, cols, reuse(m.Data, rows*cols)}
	return *m
}

// Reset makes m a zero matrix of the given size, reusing its memory.
func (m *Matrix) Reset(rows, cols int) Matrix {
	*m = Matrix{rows, cols, cols, Resize(m.Data, rows*cols)}
	return *m
}

// Row returns row i.
func (m Matrix) Row(i int) []float32 { return m.Data[i*m.Stride:][:m.Cols] }

// Slice is a view of n rows.
func (m Matrix) Slice(from, n int) Matrix { return Matrix{n, m.Cols, m.Stride, m.Data[from*m.Stride:]} }

// Columns is a view of n columns.
func (m Matrix) Columns(from, n int) Matrix { return Matrix{m.Rows, n, m.Stride, m.Data[from:]} }

// Add adds x to m.
func (m Matrix) Add(x Matrix) {
	for i := range m.Rows {
		AddScaled(m.Row(i), x.Row(i), 1)
	}
}

// Orthonormalise runs Gram-Schmidt on the rows.
func (m Matrix) Orthonormalise() {
	for i := range m.Rows {
		row := m.Row(i)
		for k := range i {
			AddScaled(row, m.Row(k), -Dot(row, m.Row(k)))
		}
		length := float32(math.Sqrt(float64(Dot(row, row)))) + 1e-12
		for j := range row {
			row[j] /= length
		}
	}
}

// Transpose makes m the transpose of x, and returns it.
func (m *Matrix) Transpose(x Matrix) Matrix {
	m.Reuse(x.Cols, x.Rows)
	// Bands of rows keep both sides in the cache.
	const band = 16
	for top := 0; top < x.Rows; top += band {
		for j := range x.Cols {
			for i := top; i < min(top+band, x.Rows); i++ {
				m.Data[j*m.Stride+i] = x.Data[i*x.Stride+j]
			}
		}
	}
	return *m
}

// Panel is the number of columns that the float product handles at once.
const Panel = 32

// RoundUp rounds n up to a multiple of unit.
func RoundUp(n, unit int) int { return (n + unit - 1) / unit * unit }

// Packed is the right operand of a product, laid out in panels of columns.
type Packed struct {
	rows, cols int
	data       []float32
}

// Pack loads b, whose columns must number a multiple of Panel.
func (p *Packed) Pack(b Matrix) *Packed {
	*p = Packed{b.Rows, b.Cols, reuse(p.data, b.Rows*b.Cols)}
	for k := range b.Rows {
		row := b.Row(k)
		for j := 0; j < b.Cols; j += Panel {
			copy(p.data[j*b.Rows+k*Panel:], row[j:j+Panel])
		}
	}
	return p
}

// PackTransposed loads the transpose of b, padded with zero columns to a multiple of Panel.
func (p *Packed) PackTransposed(b Matrix) *Packed {
	cols := RoundUp(b.Rows, Panel)
	*p = Packed{b.Cols, cols, reuse(p.data, b.Cols*cols)}
	clear(p.data[b.Rows/Panel*Panel*b.Cols:])
	j := 0
	for ; j+4 <= b.Rows; j += 4 {
		panel, r0 := p.data[j/Panel*Panel*b.Cols+j%Panel:], b.Row(j)
		r1, r2, r3 := b.Row(j + 1)[:len(r0)], b.Row(j + 2)[:len(r0)], b.Row(j + 3)[:len(r0)]
		for k, v := range r0 {
			to := panel[k*Panel:][:4]
			to[0], to[1], to[2], to[3] = v, r1[k], r2[k], r3[k]
		}
	}
	for ; j < b.Rows; j++ {
		panel := p.data[j/Panel*Panel*b.Cols+j%Panel:]
		for k, v := range b.Row(j) {
			panel[k*Panel] = v
		}
	}
	return p
}

// AddProduct adds a·b to m.
func (m Matrix) AddProduct(a Matrix, b *Packed) { m.addProduct(a.Data, a.Stride, 1, b) }

// AddTransposedProduct adds aᵀ·b to m.
func (m Matrix) AddTransposedProduct(a Matrix, b *Packed) { m.addProduct(a.Data, 1, a.Stride, b) }

func (m Matrix) addProduct(a []float32, rowStep, colStep int, b *Packed) {
	if m.Rows == 0 || b.rows == 0 {
		return
	}
	// The kernels check no bounds.
	_, _ = a[(m.Rows-1)*rowStep+(b.rows-1)*colStep], m.Row(m.Rows - 1)[b.cols-1]
	// A block of a panel stays in the first cache, and a block of a in the second.
	const depth, height = 160, 192
	for top := 0; top < m.Rows; top += height {
		bottom := min(top+height, m.Rows)
		for k := 0; k < b.rows; k += depth {
			n := min(depth, b.rows-k)
			for j := 0; j < b.cols; j += Panel {
				panel := b.data[j*b.rows+k*Panel:][:n*Panel]
				for i := top; i < bottom; {
					i += floatTile(m.Data[i*m.Stride+j:], m.Stride, a[i*rowStep+k*colStep:], rowStep, colStep, panel, bottom-i)
				}
			}
		}
	}
}

func floatRow(c, a []float32, colStep int, panel []float32) int {
	c = c[:Panel]
	for k := range len(panel) / Panel {
		v := a[k*colStep]
		for j, w := range panel[k*Panel:][:Panel] {
			c[j] += v * w
		}
	}
	return 1
}
