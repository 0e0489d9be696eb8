package rewrite

import "testing"

// The matcher remembers which rules start at a form, the texts of phrases, and what regexps gave.
// Each case asks again after something has changed.
func TestWhatIsRememberedFollowsTheGraph(t *testing.T) {
	const rename = `?X { form = pan } => ?X { form = panecillo }`
	for name, c := range map[string]struct {
		stages []string
		want   string
	}{
		"a regexp on a new form": {
			[]string{rename, `?X { form = /illo$/ } => ?X { seen = yes }`},
			"Compra(obj:panecillo{seen=yes}(amod:tierno))",
		},
		"a regexp or a word": {
			[]string{`?X IF ?X.form = /^C/ or ?X.form = tierno; => ?X { seen = yes }`},
			"Compra{seen=yes}(obj:pan(amod:tierno{seen=yes}))",
		},
		"a regexp or another attribute": {
			[]string{`?X IF ?X.form = /^C/ or ?X.upos = NOUN; => ?X { seen = yes }`},
			"Compra{seen=yes}(obj:pan{seen=yes}(amod:tierno))",
		},
		"a negated regexp": {
			[]string{`?X { form != /n/ } => ?X { seen = yes }`},
			"Compra{seen=yes}(obj:pan(amod:tierno))",
		},
		"a regexp on another word": {
			[]string{`?X ~ ?Y { form = /^t/ } => ?X { seen = yes }`},
			"Compra(obj:pan{seen=yes}(amod:tierno))",
		},
		"the text of a changed phrase": {
			[]string{`?X IF text(?X) = /^panecillo tierno$/; => ?X { early = yes }`, rename, `?X IF text(?X) = /^panecillo tierno$/; => ?X { late = yes }`},
			"Compra(obj:panecillo{late=yes}(amod:tierno))",
		},
		"a phrase and a span from one word": {
			[]string{`?X { form = pan } => ?X { a = text(?X)  b = text(?X .. ?X) }`},
			"Compra(obj:pan{a=pan tierno}{b=pan}(amod:tierno))",
		},
		"one text with two replacements": {
			[]string{`?X { upos = NOUN|ADJ } => ?X { a = replace("ab", /b/, ?X.form) }`},
			"Compra(obj:pan{a=apan}(amod:tierno{a=atierno}))",
		},
	} {
		var sources []string
		for _, stage := range c.stages {
			sources = append(sources, copying+rule("r", stage))
		}
		runner := chainOf(t, sources...).NewRunner(Options{})
		for range 2 {
			outcome := runner.Run(sentence(t, "Compra/VERB/0/root pan/NOUN/1/obj tierno/ADJ/2/amod"), Decisions{})
			if got := shape(outcome.Graph); got != c.want || outcome.Err != nil {
				t.Errorf("%s:\n got %s (%v)\nwant %s", name, got, outcome.Err, c.want)
			}
			runner.Recycle()
		}
	}
}
