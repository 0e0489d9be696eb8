package watch

import (
	"cmp"
	"fmt"
	"slices"

	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/record"
	"example.org/llano/engine/treediff"
	"example.org/llano/internal/authoring/verdicts"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
)

// Difference is what two grammars do differently to a corpus.
type Difference struct {
	// Sentences counts the corpus, Simplified those that the new grammar changes, and Changed those on which the two differ.
	Sentences  int `json:"sentences"`
	Simplified int `json:"simplified"`
	Changed    int `json:"changed"`
	// Reannotated counts the sentences of which the new grammar changes only the tree.
	Reannotated int `json:"reannotated,omitempty"`
	// Missing counts the matches that lack a value with the new grammar, and did not with the old.
	Missing int `json:"missing"`
	// Rules lists each rule that fires in either, those with most changed sentences first.
	Rules []RuleDifference `json:"rules"`
	// Warnings are those of the new grammar: ties, and stages that failed.
	Warnings []string `json:"warnings,omitempty"`
	// Verdicts is nil if the grammar has none.
	Verdicts *verdicts.Movement `json:"verdicts,omitempty"`
	// Gold is nil if the results are not scored.
	Gold *Score `json:"gold,omitempty"`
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
	// Missing counts its matches that have come to lack a value, and MissingValues lists them.
	Missing       int            `json:"missing,omitempty"`
	MissingValues []MissingValue `json:"missing_values,omitempty"`
}

// Place is a sentence of the corpus.
type Place struct {
	// Number counts from 1 in the whole corpus.
	Number   int    `json:"number"`
	Address  string `json:"address"`
	Original string `json:"original"`
}

// MissingValue is a match that was not applied for want of a value.
type MissingValue struct {
	Place
	Reason string `json:"reason"`
}

// ChangedSentence is a sentence with its old and its new result.
type ChangedSentence struct {
	Place
	Before string `json:"before"`
	After  string `json:"after"`
	// The flags are those that only one of the results has.
	FlagsBefore []string `json:"flags_before,omitempty"`
	FlagsAfter  []string `json:"flags_after,omitempty"`
	// So are the suggestions, each as the sentence that it gives.
	SuggestionsBefore []string `json:"suggestions_before,omitempty"`
	SuggestionsAfter  []string `json:"suggestions_after,omitempty"`
	// Tree says how the trees differ, if the texts do not.
	Tree []string `json:"tree,omitempty"`
	// The verdicts are those on the two results, if they differ.
	VerdictBefore verdicts.Answer `json:"verdict_before,omitempty"`
	VerdictAfter  verdicts.Answer `json:"verdict_after,omitempty"`
	Gold          *SentenceScore  `json:"gold,omitempty"`

	idBefore, idAfter verdicts.ID
}

// comparison is a difference in the making.
type comparison struct {
	Difference
	pipeline *pipeline.Pipeline
	// hidden holds the attributes and links that are no part of a result.
	hidden map[string]bool
	// rules goes by stage and name, which the two grammars share. known is a quicker way to the same entries.
	rules map[[2]string]*RuleDifference
	known map[*resolve.Rule]*RuleDifference
}

// Compare compares two results of one corpus, the newer by p. An old sentence that has no outcome stands for its input.
func Compare(p *pipeline.Pipeline, old, now []*simplify.Sentence) Difference {
	c := comparison{pipeline: p, hidden: p.Writer().Hidden, rules: map[[2]string]*RuleDifference{}}
	c.known = map[*resolve.Rule]*RuleDifference{}
	c.Sentences = len(now)
	for i, sentence := range now {
		place := Place{Number: i + 1, Address: sentence.Address, Original: sentence.Input.Text}
		same := sameWay(old[i].Outcome, sentence.Outcome)
		c.count(place, sentence, same)
		if !same {
			for _, f := range fired(old[i]) {
				c.ruleOf(f).FiredBefore++
			}
			c.compareResults(place, old[i], sentence)
			c.compareMissing(place, old[i], sentence)
		}
	}
	c.Rules = []RuleDifference{}
	for _, rule := range c.rules {
		c.Rules = append(c.Rules, *rule)
	}
	slices.SortFunc(c.Rules, func(a, b RuleDifference) int { return cmp.Or(b.Changed-a.Changed, cmp.Compare(a.Rule, b.Rule)) })
	return c.Difference
}

// ruleOf returns the entry of a firing's rule.
func (c *comparison) ruleOf(f *record.Firing) *RuleDifference {
	if rule := c.known[f.Rule]; rule != nil {
		return rule
	}
	key := [2]string{f.Stage, f.Rule.Name}
	rule := c.rules[key]
	if rule == nil {
		rule = &RuleDifference{Rule: f.Stage + "/" + f.Rule.Name, Source: f.Rule.Source()}
		// The firing may be one of the old grammar, whose rules stood on other lines.
		if current, _, err := c.pipeline.FindRule(rule.Rule); err == nil {
			rule.Source = current[0].Source()
		}
		c.rules[key] = rule
	}
	c.known[f.Rule] = rule
	return rule
}

// count counts a new result. If it is the same as the old one, it counts for that too.
func (c *comparison) count(place Place, now *simplify.Sentence, same bool) {
	for _, f := range fired(now) {
		rule := c.ruleOf(f)
		rule.Fired++
		if same {
			rule.FiredBefore++
		}
	}
	if now.Report.Simplified != now.Report.Original {
		c.Simplified++
	} else if now.TreeChanges() != nil {
		c.Reannotated++
	}
	for _, warning := range now.Report.Warnings {
		c.Warnings = append(c.Warnings, fmt.Sprintf("%s: %s", place.Address, warning))
	}
}

func (c *comparison) compareResults(place Place, old, now *simplify.Sentence) {
	changed := ChangedSentence{
		Place: place, Before: old.Input.Text, After: now.Report.Simplified,
		FlagsBefore: onlyIn(flags(old), flags(now)), FlagsAfter: onlyIn(flags(now), flags(old)),
		SuggestionsBefore: onlyIn(suggestions(old), suggestions(now)), SuggestionsAfter: onlyIn(suggestions(now), suggestions(old)),
	}
	if old.Outcome != nil {
		changed.Before = old.Report.Simplified
	}
	if changed.Before == changed.After {
		changed.Tree = treediff.Lines(treediff.Compare(resultOf(old), now.Outcome.Graph, c.hidden))
	}
	var cause *record.Firing
	switch {
	case changed.Before != changed.After || len(changed.FlagsBefore)+len(changed.FlagsAfter)+len(changed.Tree) > 0:
		cause = causeOf(c.pipeline.Chain.Stages, old, now)
	case len(changed.SuggestionsBefore)+len(changed.SuggestionsAfter) > 0:
		cause = cmp.Or(doubtBehind(now, changed.SuggestionsAfter), doubtBehind(old, changed.SuggestionsBefore), unexplained)
	default:
		return
	}
	changed.idBefore = verdicts.ResultID(old)
	changed.idAfter = verdicts.ResultID(now)
	rule := c.ruleOf(cause)
	rule.Sentences = append(rule.Sentences, changed)
	rule.Changed++
	c.Changed++
}

func (c *comparison) compareMissing(place Place, old, now *simplify.Sentence) {
	known := lackingValues(old)
	for _, f := range lackingValues(now) {
		if slices.ContainsFunc(known, func(other *record.Firing) bool {
			return other.Rule.Name == f.Rule.Name && record.JoinBindings(other.Bindings) == record.JoinBindings(f.Bindings)
		}) {
			continue
		}
		known = append(known, f)
		rule := c.ruleOf(f)
		rule.MissingValues = append(rule.MissingValues, MissingValue{Place: place, Reason: f.Reason})
		rule.Missing++
		c.Missing++
	}
}

// Judge adds what the verdicts say of the old cases and the new.
func (d *Difference) Judge(ledger verdicts.Ledger, old, now Cases) {
	if ledger.Empty() {
		return
	}
	d.Verdicts = new(ledger.Compare(old.ids(), now.ids()))
	for _, rule := range d.Rules {
		for i := range rule.Sentences {
			if s := &rule.Sentences[i]; s.idBefore != s.idAfter {
				s.VerdictBefore = ledger.On(s.idBefore).Answer
				s.VerdictAfter = ledger.On(s.idAfter).Answer
			}
		}
	}
	d.putHarmFirst()
}

// putHarmFirst puts what has got worse first, since only a few sentences are shown.
func (d *Difference) putHarmFirst() {
	for _, rule := range d.Rules {
		slices.SortStableFunc(rule.Sentences, func(a, b ChangedSentence) int { return b.harm() - a.harm() })
	}
}

func (s ChangedSentence) harm() int {
	if s.VerdictAfter == verdicts.Wrong || s.VerdictBefore == verdicts.Right && s.VerdictAfter == "" {
		return 1
	}
	if s.Gold != nil {
		return cmp.Compare(s.Gold.Errors, s.Gold.ErrorsBefore)
	}
	return 0
}

// lackingValues returns the matches that lacked a value, whether or not that took a change back.
func lackingValues(s *simplify.Sentence) (firings []*record.Firing) {
	if s.Outcome == nil {
		return nil
	}
	for _, veto := range s.Outcome.Vetoes {
		if veto.Firing.Status == record.Missing {
			firings = append(firings, veto.Firing)
		}
	}
	for _, f := range s.Outcome.Firings {
		if f.Status == record.Missing {
			firings = append(firings, f)
		}
	}
	return firings
}

// Limited returns the difference with at most n sentences for each rule and n warnings, or all if n is 0.
func (d Difference) Limited(n int) Difference {
	if n > 0 {
		d.Rules = slices.Clone(d.Rules)
		d.Warnings = d.Warnings[:min(n, len(d.Warnings))]
		for i, rule := range d.Rules {
			d.Rules[i].Sentences = rule.Sentences[:min(n, len(rule.Sentences))]
			d.Rules[i].MissingValues = rule.MissingValues[:min(n, len(rule.MissingValues))]
		}
	}
	return d
}

// fired returns the firings that shaped a result: those that took a change back or doubted it, and those that were applied.
func fired(s *simplify.Sentence) (firings []*record.Firing) {
	if s.Outcome == nil {
		return nil
	}
	for _, veto := range s.Outcome.Vetoes {
		if veto.Firing.Status == record.Refused {
			firings = append(firings, veto.Firing)
		}
	}
	for _, doubt := range s.Outcome.Doubts {
		firings = append(firings, doubt.Firing)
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

func onlyIn(texts, others []string) (only []string) {
	for _, text := range texts {
		if !slices.Contains(others, text) {
			only = append(only, text)
		}
	}
	return only
}

func suggestions(s *simplify.Sentence) (texts []string) {
	for _, suggestion := range s.Report.Suggestions {
		texts = append(texts, suggestion.Simplified)
	}
	return texts
}

func flags(s *simplify.Sentence) (texts []string) {
	for _, flag := range s.Report.Flags {
		texts = append(texts, flag.Kind+": "+flag.Text)
	}
	return texts
}
