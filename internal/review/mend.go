package review

import (
	"slices"
	"strings"

	"example.org/llano/dsl/folder"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
)

// mendOption is a change or a suggestion, with the flags that the sentence still has after it.
type mendOption struct {
	Mend
	rule string
	at   prose.Range
	left []mark
}

// mendsOf lists a simplified sentence's changes, and then its suggestions.
func mendsOf(block prose.Block, done *simplify.Sentence) (options []mendOption) {
	add := func(change prose.Change, simplified, advice string, left []mark) {
		mend := Mend{ID: change.ID, Kind: change.Kind, Before: change.Before, After: change.After, Simplified: strings.TrimSpace(simplified), Advice: advice}
		options = append(options, mendOption{mend, change.Rule, block.RangeOf(change.Start, change.End), left})
	}
	if len(done.Report.Changes) > 0 {
		left := flagsOf(done, done.Outcome)
		for _, change := range done.Report.Changes {
			add(change, done.Report.Simplified, "", left)
		}
	}
	for _, suggestion := range done.Report.Suggestions {
		for _, trial := range done.Outcome.Trials {
			if done.ID(trial.Change.Identity).String() == suggestion.ID {
				add(suggestion.Change, suggestion.Simplified, suggestion.Advice, flagsOf(done, trial.Outcome))
				break
			}
		}
	}
	return options
}

// bestMend returns a change after which a mark's words are no longer flagged, or nil. One that needs no
// check comes first, and then the one whose words are most nearly the mark's.
func bestMend(m mark, options []mendOption) (best *Mend) {
	remains := func(left mark) bool { return left.kind == m.kind && overlap(left.at, m.at) > 0 }
	bestFit := 0.0
	for i := range options {
		option := &options[i]
		shared := overlap(option.at, m.at)
		if shared == 0 || slices.ContainsFunc(option.left, remains) {
			continue
		}
		// Another word may only hide a longer passage from its rule, as a verb that the rule does not list would.
		if option.Kind == folder.SynonymKind && !contains(option.at, m.at) {
			continue
		}
		if best != nil && best.Advice == "" && option.Advice != "" {
			break
		}
		fit := float64(shared) / float64(max(option.at.End, m.at.End)-min(option.at.Start, m.at.Start))
		if fit > bestFit {
			best = &option.Mend
			bestFit = fit
		}
	}
	return best
}
