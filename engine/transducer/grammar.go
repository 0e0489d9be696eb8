// Package transducer runs one grammar on one graph, and so makes the next.
//
// In a round it has the matcher find all matches, reads each rightside into effects (rightside.go,
// draft.go), has package clash settle them, and has package edit apply those that stand (round.go).
// On the way it records each match and the change that it belongs to (changes.go, place.go,
// doubts.go). Rules with right context run in further rounds (rounds.go).
//
// This package may change between releases.
package transducer

import (
	"sync"

	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/matcher"
)

// Grammar is a compiled rule file with its imports. It is safe for concurrent use.
type Grammar struct {
	*resolve.Grammar

	env      matcher.Env
	compiled map[*resolve.Rule]*rule
	// first has the rules of the first round, and later those with right context.
	first, later ruleSet
}

// rule is a compiled rule.
type rule struct {
	*resolve.Rule
	leftside *matcher.Rule
	// actions compiles the rightside when the rule first matches.
	actions func() []action
}

// ruleSet is the rules of a round, by their rank in its index.
type ruleSet struct {
	rules []*rule
	index matcher.Index
}

func (s *ruleSet) add(r *rule) {
	s.rules = append(s.rules, r)
	s.index.Add(r.leftside)
}

// Compile compiles a grammar that was resolved with env's Declarations. Of one that is not Valid it
// compiles nothing, so that it only names its files and rules.
func Compile(source *resolve.Grammar, env matcher.Env) *Grammar {
	return compile(source, env, nil)
}

// compile takes over the rules that have been compiled before.
func compile(source *resolve.Grammar, env matcher.Env, before map[*resolve.Rule]*rule) *Grammar {
	g := &Grammar{Grammar: source, env: env, compiled: map[*resolve.Rule]*rule{}}
	if !source.Valid {
		return g
	}
	compiler := matcher.NewCompiler(env)
	for _, resolved := range source.Rules {
		r := before[resolved]
		if r == nil {
			rightside := rightsideCompiler{Compiler: compiler, links: env.Links, writtenIn: resolved.Actions}
			actions := sync.OnceValue(func() []action { return rightside.actions(resolved.Rightside) })
			r = &rule{Rule: resolved, leftside: compiler.Rule(resolved), actions: actions}
		}
		g.compiled[resolved] = r
		if resolved.HasContext {
			g.later.add(r)
		} else {
			g.first.add(r)
		}
	}
	return g
}

// Recompile returns a copy of the grammar in which some rules are compiled again from their
// syntax, which the caller has changed.
func (g *Grammar) Recompile(rules []*resolve.Rule) (*Grammar, error) {
	source, errs := g.Again(rules)
	return compile(source, g.env, g.compiled), errs.Err()
}

// WithRules returns a copy of the grammar that has other rules, to see what it would do without one or with one altered.
func (g *Grammar) WithRules(rules []*resolve.Rule) *Grammar {
	source := *g.Grammar
	source.Rules = rules
	return compile(&source, g.env, g.compiled)
}

// OneRound reports whether all rules run in one round on a copy of the source, so that none sees what another has built.
func (g *Grammar) OneRound() bool { return g.Copy && g.later.index.Empty() }

// Leftside returns the compiled leftside of one of the grammar's rules.
func (g *Grammar) Leftside(r *resolve.Rule) *matcher.Rule { return g.compiled[r].leftside }

// Closest finds out why one of the grammar's rules does not match a graph. It returns nil if it does
// match. Right context is sought in after, which is the grammar's result.
func (g *Grammar) Closest(r *resolve.Rule, before, after *graph.Graph) *matcher.NearMiss {
	if !g.Valid {
		return nil
	}
	return matcher.NewCompiler(g.env).Closest(r, before, after)
}
