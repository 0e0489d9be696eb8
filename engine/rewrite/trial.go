package rewrite

import (
	"slices"

	"example.org/llano/engine/budget"
	"example.org/llano/engine/record"
	"example.org/llano/engine/transducer"
)

// unaskedRun is a finished run in which no suggestion was accepted. Accepting a change and trying it both go on
// from there, so they give the same text, and neither has to find the other vetoes and doubts again.
type unaskedRun struct {
	outcome *Outcome
	path    []visit
	state   transducer.State
}

// followDoubts makes the suggestions that are accepted, and may then try each of the others.
func (r *Runner) followDoubts(outcome *Outcome, decisions Decisions, withTrials bool) *Outcome {
	unasked := unaskedRun{outcome: outcome, path: slices.Clone(r.path), state: r.transducer.State()}
	if accepted := r.overrule(unasked, decisions); accepted != nil {
		accepted.Abandoned = slices.Concat(outcome.Abandoned, outcome.Steps, accepted.Abandoned)
		outcome = accepted
	}
	if withTrials && outcome.Err == nil {
		r.addTrials(outcome, unasked, decisions)
	}
	return outcome
}

// overrule runs a sentence again from the first stage that opened a doubted change which is accepted. It returns nil if there is none.
func (r *Runner) overrule(unasked unaskedRun, decisions Decisions) *Outcome {
	r.transducer.Restore(unasked.state)
	r.transducer.Log.Overrule(decisions)
	if !r.transducer.Log.MustRedo() {
		return nil
	}
	r.path = append(r.path[:0], unasked.path...)
	return r.complete(r.rewind())
}

// addTrials adds one for each doubted change. Together they have one more budget, and those past it are not made.
func (r *Runner) addTrials(outcome *Outcome, unasked unaskedRun, decisions Decisions) {
	var spent budget.Budget
	for _, doubt := range outcome.Doubts {
		id := doubt.Change.Identity
		isTried := slices.ContainsFunc(outcome.Trials, func(trial Trial) bool { return trial.Change.Identity == id })
		if isTried || !outcome.HoldsBack(id) {
			continue
		}
		trial := r.overrule(unasked, accepting(decisions, id))
		outcome.Trials = append(outcome.Trials, Trial{Change: doubt.Change, Outcome: trial})
		outcome.Abandoned = append(outcome.Abandoned, trial.Abandoned...)
		outcome.Abandoned = append(outcome.Abandoned, trial.Steps...)
		trial.Abandoned = nil
		spent.Add(trial.Spent.Since(unasked.outcome.Spent))
		if spent.Exhausted() {
			return
		}
	}
}

func accepting(decisions Decisions, wanted record.Identity) Decisions {
	accepted := decisions.Accepted
	decisions.Accepted = func(id record.Identity) bool { return id == wanted || accepted != nil && accepted(id) }
	return decisions
}
