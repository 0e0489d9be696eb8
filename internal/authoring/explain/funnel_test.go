package explain

import (
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/matcher"
	"example.org/llano/internal/authoring/golden"
	"example.org/llano/internal/authoring/search"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func matchesOf(compiler matcher.Compiler, rule *resolve.Rule, g *graph.Graph) map[string]bool {
	var index matcher.Index
	var searcher matcher.Searcher
	index.Add(compiler.Rule(rule))
	searcher.SetGraph(resolve.Source, g)
	keys := map[string]bool{}
	for _, match := range searcher.Search(&index) {
		keys[keyOf(searcher.Bindings(rule.Variables, &match))] = true
	}
	return keys
}

// TestTheFunnelAgreesWithTheEngine holds, for each Spanish rule, the matches that pass against those that the
// engine finds, and those that one condition stops against what the engine finds without it.
func TestTheFunnelAgreesWithTheEngine(t *testing.T) {
	p := must(pipeline.Load("es"))
	usual := must(simplify.New(p, simplify.Options{Trace: true, NoProfile: true}))
	passed, stopped := 0, 0
	for _, unit := range must(golden.Load(p, nil)).Units {
		if unit.Rule == nil || unit.Rule.Syntax == nil || unit.Rule.HasContext || len(unit.File.Cases) == 0 {
			continue
		}
		s := usual
		if stage := path.Dir(unit.Name); usual.Skips(stage) {
			s = must(simplify.New(p, simplify.Options{Trace: true, NoProfile: true, Profile: stage}))
		}
		cases := unit.File.Cases
		text := strings.Join([]string{cases[0].Sentence, cases[len(cases)/2].Sentence, cases[len(cases)-1].Sentence}, " ")
		f := must(newSubject(s, FunnelOptions{Rule: unit.Name})).newFollower()
		for sentence, err := range simplify.Sentences(s.Rewrite(t.Context(), s.Analyse(t.Context(), parallel.Items([]prose.Block{{Text: text}})))) {
			steps := search.StepsOf(must(sentence, err).Outcome, f.stage)
			if len(steps) == 0 {
				continue
			}
			matches := must(f.sift(steps[:1]))
			for condition := -1; condition < len(f.sieve.Conditions); condition++ {
				want, rule := map[string]bool{}, f.rule
				for _, m := range matches {
					if m.passes || slices.Contains(m.stoppedBy, condition) {
						want[keyOf(m.bindings)] = true
					}
				}
				if condition < 0 {
					passed += len(want)
				} else if len(matches) == 0 {
					break
				} else {
					rule = f.sieve.Without(condition)
				}
				if got := matchesOf(matcher.NewCompiler(p.Env), rule, steps[0].Before); !maps.Equal(got, want) {
					t.Errorf("%s without condition %d, on %q: the engine has %d matches, and the funnel %d", unit.Name, condition, sentence.Input.Text, len(got), len(want))
				}
			}
			for _, m := range matches {
				stopped += len(m.stoppedBy)
			}
		}
	}
	if passed == 0 || stopped == 0 {
		t.Errorf("%d matches passed and %d were stopped, which tests too little", passed, stopped)
	}
}
