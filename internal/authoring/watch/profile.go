package watch

import (
	"cmp"
	"iter"
	"slices"
	"time"

	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/record"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/simplify"
)

// Profile is what each rule costs on a corpus.
type Profile struct {
	Sentences int `json:"sentences"`
	Words     int `json:"words"`
	// Time is that of the stages as a whole, without reading or parsing.
	Time time.Duration `json:"nanoseconds"`
	// Rules are all those of the stages that ran, the slowest first.
	Rules []*RuleProfile `json:"rules"`
}

// RuleProfile is one rule's part of a profile.
type RuleProfile struct {
	Rule   string `json:"rule"`
	Source string `json:"source"`
	// Tries counts the words at which a search started. Of its Matches, some were Applied. Vetoes counts the changes that it took back.
	Tries   int `json:"tries"`
	Matches int `json:"matches"`
	Applied int `json:"applied"`
	Vetoes  int `json:"vetoes"`
	// Time is that of its searches.
	Time time.Duration `json:"nanoseconds"`
}

// Measure streams a corpus through the stages on one core.
func Measure(s *simplify.Simplifier, passages iter.Seq2[*simplify.Passage, error]) (Profile, error) {
	p := Profile{Rules: []*RuleProfile{}}
	rules := map[*resolve.Rule]*RuleProfile{}
	timer := func(rule *resolve.Rule, spent time.Duration) {
		rules[rule].Tries++
		rules[rule].Time += spent
	}
	timed := s.Chain()
	for i := range timed.Stages {
		stage := &timed.Stages[i]
		if stage.Builtin != nil {
			stage.Builtin = stage.Builtin.Timed(timer)
		}
		for _, rule := range stage.Rules() {
			if !s.Skips(stage.Name) && !s.Skips(rule.Kind) {
				rules[rule] = &RuleProfile{Rule: stage.Name + "/" + rule.Name, Source: rule.Source()}
				p.Rules = append(p.Rules, rules[rule])
			}
		}
	}
	runner := s.WithChain(timed).NewRunner(rewrite.Options{Timer: timer})
	for passage, err := range passages {
		if err != nil {
			return p, err
		}
		for _, sentence := range passage.Sentences {
			began := time.Now()
			outcome := s.Run(runner, sentence)
			p.Time = p.Time + time.Since(began)
			p.Sentences = p.Sentences + 1
			p.Words = p.Words + len(sentence.Input.Nodes)
			for _, f := range outcome.Firings {
				rules[f.Rule].Matches++
				if f.Status == record.Applied {
					rules[f.Rule].Applied++
				}
			}
			for _, veto := range outcome.Vetoes {
				rules[veto.Firing.Rule].Matches++
				rules[veto.Firing.Rule].Vetoes++
			}
			runner.Recycle()
		}
	}
	slices.SortStableFunc(p.Rules, func(a, b *RuleProfile) int { return cmp.Compare(b.Time, a.Time) })
	return p, nil
}
