package rewrite

import (
	"strings"
	"testing"

	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/matcher"
)

const testPatterns = `
pattern clause(?V) = [ ?V { Mood = Ind } ] conditions = [ not ?V nsubj-> ?S; ] or [ ?N { acl:relcl-> ?V } ]
pattern object(?V, ?O) = [ ?V { obj-> ?O } ]
pattern in_object(?W) = [ ?V { obj-> ?O { amod*-> ?W } } ]
pattern tagged(?X, ?tag) = [ ?X { upos = ?tag } ]
`

func find(t testing.TB, g *graph.Graph, pattern string) []matcher.Hit {
	t.Helper()
	leftside, conditions, _ := strings.Cut(pattern, " IF ")
	body, faults := syntax.ParseQuery("pattern", leftside, conditions)
	if err := faults.Err(); err != nil {
		t.Fatalf("%s: %v", pattern, err)
	}
	patterns, _ := syntax.Parse("patterns.rl", testPatterns)
	query, faults := matcher.CompileQuery(body, nil, []*syntax.File{patterns}, testEnv())
	if err := faults.Err(); err != nil {
		t.Fatalf("%s: %v", pattern, err)
	}
	hits, err := query.NewFinder().Find(g)
	if err != nil {
		t.Fatal(err)
	}
	return hits
}

func TestMatches(t *testing.T) {
	for _, c := range []struct{ input, pattern, want string }{
		{shop, `?X { upos = "NOUN" }`, "pan; leche"},
		{shop, `?X { upos = ADJ|CCONJ }`, "blanco; y"},
		{shop, `?X { form = /an/ }`, "pan; blanco"},
		{shop, `?X { upos = NOUN|VERB  Mood != Ind }`, "pan; leche"},
		{shop, `?X { Number = ?n  conj-> ?Y { Number = ?n } }`, "compra Sing vende"},
		{shop, `?X { upos = ?u  obj-> ?Y { upos = ?u } }`, ""},
		{shop, `?X { lemma in words }`, "pan; leche"},
		{relative, `?X { PronType = Rel }`, "que"},
		{relative, `?X { PronType = Int,Rel }`, "que"},
		{relative, `?X { PronType != Rel  upos = PRON }`, ""},
		{relative, `?X acl-> ?Y`, ""},
		{relative, `?X /^acl/-> ?Y`, "tren sale"},
		{shop, `?X { form = vende  ?r-> ?Y }`, "vende cc y; vende obj leche"},
		{shop, `?X { form = compra  conj|obj+-> ?Y }`, "compra pan; compra vende; compra leche"},
		{shop, `?X { form = vende  _*-> ?Y }`, "vende y; vende vende; vende leche"},
		{shop, `?X { upos = NOUN }  ?Y { upos = NOUN }`, "pan leche; leche pan"},
		{shop, `?X obj-> ?Y amod-> ?Z`, "compra pan blanco"},
		{shop, `?X { upos = VERB } IF not ?X nsubj-> ?S`, "vende"},
		{shop, `?X { upos = VERB } IF root(?X) or ?X.form = nada`, "compra"},
		{shop, `?X { upos = NOUN } IF ?Any { upos = NOUN  form = pan }`, "pan; leche"},
		{shop, `?X { upos = VERB } IF not (?X obj-> ?O and ?O amod-> ?A)`, "vende"},
		{shop, `?X { upos = VERB }  ?Y IF ?X ~ ?Y`, "compra pan; vende leche"},
		{shop, `?X { upos = VERB }  ?Y { upos = NOUN } IF ?Y << ?X`, "vende pan"},
		{shop, `?X IF words(?X) = 3`, "vende"},
		{shop, `?X { upos = VERB } IF first(?X).upos = CCONJ; last(?X) { form = leche }`, "vende"},
		{relative, `?X IF ?X.form > 9`, "12"},
		{relative, `?X { upos = NUM } IF ?X.Mood < 9 or ?X.Mood >= 9 or ?X.Mood = ?X.Tense`, ""},
		{relative, `?X { upos = NUM } IF ?X.Mood != ?X.Tense; mul(?X.form, 2) = 24`, "12"},
		{shop, `?X IF words::(?X.lemma).plain = comida; words::(?X.lemma).Gender = Fem`, "leche"},
		{shop, `?X { form = pan }  ?k <- words::(?X.lemma).kin`, "pan barra; pan bollo"},
		{shop, `?X { upos = VERB } IF text(?X) = "y vende leche"`, "vende"},
		{shop, `?X { upos = ADJ } IF (?X.Number ?? none) = none`, "blanco"},
		{shop, `?W { upos = NOUN|ADJ|PROPN } IF not in_object(?W)`, "Ana"},
		{shop, `?V { upos = VERB } IF not ?V { obj-> ?O { amod*-> ?W { upos = NOUN } } }`, ""},
		{shop, `clause(?V)`, "vende"},
		{relative, `clause(?V)`, "sale"},
		{shop, `object(?V, ?O) IF tagged(?O, NOUN); not ?O amod-> ?A`, "vende leche"},
		{shop, `?V { form = compra } IF object(?V, ?O) and ?O.form = pan`, "compra"},
	} {
		var got []string
		for _, hit := range find(t, sentence(t, c.input), c.pattern) {
			var values []string
			for _, b := range hit.Bindings {
				_, value, _ := strings.Cut(b.String(), " = ")
				values = append(values, value)
			}
			got = append(got, strings.Join(values, " "))
		}
		if got := strings.Join(got, "; "); got != c.want {
			t.Errorf("%s\n got %q\nwant %q", c.pattern, got, c.want)
		}
	}
}

func TestFunctions(t *testing.T) {
	for call, want := range map[string]string{
		`concat(?X.form, "-", 2)`:         "pan-2",
		`upper_first("ñu")`:               "Ñu",
		`lower_first(upper(?X.form))`:     "pAN",
		`cased_like("a ver", "Con")`:      "A ver",
		`cased_like("a ver", "CON")`:      "A VER",
		`cased_like("a ver", "A")`:        "A ver",
		`cased_like("la ONU", "con")`:     "la ONU",
		`length("año")`:                   "3",
		`add(0.1, 0.2)`:                   "0.3",
		`sub(2, 2)`:                       "0",
		`div(1, 0) ?? none`:               "none",
		`add(?X.form, 1) ?? none`:         "none",
		`mod(1999, 100)`:                  "99",
		`replace(?X.form, /^(p)a/, "$1")`: "pn",
		`replace(?X.form, /z/, a) ?? no`:  "no",
		`concat(label(?X), position(?X))`: "obj3",
		`text(?X .. last(?X))`:            "pan blanco",
	} {
		g := run(t, sentence(t, shop), copying+rule("r", `?X { form = pan } => ?X { out = `+call+` }`)).Graph
		if got := g.Nodes[2].Get("out"); got != want {
			t.Errorf("%s = %q, want %q", call, got, want)
		}
	}
}

func TestClosestGivesTheCauseOfEachAlternative(t *testing.T) {
	g := sentence(t, shop)
	body := `?V { form = compra } IF (not ?V { nsubj-> ?S { form = Eva } } and ?V.lemma = x) or ?V.upos = NOUN; => `
	grammar := chainOf(t, copying+rule("r", body)).Stages[0].Grammar
	failure := grammar.Closest(grammar.Rules[0], g, g).Failures[0]
	if failure.Cause.Test != "?V.lemma = x" || len(failure.Others) != 1 || failure.Others[0].Test != "?V.upos = NOUN" {
		t.Errorf("the cause is %q, and the others are %v", failure.Cause.Test, failure.Others)
	}
}

func TestClosest(t *testing.T) {
	for body, want := range map[string]string{
		`?V { upos = VERB  conj-> ?W { Mood = Sub } } => `:          "?W = vende: Mood is Ind, test.rl:2",
		`?V { form = vende  nsubj-> ?S } => `:                       "?V = vende: it has no such edge, only cc y; obj leche, test.rl:2",
		`?V { form = vende } IF root(?V); => `:                      "?V = vende: it is the conj of compra, test.rl:2",
		`?V { form = compra } IF not position(?V) < words(?V); => `: "position(?V) is 2, and words(?V) is 8, so position(?V) < words(?V) holds, which the condition forbids, test.rl:2",
		`?V { form = vende  obj-> ?O } IF ?O << ?V; => `:            "?V = vende is not after ?O = leche, test.rl:2",
		`?V { form = compra } IF not ?V nsubj-> ?S; => `:            "?V = compra, ?S = Ana: nsubj-> ?S holds, which the condition forbids, test.rl:2",
		`?V { form = pan  amod-> ?A } IF ?A.Gender = Masc; => `:     "?A = blanco: it has no Gender, test.rl:2",
		`?N { upos = NOUN  amod-> ?A } IF ?N.form != pan; => `:      "?N = pan: form is pan, test.rl:2",
		`?V { form = pan } => `:                                     "",
	} {
		g, got := sentence(t, shop), ""
		grammar := chainOf(t, copying+rule("r", body)).Stages[0].Grammar
		if miss := grammar.Closest(grammar.Rules[0], g, g); miss != nil {
			got = miss.Failures[0].String()
		}
		if got != want {
			t.Errorf("%s\n got %q\nwant %q", body, got, want)
		}
	}
}
