package train

import (
	"bytes"
	"context"
	"errors"
	"path/filepath"
	"strings"
	"testing"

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
