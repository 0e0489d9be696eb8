package main

import (
	"io"
	"path/filepath"
	"strings"
	"testing"

	"example.org/llano/internal/testenv"
	"example.org/llano/internal/textfile"
)

// BenchmarkApply is for profiling. bench/engine compares the engine with its peer.
func BenchmarkApply(b *testing.B) {
	var once []byte
	err := textfile.Use(testenv.Data(b, "treebanks/es_ancora-dev.conllu.gz"), func(text io.Reader) (err error) {
		once, err = io.ReadAll(text)
		return err
	})
	if err != nil {
		b.Fatal(err)
	}
	corpus := strings.Repeat(string(once), 20)
	args := []string{"apply", "-j", "1", "-g", filepath.Join(testenv.Root(), "bench", "engine", "six.rl")}
	b.SetBytes(int64(len(corpus)))
	for b.Loop() {
		if run(b.Context(), args, strings.NewReader(corpus), io.Discard, b.Output()) != 0 {
			b.Fatal("apply failed")
		}
	}
}
