package network

import "example.org/llano/internal/analysis/simd"

// The inputs of a layer are strongly correlated, and Adam, which scales each weight apart, crawls along
// the directions in which they vary little. So Adam works along the principal axes of each layer's
// gradients, on the side of its inputs: the one-sided form of SOAP (Vyas and others, 2024).

const (
	stepsPerSample = 5  // of the covariance
	stepsPerTurn   = 25 // of the axes
)

// turner is the working memory for such steps.
type turner struct {
	packed     simd.Packed
	along, sum simd.Matrix
}

func square(data []float32, n int) simd.Matrix {
	return simd.Matrix{Rows: n, Cols: n, Stride: n, Data: data}
}

// step moves a layer's weights, and clears their gradient.
func (t *turner) step(d *dense, adam *simd.Adam, steps int) {
	p := d.weight
	gradient, axes := d.matrix(p.gradient), square(p.Axes, d.in)
	if steps%stepsPerSample == 1 {
		const forget = 0.1
		simd.AddScaled(p.Covariance, p.Covariance, -forget)
		square(p.Covariance, d.in).AddProduct(gradient, t.packed.PackTransposed(gradient))
	}
	if steps%stepsPerTurn == 1 {
		t.turn(d)
	}
	t.along.Reset(d.in, d.out).AddProduct(axes, t.packed.Pack(gradient))
	clear(p.gradient)
	adam.Step(t.sum.Reset(d.in, d.out).Data, t.along.Data, p.Mean, p.Square)
	simd.AddScaled(p.Weights, p.Weights, adam.Keep-1)
	d.matrix(p.Weights).AddTransposedProduct(axes, t.packed.Pack(t.sum))
}

// turn brings the axes, one in each row, closer to the covariance's by a step of power iteration.
func (t *turner) turn(d *dense) {
	p := d.weight
	axes, mean := square(p.Axes, d.in), d.matrix(p.Mean)
	t.sum.Reset(d.in, d.out).AddTransposedProduct(axes, t.packed.Pack(mean))

	// A little of the old axes keeps the new ones independent, however few the gradients so far.
	t.along.Reset(d.in, d.in).AddProduct(axes, t.packed.Pack(square(p.Covariance, d.in)))
	const old = 1e-3
	simd.AddScaled(p.Axes, p.Axes, old-1)
	simd.AddScaled(p.Axes, t.along.Data, 1/(simd.Largest(p.Covariance)+1e-20))
	axes.Orthonormalise()

	clear(p.Mean)
	mean.AddProduct(axes, t.packed.Pack(t.sum))
}
