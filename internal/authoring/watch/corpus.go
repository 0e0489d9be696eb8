package watch

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"example.org/llano/engine/incremental"
	"example.org/llano/engine/record"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
)

// batchSize is how many sentences a core takes at a time.
const batchSize = 64

// Simplify takes sentences through the stages, and returns copies with their results. With a revision,
// they hold the traced outcomes of the pipeline that it revises.
func Simplify(ctx context.Context, s *simplify.Simplifier, jobs int, sentences []*simplify.Sentence, revision *incremental.Revision) ([]*simplify.Sentence, error) {
	done := make([]*simplify.Sentence, 0, len(sentences))
	batches := parallel.Items(slices.Collect(slices.Chunk(sentences, batchSize)))
	for batch, err := range parallel.Map(ctx, jobs, batches, func() func([]*simplify.Sentence) ([]*simplify.Sentence, error) {
		runner := incremental.NewRunner(s.NewRunner(rewrite.Options{}))
		return func(batch []*simplify.Sentence) ([]*simplify.Sentence, error) {
			batch = slices.Clone(batch)
			for i, old := range batch {
				batch[i] = s.Conclude(old, s.Rerun(runner, old, revision, old.Outcome))
			}
			return batch, ctx.Err()
		}
	}) {
		if err != nil {
			return nil, err
		}
		done = append(done, batch...)
	}
	return done, ctx.Err()
}

// Difference is what two grammars do differently to a corpus.
type Difference struct {
	// Sentences counts the corpus, Simplified those that the new grammar changes, and Changed those on which the two differ.
	Sentences  int `json:"sentences"`
	Simplified int `json:"simplified"`
	Changed    int `json:"changed"`
	// Rules lists each rule that fires in either, those with most changed sentences first.
	Rules []RuleDifference `json:"rules"`
	// Warnings are those of the new grammar: ties, and stages that failed.
	Warnings []string `json:"warnings,omitempty"`
}

// RuleDifference is one rule's part in a difference.
type RuleDifference struct {
	// Rule is the stage and the name, as in "apply/split_verbs".
	Rule        string `json:"rule"`
	Source      string `json:"source"`
	Fired       int    `json:"fired"`
	FiredBefore int    `json:"fired_before"`
	// Changed counts the changed sentences in which this rule is the first to do something else.
	Changed   int               `json:"changed"`
	Sentences []ChangedSentence `json:"sentences,omitempty"`
}

// ChangedSentence is a sentence with its old and its new result.
type ChangedSentence struct {
	// Number counts from 1 in the corpus.
	Number   int    `json:"number"`
	Original string `json:"original"`
	Before   string `json:"before"`
	After    string `json:"after"`
	// The flags are those that only one of the results has.
	FlagsBefore []string `json:"flags_before,omitempty"`
	FlagsAfter  []string `json:"flags_after,omitempty"`
}

// Compare compares two results of one corpus, the newer by p. An old sentence that has no outcome stands for its input.
func Compare(p *pipeline.Pipeline, old, now []*simplify.Sentence) Difference {
	d := Difference{Sentences: len(now), Rules: []RuleDifference{}}
	rules := map[[2]string]*RuleDifference{}
	entry := func(f *record.Firing) *RuleDifference {
		key := [2]string{f.Stage, f.Rule.Name}
		if rules[key] == nil {
			rules[key] = &RuleDifference{Rule: f.Stage + "/" + f.Rule.Name, Source: f.Rule.Pos.Short()}
		}
		return rules[key]
	}
	for i, sentence := range now {
		for _, f := range fired(sentence) {
			entry(f).Fired++
		}
		if sentence.Report.Simplified != sentence.Report.Original {
			d.Simplified++
		}
		for _, warning := range sentence.Report.Warnings {
			d.Warnings = append(d.Warnings, fmt.Sprintf("sentence %d: %s", i+1, warning))
		}
	}
	for i, sentence := range old {
		for _, f := range fired(sentence) {
			entry(f).FiredBefore++
		}
		c := ChangedSentence{
			Number: i + 1, Original: sentence.Input.Text, Before: OneLine(sentence.Input.Text), After: OneLine(now[i].Report.OneLine()),
			FlagsBefore: flagsOnlyIn(sentence, now[i]), FlagsAfter: flagsOnlyIn(now[i], sentence),
		}
		if sentence.Outcome != nil {
			c.Before = OneLine(sentence.Report.OneLine())
		}
		if c.Before != c.After || c.FlagsBefore != nil || c.FlagsAfter != nil {
			rule := entry(causeOf(p.Chain.Stages, sentence, now[i]))
			rule.Sentences = append(rule.Sentences, c)
			rule.Changed = rule.Changed + 1
			d.Changed = d.Changed + 1
		}
	}
	for rule := range maps.Values(rules) {
		d.Rules = append(d.Rules, *rule)
	}
	slices.SortFunc(d.Rules, func(a, b RuleDifference) int { return cmp.Or(b.Changed-a.Changed, cmp.Compare(a.Rule, b.Rule)) })
	return d
}

// Limited returns the difference with at most n sentences for each rule and n warnings, or all if n is 0.
func (d Difference) Limited(n int) Difference {
	if n > 0 {
		d.Rules = slices.Clone(d.Rules)
		d.Warnings = d.Warnings[:min(n, len(d.Warnings))]
		for i, rule := range d.Rules {
			d.Rules[i].Sentences = rule.Sentences[:min(n, len(rule.Sentences))]
		}
	}
	return d
}

// fired returns the firings that shaped a result: those that took a change back, and those that were applied.
func fired(s *simplify.Sentence) (firings []*record.Firing) {
	if s.Outcome == nil {
		return nil
	}
	for _, veto := range s.Outcome.Vetoes {
		if veto.Firing.Status == record.Refused {
			firings = append(firings, veto.Firing)
		}
	}
	return append(firings, applied(s)...)
}

func applied(s *simplify.Sentence) (firings []*record.Firing) {
	if s.Outcome == nil || s.Outcome.Err != nil {
		return nil
	}
	for _, f := range s.Outcome.Firings {
		if f.Status == record.Applied {
			firings = append(firings, f)
		}
	}
	return firings
}

func flagsOnlyIn(s, other *simplify.Sentence) []string {
	if len(s.Report.Flags) == 0 {
		return nil
	}
	var only []string
	others := flags(other)
	for _, flag := range flags(s) {
		if !slices.Contains(others, flag) {
			only = append(only, flag)
		}
	}
	return only
}

func flags(s *simplify.Sentence) (texts []string) {
	for _, flag := range s.Report.Flags {
		texts = append(texts, flag.Kind+": "+flag.Text)
	}
	return texts
}
