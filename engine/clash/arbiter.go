// Package clash decides which of a round's matches stand.
//
// Each effect of a match is a claim on a node, such as "the form of word 3 is sala". The Arbiter takes
// the matches in order of priority, and finds their clashes through each node's list of claims.
//
// This package may change between releases.
package clash

import (
	"slices"

	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/budget"
	"example.org/llano/engine/edit"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
)

// Candidate is a match that is to be judged.
type Candidate struct {
	edit.Script
	// Missing says which value did not exist, if one did not. Refuses says that it said refuse.
	Missing string
	Refuses bool

	// Status is the verdict. A later candidate can still turn Applied into Tied.
	Status record.Status
	// Rival is what it lost to or tied with.
	Rival Rival
}

// Rival is a match that stands in another's way, and what they clash over.
type Rival struct {
	*Candidate
	over subject
}

// EarlierRound stands for the matches of earlier rounds, which win every clash.
var EarlierRound = &Candidate{Script: edit.Script{Rule: &resolve.Rule{Name: "an earlier round"}}}

// Arbiter settles the clashes of one round after another. Its zero value is ready.
type Arbiter struct {
	base   *graph.Graph
	budget *budget.Budget

	claims []claim
	// latest has, by node, 1 + the index of its latest claim, or 0.
	latest []int
	// heads holds each node's governor, given the matches accepted so far.
	heads       []int
	hasDeletion bool

	// The rest is about the candidate being judged.
	wanted   []claim
	rivals   []Rival
	oldHeads []attachment
}

type attachment struct{ node, head int }

// StartRound forgets all claims. nodes counts those of the base and the new ones of all the round's matches.
func (a *Arbiter) StartRound(base *graph.Graph, nodes int, b *budget.Budget) {
	a.base = base
	a.budget = b
	a.claims = a.claims[:0]
	a.hasDeletion = false
	a.latest = slices.Grow(a.latest[:0], nodes)[:nodes]
	clear(a.latest)
	a.heads = slices.Grow(a.heads[:0], nodes)[:nodes]
	for i := range a.heads {
		a.heads[i] = a.baseHead(i)
	}
}

func (a *Arbiter) isNew(i int) bool { return i >= len(a.base.Nodes) }

func (a *Arbiter) baseHead(i int) int {
	if a.isNew(i) {
		return graph.None
	}
	return a.base.Nodes[i].Head
}

// Judge settles one match, given all that come before it. It reports whether the match makes a cycle on its own.
func (a *Arbiter) Judge(c *Candidate) (makesCycle bool) {
	a.wanted = a.wanted[:0]
	a.rivals = a.rivals[:0]
	for i := range c.Effects {
		a.wantEffect(c, &c.Effects[i])
	}
	a.setHeads(c)
	closesCycle := a.findCycle(c)
	if !closesCycle {
		a.findRivals()
	}
	c.Status, c.Rival = a.verdict(c)
	if c.Status != record.Applied {
		a.undoHeads()
	}
	if c.Status == record.Tied {
		for _, rival := range a.rivals {
			a.tie(rival.Candidate, Rival{Candidate: c, over: rival.over})
		}
	}
	// The claims of a tied match stay, and block lower ones.
	if c.Status == record.Applied || c.Status == record.Tied {
		for i := range a.wanted {
			a.add(a.wanted[i])
		}
	}
	return closesCycle && c.Status == record.Applied
}

func (a *Arbiter) verdict(c *Candidate) (record.Status, Rival) {
	for _, rival := range slices.Backward(a.rivals) {
		if rival.Candidate == EarlierRound || rival.Rule == c.Rule || rival.Rule.Priority > c.Rule.Priority {
			return record.Lost, rival
		}
	}
	switch {
	case c.Missing != "":
		return record.Missing, Rival{}
	case c.Refuses:
		return record.Refused, Rival{}
	case len(a.rivals) > 0:
		return record.Tied, a.rivals[0]
	}
	return record.Applied, Rival{}
}

// tie fails a match that had been accepted.
func (a *Arbiter) tie(c *Candidate, rival Rival) {
	if c.Status != record.Applied {
		return
	}
	c.Status = record.Tied
	c.Rival = rival
	for i := range c.Effects {
		if effect := &c.Effects[i]; effect.SetsGovernor(a.base) {
			a.heads[effect.Node] = a.baseHead(effect.Node)
		}
	}
}

// setHeads gives nodes the governors that a match asks for, and keeps those that they had.
func (a *Arbiter) setHeads(c *Candidate) {
	a.oldHeads = a.oldHeads[:0]
	for i := range c.Effects {
		if effect := &c.Effects[i]; effect.SetsGovernor(a.base) {
			a.oldHeads = append(a.oldHeads, attachment{node: effect.Node, head: a.heads[effect.Node]})
			a.heads[effect.Node] = effect.Other
		}
	}
}

func (a *Arbiter) undoHeads() {
	for _, old := range slices.Backward(a.oldHeads) {
		a.heads[old.node] = old.head
	}
}
