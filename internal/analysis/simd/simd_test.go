package simd

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func random(seed uint64, rows, cols int) Matrix {
	r := rand.New(rand.NewPCG(seed, 1))
	m := new(Matrix).Reset(rows, cols)
	for i := range m.Data {
		m.Data[i] = float32(r.NormFloat64())
	}
	return m
}

func atEachLevel(f func()) {
	defer func(level Level) { Use = level }(Use)
	for Use = best(); Use >= Portable; Use-- {
		f()
	}
}

func transpose(m Matrix) Matrix { return new(Matrix).Transpose(m) }

func checkProduct(t *testing.T, got, a, b Matrix, tolerance float64) {
	t.Helper()
	for i := range a.Rows {
		for j := range b.Cols {
			want := 0.0
			for k, v := range a.Row(i) {
				want += float64(v) * float64(b.Row(k)[j])
			}
			if math.Abs(want-float64(got.Row(i)[j])) > tolerance {
				t.Fatalf("level %d: element %d,%d is %v, want %v", Use, i, j, got.Row(i)[j], want)
			}
		}
	}
}

func TestProducts(t *testing.T) {
	a, b := random(1, 203, 172), random(2, 172, 96)
	atEachLevel(func() {
		var c Matrix
		c.Reset(a.Rows, b.Cols).AddProduct(a, new(Packed).Pack(b))
		checkProduct(t, c, a, b, 1e-3)
		c.Reset(a.Rows, b.Cols).AddTransposedProduct(transpose(a), new(Packed).PackTransposed(transpose(b)))
		checkProduct(t, c, a, b, 1e-3)
		checkProduct(t, NewLayer(b, nil).Apply(&c, a, new(Scratch)), a, b, 1.2)
	})
}

func TestEveryLevelGivesTheSameBits(t *testing.T) {
	var want []float32
	atEachLevel(func() {
		got := NewLayer(random(1, 44, 70), nil).Apply(new(Matrix), random(2, 7, 44), new(Scratch)).Data[:835]
		x, q := random(3, 4, len(got)), make([]byte, len(got))
		Tanh(x.Row(0), got)
		Sigmoid(x.Row(1), got)
		Multiply(x.Row(2), x.Row(1), x.Row(1))
		AddScaled(got, x.Row(0), 0.3)
		AddBytes(got, q, Quantise(q, x.Row(3)))
		(&Adam{0.5, 1e-12, 0.1, 0.02, 1e-8, 0.01, 0.99}).Step(got, x.Row(0), x.Row(1), x.Row(2))
		Rectify(x.Row(3))
		got = append(got, x.Data...)
		if want == nil {
			want = got
		} else if !slices.Equal(got, want) {
			t.Errorf("level %d differs from level %d", Use, best())
		}
	})
}

func TestApproximations(t *testing.T) {
	for x := float32(-19); x < 19; x += 0.013 {
		y := []float32{0}
		if Tanh(y, []float32{x}); math.Abs(float64(y[0])-math.Tanh(float64(x))) > 1e-4 {
			t.Fatalf("tanh(%v) = %v", x, y[0])
		}
		if x <= 0 && math.Abs(float64(Exp(x))/math.Exp(float64(x))-1) > 2e-4 {
			t.Fatalf("exp(%v) = %v", x, Exp(x))
		}
	}
}

func BenchmarkFloatProduct(b *testing.B) {
	x, w, y := random(1, 512, 320), new(Packed).Pack(random(2, 320, 640)), random(3, 512, 640)
	for b.Loop() {
		y.AddProduct(x, w)
	}
	b.ReportMetric(512*320*640*float64(b.N)/float64(b.Elapsed()), "GMAC/s")
}

func BenchmarkIntegerProduct(b *testing.B) {
	x, l, y, s := random(1, 32, 320), NewLayer(random(2, 320, 640), nil), new(Matrix), new(Scratch)
	for b.Loop() {
		l.Apply(y, x, s)
	}
	b.ReportMetric(32*320*640*float64(b.N)/float64(b.Elapsed()), "GMAC/s")
}
