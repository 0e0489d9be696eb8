// Package ppmi makes dense word vectors from counts of words and their contexts: it weighs the counts
// by positive pointwise mutual information, and factorises the result. The analyser's vectors and
// the lexicon's differ in their contexts and weights, and share this arithmetic.
package ppmi

import (
	"math"
	"math/rand/v2"

	"example.org/llano/internal/analysis/simd"
)

// Matrix is a sparse matrix.
type Matrix struct {
	Rows    [][]Cell
	Columns int
}

// Cell is a number of a row that is not zero.
type Cell struct {
	Column int32
	Value  float32
}

// Weighting says how counts become weights.
type Weighting struct {
	// RowTotals and ColumnTotals say how often each word and each context occurs in all.
	RowTotals, ColumnTotals []float64
	// Weight gives a cell's weight from its mutual information, which is positive, and its count.
	Weight func(information float64, count float32) float64
	// Length gives the Euclidean length to which a row with that total is scaled.
	Length func(total float64) float64
}

// smoothing is the power of a context's total. It keeps rare contexts from getting the highest weights.
const smoothing = 0.75

// Weigh turns counts into weights, in place, and drops the cells that are no likelier than chance.
func (m Matrix) Weigh(w Weighting) {
	smoothed := make([]float64, len(w.ColumnTotals))
	sum := 0.0
	for i, total := range w.ColumnTotals {
		smoothed[i] = math.Pow(total, smoothing)
		sum += smoothed[i]
	}
	for r, row := range m.Rows {
		squares := 1e-9
		kept := row[:0]
		for _, cell := range row {
			information := math.Log(float64(cell.Value) / w.RowTotals[r] * sum / smoothed[cell.Column])
			if information > 0 {
				weight := w.Weight(information, cell.Value)
				kept = append(kept, Cell{cell.Column, float32(weight)})
				squares += weight * weight
			}
		}
		scale := float32(w.Length(w.RowTotals[r]) / math.Sqrt(squares))
		for i := range kept {
			kept[i].Value *= scale
		}
		m.Rows[r] = kept
	}
}

// Transposed returns a copy with rows and columns exchanged.
func (m Matrix) Transposed() Matrix {
	transposed := Matrix{Rows: make([][]Cell, m.Columns), Columns: len(m.Rows)}
	for r, row := range m.Rows {
		for _, cell := range row {
			transposed.Rows[cell.Column] = append(transposed.Rows[cell.Column], Cell{int32(r), cell.Value})
		}
	}
	return transposed
}

// Multiply makes product the matrix times a dense one, which has a row for each of its columns.
func (m Matrix) Multiply(product *simd.Matrix, dense simd.Matrix) {
	product.Reset(len(m.Rows), dense.Cols)
	for r, row := range m.Rows {
		for _, cell := range row {
			simd.AddScaled(product.Row(r), dense.Row(int(cell.Column)), cell.Value)
		}
	}
}

// multiplyTransposed is Multiply for the transposed matrix, without making it.
func (m Matrix) multiplyTransposed(product *simd.Matrix, dense simd.Matrix) {
	product.Reset(m.Columns, dense.Cols)
	for r, row := range m.Rows {
		for _, cell := range row {
			simd.AddScaled(product.Row(int(cell.Column)), dense.Row(r), cell.Value)
		}
	}
}

// Factorise returns a vector of some width for each row. By subspace iteration from a fixed random start,
// the vectors approach the leading left singular vectors.
func (m Matrix) Factorise(width, iterations int) simd.Matrix {
	var ofRows, ofColumns, basis simd.Matrix
	random := rand.New(rand.NewPCG(1, 1))
	ofRows.Reset(len(m.Rows), width)
	for i := range ofRows.Data {
		ofRows.Data[i] = random.Float32() - 0.5
	}
	for range iterations {
		m.multiplyTransposed(&ofColumns, ofRows)
		m.Multiply(&ofRows, ofColumns)
		basis.Transpose(ofRows).Orthonormalise()
		ofRows.Transpose(basis)
	}
	return ofRows
}
