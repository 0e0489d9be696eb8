package rewrite

import (
	"slices"
	"strings"
	"testing"

	"example.org/llano/engine/record"
)

func TestChanges(t *testing.T) {
	replace := copying + rule("replace kind word", `?X { upos = NOUN } => ?X { form = upper(?X.form)  done = yes }`)
	const onlyLeche = "Ana compra pan blanco y vende LECHE."
	for name, c := range map[string]struct {
		mend, want string
		changes    []string
	}{
		"a reader joins":        {rule("mend", `?X { done = yes  amod-> ?A } => ?A { form = BLANCO }`), "Ana compra PAN BLANCO y vende LECHE.", []string{"replace-3", "replace-7"}},
		"refuse takes it back":  {rule("mend", `?X { done = yes  amod-> ?A } => refuse`), onlyLeche, []string{"replace-7"}},
		"so does a lack":        {rule("mend", `?X { done = yes  amod-> ?A } => ?A { form = ?A.Gender }`), onlyLeche, []string{"replace-7"}},
		"so does a tie":         {rule("a", `?X { done = yes  amod-> ?A } => ?A { form = a }`) + rule("b", `?X { done = yes  amod-> ?A } => ?A { form = b }`), onlyLeche, []string{"replace-7"}},
		"a form is read too":    {rule("mend", `?X { form = PAN } => refuse`), onlyLeche, []string{"replace-7"}},
		"a stranger is its own": {rule("other", `?X { form = y } => ?X { form = e }`), "Ana compra PAN blanco e vende LECHE.", []string{"replace-3", "replace-7", "other-5"}},
	} {
		outcome := run(t, sentence(t, shop), replace, copying+c.mend)
		var keys []string
		for _, change := range outcome.Changes() {
			keys = append(keys, change.Key)
		}
		if got := outcome.Graph.String(); got != c.want || !slices.Equal(keys, c.changes) {
			t.Errorf("%s: got %q with %q", name, got, keys)
		}
	}

	chain := chainOf(t, replace)
	rejecting := Decisions{Rejected: func(id record.Identity) bool { return id == record.Identity{Kind: "word", Place: 2} }}
	if got := chain.NewRunner(Options{}).Run(sentence(t, shop), rejecting).Graph.String(); got != onlyLeche {
		t.Errorf("with a change rejected: %q", got)
	}
	input := sentence(t, shop)
	if chain.NewRunner(Options{SkipKinds: map[string]bool{"word": true}}).Run(input, Decisions{}).Graph != input {
		t.Error("a skipped kind made a change")
	}
}

// docs/architecture.md follows this rule.
func TestTheWalkThrough(t *testing.T) {
	drop := copying + rule("drop_adjective kind trim", `?Verb { obj-> ?Noun { amod-> ?Adjective { lemma = blanco } } }`+
		` IF not ?Adjective advmod-> ?Degree; => delete ?Adjective  ?Noun { mark = bare }`)
	input := sentence(t, "Ana/PROPN/2/nsubj compra/VERB/0/root pan/NOUN/2/obj blanco/ADJ/3/amod ./PUNCT/2/punct")
	if got := run(t, input, drop).Graph.String(); got != "Ana compra pan." {
		t.Errorf("got %q", got)
	}
	vetoed := run(t, input, drop, copying+rule("r", "?X { mark = bare } => refuse"))
	if vetoed.Graph != input || len(vetoed.Vetoes) != 1 || vetoed.Vetoes[0].Change.Key != "drop_adjective-3-4" {
		t.Errorf("got %q, with the vetoes %v", vetoed.Graph, vetoed.Vetoes)
	}
}

func TestAGroupRepeatsUntilNothingChanges(t *testing.T) {
	mark := copying + rule("mark", `?X { upos != PUNCT }  ?P { upos = PUNCT } IF ?X ~ ?P; not root(?X); not ?X.mark; => ?X { mark = yes }`)
	cut := copying + rule("cut", `?X { mark = yes } => delete word ?X`)
	for repeat, want := range map[int]string{2: "Ana compra pan blanco y.", 50: "Ana compra."} {
		chain := chainOf(t, mark, cut)
		chain.Stages[0].Group, chain.Stages[0].Repeat = 2, repeat
		outcome := chain.NewRunner(Options{Trace: true}).Run(sentence(t, shop), Decisions{})
		if got := outcome.Graph.String(); got != want || len(outcome.Steps) != 2*min(repeat, 6) {
			t.Errorf("repeat %d: %q after %d steps", repeat, got, len(outcome.Steps))
		}
	}
}

func TestResumeAgreesWithRun(t *testing.T) {
	first := copying + rule("replace kind word", `?X { upos = NOUN } => ?X { form = upper(?X.form) }`)
	input := sentence(t, shop)
	old := run(t, input, first, copying)
	for _, body := range []string{`?X { form = PAN } => delete ?X`, `?X { form = PAN } => refuse`} {
		chain := chainOf(t, first, copying+rule("later", body))
		got, want := chain.NewRunner(Options{Trace: true}).Resume(old, input, 1), chain.NewRunner(Options{}).Run(input, Decisions{})
		if written(t, got.Graph) != written(t, want.Graph) || len(got.Changes()) != len(want.Changes()) {
			t.Errorf("%s: resumed to %q, ran to %q", body, got.Graph, want.Graph)
		}
	}
}

func TestAnEmptyTargetIsBuiltInRounds(t *testing.T) {
	node := rule("node", `?Xl { upos = VERB|NOUN|PROPN } => ?Xr { <=> ?Xl  form = upper(?Xl.form) }`)
	edge := rule("edge", `?Xl { ?r-> ?Yl } => rc:?Xr { rc:<=> ?Xl  ?r-> rc:?Yr { rc:<=> ?Yl } }`)
	third := rule("third", `?Xl { form = pan } => rc:?Vr { rc:obj-> rc:?Xr { rc:<=> ?Xl  round = 3 } }`)
	endless := rule("once", `?Xl { form = Ana } => rc:?Xr { rc:<=> ?Xl  twin-> ?Yr { <=> ?Xl  form = YO } }`)
	if got, want := shape(run(t, sentence(t, shop), node+edge+third+endless).Graph),
		"COMPRA(nsubj:ANA(twin:YO) obj:PAN{round=3} conj:VENDE(obj:LECHE))"; got != want {
		t.Errorf(" got %s\nwant %s", got, want)
	}
	late := rule("late priority 9", `?Xl { form = pan } => rc:?Xr { rc:<=> ?Xl  form = tarde }`)
	if got := run(t, sentence(t, shop), node+late).Graph.String(); !strings.Contains(got, "PAN") {
		t.Errorf("a later round overwrote an earlier one: %s", got)
	}
}
