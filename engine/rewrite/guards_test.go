package rewrite

import (
	"strings"
	"testing"

	"example.org/llano/dsl/resolve"
)

const guardPatterns = `
pattern bare(?Word) = [ ?Word ] conditions = [ not ?Word amod-> ?Adjective; ]
pattern bare_object(?Verb) = [ ?Verb ] conditions = [ not (?Verb obj-> ?Object and not bare(?Object)); ]
pattern unlike(?Word, ?lemma) = [ ?Word ] conditions = [ not ?Word _-> ?Other { lemma = ?lemma }; ]
pattern apart(?A, ?B) = [ ?A ] conditions = [ not ?A _*-> ?Between _*-> ?B; ]
`

// A `not` is resolved once for all its calls, and each must still get its own answer.
func TestCallsShareAGuardButNotItsBindings(t *testing.T) {
	const words = "Compra/VERB/0/root pan/NOUN/1/obj tierno/ADJ/2/amod y/CCONJ/5/cc vende/VERB/1/conj leche/NOUN/5/obj"
	cases := []struct{ match, want string }{
		{`?X { upos = NOUN } IF bare(?X);`, "leche"},
		{`?X obj-> ?Y IF bare(?Y);`, "vende"},
		{`?X { upos = VERB } IF bare_object(?X);`, "vende"},
		{`?X { upos = VERB } IF not bare_object(?X) and bare(?X);`, "Compra"},
		{`?X { upos = VERB } IF unlike(?X, pan);`, "vende"},
		{`?X { upos = VERB } IF unlike(?X, leche);`, "Compra"},
		{`?X { upos = VERB } ?Y { form = tierno } IF apart(?X, ?Y);`, "vende"},
		{`?X { upos = VERB } IF apart(?X, ?X);`, ""},
	}
	source := copying + guardPatterns
	for i, c := range cases {
		name := string(rune('a' + i))
		source += rule(name, c.match+" => ?X { "+name+" = yes }")
	}
	g := run(t, sentence(t, words), source).Graph
	for i, c := range cases {
		var marked []string
		for _, node := range g.Nodes {
			if node.Get(string(rune('a'+i))) != "" {
				marked = append(marked, node.Form)
			}
		}
		if got := strings.Join(marked, " "); got != c.want {
			t.Errorf("%s matches %q, want %q", c.match, got, c.want)
		}
	}
}

func TestAGuardIsExplainedWithTheNamesOfItsCaller(t *testing.T) {
	input := sentence(t, shop)
	stage := chainOf(t, copying+guardPatterns+rule("r", `?Bread { form = pan } IF bare(?Bread); => refuse`)).Stages[0]
	const want = "?Bread = pan, ?Adjective = blanco"
	if miss := stage.Closest(stage.Rules()[0], input, input); miss == nil || !strings.Contains(miss.Failures[0].Found, want) {
		t.Errorf("got %+v, want %s", miss, want)
	}
}

// A large grammar passes over a guard if the sentence lacks its words, which an earlier stage may have written.
func TestAGuardSeesWhatAnEarlierStageWrote(t *testing.T) {
	large := rule("large", `?X IF `+strings.Repeat("?X.upos = X; ", 50)+"=> refuse")
	guarded := copying + large + rule("r", `?X { form = pan } IF not ?X _-> ?Y { lemma = duro }; => ?X { fresh = yes }`)
	harden := copying + rule("r", `?X { form = blanco } => ?X { lemma = duro }`)
	if got := run(t, sentence(t, shop), guarded).Graph.Nodes[2].Get("fresh"); got != "yes" {
		t.Errorf("with no such lemma, got %q", got)
	}
	if got := run(t, sentence(t, shop), copying+large, harden, guarded).Graph.Nodes[2].Get("fresh"); got != "" {
		t.Errorf("with that lemma, got %q", got)
	}
}

func TestAStageMaySkipOtherRulesInEachSentence(t *testing.T) {
	chain := chainOf(t, copying+rule("a", `?X { form = pan } => ?X { a = yes }`)+rule("b", `?X { form = pan } => ?X { b = yes }`))
	var skipped string
	chain.Stages[0].SkipRule = func(r *resolve.Rule) bool { return r.Name == skipped }
	runner := chain.NewRunner(Options{})
	for name, other := range map[string]string{"a": "b", "b": "a"} {
		skipped = name
		bread := runner.Run(sentence(t, shop), Decisions{}).Graph.Nodes[2]
		if bread.Get(name) != "" || bread.Get(other) != "yes" {
			t.Errorf("without the rule %s, got %v", name, bread.Attrs)
		}
	}
}
