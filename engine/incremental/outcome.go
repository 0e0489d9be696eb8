package incremental

import (
	"slices"

	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/record"
	"example.org/llano/engine/rewrite"
)

// withNewRules returns a copy of an outcome that names the new chain's rules. They have their new places,
// and nothing then keeps the old grammar in memory. A rule that is gone stays as it was.
func (v *Revision) withNewRules(old *rewrite.Outcome) *rewrite.Outcome {
	namesOldRule := func(step rewrite.Step) bool { return len(step.Firings) > 0 && v.stages[step.Index].recompiled }
	if !slices.ContainsFunc(old.Steps, namesOldRule) && !slices.ContainsFunc(old.Abandoned, namesOldRule) {
		return new(*old)
	}
	c := copier{revision: v, changes: map[*record.Change]*record.Change{}, firings: map[*record.Firing]*record.Firing{}}
	return c.outcome(old)
}

func (c copier) outcome(old *rewrite.Outcome) *rewrite.Outcome {
	outcome := *old
	outcome.Firings = mapped(old.Firings, c.firing)
	outcome.Steps = mapped(old.Steps, c.step)
	outcome.Abandoned = mapped(old.Abandoned, c.step)
	outcome.Vetoes = mapped(old.Vetoes, c.veto)
	outcome.Doubts = mapped(old.Doubts, c.veto)
	outcome.Trials = mapped(old.Trials, c.trial)
	return &outcome
}

func (c copier) trial(old rewrite.Trial) rewrite.Trial {
	return rewrite.Trial{Change: c.change(old.Change), Outcome: c.outcome(old.Outcome)}
}

// copier copies each change and each firing once, so that what was shared stays shared.
type copier struct {
	revision *Revision
	changes  map[*record.Change]*record.Change
	firings  map[*record.Firing]*record.Firing
}

func (c copier) rule(stage string, old *resolve.Rule) *resolve.Rule {
	if rule := c.revision.rules[ruleKey{stage, old.Name}]; rule != nil {
		return rule
	}
	return old
}

func (c copier) change(old *record.Change) *record.Change {
	if old == nil || old == record.Earlier {
		return old
	}
	if c.changes[old] == nil {
		change := *old
		change.Rule = c.rule(old.Stage, old.Rule)
		c.changes[old] = &change
	}
	return c.changes[old]
}

func (c copier) firing(old *record.Firing) *record.Firing {
	if c.firings[old] == nil {
		firing := *old
		firing.Rule = c.rule(old.Stage, old.Rule)
		firing.Change = c.change(old.Change)
		c.firings[old] = &firing
	}
	return c.firings[old]
}

func (c copier) step(step rewrite.Step) rewrite.Step {
	step.Firings = mapped(step.Firings, c.firing)
	return step
}

func (c copier) veto(veto record.Veto) record.Veto {
	veto.Firing = c.firing(veto.Firing)
	veto.Change = veto.Firing.Change
	return veto
}

func mapped[T any](list []T, convert func(T) T) []T {
	list = slices.Clone(list)
	for i := range list {
		list[i] = convert(list[i])
	}
	return list
}
