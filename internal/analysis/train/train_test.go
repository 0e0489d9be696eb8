package train

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.org/llano/internal/analysis"
	"example.org/llano/internal/analysis/treebank"
)

const tiny = "../testdata/tiny.conllu"

func small() Options {
	o := Defaults
	o.Treebanks, o.Corpora, o.Dev, o.Epochs, o.Layers, o.Hidden = []string{tiny}, []string{tiny}, tiny, 6, 1, 32
	return o
}

// interrupter cancels a run once it has reported its third epoch.
type interrupter struct{ cancel func() }

func (i interrupter) Write(line []byte) (int, error) {
	if bytes.HasPrefix(line, []byte("epoch 3 ")) {
		i.cancel()
	}
	return len(line), nil
}

func TestInterruptedRunGivesTheSameBytes(t *testing.T) {
	o := small()
	whole, err := Run(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	o.Checkpoint, o.Progress = filepath.Join(t.TempDir(), "checkpoint"), interrupter{cancel}
	if _, err := Run(ctx, o); !errors.Is(err, context.Canceled) {
		t.Fatalf("the interrupted run ended with %v", err)
	}
	progress := new(strings.Builder)
	o.Progress = progress
	resumed, err := Run(t.Context(), o)
	if err != nil || !strings.Contains(progress.String(), "after epoch 3") {
		t.Fatalf("error %v, progress %s", err, progress)
	}
	if !bytes.Equal(whole.Bytes(), resumed.Bytes()) {
		t.Error("the models differ")
	}
	o.Hidden = 64
	if _, err := Run(t.Context(), o); err == nil || !strings.Contains(err.Error(), "another size") {
		t.Errorf("a checkpoint of another shape gave %v", err)
	}
}

func TestCrossingEdgesAreLiftedOnlyWhenRare(t *testing.T) {
	crossed := treebank.Sentence{Words: []treebank.Word{{Head: 2}, {Head: 0}, {Head: 1}}}
	if untangle([]treebank.Sentence{crossed}) || crossed.Words[2].Head != 1 {
		t.Error("a treebank full of crossing edges lost them")
	}
	sentences := []treebank.Sentence{crossed}
	for range 100 {
		sentences = append(sentences, treebank.Sentence{Words: []treebank.Word{{Head: 2}, {Head: 0}}})
	}
	if !untangle(sentences) || crossed.Words[2].Head != 2 {
		t.Errorf("a rare crossing edge stayed: %v", crossed.Words)
	}
}

func TestTeachersMustAgreeAndBeSure(t *testing.T) {
	parse := func(confidence int, heads ...int) (words []analysis.Word) {
		for _, head := range heads {
			words = append(words, analysis.Word{Head: head, Confidence: confidence})
		}
		return words
	}
	sure := parse(95, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1)
	if got := consensus([][]analysis.Word{parse(90, 0, 1, 1, 1, 1, 1, 1, 1, 1, 9), sure}); len(got) != 10 || got[9].Head != 1 {
		t.Errorf("one difference in ten gave %v, not the surer parse", got)
	}
	for name, parses := range map[string][][]analysis.Word{
		"two differences": {parse(90, 0, 1, 1, 1, 1, 1, 1, 1, 8, 9), sure},
		"other words":     {parse(90, 0, 1), sure},
		"doubt":           {parse(60, 0, 1)},
	} {
		if got := consensus(parses); got != nil {
			t.Errorf("%s gave %v", name, got)
		}
	}
}

func TestTaughtSentencesUseTheTreebanksTags(t *testing.T) {
	o := small()
	o.Teachers, o.Corpora = []string{"../testdata/format1.model"}, []string{filepath.Join(t.TempDir(), "corpus.txt")}
	if err := os.WriteFile(o.Corpora[0], []byte("El gato sale del campo.\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	r := &run{Options: o}
	if err := r.prepare(); err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 1))
	if got, err := r.taughtLessons(t.Context(), 0, random); err != nil || len(got) != 1 || got[0].words[1].Deprel != "nsubj" {
		t.Fatalf("got %v, %v", got, err)
	}
	r.inventory.relations = []string{"det"}
	if got, _ := r.taughtLessons(t.Context(), 0, random); len(got) != 0 {
		t.Errorf("a sentence with unknown relations was taught: %v", got)
	}
}

func TestCorrectionsAreLearnedOrRefused(t *testing.T) {
	o := small()
	o.Epochs, o.Corrections = 40, []string{filepath.Join(t.TempDir(), "corrections.conllu")}
	train := func(relation string) (*analysis.Model, error) {
		sentence := "1\tcampo\tcampo\tNOUN\t_\t_\t0\troot\t_\t_\n2\tsale\tsale\tNOUN\t_\t_\t1\t" + relation + "\t_\t_\n\n"
		if err := os.WriteFile(o.Corrections[0], []byte(sentence), 0o600); err != nil {
			t.Fatal(err)
		}
		return Run(t.Context(), o)
	}
	m, err := train("obl")
	if err != nil {
		t.Fatal(err)
	}
	if w := m.AnalyseSentence("campo sale").Words[1]; w.UPOS != "NOUN" || w.Deprel != "obl" {
		t.Errorf("the correction was not learned: %v", w)
	}
	if _, err := train("vocative"); err == nil || !strings.Contains(err.Error(), "sentence 1: sale: the treebank has no relation vocative") {
		t.Errorf("an unknown relation gave %v", err)
	}
}

func writeFile(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAnotherParsersTreesTeach(t *testing.T) {
	tree := func(relation string) string {
		return "1\t•\t•\tPUNCT\t_\t_\t2\tpunct\t_\t_\n2\tcampo\tcampo\tNOUN\t_\t_\t0\troot\t_\t_\n3\tsale\tsale\tNOUN\t_\t_\t2\t" + relation + "\t_\t_\n\n"
	}
	o := small()
	o.Epochs = 40
	o.Teachers = []string{writeFile(t, "trees.conllu", strings.Repeat(tree("obl"), 8)+tree("vocative"))}
	progress := new(strings.Builder)
	o.Progress = progress
	m, err := Run(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	if want := "8 of the teachers' 9 sentences can be learned: 16 words"; !strings.Contains(progress.String(), want) {
		t.Errorf("the progress lacks %q: %s", want, progress)
	}
	if w := m.AnalyseSentence("campo sale").Words[1]; w.UPOS != "NOUN" || w.Deprel != "obl" {
		t.Errorf("the teacher's tree was not learned: %v", w)
	}
	o.Teachers = []string{writeFile(t, "other.conllu", tree("vocative"))}
	if _, err := Run(t.Context(), o); err == nil || !strings.Contains(err.Error(), "only 0 of the teachers' 1 sentences") {
		t.Errorf("trees in other conventions gave %v", err)
	}
}

func TestWordListsRuleOutTags(t *testing.T) {
	o := small()
	o.WordLists = []string{writeFile(t, "words.txt", "coméis comer V2P\n")}
	o.Spelling = writeFile(t, "spelling.toml", `meanings = [{ tag = "^V", means = "VERB" }, { tag = "2P", means = "Person=2 Number=Plur" }]`)
	m, err := Run(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	// The place calls for an article, and the treebank has no features at all.
	if w := m.AnalyseSentence("coméis gato sale del campo.").Words[0]; w.UPOS == "DET" {
		t.Errorf("got %v", w)
	}
	if w := m.AnalyseSentence("El gato coméis del campo.").Words[2]; w.UPOS != "VERB" || w.Feats != "Number=Plur|Person=2" {
		t.Errorf("got %v", w)
	}
}

func TestAbbreviationsAreLearnedFromTheCorpus(t *testing.T) {
	var corpus strings.Builder
	for i := range 5 {
		fmt.Fprintf(&corpus, "Cierra el expediente %d del Ngdo. Primero en el campo. Abre luego y cierra el gato o abre otro.\n", i)
	}
	o := small()
	o.Epochs, o.Corpora = 1, []string{writeFile(t, "corpus.txt", corpus.String())}
	m, err := Run(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]int{
		"Sale del Ngdo. Segundo hoy.":   1, // seen with its dot
		"Sale del Exp. 12 hoy.":         1, // the beginning of a common word
		"Sale del campo. 12 no salen.":  2,
		"Sale del Ngdo. Cierra el gato": 2,
		"Sale del campo.Abre el gato":   2,
	} {
		if got := len(m.Analyse(text)); got != want {
			t.Errorf("%s: %d sentences, want %d", text, got, want)
		}
	}
}
