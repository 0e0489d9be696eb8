package rewrite

import (
	"slices"

	"example.org/llano/engine/budget"
	"example.org/llano/engine/record"
)

// fork is the way to the step that first doubted a change. Up to there, a run in which the editor
// accepts that change is the same as this one, so its trial starts from that step.
type fork struct {
	change *record.Change
	path   []visit
}

// noteForks keeps the way to the doubts that the last step has raised.
func (r *Runner) noteForks(doubts []record.Veto) {
	var path []visit
	for _, doubt := range doubts {
		if slices.ContainsFunc(r.forks, func(f fork) bool { return f.change.Identity == doubt.Change.Identity }) {
			continue
		}
		if path == nil {
			path = slices.Clone(r.path)
		}
		r.forks = append(r.forks, fork{change: doubt.Change, path: path})
	}
}

// tryDoubts adds a trial for each doubted change. Together the trials have one more budget, and those past it are not made.
func (r *Runner) tryDoubts(outcome *Outcome) {
	decisions := r.transducer.Log.Decisions
	var spent budget.Budget
	for _, f := range r.forks {
		if !outcome.HoldsBack(f.change.Identity) {
			continue
		}
		last := len(f.path) - 1
		r.path = append(r.path[:0], f.path[:last]...)
		r.transducer.Restore(f.path[last].state)
		r.transducer.Log.Decisions = accepting(decisions, f.change.Identity)
		before := r.transducer.Spent()
		trial := r.complete(f.path[last].from, false)
		outcome.Trials = append(outcome.Trials, Trial{Change: f.change, Outcome: trial})
		outcome.Abandoned = append(outcome.Abandoned, trial.Abandoned...)
		outcome.Abandoned = append(outcome.Abandoned, trial.Steps...)
		trial.Abandoned = nil
		spent.Add(trial.Spent.Since(before))
		if spent.Exhausted() || r.forks == nil {
			return
		}
	}
}

func accepting(decisions Decisions, wanted record.Identity) Decisions {
	accepted := decisions.Accepted
	decisions.Accepted = func(id record.Identity) bool { return id == wanted || accepted != nil && accepted(id) }
	return decisions
}
