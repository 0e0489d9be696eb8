package morphology

import (
	"fmt"
	"strings"
	"testing"
)

func TestTreebankTeachesForms(t *testing.T) {
	words := []struct{ form, lemma, upos, feats, want string }{
		{"Mice", "mouse", "NOUN", "Number=Plur", "mice"},
		{"mouse", "mouse", "NOUN", "Number=Sing", "mouse"},
		{"mous", "mouse", "NOUN", "Number=Sing|Typo=Yes", "mouse"},
		{"go", "go", "VERB", "VerbForm=Inf", "go"},
		{"going", "go", "VERB", "Tense=Pres|VerbForm=Part", "going"},
		{"gone", "go", "VERB", "Tense=Past|VerbForm=Part", "gone"},
		{"goes", "go", "VERB", "Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin", "goes"},
		{"went", "go", "VERB", "Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin", "went"},
		{"aniria", "anar", "VERB", "Mood=Cnd|Number=Sing|Person=1|VerbForm=Fin", "aniria"},
		{"nova", "nou", "ADJ", "Gender=Fem|Number=Sing", "nova"},
		{"best", "good", "ADJ", "Degree=Sup", ""},
		{"huset", "hus", "NOUN", "Gender=Neut|Number=Sing", ""},
	}
	var treebank strings.Builder
	for _, w := range words {
		fmt.Fprintf(&treebank, "1\t%s\t%s\t%s\t_\t%s\t0\troot\t_\t_\n\n", w.form, w.lemma, w.upos, w.feats)
	}
	var trainer Trainer
	if err := trainer.AddTreebank("t.conllu", strings.NewReader(treebank.String())); err != nil {
		t.Fatal(err)
	}
	m, err := Read(string(trainer.Model()))
	if err != nil {
		t.Fatal(err)
	}
	for _, w := range words {
		if got, _ := m.Inflect(w.lemma, w.upos, ParseFeatures(w.feats).Get); got != w.want {
			t.Errorf("%s with %s is %q, want %q", w.lemma, w.feats, got, w.want)
		}
	}
	if err := trainer.AddTreebank("t.conllu", strings.NewReader("1\tmice\n\n")); err == nil || !strings.Contains(err.Error(), "t.conllu:1") {
		t.Errorf("a short row gives %v", err)
	}
}
