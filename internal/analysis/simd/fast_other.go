//go:build !(amd64 || arm64) || purego

package simd

func best() Level { return Portable }

func signedInputs() bool { return false }

func floatTile(c []float32, _ int, a []float32, _, colStep int, panel []float32, _ int) int {
	return floatRow(c, a, colStep, panel)
}

func byteTile(c []int32, stride int, a, block []byte, rows int) int {
	return byteRows(c, stride, a, block, rows)
}

func fastAddScaled(_, _ []float32, _ float32) int                       { return 0 }
func fastAddBytes(_ []float32, _ []byte, _ float32) int                 { return 0 }
func fastMultiply(_, _, _ []float32) int                                { return 0 }
func fastRectify(_ []float32) int                                       { return 0 }
func fastDot(_, _ []float32) (int, float32)                             { return 0, 0 }
func fastSquash(_, _ []float32, _, _ float32) int                       { return 0 }
func fastLargest(_ []float32) (int, float32)                            { return 0, 0 }
func fastAdam(_, _, _, _ []float32, _ *Adam) int                        { return 0 }
func fastQuantise(_ []byte, _ []float32, _ float32, _ int32) int        { return 0 }
func fastRescale(_ []float32, _, _ []int32, _ []float32, _ float32) int { return 0 }
