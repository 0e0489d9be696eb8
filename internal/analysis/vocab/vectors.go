package vocab

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"example.org/llano/internal/analysis/ppmi"
	"example.org/llano/internal/analysis/simd"
	"example.org/llano/internal/analysis/store"
)

// Vectors describes each common word of a corpus by the words just before and after it.
type Vectors struct {
	Words store.Table // to the row, and how often the word has a capital inside a sentence
	Width int
	Rows  []byte // signed, in units of VectorUnit
}

// VectorUnit is the value of 1 in a stored vector.
const VectorUnit = 1.0 / 48

const (
	vectorWidth  = 96
	capitalSteps = 4
	contextWords = 10000
	leastCount   = 3
	iterations   = 7
)

func (v *Vectors) find(word string) (row, capitals int) {
	n, ok := v.Words.Get(store.Hash(0, word))
	row = n / (capitalSteps + 1)
	if !ok || (row+1)*v.Width > len(v.Rows) {
		return -1, 0
	}
	return row, n % (capitalSteps + 1)
}

// Rank is a folded word's place by frequency in the corpus, or the greatest int if it is rare.
func (v *Vectors) Rank(word string) int {
	if row, _ := v.find(word); row >= 0 {
		return row
	}
	return math.MaxInt
}

// IsName reports whether the corpus mostly writes a form with a capital inside sentences.
func (v *Vectors) IsName(form string) bool {
	_, capitals := v.find(normal(form))
	return capitals > capitalSteps/2
}

// Row returns one word's vector.
func (v *Vectors) Row(i int) []byte { return v.Rows[i*v.Width:][:v.Width] }

// NewVectors gives vectors to the commonest words of a corpus, at most limit of them. It
// factorises the positive pointwise mutual information of words and their neighbours.
func NewVectors(c *Corpus, limit int) Vectors {
	ranked := c.ranked()
	ranked = ranked[:min(limit, len(ranked))]
	if len(ranked) == 0 {
		return Vectors{}
	}
	basis := associations(c, ranked).Factorise(vectorWidth, iterations)
	v := Vectors{Width: vectorWidth, Rows: make([]byte, 0, len(ranked)*vectorWidth)}
	words := map[store.Key]int{}
	for row, id := range ranked {
		w := c.words[id]
		words[store.Hash(0, w.text)] = row*(capitalSteps+1) + (2*w.capitals+1)*(capitalSteps+1)/(2*w.inside+2)
		x := basis.Row(row)
		unit := math.Sqrt(float64(simd.Dot(x, x))/vectorWidth)*VectorUnit/0.6 + 1e-20
		for _, value := range x {
			v.Rows = append(v.Rows, byte(int8(max(-127, min(127, math.Round(float64(value)/unit))))))
		}
	}
	v.Words = store.NewTable(words)
	return v
}

var offsets = [...]int{-2, -1, 1, 2}

// neighbours counts, for each ranked word, each common word at each offset from it.
func neighbours(c *Corpus, ranked []int32) [][]ppmi.Cell {
	rank := slices.Repeat([]int32{math.MaxInt32}, len(c.words))
	for r, id := range ranked {
		rank[id] = int32(r)
	}
	places := make([][]int32, len(ranked))
	for i, id := range c.text {
		if r := rank[id]; int(r) < len(ranked) && i >= 2 && i+2 < len(c.text) {
			places[r] = append(places[r], int32(i))
		}
	}
	rows := make([][]ppmi.Cell, len(ranked))
	for r := range rows {
		counts := map[int32]float32{}
		for _, i := range places[r] {
			for k, offset := range offsets {
				if other := rank[c.text[int(i)+offset]]; other < contextWords {
					counts[other*int32(len(offsets))+int32(k)]++
				}
			}
		}
		for _, context := range slices.Sorted(maps.Keys(counts)) {
			rows[r] = append(rows[r], ppmi.Cell{Column: context, Value: counts[context]})
		}
	}
	return rows
}

// associations turns counts into smoothed PPMI. Each row's length grows
// slowly with its evidence, so that neither rare nor common words rule the factors.
func associations(c *Corpus, ranked []int32) ppmi.Matrix {
	m := ppmi.Matrix{Rows: neighbours(c, ranked), Columns: contextWords * len(offsets)}
	words := make([]float64, len(m.Rows))
	contexts := make([]float64, m.Columns)
	for r, row := range m.Rows {
		words[r] = float64(c.words[ranked[r]].count * len(offsets))
		for _, cell := range row {
			contexts[cell.Column] += float64(cell.Value)
		}
	}
	m.Weigh(ppmi.Weighting{
		RowTotals:    words,
		ColumnTotals: contexts,
		// One meeting with a rare neighbour says little.
		Weight: func(information float64, count float32) float64 {
			return math.Sqrt(information * float64(count) / float64(count+1))
		},
		Length: func(total float64) float64 { return math.Log1p(total / 8) },
	})
	return m
}

func (c *Corpus) ranked() []int32 {
	var ids []int32
	for id, w := range c.words {
		if w.count >= leastCount {
			ids = append(ids, int32(id))
		}
	}
	slices.SortStableFunc(ids, func(a, b int32) int { return cmp.Compare(c.words[b].count, c.words[a].count) })
	return ids
}
