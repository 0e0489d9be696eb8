package incremental

import (
	"slices"

	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/budget"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/matcher"
	"example.org/llano/engine/record"
	"example.org/llano/engine/rewrite"
	"example.org/llano/engine/transducer"
)

// Runner is a runner of the new chain that can take over the work of an older one. It is for one goroutine.
type Runner struct {
	*rewrite.Runner
	// searcher tries the edited rules.
	searcher matcher.Searcher
}

// NewRunner wraps a runner.
func NewRunner(runner *rewrite.Runner) *Runner {
	return &Runner{Runner: runner, searcher: matcher.Searcher{SkipKinds: runner.Options().SkipKinds}}
}

// startFrom starts a sentence with what it has spent. The budget is the whole sentence's, so the
// searches of the edited rules count on top of that.
func (r *Runner) startFrom(spent budget.Budget) {
	r.searcher.StartSentence()
	r.searcher.Budget = spent
}

// Redo returns what Run would, given a sentence's traced outcome in the older chain.
func (r *Runner) Redo(v *Revision, old *rewrite.Outcome, input *graph.Graph) *rewrite.Outcome {
	if old.Err != nil || len(old.Warnings()) > 0 || slices.ContainsFunc(old.Trials, failed) {
		return r.Run(input, rewrite.Decisions{})
	}
	r.startFrom(old.Spent)
	first := r.firstAffected(v, old)
	outcome := v.withNewRules(old)
	if first < 0 {
		outcome.Spent = r.searcher.Budget
		return outcome
	}
	outcome = r.Resume(outcome, input, first)
	outcome.Spent.Add(r.searcher.Budget)
	if outcome.Spent.Exhausted() {
		return r.Run(input, rewrite.Decisions{})
	}
	return outcome
}

func failed(trial rewrite.Trial) bool { return trial.Outcome.Err != nil }

// Affects reports whether Isolate may give something else than it gave in the older chain, where it had
// that usage. If not, the usage becomes that of the new chain.
func (r *Runner) Affects(v *Revision, stage int, input *graph.Graph, usage *rewrite.Usage) bool {
	s := &v.stages[stage]
	if s.whole || slices.ContainsFunc(usage.Rules, func(name string) bool { return s.edited[name] }) {
		return true
	}
	r.startFrom(usage.Spent)
	if r.finds(&s.search, input) {
		return true
	}
	usage.Spent = r.searcher.Budget
	return false
}

// firstAffected returns the index of the stage at which a sentence's way may first be another, or -1.
func (r *Runner) firstAffected(v *Revision, old *rewrite.Outcome) int {
	for _, steps := range [][]rewrite.Step{old.Abandoned, old.Steps} {
		for i := range steps {
			if r.affectsStep(v, &steps[i]) {
				return steps[i].Index
			}
		}
	}
	return -1
}

func (r *Runner) affectsStep(v *Revision, step *rewrite.Step) bool {
	s := &v.stages[step.Index]
	if !s.whole && len(s.edited) == 0 {
		return false
	}
	matched := false
	for _, firing := range step.Firings {
		if s.edited[firing.Rule.Name] && !s.rematched[firing.Rule.Name] {
			return true
		}
		matched = matched || s.rematched[firing.Rule.Name]
	}
	if !s.whole && matched {
		return r.finds(&s.others, step.Before) || !r.findsSame(&s.oldLeftsides, &s.newLeftsides, step.Before)
	}
	if !s.whole {
		return r.finds(&s.search, step.Before)
	}
	builtin := v.chain.Stages[step.Index].Builtin
	if builtin == nil {
		return true
	}
	proposals := builtin.Propose(step.Before, rewrite.NoChoice)
	return !slices.EqualFunc(proposals, step.Firings, func(p transducer.Proposal, f *record.Firing) bool { return didJustThis(f, p, step.After) })
}

// finds reports whether one of some rules matches a graph, or runs out of the budget on it.
func (r *Runner) finds(rules *matcher.Index, g *graph.Graph) bool {
	if rules.Empty() {
		return false
	}
	r.searcher.SetGraph(resolve.Source, g)
	return len(r.searcher.Search(rules)) > 0 || r.searcher.Budget.Exhausted()
}

// findsSame reports whether two versions of some rules have the same matches in a graph, and join the same changes with them.
func (r *Runner) findsSame(old, now *matcher.Index, g *graph.Graph) bool {
	r.searcher.SetGraph(resolve.Source, g)
	before := slices.Clone(r.searcher.Search(old))
	for i := range before {
		before[i].Nodes = slices.Clone(before[i].Nodes)
		before[i].Values = slices.Clone(before[i].Values)
	}
	same := slices.EqualFunc(before, r.searcher.Search(now), func(a, b matcher.Match) bool {
		return a.Rank == b.Rank && a.Trail == b.Trail && slices.Equal(a.Nodes, b.Nodes) && slices.Equal(a.Values, b.Values)
	})
	return same && !r.searcher.Budget.Exhausted()
}

// didJustThis reports whether a built-in stage's firing, which led to after, did what a proposal says and no more.
func didJustThis(firing *record.Firing, proposal transducer.Proposal, after *graph.Graph) bool {
	word := &after.Nodes[proposal.Word]
	if firing.Bindings[0].Word.ID != word.ID {
		return false
	}
	for _, edit := range firing.Edits {
		if !slices.ContainsFunc(proposal.Set, func(attr graph.Attr) bool { return attr.Name == edit.Name }) {
			return false
		}
	}
	return !slices.ContainsFunc(proposal.Set, func(attr graph.Attr) bool { return word.Get(attr.Name) != attr.Value })
}
