package score

import (
	"math"
	"testing"

	"example.org/llano/internal/analysis/treebank"
)

func TestMeasures(t *testing.T) {
	token := func(form string, words int) treebank.Token { return treebank.Token{Form: form, Words: words} }
	word := func(form string, head int, relation string) treebank.Word {
		return treebank.Word{Form: form, Lemma: form, UPOS: "X", Head: head, Deprel: relation}
	}
	gold := []treebank.Sentence{{
		Tokens: []treebank.Token{token("sale", 1), token("del", 2), token("mar", 1), token("hoy", 1)},
		Words:  []treebank.Word{word("sale", 0, "root"), word("de", 4, "case"), word("el", 4, "det"), word("mar", 1, "obl:arg"), word("hoy", 1, "advmod")},
	}}
	// "del" is left whole, so three of four words have partners. A subtype does not count.
	system := []treebank.Sentence{{
		Tokens: []treebank.Token{token("sale", 1), token("del", 1), token("mar", 1), token("hoy", 1)},
		Words:  []treebank.Word{word("sale", 0, "root"), word("del", 3, "case"), word("mar", 1, "obl"), word("hoy", 1, "obj")},
	}}
	report, err := Compare(gold, system)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]float64{"Tokens": 100, "Sentences": 100, "Words": 600.0 / 9, "UAS": 600.0 / 9, "LAS": 400.0 / 9} {
		if got := report.F1(name); math.Abs(got-want) > 1e-9 {
			t.Errorf("%s is %v, want %v", name, got, want)
		}
	}
	system[0].Tokens[0].Form = "sube"
	if _, err := Compare(gold, system); err == nil {
		t.Error("another text was scored")
	}
}

func TestTiedEdgesCountInProportion(t *testing.T) {
	e := edge("acl", []attachment{{"acl", 50, true}, {"acl", 90, true}, {"acl", 50, false}, {"acl", 90, true}, {"acl", 10, false}})
	if p := e.Points[2]; p.Coverage != 60 || p.Threshold != 50 || math.Abs(p.Accuracy-250.0/3) > 1e-9 {
		t.Errorf("got %+v", p)
	}
}
