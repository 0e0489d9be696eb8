package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"example.org/llano/internal/base/testenv"
	"example.org/llano/internal/base/textfile"
)

var sixRules = filepath.Join(testenv.Root(), "bench", "engine", "six.rl")

func TestApplyWritesTheSameBytesOnAnyNumberOfCores(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var corpus strings.Builder
	for corpus.Len() < 2<<20 {
		for i := range 1 + r.IntN(20) {
			head, label := 0, "root"
			if i > 0 {
				head, label = 1+r.IntN(i), []string{"obj", "case", "nmod", "conj"}[r.IntN(4)]
			}
			fmt.Fprintf(&corpus, "%d\tw%d\ta\tVERB\t_\t_\t%d\t%s\t_\t_\n", i+1, r.Int(), head, label)
		}
		corpus.WriteString("\n")
	}
	var outputs [2]strings.Builder
	for i, jobs := range []string{"1", "8"} {
		if run(t.Context(), []string{"apply", "-j", jobs, "-g", sixRules}, strings.NewReader(corpus.String()), &outputs[i], t.Output()) != 0 {
			t.Fatal("apply failed")
		}
	}
	if one := outputs[0].String(); one != outputs[1].String() || !strings.Contains(one, "\tobl\t") {
		t.Error("the outputs differ, or the rules did nothing")
	}
}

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
	args := []string{"apply", "-j", "1", "-g", sixRules}
	b.SetBytes(int64(len(corpus)))
	for b.Loop() {
		if run(b.Context(), args, strings.NewReader(corpus), io.Discard, b.Output()) != 0 {
			b.Fatal("apply failed")
		}
	}
}
