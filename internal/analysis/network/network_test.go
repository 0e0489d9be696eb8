package network

import (
	"math"
	"math/rand/v2"
	"testing"

	"example.org/llano/internal/analysis/simd"
)

func randomBatch(r *rand.Rand, shape Shape, lengths ...int) (batch [][]Example) {
	for _, n := range lengths {
		var s []Example
		for range n {
			features := []int32{r.Int32N(int32(shape.Features)), r.Int32N(int32(shape.Features))}
			s = append(s, Example{Input{Features: features}, r.IntN(shape.Tags), r.IntN(n), r.IntN(shape.Relations)})
		}
		batch = append(batch, s)
	}
	return batch
}

// A small move along each parameter's gradient must change the loss as the gradient says.
func TestGradients(t *testing.T) {
	for _, convolutional := range []bool{false, true} {
		shape := Shape{Features: 20, Layers: 2, Hidden: 32, Tags: 5, Relations: 4, Convolutional: convolutional, Projective: !convolutional}
		l, batch := NewLearner(shape), randomBatch(rand.New(rand.NewPCG(3, 3)), shape, 4, 9, 1, 6)
		loss := func() float64 {
			for _, p := range l.parameters {
				clear(p.gradient)
			}
			l.StartEpoch(rand.New(rand.NewPCG(4, 4)), 0.2)
			return l.differentiate(batch)
		}
		for i, p := range l.parameters {
			loss()
			direction := append([]float32(nil), p.gradient...)
			norm := math.Sqrt(float64(simd.Dot(direction, direction)))
			if norm == 0 && !convolutional && i <= 8*shape.Layers && i%4 == 0 {
				continue // the recurrent map has no use for its bias
			}
			const h = 0.01
			simd.AddScaled(p.Weights, direction, float32(h/norm))
			up := loss()
			simd.AddScaled(p.Weights, direction, float32(-2*h/norm))
			if slope := (up - loss()) / (2 * h); !(math.Abs(slope/norm-1) < 0.08) {
				t.Errorf("convolutional %v, parameter %d: the gradient says %.4f, the loss %.4f", convolutional, i, norm, slope)
			}
		}
	}
}

func TestBestTreeMatchesExhaustiveSearch(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 5))
	var finder treeFinder
	for range 150 {
		n := 1 + r.IntN(5)
		scores := new(simd.Matrix).Reset(n, n)
		for i := range scores.Data {
			scores.Data[i] = float32(r.IntN(20))
		}
		total := func(heads []int) (sum float32) {
			for i, head := range heads {
				sum += scores.Row(i)[head]
			}
			return sum
		}
		want, heads := float32(0), make([]int, n)
		for code := range int(math.Pow(float64(n), float64(n))) {
			for i := range heads {
				heads[i], code = code%n, code/n
			}
			if isTree(heads) {
				want = max(want, total(heads))
			}
		}
		if got := finder.best(scores); !isTree(got) || total(got) != want {
			t.Fatalf("scores %v: heads %v are worth %v, and the best tree %v", scores.Data, got, total(got), want)
		}
	}
}

func TestChartMatchesExhaustiveSum(t *testing.T) {
	const n = 5
	r, scores, heads := rand.New(rand.NewPCG(6, 6)), new(simd.Matrix).Reset(n, n), make([]int, n)
	for i := range scores.Data {
		scores.Data[i] = 4 * r.Float32()
	}
	// The root's edge comes from before the first word.
	ends := func(i int) (int, int) {
		if heads[i] == i {
			return -1, i
		}
		return min(i, heads[i]), max(i, heads[i])
	}
	want, total := make([]float64, n*n), 0.0
	for code := range n * n * n * n * n {
		weight := 1.0
		for i := range heads {
			heads[i], code = code%n, code/n
			weight *= math.Exp(float64(scores.Row(i)[heads[i]]))
		}
		allowed := isTree(heads)
		for pair := range n * n {
			a, b := ends(pair / n)
			c, d := ends(pair % n)
			allowed = allowed && (a >= c || c >= b || b >= d)
		}
		if allowed {
			total += weight
			for i, head := range heads {
				want[i*n+head] += weight
			}
		}
	}
	new(chart).chances(scores, true)
	for i, got := range scores.Data {
		if math.Abs(float64(got)-want[i]/total) > 1e-3 {
			t.Errorf("word %d under %d: got %v, want %v", i/n, i%n, got, want[i]/total)
		}
	}
}
