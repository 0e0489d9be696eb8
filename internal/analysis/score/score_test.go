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

func TestEnhancedMeasures(t *testing.T) {
	sentence := func(deps ...string) []treebank.Sentence {
		var s treebank.Sentence
		for _, column := range deps {
			s.Tokens = append(s.Tokens, treebank.Token{Form: "a", Words: 1})
			s.Words = append(s.Words, treebank.Word{Form: "a", Deps: column})
		}
		return []treebank.Sentence{s, s}
	}
	// Of five gold edges and four of the system, two are right, and one more but for its subtype. An empty node's do not count.
	gold := sentence("2:nsubj|3:nsubj", "0:root", "2:conj:and", "3:obj|3.1:obj")
	report, err := Compare(gold, sentence("2:nsubj", "0:root", "2:conj", "99:obj"))
	if err != nil || math.Abs(report.F1("ELAS")-400.0/9) > 1e-9 || math.Abs(report.F1("EULAS")-600.0/9) > 1e-9 {
		t.Errorf("got %+v, %v", report.Measures, err)
	}
	if report, _ := Compare(gold, sentence("", "", "", "")); report.Measures[len(report.Measures)-1].Name != "LAS" {
		t.Errorf("basic trees got %+v", report.Measures)
	}
}

func TestTiedEdgesCountInProportion(t *testing.T) {
	e := edge("acl", []attachment{{"acl", 50, true}, {"acl", 90, true}, {"acl", 50, false}, {"acl", 90, true}, {"acl", 10, false}})
	if p := e.Points[2]; p.Coverage != 60 || p.Threshold != 50 || math.Abs(p.Accuracy-250.0/3) > 1e-9 {
		t.Errorf("got %+v", p)
	}
}
