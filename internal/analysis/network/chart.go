package network

import (
	"math"

	"example.org/llano/internal/analysis/simd"
)

// LongestChart is the most words that are weighed as whole trees, at a cost that grows with their cube.
const LongestChart = 160

// chart sums over all the trees of a sentence that have one root and no crossing edges: Eisner's
// algorithm, inside and outside. Products are converted before they are added, so that no processor fuses them.
type chart struct {
	n          int
	negligible float64   // the probability under which a part is not followed further
	weights    []float64 // by dependent, then governor
	// An arc has a governor, a dependent and all between them. A half has a governor and all that it
	// governs on one side, up to an end. Both are held by governor, and halves by end too.
	arcs, halves, byEnd    []float64
	dArcs, dHalves, dByEnd []float64
}

// chances replaces the scores, by dependent and governor, with the probability of each attachment.
// A word that governs itself is the root. Unless projective, each word chooses on its own.
// It returns the weight of all trees, or 0 if they were not weighed.
func (c *chart) chances(scores simd.Matrix, projective bool) float64 {
	if projective && scores.Rows <= LongestChart {
		c.weigh(scores)
		// Only an untrained network leaves so little to the trees.
		if total := c.inside(); total > 1e-280 {
			c.outside(scores, total)
			return total
		}
	}
	for i := range scores.Rows {
		simd.Softmax(scores.Row(i))
	}
	return 0
}

// differentiate replaces the scores with the gradient of the loss, which is the surprise at the right tree.
func (c *chart) differentiate(scores simd.Matrix, sentence []Example, projective bool) (loss float64) {
	total := c.chances(scores, projective)
	for i, w := range sentence {
		if total > 0 {
			loss -= math.Log(c.row(c.weights, i)[w.Head]) - math.Log(total)/float64(c.n)
		} else {
			loss -= math.Log(float64(scores.Row(i)[w.Head]) + 1e-9)
		}
		scores.Row(i)[w.Head]--
	}
	return loss
}

func (c *chart) row(table []float64, i int) []float64 { return table[i*c.n:][:c.n] }

// weigh gives each word's governors weights that sum to one, so that no sum over trees overflows.
func (c *chart) weigh(scores simd.Matrix) {
	c.n = scores.Rows
	for _, table := range []*[]float64{&c.weights, &c.arcs, &c.halves, &c.byEnd, &c.dArcs, &c.dHalves, &c.dByEnd} {
		*table = simd.Resize(*table, c.n*c.n)
	}
	for i := range c.n {
		row, weights, sum := scores.Row(i), c.row(c.weights, i), 0.0
		top := row[simd.Best(row)]
		for j, score := range row {
			// Squaring doubles the range of Exp.
			root := float64(simd.Exp(max((score-top)/2, -20)))
			weights[j] = float64(root * root)
			sum += weights[j]
		}
		for j := range weights {
			weights[j] /= sum
		}
	}
}

func dot(x, y []float64) (sum float64) {
	y = y[:len(x)]
	for k, v := range x {
		sum += float64(v * y[k])
	}
	return sum
}

// undot passes the gradient d of dot(x, y) back to x and y.
func undot(d float64, x, y, dx, dy []float64) {
	y, dx, dy = y[:len(x)], dx[:len(x)], dy[:len(x)]
	for k, v := range x {
		dx[k] += float64(d * y[k])
		dy[k] += float64(d * v)
	}
}

// inside returns the weight of all trees.
func (c *chart) inside() (total float64) {
	n := c.n
	for i := range n {
		c.halves[i*n+i], c.byEnd[i*n+i] = 1, 1
	}
	for width := 1; width < n; width++ {
		for i, j := 0, width; j < n; i, j = i+1, j+1 {
			ii, ij, ji, jj := i*n+i, i*n+j, j*n+i, j*n+j
			facing := dot(c.halves[ii:ij], c.halves[ji+1:])
			c.arcs[ij], c.arcs[ji] = facing*c.weights[ji], facing*c.weights[ij]
			c.halves[ij], c.halves[ji] = dot(c.arcs[ii+1:ij+1], c.byEnd[ji+1:]), dot(c.arcs[ji:jj], c.byEnd[ii:])
			c.byEnd[ji], c.byEnd[ij] = c.halves[ij], c.halves[ji]
		}
	}
	for r := range n {
		total += float64(c.weights[r*n+r] * c.halves[r*n] * c.halves[r*n+n-1])
	}
	return total
}

// outside differentiates the logarithm of the total, which gives the probabilities.
func (c *chart) outside(chances simd.Matrix, total float64) {
	n := c.n
	for r := range n {
		share, left, right := c.weights[r*n+r]/total, r*n, r*n+n-1
		c.dHalves[left], c.dHalves[right] = share*c.halves[right], share*c.halves[left]
		chances.Row(r)[r] = float32(share * c.halves[left] * c.halves[right])
	}
	for width := n - 1; width > 0; width-- {
		for i, j := 0, width; j < n; i, j = i+1, j+1 {
			ii, ij, ji, jj := i*n+i, i*n+j, j*n+i, j*n+j
			if d := c.dHalves[ij] + c.dByEnd[ji]; d*c.halves[ij] >= c.negligible {
				undot(d, c.arcs[ii+1:ij+1], c.byEnd[ji+1:], c.dArcs[ii+1:], c.dByEnd[ji+1:])
			}
			if d := c.dHalves[ji] + c.dByEnd[ij]; d*c.halves[ji] >= c.negligible {
				undot(d, c.arcs[ji:jj], c.byEnd[ii:], c.dArcs[ji:], c.dByEnd[ii:])
			}
			right, left := c.arcs[ij]*c.dArcs[ij], c.arcs[ji]*c.dArcs[ji]
			chances.Row(j)[i], chances.Row(i)[j] = chance(right), chance(left)
			if right >= c.negligible || left >= c.negligible {
				facing := float64(c.dArcs[ij]*c.weights[ji]) + float64(c.dArcs[ji]*c.weights[ij])
				undot(facing, c.halves[ii:ij], c.halves[ji+1:], c.dHalves[ii:], c.dHalves[ji+1:])
			}
		}
	}
}

// chance rounds the tiniest probabilities to zero, since denormal numbers would slow training.
func chance(p float64) float32 {
	if p < 1e-12 {
		return 0
	}
	return float32(p)
}
