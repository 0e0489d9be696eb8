// Package incremental runs again, after an edit of a grammar, only the sentences that the edit can reach.
// If no edited rule matched or matches any graph on a sentence's way, that way is the same.
// So it is if an edited rule has the same matches as before, and does the same with them.
//
// This package may change between releases.
package incremental

import (
	"maps"
	"slices"

	"example.org/llano/dsl/resolve"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/matcher"
	"example.org/llano/engine/rewrite"
	"example.org/llano/engine/transducer"
)

// Revision is what differs between two chains that have the same stages and declarations.
type Revision struct {
	chain  *rewrite.Chain
	stages []stageRevision
	// rules holds the new chain's rules.
	rules map[ruleKey]*resolve.Rule
}

type ruleKey struct{ stage, rule string }

// stageRevision is what differs in one stage.
type stageRevision struct {
	// edited has the names of the rules that are new, gone or different, and search those that may have new matches.
	edited map[string]bool
	search matcher.Index
	// rematched has those of them that differ only in what they match. oldLeftsides and newLeftsides hold both versions, in one order.
	rematched                  map[string]bool
	oldLeftsides, newLeftsides matcher.Index
	// others holds the rest of search.
	others matcher.Index
	// whole says that the stage differs, and cannot be taken rule by rule.
	whole bool
	// recompiled says that its rules are new objects, even if they say the same.
	recompiled bool
}

// Compare compares a chain with an older one. With newData, its built-in stages may propose something else.
func Compare(old, chain *rewrite.Chain, newData bool) *Revision {
	v := &Revision{chain: chain, stages: make([]stageRevision, len(chain.Stages)), rules: map[ruleKey]*resolve.Rule{}}
	for i, stage := range chain.Stages {
		for _, rule := range stage.Rules() {
			v.rules[ruleKey{stage.Name, rule.Name}] = rule
		}
		if stage.Builtin != nil {
			v.stages[i].whole = newData
		} else if before := old.Stages[i].Grammar; stage.Grammar != before {
			v.stages[i] = compareGrammars(before, stage.Grammar)
		}
	}
	return v
}

func compareGrammars(old, grammar *transducer.Grammar) stageRevision {
	s := stageRevision{recompiled: true, edited: map[string]bool{}, rematched: map[string]bool{}}
	for _, rule := range grammar.Rules {
		before := old.Rule(rule.Name)
		if before != nil && rule.Equal(before) {
			continue
		}
		s.edited[rule.Name] = true
		if before != nil && matchAlike(before, rule) {
			continue // the record says where it matches
		}
		s.search.Add(grammar.Leftside(rule))
		if before != nil && doSameWithMatch(before, rule) {
			s.rematched[rule.Name] = true
			s.oldLeftsides.Add(old.Leftside(before))
			s.newLeftsides.Add(grammar.Leftside(rule))
		} else {
			s.others.Add(grammar.Leftside(rule))
		}
	}
	for _, rule := range old.Rules {
		if grammar.Rule(rule.Name) == nil {
			s.edited[rule.Name] = true
		}
	}
	differs := len(s.edited) > 0 || grammar.Copy != old.Copy
	rulesStandAlone := grammar.OneRound() && old.OneRound() && !grammar.Traits.UsesEnhanced && grammar.Traits == old.Traits
	s.whole = differs && !rulesStandAlone
	return s
}

// doSameWithMatch reports whether two rules differ at most in their leftsides and conditions, and bind the same variables.
func doSameWithMatch(a, b *resolve.Rule) bool {
	sameVariable := func(v, w *resolve.Variable) bool { return v.Name == w.Name && v.Kind == w.Kind }
	return slices.EqualFunc(a.Variables, b.Variables, sameVariable) && withoutLeftside(a).Equal(withoutLeftside(b))
}

// matchAlike reports whether two rules have the same leftside and conditions, and are switched off together.
func matchAlike(a, b *resolve.Rule) bool {
	return a.Kind == b.Kind && !a.HasContext && !b.HasContext && onlyLeftside(a).Equal(onlyLeftside(b))
}

func onlyLeftside(whole *resolve.Rule) *resolve.Rule {
	rule, body := *whole, *whole.Syntax.Body
	body.Rightside = nil
	rule.Syntax = &syntax.Rule{Name: whole.Name, Body: &body}
	return &rule
}

func withoutLeftside(whole *resolve.Rule) *resolve.Rule {
	rule, written, body := *whole, *whole.Syntax, *whole.Syntax.Body
	body.Leftside = nil
	body.Conditions = nil
	written.Body = &body
	rule.Syntax = &written
	return &rule
}

// For returns the revision for a chain that differs from its own only in how the built-in stages are set up.
func (v *Revision) For(chain *rewrite.Chain) *Revision {
	other := &Revision{chain: chain, stages: v.stages, rules: maps.Clone(v.rules)}
	for _, stage := range chain.Stages {
		if builtin := stage.Builtin; builtin != nil {
			other.rules[ruleKey{stage.Name, builtin.Rule.Name}] = builtin.Rule
		}
	}
	return other
}
