package simplify_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
)

func frozen(t *testing.T, o simplify.Options) *simplify.Simplifier {
	t.Helper()
	p, faults := new(pipeline.Loader).Load("testdata/format1")
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	s, err := simplify.New(p, o)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func deciding(t *testing.T, s *simplify.Simplifier, decisions simplify.Decisions) *simplify.Simplifier {
	t.Helper()
	s, err := s.WithDecisions(decisions)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func simplified(t *testing.T, s *simplify.Simplifier, text string) (result prose.Result) {
	t.Helper()
	for one, err := range s.Blocks(t.Context(), parallel.Items([]prose.Block{{Text: text}})) {
		if err != nil {
			t.Fatal(err)
		}
		result = one
	}
	return result
}

func TestKeepListsAsPeopleTypeThem(t *testing.T) {
	const text = "Ñoño compró pan."
	for _, entry := range []string{
		"vino,pan", "vino; pan", "vino\tpan", "- pan", "• Pan.", "12. pan", "a) pan", `"pan"`, "«pan»", "**pan**", `["vino", "pan"]`,
		"pan # con gluten", "p\u00adan\u200b", "- «compró pan»",
	} {
		if got := simplified(t, frozen(t, simplify.Options{Keep: []string{entry}}), text).Text(); got != text {
			t.Errorf("%q protects nothing: %s", entry, got)
		}
	}
	if got := simplified(t, frozen(t, simplify.Options{Keep: []string{"- pan duro, vino"}}), text).Text(); got == text {
		t.Error("a part of a term is protected")
	}
}

func TestDecisionsWithoutEffectAreNamed(t *testing.T) {
	s := deciding(t, frozen(t, simplify.Options{}), simplify.Decisions{Reject: []string{"swap-12", "s2-swap-3"}, Choices: map[string]string{"s7": "miga"}})
	if got, want := simplified(t, s, "Ñoño compró pan. Ana compró pan.").Text(), "Ñoño compró pan. Ana compró arroz."; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if unused := s.UnusedDecisions(); len(unused) != 2 || !strings.Contains(unused[0], "s2-swap-3; an ID is a kind and a place") || !strings.Contains(unused[1], "s7") {
		t.Errorf("unused: %q", unused)
	}
}

func TestOptions(t *testing.T) {
	const text = "Ñoño  compró pan (del bueno).\u00a0 Dijo «más pan» y pidió pan."
	for want, o := range map[string]simplify.Options{
		"Ñoño  compró arroz (del bueno).\u00a0 Dijo «más pan» y pidió arroz.": {},
		"Ñoño  compró arroz.\u00a0 Dijo «más pan» y pidió arroz.":             {Profile: "bold"},
		"Ñoño  compró pan.\u00a0 Dijo «más pan» y pidió pan.":                 {Profile: "bold", Skip: []string{"swap"}},
		"Ñoño  compró arroz (del bueno).\u00a0 Dijo «más pan» y pidió pan.":   {Profile: "bold", Keep: []string{"Del Bueno", "pidió pan"}},
		text: {Skip: []string{"words"}},
	} {
		if got := simplified(t, frozen(t, o), text).Text(); got != want {
			t.Errorf("%+v:\n got %q\nwant %q", o, got, want)
		}
	}
	for _, o := range []simplify.Options{{Skip: []string{"swop"}}, {Profile: "bolt"}} {
		if _, err := simplify.New(frozen(t, simplify.Options{}).Pipeline(), o); !errors.As(err, new(simplify.OptionError)) || !strings.Contains(err.Error(), "did you mean") {
			t.Errorf("%+v: %v", o, err)
		}
	}
}

func TestReportsCountCodePoints(t *testing.T) {
	result := simplified(t, frozen(t, simplify.Options{}), "Llovió aquí. Ñoño compró pan hoy.")
	want := prose.Sentence{
		Start: 13, End: 33, Original: "Ñoño compró pan hoy.", Simplified: "Ñoño compró arroz hoy.",
		Changes: []prose.Change{{
			ID: "swap-25", Kind: "swap", Stage: "words", Rule: "swap", Source: "words.rl:3", Before: "pan", After: "arroz",
			Start: 25, End: 28, AfterStart: 12, AfterEnd: 17,
		}},
		Flags: []prose.Flag{{Kind: "vague", Rule: "note", Source: "words.rl:16", Text: "hoy", Start: 29, End: 32}},
	}
	if diff := cmp.Diff(want, result.Sentences[1]); diff != "" {
		t.Error(diff)
	}
}

func TestThePassOverADocument(t *testing.T) {
	for _, c := range []struct{ text, attribute, want string }{
		{`Dijo "sí. Vamos" y salió.`, "quoted", "sí . Vamos"},
		{"Dijo: «Vamos ya.\n»Es tarde». Y salió.", "quoted", "Vamos ya . Es tarde"},
		{`Vende tubos de 2" y de 3½”. Dijo "quedan 4" ayer.`, "quoted", "quedan 4"},
		{"Es el 'nuevo' plan de O'Neill.", "quoted", "nuevo"},
		{"El plan —muy caro— salió (al fin) en 1990-1991.", "bracketed", "muy caro a el fin"},
		{"La Agencia de Salud Rural (ASR) abrió.\nLa ASR y la XYZ crecen.", "expansion", "ASR=Agencia de Salud Rural"},
		{"El plan de ayer (ASR) abrió.\nLa ASR crece.", "expansion", ""},
	} {
		var blocks []prose.Block
		for line := range strings.SplitSeq(c.text, "\n") {
			blocks = append(blocks, prose.Block{Text: line})
		}
		var got []string
		for passage, err := range frozen(t, simplify.Options{}).Analyse(t.Context(), parallel.Items(blocks)) {
			if err != nil {
				t.Fatal(err)
			}
			for _, sentence := range passage.Sentences {
				for _, n := range sentence.Input.Nodes {
					if value := n.Get(c.attribute); value != "" {
						got = append(got, strings.TrimSuffix(n.Form+"="+value, "=yes"))
					}
				}
			}
		}
		if got := strings.Join(got, " "); got != c.want {
			t.Errorf("%s: %s is on %q, want %q", c.text, c.attribute, got, c.want)
		}
	}
}

func TestASentenceInCapitalsGetsAWarning(t *testing.T) {
	for text, want := range map[string]bool{
		"LA OFICINA ABRE EL LUNES Y CIERRA EL MARTES.": true,
		"TÍTULO II DE LOS DERECHOS Y DEBERES":          false,
		"NO FUMAR.":                                    false,
		"La ONU, la OMS, la UE y la OTAN firman.":      false,
	} {
		warnings := simplified(t, frozen(t, simplify.Options{}), text).Sentences[0].Warnings
		if slices.Contains(warnings, simplify.CapitalsWarning) != want {
			t.Errorf("%s: %q", text, warnings)
		}
	}
}
