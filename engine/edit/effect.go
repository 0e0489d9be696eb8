// Package edit applies the effects of a round's accepted matches to a copy of a graph: new nodes and
// clones, attributes, edges, deletions, and then the order of words and trees.
//
// This package may change between releases.
package edit

import (
	"example.org/llano/dsl/resolve"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
)

// Effect is one edit that a match asks for. Nodes are indices into the round's base graph, and those
// past its end are new.
type Effect struct {
	// Node is what is edited. Other is its governor, anchor, original, right neighbour or source node.
	Node, Other int
	// Words is set where the edit is of just those words, and not of Node's phrase.
	Words []int
	// Name is an attribute, a label or a comment's key. Value is the attribute's or the comment's, a token's form, or the name of a flag or a scope.
	Name, Value string
	// Action is the named action that asks for it, or nil.
	Action *syntax.Action

	Op   record.Op
	Edge graph.EdgeKind // for Connect
	Side resolve.Side   // for Clone: where Other and Words are
	// After is for Move and AddEmpty, and AtWord for Move. AtWord says that the anchor is a word, not a phrase.
	After, AtWord bool
}

// SetsGovernor reports whether the effect gives a node its one governor, in a graph of some kind.
func (e *Effect) SetsGovernor(g *graph.Graph) bool {
	if e.Op == record.Connect {
		return e.Edge == graph.Dependency && !g.Free
	}
	return e.Op == record.Attach || e.Op == record.Detach
}

// Direction words where a move puts its words: "before" or "after".
func (e *Effect) Direction() string {
	if e.After {
		return "after"
	}
	return "before"
}

// Script is all that one match asks for.
type Script struct {
	Rule    *resolve.Rule
	Effects []Effect
	// Origin is that of its new words until they have an anchor.
	Origin int
	// Author is stamped on all that it writes, and Firing, if it is not nil, gets the record of its edits.
	Author graph.Author
	Firing *record.Firing
}

// scripted is an effect with the script that it is in.
type scripted struct {
	*Effect
	by *Script
}

// opSet has a bit for each kind of edit.
type opSet uint32

func setOf(ops ...record.Op) opSet {
	var set opSet
	for _, op := range ops {
		set |= 1 << op
	}
	return set
}

func (s opSet) has(op record.Op) bool { return s&(1<<op) != 0 }
