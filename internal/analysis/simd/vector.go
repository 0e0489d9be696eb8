package simd

import "math"

// Each operation gives the vector unit as many elements as it takes, and does the rest itself.

// AddScaled adds a·x to y.
func AddScaled(y, x []float32, a float32) {
	x = x[:len(y)]
	for i := fastAddScaled(y, x, a); i < len(y); i++ {
		y[i] += float32(a * x[i])
	}
}

// AddBytes adds a·x to y, reading x as signed bytes.
func AddBytes(y []float32, x []byte, a float32) {
	x = x[:len(y)]
	for i := fastAddBytes(y, x, a); i < len(y); i++ {
		y[i] += float32(a * float32(int8(x[i])))
	}
}

// Multiply sets z to the elementwise product of x and y.
func Multiply(z, x, y []float32) {
	x, y = x[:len(z)], y[:len(z)]
	for i := fastMultiply(z, x, y); i < len(z); i++ {
		z[i] = x[i] * y[i]
	}
}

// Rectify sets the negative elements of x to zero.
func Rectify(x []float32) {
	for i := fastRectify(x); i < len(x); i++ {
		if x[i] <= 0 {
			x[i] = 0
		}
	}
}

// Dot is the scalar product.
func Dot(x, y []float32) float32 {
	y = y[:len(x)]
	i, sum := fastDot(x, y)
	for ; i < len(x); i++ {
		sum += x[i] * y[i]
	}
	return sum
}

// Tanh sets y to the hyperbolic tangent of x, within 0.0001.
func Tanh(y, x []float32) { squash(y, x, 1, 0) }

// Sigmoid sets y to the logistic function of x, within 0.0001.
func Sigmoid(y, x []float32) { squash(y, x, 0.5, 0.5) }

// pade holds the bound and the coefficients of the [7/6] Padé approximant of tanh.
var pade = [...]float32{4.97, -4.97, 378, 17325, 135135, 28, 3150, 62370}

// squash computes scale·tanh(scale·x) + shift.
func squash(y, x []float32, scale, shift float32) {
	x = x[:len(y)]
	for i := fastSquash(y, x, scale, shift); i < len(y); i++ {
		v := max(min(x[i]*scale, pade[0]), pade[1])
		s := float32(v * v)
		p := float32((float32((s+pade[2])*s)+pade[3])*s) + pade[4]
		q := float32((float32((float32(s*pade[5])+pade[6])*s)+pade[7])*s) + pade[4]
		y[i] = float32(float32(p*v)/q*scale) + shift
	}
}

// Largest is the greatest magnitude in x.
func Largest(x []float32) float32 {
	i, top := fastLargest(x)
	for _, v := range x[i:] {
		top = max(top, v, -v)
	}
	return top
}

// Exp is e to the x for x ≤ 0, within 0.02%, and 0 below -20. Unlike math.Exp
// it gives the same bits on every processor.
func Exp(x float32) float32 {
	if x < -20 {
		return 0
	}
	t := float32(x * math.Log2E)
	whole := int32(t - 0.5)
	f := float32((t - float32(whole)) * math.Ln2)
	p := float32((float32((float32((float32(f*(1.0/24))+1.0/6)*f)+0.5)*f)+1)*f) + 1
	return float32(p * math.Float32frombits(uint32(whole+127)<<23))
}

// Best is the index of the greatest element, the first in a tie.
func Best(x []float32) int {
	best, top := 0, x[0]
	for i, v := range x {
		if v > top {
			best, top = i, v
		}
	}
	return best
}

// Softmax turns scores into probabilities, in place, and returns the index of the greatest.
func Softmax(x []float32) int { return softmax(x, -20) }

// RoughSoftmax is quicker, for it rounds to zero what is 20,000 times less likely than the best.
func RoughSoftmax(x []float32) int { return softmax(x, -10) }

func softmax(x []float32, floor float32) int {
	best := Best(x)
	top, sum := x[best], float32(0)
	for i, v := range x {
		if x[i] = 0; v-top >= floor {
			x[i] = Exp(v - top)
			sum += x[i]
		}
	}
	share := 1 / sum
	for i := range x {
		x[i] *= share
	}
	return best
}

// Adam holds the constants of one step of the Adam optimiser. The assembly relies on their order.
type Adam struct {
	Scale        float32 // multiplies the gradient
	Floor        float32 // added to the gradient, so that idle moments never become denormal and slow
	Mean, Square float32 // how fast each moment follows the gradient: 1-β
	Epsilon      float32
	Rate         float32
	Keep         float32 // multiplies the weight: weight decay
}

// Step updates the weights w and their moments m and v from the gradient g, and clears g.
func (a *Adam) Step(w, g, m, v []float32) {
	g, m, v = g[:len(w)], m[:len(w)], v[:len(w)]
	for i := fastAdam(w, g, m, v, a); i < len(w); i++ {
		d := float32(g[i]*a.Scale) + a.Floor
		m[i] += float32((d - m[i]) * a.Mean)
		v[i] += float32((float32(d*d) - v[i]) * a.Square)
		w[i] = float32(w[i]*a.Keep) - float32(m[i]/(float32(math.Sqrt(float64(v[i])))+a.Epsilon)*a.Rate)
		g[i] = 0
	}
}
