package explain

import (
	"cmp"
	"context"
	"slices"

	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/record"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/simplify"
)

// Nearest returns the verdicts on the rules that came nearest to matching a sentence, the nearest first.
// It looks at those that would begin a change: the rules that have a kind or, if none has, all.
// Its only error is the context's.
func Nearest(ctx context.Context, s *simplify.Simplifier, sentence *simplify.Sentence, limit int) ([]Verdict, error) {
	stages := s.Pipeline().Chain.Stages
	hasKinds := slices.ContainsFunc(stages, func(stage rewrite.Stage) bool {
		return stage.Grammar != nil && slices.ContainsFunc(stage.Rules(), func(rule *resolve.Rule) bool { return rule.Kind != "" })
	})
	var verdicts []Verdict
	for i := range stages {
		stage := &stages[i]
		steps := slices.DeleteFunc(slices.Clone(sentence.Outcome.Steps), func(step rewrite.Step) bool { return step.Index != i })
		for _, rule := range stage.Rules() {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			if rule.Syntax == nil || hasKinds && rule.Kind == "" || s.Skips(rule.Kind) || hasMatched(sentence.Outcome, rule) {
				continue
			}
			v := Verdict{Rule: rule.Name, Source: rule.Source(), Stage: stage.Name, Matches: []Match{}}
			v.findClosest(stage, rule, steps)
			if len(v.Closest) > 0 {
				verdicts = append(verdicts, v)
			}
		}
	}
	slices.SortStableFunc(verdicts, func(a, b Verdict) int { return cmp.Compare(b.score, a.score) })
	return verdicts[:min(len(verdicts), limit)], nil
}

func hasMatched(outcome *rewrite.Outcome, rule *resolve.Rule) bool {
	return slices.ContainsFunc(outcome.Firings, func(f *record.Firing) bool { return f.Rule == rule })
}
