package clash

import (
	"example.org/llano/engine/edit"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
)

// claimKind says what about a node a match lays claim to.
type claimKind uint8

const (
	attributeClaim claimKind = iota
	governorClaim
	placeClaim
	tokenClaim
	presenceClaim // something is attached to it, which only a deletion clashes with
	sideClaim     // a new word goes on one side of it
	orderClaim    // a move puts it before another
	soleClaim     // a match says "only one" of it
	commentClaim  // on the first node, for its sentence
	wordDeletion
	phraseDeletion
	cycle // never claimed: it is the subject of a clash over a cycle
)

// needsNode reports whether a claim of this kind clashes with the node's deletion.
func (k claimKind) needsNode() bool { return k <= presenceClaim }

// claim is one entry of a node's list. Two of the same kind and name clash if they differ in value or other.
type claim struct {
	node        int
	kind        claimKind
	name, value string
	other       int // a node's ID, or for an orderClaim its index
	by          *Candidate
	previous    int // as Arbiter.latest
}

// bytesPerClaim is what the budget is charged for each word that an effect claims.
const bytesPerClaim = 72

func (c *claim) contradicts(other *claim) bool {
	if c.kind != other.kind || c.name != other.name || c.kind == orderClaim {
		return false
	}
	return c.kind == soleClaim || c.value != other.value || c.other != other.other
}

func (a *Arbiter) add(c claim) {
	c.previous = a.latest[c.node]
	a.claims = append(a.claims, c)
	a.latest[c.node] = len(a.claims)
	if c.kind == wordDeletion || c.kind == phraseDeletion {
		a.hasDeletion = true
	}
}

// ID returns the ID that a node of the round has or will have.
func (a *Arbiter) ID(i int) int {
	switch {
	case i == graph.None:
		return i
	case a.isNew(i):
		return a.base.NextID + i - len(a.base.Nodes)
	}
	return a.base.Nodes[i].ID
}

func (a *Arbiter) want(node int, c claim) {
	c.node = node
	a.wanted = append(a.wanted, c)
}

func (a *Arbiter) wantAll(nodes []int, c claim) {
	a.budget.SpendMemory(len(nodes) * bytesPerClaim)
	for _, node := range nodes {
		a.want(node, c)
	}
}

// wantEffect lists the claims that an effect makes.
func (a *Arbiter) wantEffect(by *Candidate, effect *edit.Effect) {
	switch {
	case effect.Op == record.Set:
		a.want(effect.Node, claim{by: by, kind: attributeClaim, name: effect.Name, value: effect.Value})
	case effect.SetsGovernor(a.base):
		a.want(effect.Node, claim{by: by, kind: governorClaim, value: effect.Name, other: a.ID(effect.Other)})
		if effect.Other != graph.None {
			a.want(effect.Other, claim{by: by, kind: presenceClaim})
		}
	case effect.Op == record.Connect:
		a.want(effect.Node, claim{by: by, kind: presenceClaim})
		a.want(effect.Other, claim{by: by, kind: presenceClaim})
	case effect.Op == record.Delete && effect.Words == nil:
		a.want(effect.Node, claim{by: by, kind: phraseDeletion})
	case effect.Op == record.Delete:
		a.wantAll(effect.Words, claim{by: by, kind: wordDeletion})
	case effect.Op == record.Fuse:
		a.wantAll(effect.Words, claim{by: by, kind: tokenClaim, value: effect.Value, other: a.ID(effect.Node)})
	case effect.Op == record.Claim:
		a.want(effect.Node, claim{by: by, kind: soleClaim, name: effect.Name})
	case effect.Op == record.Comment:
		a.want(effect.Node, claim{by: by, kind: commentClaim, name: effect.Name, value: effect.Value})
	case effect.Op == record.Beside:
		a.wantBeside(by, effect.Node, effect.Other)
	case effect.Op == record.Move:
		a.wantMove(by, effect)
	}
}

func (a *Arbiter) wantBeside(by *Candidate, left, right int) {
	if a.base.Free || a.isNew(left) || a.isNew(right) {
		a.want(left, claim{by: by, kind: sideClaim, name: "after word", other: a.ID(right)})
		a.want(right, claim{by: by, kind: sideClaim, name: "before word", other: a.ID(left)})
		return
	}
	a.want(right, claim{by: by, kind: placeClaim, value: "after word", other: a.ID(left)})
	a.want(left, claim{by: by, kind: orderClaim, other: right})
}

func (a *Arbiter) wantMove(by *Candidate, move *edit.Effect) {
	side := move.Direction()
	if move.AtWord {
		side += " word"
	}
	if a.isNew(move.Node) {
		a.want(move.Other, claim{by: by, kind: sideClaim, name: side, other: a.ID(move.Node)})
	}
	place := claim{by: by, kind: placeClaim, value: side, other: a.ID(move.Other)}
	if move.Words == nil {
		a.want(move.Node, place)
	}
	a.wantAll(move.Words, place)
	first, second := move.Node, move.Other
	if move.After {
		first, second = second, first
	}
	if first != second {
		a.want(first, claim{by: by, kind: orderClaim, other: second})
	}
}

// History is the claims of a grammar's earlier rounds. They name their nodes by ID. Its zero value is empty.
type History struct{ claims []claim }

// Save replaces a history with the claims that stand at the end of the round, those that it inherited included.
func (a *Arbiter) Save(history *History) {
	history.claims = history.claims[:0]
	for _, c := range a.claims {
		if c.kind != orderClaim && (c.by == EarlierRound || c.by.Status == record.Applied) {
			c.node = a.ID(c.node)
			c.by = EarlierRound
			history.claims = append(history.claims, c)
		}
	}
}

// Inherit starts the round with the claims of earlier ones.
func (a *Arbiter) Inherit(history *History) {
	indices := a.base.IndicesByID()
	for _, c := range history.claims {
		if i, ok := indices[c.node]; ok {
			c.node = i
			a.add(c)
		}
	}
	a.budget.Spend(len(history.claims))
}
