package vectors

import (
	"math"
	"math/rand/v2"
)

const (
	// Only so many of the commonest lemmas serve as contexts, and get a dense vector.
	denseContexts = 15_000
	denseLemmas   = 40_000
	iterations    = 4
	// smoothing keeps rare contexts from getting the highest associations.
	smoothing = 0.75
)

type vector [dimensions]float32

type association struct {
	context uint16
	weight  float32
}

// denseVectors factorises the lemmas' associations with their contexts by subspace iteration,
// which approaches the truncated singular value decomposition.
func denseVectors(windows [][]cell, entries []entry) string {
	rows := associations(windows[:min(len(windows), denseLemmas)])
	random := rand.New(rand.NewPCG(1, 1))
	basis, words := make([]vector, min(len(windows), denseContexts)), make([]vector, len(rows))
	for i := range basis {
		for d := range basis[i] {
			basis[i][d] = random.Float32() - 0.5
		}
	}
	for range iterations {
		project(words, rows, basis)
		clear(basis)
		for i, row := range rows {
			for _, a := range row {
				if entries[i].common {
					basis[a.context].addScaled(&words[i], a.weight)
				}
			}
		}
		orthonormalise(basis)
	}
	project(words, rows, basis)
	return quantise(words)
}

// associations turns counts into positive pointwise mutual information, each row of length one.
func associations(windows [][]cell) [][]association {
	totals, smoothed, sum := make([]float64, len(windows)), make([]float64, len(windows)), 0.0
	for i, row := range windows {
		for _, c := range row {
			totals[i] += float64(c.count)
		}
		smoothed[i] = math.Pow(totals[i], smoothing)
		sum += smoothed[i]
	}
	rows := make([][]association, len(windows))
	for i, row := range windows {
		squares := 0.0
		for _, c := range row {
			if c.lemma >= denseContexts {
				break
			}
			if pmi := math.Log(float64(c.count) * sum / totals[i] / smoothed[c.lemma]); pmi > 0 {
				rows[i], squares = append(rows[i], association{c.lemma, float32(pmi)}), squares+pmi*pmi
			}
		}
		for j := range rows[i] {
			rows[i][j].weight /= float32(math.Sqrt(squares))
		}
	}
	return rows
}

func (v *vector) addScaled(w *vector, scale float32) {
	for d := range v {
		v[d] += scale * w[d]
	}
}

func project(words []vector, rows [][]association, basis []vector) {
	clear(words)
	for i, row := range rows {
		for _, a := range row {
			words[i].addScaled(&basis[a.context], a.weight)
		}
	}
}

// orthonormalise applies the Gram-Schmidt process to the columns.
func orthonormalise(rows []vector) {
	for d := range dimensions {
		var dots vector
		for i := range rows {
			dots.addScaled(&rows[i], rows[i][d])
		}
		scale := float32(0)
		if dots[d] > 1e-12 {
			scale = 1 / float32(math.Sqrt(float64(dots[d])))
		}
		for i := range rows {
			rows[i][d] *= scale
			for e := d + 1; e < dimensions; e++ {
				rows[i][e] -= rows[i][d] * dots[e] * scale
			}
		}
	}
}

// quantise stores each vector in bytes. It gives every dimension the same weight and drops the
// first, since the strongest dimensions tell frequency and genre more than meaning.
func quantise(words []vector) string {
	var squares [dimensions]float64
	for i := range words {
		for d, x := range words[i] {
			squares[d] += float64(x * x)
		}
	}
	bytes := make([]byte, 0, len(words)*dimensions)
	for i := range words {
		var scaled [dimensions]float64
		largest := 1e-9
		for d := 1; d < dimensions; d++ {
			scaled[d] = float64(words[i][d]) / math.Sqrt(squares[d]+1e-9)
			largest = max(largest, math.Abs(scaled[d]))
		}
		for _, x := range scaled {
			bytes = append(bytes, byte(int8(math.Round(127*x/largest))))
		}
	}
	return string(bytes)
}
