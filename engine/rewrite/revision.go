package rewrite

import (
	"maps"
	"reflect"
	"slices"

	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/graph"
)

// Revision is what differs between two chains that have the same stages and declarations. It tells
// which sentences the difference can reach, so that only those need run again.
type Revision struct {
	chain *Chain
	// stages gives the index of each by its name.
	stages map[string]int
	// rules holds the new chain's rules, and edited marks those that are new, gone or different.
	rules  map[ruleKey]*Rule
	edited map[ruleKey]bool
	// searches holds the edited rules of each stage. Where whole is set, the stage cannot be taken rule by rule.
	searches []index
	whole    []bool
}

type ruleKey struct {
	stage int
	name  string
}

// Revise compares the chain with an older one. With newData, its built-in stages may propose something else.
func (c *Chain) Revise(old *Chain, newData bool) *Revision {
	v := &Revision{
		chain: c, stages: map[string]int{}, rules: map[ruleKey]*Rule{}, edited: map[ruleKey]bool{},
		searches: make([]index, len(c.Stages)), whole: make([]bool, len(c.Stages)),
	}
	for i, stage := range c.Stages {
		v.stages[stage.Name] = i
		for _, rule := range stage.Rules() {
			v.rules[ruleKey{i, rule.Name}] = rule
		}
		if g, before := stage.Grammar, old.Stages[i].Grammar; g == nil {
			v.whole[i] = newData
		} else if g != before {
			v.compare(i, g, before)
		}
	}
	return v
}

// For returns the revision for a chain that differs from its own only in how the built-in stages are set up.
func (v *Revision) For(c *Chain) *Revision {
	other := *v
	other.chain, other.rules = c, maps.Clone(v.rules)
	for i, stage := range c.Stages {
		if b := stage.Builtin; b != nil {
			other.rules[ruleKey{i, b.rule.Name}] = b.rule
		}
	}
	return &other
}

func (v *Revision) compare(stage int, g, before *Grammar) {
	edited := g.copy != before.copy
	for _, rule := range g.Rules {
		if old := before.Rule(rule.Name); old == nil || !rule.sameAs(old) {
			v.edited[ruleKey{stage, rule.Name}], edited = true, true
			v.searches[stage].add(rule)
		}
	}
	for _, old := range before.Rules {
		if g.Rule(old.Name) == nil {
			v.edited[ruleKey{stage, old.Name}], edited = true, true
		}
	}
	v.whole[stage] = edited && (!g.separable() || !before.separable())
}

// separable reports whether no rule of the grammar sees what another has built.
func (g *Grammar) separable() bool { return g.copy && g.later.empty() }

// sameAs reports whether two rules, their patterns and their dictionaries say the same.
func (r *Rule) sameAs(other *Rule) bool {
	same := func(a, b syntax.Part) bool {
		return (a == b || syntax.Text(a) == syntax.Text(b)) && looksUpSame(a, r.grammar.env.Dictionaries, other.grammar.env.Dictionaries)
	}
	return same(r.Syntax, other.Syntax) && slices.EqualFunc(r.Patterns(), other.Patterns(), func(a, b *syntax.Pattern) bool { return same(a, b) })
}

// looksUpSame reports whether two sets agree on each dictionary that a part names.
func looksUpSame(part syntax.Part, a, b dict.Set) bool {
	same := true
	syntax.Walk(part, func(part syntax.Part) bool {
		if lookup, ok := part.(*syntax.Lookup); ok && same {
			same = reflect.DeepEqual(a[lookup.Dictionary], b[lookup.Dictionary])
		}
		return same
	})
	return same
}

// Suits reports whether a grammar with no faults would compile to the same with these dictionaries.
func (g *Grammar) Suits(dictionaries dict.Set) bool {
	for _, pattern := range g.patterns {
		if pattern == nil || !looksUpSame(pattern, g.env.Dictionaries, dictionaries) {
			return false
		}
	}
	return !slices.ContainsFunc(g.Rules, func(r *Rule) bool { return !looksUpSame(r.Syntax, g.env.Dictionaries, dictionaries) })
}

// Redo returns what Run would, given a sentence's traced outcome in the older chain. The runner must be of the new one.
// If no edited rule matched, or matches, any graph on the sentence's way, the way is the same.
func (r *Runner) Redo(v *Revision, old *Outcome, input *graph.Graph) *Outcome {
	if old.Err != nil || len(old.Ties) > 0 {
		return r.Run(input, Wishes{})
	}
	// The budget is the whole sentence's, so the edited rules' searches count on top of what it has spent.
	r.steps = old.spent
	steps := slices.Concat(old.Abandoned, old.Steps)
	reached := slices.IndexFunc(steps, func(step Step) bool { return r.reaches(v, step) })
	outcome, spent := v.renamed(old), r.steps
	if reached < 0 {
		outcome.spent = spent
		return outcome
	}
	outcome = r.Resume(outcome, input, steps[reached].Index)
	if outcome.spent += spent; outcome.spent > MaxSteps {
		return r.Run(input, Wishes{})
	}
	return outcome
}

func (r *Runner) reaches(v *Revision, step Step) bool {
	if slices.ContainsFunc(step.Firings, func(f *Firing) bool { return v.edited[ruleKey{step.Index, f.Rule.Name}] }) {
		return true
	}
	if v.whole[step.Index] {
		builtin := v.chain.Stages[step.Index].Builtin
		return builtin == nil || !isDone(builtin.propose(step.Before, func(string) string { return "" }), step)
	}
	return r.finds(&v.searches[step.Index], step.Before)
}

// finds reports whether one of some rules matches a graph, or runs out of the budget on it.
func (r *Runner) finds(rules *index, g *graph.Graph) bool {
	if rules.empty() {
		return false
	}
	r.sides[sourceSide].look(g)
	return len(r.search(rules)) > 0 || r.exhausted()
}

// isDone reports whether a built-in stage's proposals are just what it did in a step.
func isDone(proposals []Proposal, step Step) bool {
	return slices.EqualFunc(proposals, step.Firings, func(p Proposal, f *Firing) bool {
		word := &step.After.Nodes[p.Word]
		unproposed := func(e Edit) bool {
			return !slices.ContainsFunc(p.Set, func(a graph.Attr) bool { return a.Name == e.Name })
		}
		return f.Bindings[0].Word.ID == word.ID && !slices.ContainsFunc(f.Edits, unproposed) &&
			!slices.ContainsFunc(p.Set, func(a graph.Attr) bool { return word.Get(a.Name) != a.Value })
	})
}

// renamed returns a copy of an outcome that names the new chain's rules. They have their new places,
// and nothing then keeps the old grammar in memory. A rule that is gone stays as it was.
func (v *Revision) renamed(old *Outcome) *Outcome {
	rule := func(stage string, r *Rule) *Rule {
		if now := v.rules[ruleKey{v.stages[stage], r.Name}]; now != nil {
			return now
		}
		return r
	}
	changes, firings := map[*Change]*Change{nil: nil}, map[*Firing]*Firing{}
	firing := func(f *Firing) *Firing {
		if _, ok := changes[f.Change]; !ok {
			change := *f.Change
			change.Rule, changes[f.Change] = rule(change.Stage, change.Rule), &change
		}
		if firings[f] == nil {
			copied := *f
			copied.Rule, copied.Change, firings[f] = rule(f.Stage, f.Rule), changes[f.Change], &copied
		}
		return firings[f]
	}
	step := func(s Step) Step {
		s.Firings = mapped(s.Firings, firing)
		return s
	}
	o := *old
	o.Firings, o.Steps, o.Abandoned = mapped(o.Firings, firing), mapped(o.Steps, step), mapped(o.Abandoned, step)
	o.Vetoes = mapped(o.Vetoes, func(v Veto) Veto {
		f := firing(v.Firing)
		return Veto{f.Change, f, v.Reason}
	})
	return &o
}

func mapped[T any](list []T, convert func(T) T) []T {
	list = slices.Clone(list)
	for i := range list {
		list[i] = convert(list[i])
	}
	return list
}
