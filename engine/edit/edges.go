package edit

import (
	"slices"
	"strings"

	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
)

// attach replaces a node's governor, or takes it away.
func (e *editor) attach(effect scripted) {
	node, label := &e.g.Nodes[effect.Node], effect.Name
	detaches := effect.Op == record.Detach
	if detaches {
		label = "root"
		e.detached[effect.Node] = true
	}
	if node.Head == effect.Other && (detaches || node.Label == label) {
		return
	}
	if detaches {
		e.shiftedBy[effect.Node] = effect.by.Author
	}
	if e.g.Free {
		e.g.Edges = slices.DeleteFunc(e.g.Edges, func(old graph.Edge) bool { return old.Kind == graph.Dependency && old.To == effect.Node })
	}
	oldLabel := node.Label
	node.SetGovernor(effect.Other, label, effect.by.Author)
	e.g.Changed |= graph.Governors
	e.log(effect, record.Edit{Op: effect.Op, Name: label, Old: oldLabel}, effect.Other, effect.Node)
}

// connect adds an edge, a link or a member, and keeps those that there are.
func (e *editor) connect(effect scripted) error {
	if effect.SetsGovernor(e.g) {
		return e.connectInTree(effect)
	}
	if problem := enhancedEdgeProblem(effect.Effect); problem != "" {
		return record.Faultf(effect.by.Rule, "gives %q the enhanced edge %q, which %s", e.g.Nodes[effect.Node].Form, effect.Name, problem)
	}
	e.Budget.Spend(len(e.g.Edges))
	edge := graph.Edge{Kind: effect.Edge, From: effect.Other, To: effect.Node, Label: effect.Name, By: effect.by.Author, Rule: record.Cite(effect.by.Rule)}
	if !e.g.Connect(edge) {
		return nil
	}
	if edge.Kind == graph.Dependency {
		e.g.Changed |= graph.Governors
	}
	label := effect.Name
	if edge.Kind == graph.Enhanced {
		label = syntax.EnhancedPrefix + label
	} else if edge.Kind != graph.Link {
		e.g.Changed |= graph.Forms
	}
	e.log(effect, record.Edit{Op: record.Connect, Name: label}, effect.Other, effect.Node)
	return nil
}

// enhancedEdgeProblem says why DEPS cannot hold the edge that an effect adds, or is "".
func enhancedEdgeProblem(effect *Effect) string {
	isLoop, isRoot := effect.Node == effect.Other, effect.Name == syntax.EnhancedRoot
	switch {
	case effect.Edge != graph.Enhanced:
	case isRoot && !isLoop:
		return "leads from a node to itself, as in ?X E:root-> ?X"
	case isLoop && !isRoot, effect.Name == "", strings.ContainsAny(effect.Name, "| \t\r\n"):
		return "needs two different nodes and a label with no space or bar"
	}
	return ""
}

func (e *editor) connectInTree(effect scripted) error {
	node := &e.g.Nodes[effect.Node]
	if node.Head != graph.None && (node.Head != effect.Other || node.Label != effect.Name) {
		return record.Faultf(effect.by.Rule, "gives %q two governors, since it is already the %s of %q; to replace its governor, use attach",
			node.Form, node.Label, e.g.Nodes[node.Head].Form)
	}
	attachment := Effect{Op: record.Attach, Node: effect.Node, Other: effect.Other, Name: effect.Name}
	e.attach(scripted{Effect: &attachment, by: effect.by})
	return nil
}
