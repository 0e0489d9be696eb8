package vectors

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.org/llano/internal/morphology"
)

func train(t *testing.T, texts ...string) []byte {
	t.Helper()
	var paths []string
	for _, text := range texts {
		paths = append(paths, filepath.Join(t.TempDir(), "corpus.txt"))
		if err := os.WriteFile(paths[len(paths)-1], []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	m, err := morphology.Spanish()
	if err != nil {
		t.Fatal(err)
	}
	everyday, err := ReadEveryday("list", strings.NewReader("count,word,pos,flags,usage\n3,para,prep,,3:para\n1,perro,n,,1:perros\n"))
	if err != nil {
		t.Fatal(err)
	}
	model, err := Train(paths, Options{Morphology: m, Everyday: everyday, MinCount: 1, MaxPairs: 1000, MaxContexts: 10, Progress: func(string) {}})
	if err != nil {
		t.Fatal(err)
	}
	return model
}

func TestTrain(t *testing.T) {
	texts := []string{"Perros para perros. Luna\nPerros para perros. Luna\nperro para perro, luna\n", "luna\n"}
	file := train(t, texts...)
	if !bytes.Equal(file, train(t, texts...)) {
		t.Error("the same corpus gave two models")
	}
	m, err := Read(string(file))
	if err != nil {
		t.Fatal(err)
	}
	perro, para, luna := m.Form("PERROS"), m.Lemma("para"), m.Lemma("luna")
	for name, c := range map[string][2]float64{
		"a repeated line counts once":          {m.Count(perro), 4},
		"each file weighs the same":            {m.Written(luna), (2.0/8 + 1) / 2},
		"everyday share":                       {m.Everyday(perro), 0.25},
		"a window stops at a full stop":        {m.Contexts(luna).Get(perro), 2},
		"a lemma is in its own twin's context": {m.Contexts(perro).Get(perro), 4},
		"adjacent pairs":                       {m.Pair(perro, para), 2},
		"an unknown word has no frequency":     {m.Count(m.Form("gato")), 0},
	} {
		if c[0] != c[1] {
			t.Errorf("%s: %v, want %v", name, c[0], c[1])
		}
	}
	if _, err := Read(string(file[:len(file)-1])); err == nil {
		t.Error("a model that is cut short was read")
	}
}

func TestTallyStaysBoundedAndKeepsWhatIsCommon(t *testing.T) {
	counted := newTally[int](100)
	for i := 1; i <= 10_000; i++ {
		counted.add(0)
		counted.add(i)
	}
	if len(counted.counts) > 100 || counted.counts[0] != 10_000 {
		t.Errorf("%d keys, and the common one has %d", len(counted.counts), counted.counts[0])
	}
}

func TestLargeCountsAreWithinFourPerCent(t *testing.T) {
	for n := uint32(1); n < 20_000_000; n += 1 + n/7 {
		if got := counts[encodeCount(n)]; math.Abs(got/float64(n)-1) > 0.04 {
			t.Errorf("%d is stored as %v", n, got)
		}
	}
}

func TestSpanishMeanings(t *testing.T) {
	m, err := Spanish()
	if err != nil {
		t.Fatal(err)
	}
	for _, w := range [][3]string{{"urbe", "ciudad", "hígado"}, {"fármaco", "medicamento", "tren"}, {"fallecer", "morir", "votar"}} {
		if near, far := m.Similarity(m.Lemma(w[0]), m.Lemma(w[1])), m.Similarity(m.Lemma(w[0]), m.Lemma(w[2])); near < far+0.2 {
			t.Errorf("%s is %.2f from %s and %.2f from %s", w[0], near, w[1], far, w[2])
		}
	}
}
