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
	if old.Err != nil || len(old.Ties) > 0 {
		return r.Run(input, rewrite.Decisions{})
	}
	r.startFrom(old.Spent)
	steps := slices.Concat(old.Abandoned, old.Steps)
	first := slices.IndexFunc(steps, func(step rewrite.Step) bool { return r.affectsStep(v, step) })
	outcome := v.withNewRules(old)
	if first < 0 {
		outcome.Spent = r.searcher.Budget
		return outcome
	}
	outcome = r.Resume(outcome, input, steps[first].Index)
	outcome.Spent.Add(r.searcher.Budget)
	if outcome.Spent.Exhausted() {
		return r.Run(input, rewrite.Decisions{})
	}
	return outcome
}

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

func (r *Runner) affectsStep(v *Revision, step rewrite.Step) bool {
	s := &v.stages[step.Index]
	if slices.ContainsFunc(step.Firings, func(f *record.Firing) bool { return s.edited[f.Rule.Name] }) {
		return true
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
