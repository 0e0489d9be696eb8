package vectors

import (
	"math"
	"slices"

	"example.org/llano/internal/analysis/ppmi"
	"example.org/llano/internal/analysis/simd"
)

const (
	// Only so many of the commonest lemmas serve as contexts, and get a dense vector.
	denseContexts = 15_000
	denseLemmas   = 40_000
	iterations    = 4
)

// denseVectors finds the main directions among the contexts, and projects each lemma's associations on them.
func denseVectors(windows [][]cell, entries []entry) string {
	all := associations(windows[:min(len(windows), denseLemmas)])
	// Names get vectors, but have no say in the directions.
	common := ppmi.Matrix{Rows: slices.Clone(all.Rows), Columns: all.Columns}
	for i := range common.Rows {
		if !entries[i].common {
			common.Rows[i] = nil
		}
	}
	var words simd.Matrix
	all.Multiply(&words, common.Transposed().Factorise(dimensions, iterations))
	return quantise(words)
}

// associations turns counts into positive pointwise mutual information, each row of length one.
func associations(windows [][]cell) ppmi.Matrix {
	m := ppmi.Matrix{Rows: make([][]ppmi.Cell, len(windows)), Columns: min(len(windows), denseContexts)}
	// The counts are symmetric, so a lemma has the same total as a word and as a context.
	totals := make([]float64, len(windows))
	for i, row := range windows {
		for _, c := range row {
			totals[i] += float64(c.count)
			if c.lemma < denseContexts {
				m.Rows[i] = append(m.Rows[i], ppmi.Cell{Column: int32(c.lemma), Value: float32(c.count)})
			}
		}
	}
	m.Weigh(ppmi.Weighting{
		RowTotals:    totals,
		ColumnTotals: totals,
		Weight:       func(information float64, _ float32) float64 { return information },
		Length:       func(float64) float64 { return 1 },
	})
	return m
}

// quantise stores each vector in bytes. It gives every dimension the same weight and drops the
// first, since the strongest dimensions tell frequency and genre more than meaning.
func quantise(words simd.Matrix) string {
	var squares [dimensions]float64
	for i := range words.Rows {
		for d, x := range words.Row(i) {
			squares[d] += float64(x * x)
		}
	}
	bytes := make([]byte, 0, words.Rows*dimensions)
	for i := range words.Rows {
		var scaled [dimensions]float64
		largest := 1e-9
		for d := 1; d < dimensions; d++ {
			scaled[d] = float64(words.Row(i)[d]) / math.Sqrt(squares[d]+1e-9)
			largest = max(largest, math.Abs(scaled[d]))
		}
		for _, x := range scaled {
			bytes = append(bytes, byte(int8(math.Round(127*x/largest))))
		}
	}
	return string(bytes)
}
