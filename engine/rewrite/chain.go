// Package rewrite takes a sentence through a chain of stages. When a change is vetoed, it runs the
// sentence again from the stage that opened the change, so nothing is ever undone in place. It knows no language.
//
// This package may change between releases.
package rewrite

import (
	"time"

	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/matcher"
	"example.org/llano/engine/transducer"
)

// Chain is the stages that a sentence goes through.
type Chain struct {
	Stages []Stage
	// Scratch holds the attributes and links that are cleared before each repeat, and are no change by themselves.
	Scratch map[string]bool
	// Lasting holds those of them that are never cleared.
	Lasting map[string]bool
}

// groupAt returns the start and the end of the group that a stage is in, which may be that stage alone.
func (c *Chain) groupAt(stage int) (start, end int) {
	for start := range stage + 1 {
		if end := start + c.Stages[start].Group; end > stage {
			return start, end
		}
	}
	return stage, stage + 1
}

// opensChanges reports whether any rule has a kind, or can have a change taken back by a scope.
func (c *Chain) opensChanges() bool {
	for i := range c.Stages {
		for _, rule := range c.Stages[i].Rules() {
			if rule.Kind != "" || rule.KeepsScope {
				return true
			}
		}
	}
	return false
}

// Stage is a grammar or a built-in.
type Stage struct {
	Name    string
	Grammar *transducer.Grammar
	Builtin *Builtin
	// SkipRule, if it is set, switches off the rules of the grammar for which it holds. Its answers may change between sentences.
	SkipRule func(*resolve.Rule) bool
	// On the first stage of a group, Group counts its stages, which run until nothing changes and at most Repeat times.
	Group, Repeat int
}

// Rules returns the stage's rules. A built-in has one.
func (s *Stage) Rules() []*resolve.Rule {
	if s.Builtin != nil {
		return []*resolve.Rule{s.Builtin.Rule}
	}
	return s.Grammar.Rules
}

// Closest finds out why one of the stage's rules does not match a graph. It returns nil if it does
// match, or for a built-in. Right context is sought in after, which is the stage's result.
func (s *Stage) Closest(rule *resolve.Rule, before, after *graph.Graph) *matcher.NearMiss {
	if s.Builtin != nil {
		return nil
	}
	return s.Grammar.Closest(rule, before, after)
}

// Builtin is a stage written in Go, each of whose proposals opens a change.
type Builtin struct {
	// Rule stands for it in the record.
	Rule    *resolve.Rule
	Propose ProposeFunc
}

// ProposeFunc says what a built-in stage would set. choice gives what the editor chose for an input word, or "".
type ProposeFunc func(g *graph.Graph, choice func(word int) string) []transducer.Proposal

// NoChoice is the choice of an editor who has chosen nothing.
func NoChoice(int) string { return "" }

// NewBuiltin makes a stage whose changes have that kind.
func NewBuiltin(name, kind string, propose ProposeFunc) *Builtin {
	return &Builtin{Rule: transducer.NewProposer(name, kind), Propose: propose}
}

// Timed returns the built-in stage with a timer, which is told what each sentence took.
func (b *Builtin) Timed(timer func(*resolve.Rule, time.Duration)) *Builtin {
	propose := func(g *graph.Graph, choice func(word int) string) []transducer.Proposal {
		began := time.Now()
		proposals := b.Propose(g, choice)
		timer(b.Rule, time.Since(began))
		return proposals
	}
	return &Builtin{Rule: b.Rule, Propose: propose}
}
