package simplify

import (
	"maps"
	"slices"
	"strings"

	"example.org/llano/engine/budget"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify/report"
)

// WithSuggestions returns a simplifier that works each doubted change through, and offers those that come out.
func (s *Simplifier) WithSuggestions() *Simplifier {
	other := *s
	other.suggest = true
	return &other
}

// Suggesting returns a simplifier that only offers the changes of some kinds, even of those that this one skips.
func (s *Simplifier) Suggesting(kinds []string) *Simplifier {
	other := *s
	other.skip = maps.Clone(s.skip)
	other.suggested = maps.Clone(s.suggested)
	for _, kind := range kinds {
		delete(other.skip, kind)
		other.suggested[kind] = true
	}
	return &other
}

// Offers reports whether a rewritten sentence has the suggestion with an ID.
func (s *Sentence) Offers(id report.ID) bool {
	return slices.ContainsFunc(s.Report.Suggestions, func(suggestion prose.Suggestion) bool { return suggestion.ID == id.String() })
}

// trialsHeld does for a sentence with rejections what the runner does for any other: it tries each doubted change.
func trialsHeld(runner *rewrite.Runner, source report.Source, d sentenceDecisions, outcome *rewrite.Outcome) (trials []rewrite.Trial) {
	done := slices.Clone(d.rejected)
	var spent budget.Budget
	for _, doubt := range outcome.Doubts {
		id := source.ID(doubt.Change.Identity)
		if slices.Contains(done, id) || !outcome.HoldsBack(doubt.Change.Identity) || spent.Exhausted() {
			continue
		}
		done = append(done, id)
		trial, _ := hold(runner, source, d.accepting(id))
		trials = append(trials, rewrite.Trial{Change: doubt.Change, Outcome: trial})
		spent.Add(trial.Spent)
	}
	return trials
}

// offer adds a suggestion for each trial whose change shows, and gives a text that nothing else does.
func (s *Simplifier) offer(done *Sentence) {
	texts := []string{done.Report.Simplified}
	for _, trial := range done.Outcome.Trials {
		tried := &Sentence{Source: done.Source, Start: done.Start}
		tried.Report, tried.pieces = report.Sentence(done.Source, s.withLines(trial.Outcome), s.skip)
		change, shows := changeWith(tried.Report, done.ID(trial.Change.Identity))
		if !shows || change.Doubt == "" || slices.Contains(texts, tried.Report.Simplified) {
			continue
		}
		texts = append(texts, tried.Report.Simplified)
		suggestion := prose.Suggestion{Change: change, Advice: s.adviceOn(change), Simplified: tried.Report.Simplified, LaidOut: tried.Report.LaidOut}
		done.Report.Suggestions = append(done.Report.Suggestions, suggestion)
		if done.offered == nil {
			done.offered = map[string]*Sentence{}
		}
		done.offered[change.ID] = tried
	}
	slices.SortStableFunc(done.Report.Suggestions, func(a, b prose.Suggestion) int { return a.Start - b.Start })
}

// adviceOn words the doubts about a change, in the grammar's language.
func (s *Simplifier) adviceOn(change prose.Change) string {
	var advice []string
	for _, name := range change.Doubts() {
		if told, _, ok := s.pipeline.Config.TellDoubt(name); ok && told.Explanation != "" {
			advice = append(advice, told.Explanation)
		}
	}
	return strings.Join(advice, " ")
}

// dropUnfitSuggestions takes back those whose result the document cannot take.
func (s *Simplifier) dropUnfitSuggestions(block prose.Block, done *Sentence) {
	done.Report.Suggestions = slices.DeleteFunc(done.Report.Suggestions, func(suggestion prose.Suggestion) bool {
		return s.objection(block, done.offered[suggestion.ID]) != nil
	})
	done.offered = nil
}
