package clash

import (
	"slices"
	"strconv"
	"strings"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
)

// subject is what two matches clash over.
type subject struct {
	kind claimKind
	name string
	node int
}

// eachClaim visits the claims that other matches have on a node.
func (a *Arbiter) eachClaim(node int, visit func(c *claim)) {
	for next := a.latest[node]; next != 0; next = a.claims[next-1].previous {
		a.budget.Spend(1)
		visit(&a.claims[next-1])
	}
}

// addRival notes that a match is in the way, unless that is known.
func (a *Arbiter) addRival(c *Candidate, over subject) {
	if !slices.ContainsFunc(a.rivals, func(r Rival) bool { return r.Candidate == c }) {
		a.budget.Spend(len(a.rivals))
		a.rivals = append(a.rivals, Rival{Candidate: c, over: over})
	}
}

// findCycle reports whether the match closes a cycle, and makes rivals of those who had a part in it.
func (a *Arbiter) findCycle(c *Candidate) bool {
	for i := range a.wanted {
		wanted := &a.wanted[i]
		if wanted.kind == governorClaim && a.dependsOnItself(wanted.node) {
			a.addRivalsInCycle(c, wanted.node)
			return true
		}
	}
	return false
}

func (a *Arbiter) dependsOnItself(node int) bool {
	above := a.heads[node]
	// The count ends a walk that enters a cycle further up.
	for walked := 0; above != graph.None && above != node && walked < len(a.heads); walked++ {
		above = a.heads[above]
		a.budget.Spend(1)
	}
	return above == node
}

func (a *Arbiter) addRivalsInCycle(own *Candidate, start int) {
	node := start
	for {
		a.eachClaim(node, func(c *claim) {
			if c.kind == governorClaim && c.by != EarlierRound && c.by != own {
				a.addRival(c.by, subject{kind: cycle, node: node})
			}
		})
		node = a.heads[node]
		if node == start {
			return
		}
	}
}

func (a *Arbiter) findRivals() {
	for i := range a.wanted {
		wanted := &a.wanted[i]
		a.eachClaim(wanted.node, func(c *claim) {
			if c.contradicts(wanted) {
				a.addRival(c.by, subject{kind: c.kind, name: c.name, node: c.node})
			}
		})
		switch {
		case wanted.kind.needsNode() && a.hasDeletion:
			a.findDeleters(wanted.node)
		case wanted.kind == orderClaim:
			a.findOpposedMoves(wanted.other, wanted.node, map[int]bool{})
		case wanted.kind == wordDeletion:
			a.findEditors(wanted.node)
		case wanted.kind == phraseDeletion:
			a.findEditorsBelow(wanted.node)
		}
	}
}

// findOpposedMoves finds the matches whose moves together put one node before another, and reports whether there are any.
func (a *Arbiter) findOpposedMoves(first, second int, seen map[int]bool) (found bool) {
	if seen[first] {
		return false
	}
	seen[first] = true
	a.eachClaim(first, func(c *claim) {
		if c.kind == orderClaim && (c.other == second || a.findOpposedMoves(c.other, second, seen)) {
			a.addRival(c.by, subject{kind: orderClaim, node: second})
			found = true
		}
	})
	return found
}

// findDeleters finds the matches that delete a node, or a phrase that it is in.
func (a *Arbiter) findDeleters(node int) {
	above := node
	for walked := 0; above != graph.None && walked <= len(a.heads); walked++ {
		a.budget.Spend(1)
		a.eachClaim(above, func(c *claim) {
			if c.kind == phraseDeletion || c.kind == wordDeletion && above == node {
				a.addRival(c.by, subject{kind: wordDeletion, node: node})
			}
		})
		above = a.heads[above]
	}
}

// findEditors finds the matches that edit a node or attach to it.
func (a *Arbiter) findEditors(node int) {
	a.eachClaim(node, func(c *claim) {
		if c.kind.needsNode() {
			a.addRival(c.by, subject{kind: wordDeletion, node: node})
		}
	})
}

// findEditorsBelow looks through a phrase, less what has been attached elsewhere.
func (a *Arbiter) findEditorsBelow(head int) {
	a.findEditors(head)
	if a.isNew(head) {
		return
	}
	for i := a.base.Nodes[head].FirstDependent(); i != graph.None; i = a.base.Nodes[i].NextSibling() {
		a.budget.Spend(1)
		if a.heads[i] == head {
			a.findEditorsBelow(i)
		}
	}
}

// Describe says what a clash of the current round is over, for the author of the rules.
func (a *Arbiter) Describe(rival Rival) string {
	over := rival.over
	word := "a new word"
	if !a.isNew(over.node) {
		word = strconv.Quote(record.WordOf(a.base, over.node).Name())
	}
	switch over.kind {
	case attributeClaim:
		return "both set the " + over.name + " of " + word
	case governorClaim:
		return "both set the governor of " + word
	case placeClaim:
		return "both move " + word
	case orderClaim:
		return "their moves put " + word + " both before and after another word"
	case soleClaim:
		return "only one " + over.name + " may be made for " + word
	case commentClaim:
		return "both set the comment " + over.name
	case tokenClaim:
		return "both fuse " + word
	case sideClaim:
		return "both put a word " + strings.TrimSuffix(over.name, " word") + " " + word
	case cycle:
		return "together they make a cycle through " + word
	}
	return "one deletes " + word + ", which the other edits or attaches to"
}
