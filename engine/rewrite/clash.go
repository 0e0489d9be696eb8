package rewrite

import (
	"slices"

	"example.org/llano/engine/graph"
)

// claimKind says what about a node a match lays claim to.
type claimKind uint8

const (
	attributeClaim claimKind = iota
	governorClaim
	placeClaim
	tokenClaim
	touchClaim // something is attached to it, which only a deletion clashes with
	// The kinds above are edits.
	sideClaim   // a new word goes on one side of it
	wordClaim   // it is deleted
	phraseClaim // its phrase is deleted
	cycleClaim  // never claimed: it names the dispute over a cycle
)

// claim is one entry of a node's list. Two of the same kind and name clash if they differ in value or other.
type claim struct {
	kind        claimKind
	name, value string
	other       int // a node's ID
	by          *match
	node        int
	next        int // 1 + the index of the node's next claim
}

// arbiter settles the clashes of a round. It finds them through each node's list of claims.
type arbiter struct {
	base   *graph.Graph
	claims []claim
	first  []int // by node, as claim.next
	// heads holds each node's governor, given the matches accepted so far.
	heads   []int
	deletes bool
	steps   *int

	wanted []claim // of the match being judged
	rivals []rival
}

// earlierRound stands for the matches of earlier rounds, which win every clash.
var earlierRound = &match{binding: binding{rule: &Rule{Name: "an earlier round"}}}

func (a *arbiter) begin(base *graph.Graph, nodes int, steps *int) {
	a.base, a.claims, a.deletes, a.steps = base, a.claims[:0], false, steps
	a.first, a.heads = slices.Grow(a.first[:0], nodes)[:nodes], slices.Grow(a.heads[:0], nodes)[:nodes]
	clear(a.first)
	for i := range a.heads {
		a.heads[i] = a.baseHead(i)
	}
}

func (a *arbiter) baseHead(i int) int {
	if i < len(a.base.Nodes) {
		return a.base.Nodes[i].Head
	}
	return graph.None
}

// id returns the ID that a node has or will have.
func (a *arbiter) id(i int) int {
	switch {
	case i == graph.None:
		return i
	case i < len(a.base.Nodes):
		return a.base.Nodes[i].ID
	}
	return a.base.NextID + i - len(a.base.Nodes)
}

func (a *arbiter) add(c claim) {
	c.next = a.first[c.node]
	a.claims = append(a.claims, c)
	a.first[c.node] = len(a.claims)
	a.deletes = a.deletes || c.kind >= wordClaim
}

// judge settles one match, given all that come before it. It reports whether the match makes a cycle on its own.
func (a *arbiter) judge(x *match) (cycle bool) {
	a.wanted, a.rivals = a.wanted[:0], a.rivals[:0]
	for i := range x.effects {
		a.want(x, &x.effects[i])
	}
	undo := a.moveHeads(x)
	if cycle = a.findCycles(x); !cycle {
		a.findRivals()
	}
	x.status, x.rival = Applied, rival{}
	for _, rival := range a.rivals {
		if rival.match == earlierRound || rival.rule == x.rule || rival.rule.Priority > x.rule.Priority {
			x.status, x.rival = Lost, rival
		}
	}
	switch {
	case x.status == Lost:
	case x.missing != "":
		x.status = Missing
	case x.refuses:
		x.status = Refused
	case len(a.rivals) > 0:
		x.status, x.rival = Tied, a.rivals[0]
	}
	if x.status != Applied {
		for _, old := range slices.Backward(undo) {
			a.heads[old[0]] = old[1]
		}
	}
	if x.status == Tied {
		for _, other := range a.rivals {
			a.tie(other.match, rival{x, other.over})
		}
	}
	if x.status == Applied || x.status == Tied {
		for _, c := range a.wanted {
			a.add(c)
		}
	}
	return cycle && len(a.rivals) == 0 && x.status == Applied
}

// tie fails a match that had been accepted. Its claims stay, and block lower ones.
func (a *arbiter) tie(x *match, rival rival) {
	if x.status != Applied {
		return
	}
	x.status, x.rival = Tied, rival
	for i := range x.effects {
		if e := &x.effects[i]; a.governs(e) {
			a.heads[e.node] = a.baseHead(e.node)
		}
	}
}

// governs reports whether an effect gives a node its one governor.
func (a *arbiter) governs(e *effect) bool {
	return e.op == Attach || e.op == Detach || e.op == Connect && e.edge == graph.Dependency && !a.base.Free
}

func (a *arbiter) want(x *match, e *effect) {
	want := func(node int, c claim) {
		c.node, c.by = node, x
		a.wanted = append(a.wanted, c)
	}
	switch {
	case a.governs(e):
		want(e.node, claim{kind: governorClaim, value: e.name, other: a.id(e.other)})
		if e.other != graph.None {
			want(e.other, claim{kind: touchClaim})
		}
	case e.op == Connect:
		want(e.node, claim{kind: touchClaim})
		want(e.other, claim{kind: touchClaim})
	case e.op == Set:
		want(e.node, claim{kind: attributeClaim, name: e.name, value: e.value})
	case e.op == Delete && e.words == nil:
		want(e.node, claim{kind: phraseClaim})
	case e.op == Delete:
		for _, word := range e.words {
			want(word, claim{kind: wordClaim})
		}
	case e.op == Fuse:
		for _, word := range e.words {
			want(word, claim{kind: tokenClaim, value: e.value, other: a.id(e.node)})
		}
	case e.op == Beside || e.op == Move:
		a.wantPlace(e, want)
	}
}

func (a *arbiter) wantPlace(e *effect, want func(int, claim)) {
	isNew := func(i int) bool { return i >= len(a.base.Nodes) }
	side := map[bool]string{false: "before", true: "after"}[e.after]
	switch {
	case e.op == Beside && (a.base.Free || isNew(e.node) || isNew(e.other)):
		want(e.node, claim{kind: sideClaim, name: "after word", other: a.id(e.other)})
		want(e.other, claim{kind: sideClaim, name: "before word", other: a.id(e.node)})
		return
	case e.op == Beside:
		want(e.other, claim{kind: placeClaim, value: "after word", other: a.id(e.node)})
		return
	case e.atWord:
		side += " word"
	}
	if isNew(e.node) {
		want(e.other, claim{kind: sideClaim, name: side, other: a.id(e.node)})
	}
	if e.words == nil {
		want(e.node, claim{kind: placeClaim, value: side, other: a.id(e.other)})
	}
	for _, word := range e.words {
		want(word, claim{kind: placeClaim, value: side, other: a.id(e.other)})
	}
}

// moveHeads gives nodes the governors that a match asks for, and returns each with the one it had.
func (a *arbiter) moveHeads(x *match) (undo [][2]int) {
	for i := range x.effects {
		if e := &x.effects[i]; a.governs(e) {
			undo = append(undo, [2]int{e.node, a.heads[e.node]})
			a.heads[e.node] = e.other
		}
	}
	return undo
}

// each visits the claims that other matches have on a node.
func (a *arbiter) each(node int, visit func(c *claim)) {
	for next := a.first[node]; next != 0; next = a.claims[next-1].next {
		*a.steps++
		visit(&a.claims[next-1])
	}
}

// rival notes that the maker of a claim is in the way, and over what.
func (a *arbiter) rival(c *claim, over claimKind) {
	if !slices.ContainsFunc(a.rivals, func(r rival) bool { return r.match == c.by }) {
		*a.steps += len(a.rivals)
		a.rivals = append(a.rivals, rival{c.by, dispute{over, c.name, c.node}})
	}
}

// findCycles reports whether the match closes a cycle, and makes rivals of those who had a part in it.
func (a *arbiter) findCycles(x *match) bool {
	for _, w := range a.wanted {
		if w.kind != governorClaim {
			continue
		}
		i := a.heads[w.node]
		for steps := 0; i != graph.None && i != w.node && steps < len(a.heads); steps++ {
			i = a.heads[i]
			*a.steps++
		}
		if i != w.node {
			continue
		}
		for ok := true; ok; ok = i != w.node {
			a.each(i, func(c *claim) {
				if c.kind == governorClaim && c.by != earlierRound && c.by != x {
					a.rival(c, cycleClaim)
				}
			})
			i = a.heads[i]
		}
		return true
	}
	return false
}

func (a *arbiter) findRivals() {
	for i := range a.wanted {
		w := &a.wanted[i]
		a.each(w.node, func(c *claim) {
			if c.kind == w.kind && c.name == w.name && (c.value != w.value || c.other != w.other) {
				a.rival(c, c.kind)
			}
		})
		switch {
		case w.kind <= touchClaim && a.deletes:
			a.findDeleters(w.node)
		case w.kind == wordClaim:
			a.findEditors(w.node)
		case w.kind == phraseClaim:
			a.findEditorsBelow(w.node)
		}
	}
}

func (a *arbiter) findDeleters(node int) {
	for i, steps := node, 0; i != graph.None && steps <= len(a.heads); i, steps = a.heads[i], steps+1 {
		*a.steps++
		a.each(i, func(c *claim) {
			if c.kind == phraseClaim || c.kind == wordClaim && i == node {
				a.rival(&claim{by: c.by, node: node}, wordClaim)
			}
		})
	}
}

func (a *arbiter) findEditors(node int) {
	a.each(node, func(c *claim) {
		if c.kind <= touchClaim {
			a.rival(c, wordClaim)
		}
	})
}

// findEditorsBelow looks through a phrase, less what has been attached elsewhere.
func (a *arbiter) findEditorsBelow(head int) {
	a.findEditors(head)
	if head >= len(a.base.Nodes) {
		return
	}
	for i := a.base.Nodes[head].FirstDependent(); i != graph.None; i = a.base.Nodes[i].NextSibling() {
		if *a.steps++; a.heads[i] == head {
			a.findEditorsBelow(i)
		}
	}
}
