package rewrite

import (
	"slices"
	"testing"

	"example.org/llano/engine/record"
)

func TestDoubts(t *testing.T) {
	const shout = `?X { upos = NOUN } => ?X { form = upper(?X.form)  done = yes }`
	replace := copying + rule("replace kind word", shout)
	doubtPan := rule("wary", `?X { done = yes  amod-> ?A } => doubt meaning`)
	const none, onlyPan = "Ana compra pan blanco y vende leche.", "Ana compra PAN blanco y vende leche."
	const onlyLeche, both = "Ana compra pan blanco y vende LECHE.", "Ana compra PAN blanco y vende LECHE."
	for name, c := range map[string]struct {
		stages []string
		want   string
		trials []string
	}{
		"by a later stage":  {[]string{replace, copying + doubtPan}, onlyLeche, []string{both}},
		"by two matches":    {[]string{replace, copying + rule("wary", `?X { done = yes } => doubt meaning`)}, none, []string{onlyPan, onlyLeche}},
		"by its own opener": {[]string{copying + rule("replace kind word", shout+"  doubt meaning")}, none, []string{onlyPan, onlyLeche}},
		"refused at once":   {[]string{replace, copying + doubtPan + rule("no", `?X { form = PAN } => refuse`)}, onlyLeche, nil},
		"refused later":     {[]string{replace, copying + doubtPan, copying + rule("no", `?X { form = PAN } => refuse`)}, onlyLeche, []string{onlyLeche}},
		"it wins no clash": {
			[]string{replace + rule("bold priority 1 kind risk", `?X { form = pan } => ?X { form = oro }  doubt meaning`)},
			both, []string{"Ana compra oro blanco y vende LECHE."},
		},
		"it hides no twin": {[]string{replace + rule("bold priority 1 kind risk", shout+"  doubt meaning")}, both, []string{both, both}},
		"it causes no veto": {
			[]string{replace, copying + rule("no", `?X { form = PAN } << ?Y { form = LECHE } => refuse`), copying + doubtPan},
			onlyLeche, []string{onlyPan},
		},
	} {
		chain := chainOf(t, c.stages...)
		input := sentence(t, shop)
		outcome := chain.NewRunner(Options{Suggest: true}).Run(input, Decisions{})
		var trials []string
		for _, trial := range outcome.Trials {
			trials = append(trials, trial.Outcome.Graph.String())
			accepted := chain.NewRunner(Options{}).Run(input, accepting(Decisions{}, trial.Change.Identity))
			if accepted.Graph.String() != trial.Outcome.Graph.String() || accepted.Trials != nil {
				t.Errorf("%s: the trial gives %q, and accepting gives %q", name, trial.Outcome.Graph, accepted.Graph)
			}
		}
		if got := outcome.Graph.String(); got != c.want || !slices.Equal(trials, c.trials) {
			t.Errorf("%s: got %q, with the trials %q", name, got, trials)
		}
	}
}

func TestAcceptingAllTakesEveryStep(t *testing.T) {
	chain := chainOf(t, copying+rule("cut kind cut", `?X { upos != PUNCT } ~ ?P { upos = PUNCT } IF not root(?X); => delete word ?X`))
	chain.Stages[0].Group, chain.Stages[0].Repeat = 1, 50
	runner := chain.NewRunner(Options{SuggestKinds: map[string]bool{"cut": true}, Suggest: true})
	if trials := runner.Run(sentence(t, shop), Decisions{}).Trials; len(trials) != 1 || trials[0].Outcome.Graph.String() != "Ana compra pan blanco y vende." {
		t.Errorf("the trials are %v", trials)
	}
	if got := runner.Run(sentence(t, shop), AcceptAll).Graph.String(); got != "Ana compra." {
		t.Errorf("got %q", got)
	}
}

func TestAPlaceIsTheSameHoweverARuleIsWritten(t *testing.T) {
	for _, rightside := range []string{"detach ?B", "?B { mark = yes }  ?A { mark = no }", "?A { form = upper(?A.form) }  detach ?B", "delete ?And"} {
		outcome := run(t, sentence(t, shop), copying+rule("r kind split", "?A { conj-> ?B { cc-> ?And } } => "+rightside))
		if got := outcome.Changes()[0].Identity; got != (record.Identity{Kind: "split", Place: 4}) {
			t.Errorf("%s: got %v", rightside, got)
		}
	}
}
