package morphology

import (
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
	var trainer Trainer
	for _, w := range words {
		attributes := map[string]string{"form": w.form, "lemma": w.lemma, "upos": w.upos}
		for feature := range strings.SplitSeq(w.feats, "|") {
			name, value, _ := strings.Cut(feature, "=")
			attributes[name] = value
		}
		trainer.AddWord(func(name string) string { return attributes[name] })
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
}
