package rewrite

import (
	"maps"
	"slices"
	"time"

	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/diag"
)

// Isolate runs one stage once, and returns one rule's firings and the graph that they alone make.
// The stage's other rules still win and lose clashes. In a grammar that runs in rounds, or whose
// target starts empty, rules build on each other, so the graph is that of them all.
// The runner must record.
func (r *Runner) Isolate(stage *Stage, rule *Rule, input *graph.Graph) (after *graph.Graph, own []*Firing, err error) {
	r.input, r.wishes, r.outcome, r.stage = input, Wishes{}, new(Outcome), stage
	r.made, r.accepted, r.steps, r.newNodes = r.made[:0], r.accepted[:0], 0, 0
	clear(r.changes)
	// A round of a sentence that is taken back settles its clashes, and applies nothing.
	separable := stage.Builtin != nil || stage.Grammar.separable()
	if r.takenBack = separable; stage.Builtin != nil {
		after, err = r.builtin(stage.Builtin, input)
	} else {
		after, err = r.transduce(stage.Grammar, input)
	}
	r.accepted = slices.DeleteFunc(r.accepted, func(x *match) bool { return x.rule != rule })
	if separable && err == nil && len(r.accepted) > 0 {
		after, err = r.applyAccepted(input)
	}
	r.matched = r.matched[:0]
	for _, f := range r.outcome.Firings {
		r.matched = append(r.matched, f.Rule.Name)
	}
	return after, slices.DeleteFunc(r.outcome.Firings, func(f *Firing) bool { return f.Rule != rule }), err
}

// Footprint is what the result of an isolated stage rests on: the rules that matched, and the steps that it took.
type Footprint struct {
	rules []string
	spent int
}

// Footprint returns that of the last call of Isolate.
func (r *Runner) Footprint() Footprint { return Footprint{slices.Clone(r.matched), r.steps} }

// Spares reports whether Isolate would give what it gave in the older chain, where it left that
// footprint. If so, the footprint becomes one of the new chain.
func (r *Runner) Spares(v *Revision, stage int, input *graph.Graph, f *Footprint) bool {
	if v.whole[stage] || slices.ContainsFunc(f.rules, func(name string) bool { return v.edited[ruleKey{stage, name}] }) {
		return false
	}
	r.steps = f.spent
	if r.finds(&v.searches[stage], input) {
		return false
	}
	f.spent = r.steps
	return true
}

// Recompile returns a copy of the grammar in which some rules are compiled again from their
// syntax, which the caller has changed.
func (g *Grammar) Recompile(rules []*Rule) (*Grammar, error) {
	var faults diag.List
	next := &Grammar{Files: g.Files, env: g.env, copy: g.copy, patterns: g.patterns}
	for _, old := range g.Rules {
		r := old
		if slices.Contains(rules, old) {
			r = next.newCompiler(&faults).rule(old.Syntax)
			r.rank = old.rank
		}
		if next.Rules = append(next.Rules, r); r.contextual {
			next.later.add(r)
		} else {
			next.first.add(r)
		}
	}
	return next, faults.Err()
}

// Patterns returns the named patterns that a rule uses, directly or through others, in order of name.
func (r *Rule) Patterns() []*syntax.Pattern {
	used := map[string]*syntax.Pattern{}
	var visit func(syntax.Part) bool
	visit = func(part syntax.Part) bool {
		if call, ok := part.(*syntax.Call); ok && used[call.Name] == nil && r.grammar.patterns[call.Name] != nil {
			used[call.Name] = r.grammar.patterns[call.Name]
			syntax.Walk(used[call.Name], visit)
		}
		return true
	}
	if r.Syntax != nil {
		syntax.Walk(r.Syntax, visit)
	}
	var patterns []*syntax.Pattern
	for _, name := range slices.Sorted(maps.Keys(used)) {
		patterns = append(patterns, used[name])
	}
	return patterns
}

// Timed returns the built-in stage with a timer, which is told what each sentence took.
func (b *Builtin) Timed(timer func(*Rule, time.Duration)) *Builtin {
	return &Builtin{b.rule, func(g *graph.Graph, choice func(key string) string) []Proposal {
		defer func(began time.Time) { timer(b.rule, time.Since(began)) }(time.Now())
		return b.propose(g, choice)
	}}
}
