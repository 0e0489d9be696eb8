//go:build (amd64 || arm64) && !purego

package simd

// The kernels that both kinds of processor have in assembly. They check no bounds.

//go:noescape
func float2(c *float32, stride int, a *float32, rowStep, colStep int, panel *float32, depth int)

//go:noescape
func bytes4(c *int32, stride int, a, block *byte, in int)

//go:noescape
func bytes1(c *int32, a, block *byte, in int)

// These do whole groups of eight elements, or none if Use is Portable, and return how many elements they did.

//go:noescape
func fastAddScaled(y, x []float32, a float32) int

//go:noescape
func fastAddBytes(y []float32, x []byte, a float32) int

//go:noescape
func fastMultiply(z, x, y []float32) int

//go:noescape
func fastRectify(x []float32) int

//go:noescape
func fastSquash(y, x []float32, scale, shift float32) int

//go:noescape
func fastLargest(x []float32) (done int, top float32)

//go:noescape
func fastQuantise(q []byte, x []float32, factor float32, shift int32) int

//go:noescape
func fastRescale(y []float32, sums, excess []int32, scale []float32, unit float32) int
