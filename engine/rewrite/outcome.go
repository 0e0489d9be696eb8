package rewrite

import (
	"slices"

	"example.org/llano/engine/budget"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
)

// Outcome is what became of a sentence.
type Outcome struct {
	// Graph is the input itself if nothing was applied, or if Err is set.
	Graph *graph.Graph
	// Firings and Steps are those of the last attempt, which took nothing back. Steps are kept only with Options.Trace.
	Firings []*record.Firing
	Steps   []Step
	Vetoes  []record.Veto
	// Doubts are the changes that were held back for the editor. With Options.Suggest, Trials says what each would give.
	Doubts []record.Veto
	Trials []Trial
	// Abandoned are the steps of the attempts before the last, and then those of the trials.
	Abandoned []Step
	// Ties describes the clashes between rules of equal priority, in any attempt.
	Ties []string
	// Unfinished has a message for each group that stopped at its count of repeats, and would have changed more.
	Unfinished []string
	// Err is a *record.Fault if a stage failed.
	Err error
	// Spent is what the sentence cost or, if work was taken over from an older outcome, a bound on that.
	Spent budget.Budget
}

// Trial is what becomes of a sentence if the editor accepts one more change. That change may yet be vetoed in it.
type Trial struct {
	Change  *record.Change
	Outcome *Outcome
}

// Firings returns those that open, join or doubt the trial's change.
func (t Trial) Firings() []*record.Firing {
	return slices.DeleteFunc(slices.Clone(t.Outcome.Firings), func(f *record.Firing) bool {
		return f.Change == nil || f.Change.Identity != t.Change.Identity || f.Status != record.Applied && f.Status != record.Same
	})
}

// Step is one run of one stage.
type Step struct {
	Stage string
	// Index is the stage's, and Pass counts the repeats of its group from 0.
	Index, Pass   int
	Before, After *graph.Graph
	Firings       []*record.Firing
}

// Warnings returns the ties and the unfinished groups.
func (o *Outcome) Warnings() []string { return slices.Concat(o.Ties, o.Unfinished) }

// Changes returns the changes that have an applied firing, in the order of their first.
func (o *Outcome) Changes() []*record.Change {
	var changes []*record.Change
	for _, firing := range o.Firings {
		if firing.Status == record.Applied && firing.Change != nil && !slices.Contains(changes, firing.Change) {
			changes = append(changes, firing.Change)
		}
	}
	return changes
}

// HoldsBack reports whether the last attempt left a change unmade for a doubt.
func (o *Outcome) HoldsBack(id record.Identity) bool {
	return slices.ContainsFunc(o.Firings, func(f *record.Firing) bool {
		return f.Status == record.Doubted && f.Change != nil && f.Change.Identity == id
	})
}
