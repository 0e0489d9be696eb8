// Package draw shows a graph as lines for a terminal, or as SVG.
package draw

import (
	"fmt"
	"slices"

	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/enhanced"
	"example.org/llano/engine/graph"
)

// Picture is a graph to draw.
type Picture struct {
	Graph *graph.Graph
	// Before is an earlier state of the graph, or nil. What differs from it is marked.
	Before *graph.Graph
	// Hidden are attributes and links to leave out.
	Hidden map[string]bool
}

// Unfolded returns the picture with its enhanced edges and empty nodes, if it has any.
func (p Picture) Unfolded() Picture {
	isUnfolded := slices.ContainsFunc(p.Graph.Edges, func(e graph.Edge) bool { return e.Kind == graph.Enhanced })
	if isUnfolded || !enhanced.In(p.Graph) {
		return p
	}
	p.Graph = enhanced.Unfold(p.Graph).Graph
	if p.Before != nil {
		p.Before = enhanced.Unfold(p.Before).Graph
	}
	return p
}

// word is a node as it is shown.
type word struct {
	*graph.Node
	// attributes are written "name=value". They do not include the form.
	attributes, changed []string
	isNew, reattached   bool
}

func (w *word) marked() bool { return w.isNew || len(w.changed) > 0 }

func (w *word) name() string {
	switch {
	case w.Chunk && !w.Empty:
		return "[" + w.Form + "]"
	case w.Form == "":
		return "_"
	}
	return w.Form
}

func (p Picture) words() []word {
	old := map[int]*graph.Node{}
	if p.Before != nil {
		for i := range p.Before.Nodes {
			old[p.Before.Nodes[i].ID] = &p.Before.Nodes[i]
		}
	}
	words := make([]word, len(p.Graph.Nodes))
	for i := range words {
		w := &words[i]
		w.Node = &p.Graph.Nodes[i]
		was := old[w.ID]
		for name, value := range w.All() {
			if p.Hidden[name] {
				continue
			}
			if name != "form" {
				w.attributes = append(w.attributes, name+"="+value)
			}
			if was != nil && was.Get(name) != value {
				w.changed = append(w.changed, name+"="+value)
			}
		}
		w.isNew = p.Before != nil && was == nil
		if was != nil {
			w.changed = append(w.changed, p.removed(was, w.Node)...)
			w.reattached = was.Label != w.Label || headID(p.Before, was) != headID(p.Graph, w.Node)
		}
	}
	return words
}

func (p Picture) removed(was, is *graph.Node) (names []string) {
	for name := range was.All() {
		if is.Get(name) == "" && !p.Hidden[name] {
			names = append(names, "no "+name)
		}
	}
	return names
}

func headID(g *graph.Graph, n *graph.Node) int {
	if n.Head == graph.None {
		return graph.None
	}
	return g.Nodes[n.Head].ID
}

// isNew reports whether an edge outside the tree was not there before.
func (p Picture) isNew(e graph.Edge) bool {
	return p.Before != nil && !slices.ContainsFunc(p.Before.Edges, func(old graph.Edge) bool {
		return old.Kind == e.Kind && old.Label == e.Label &&
			p.Before.Nodes[old.From].ID == p.Graph.Nodes[e.From].ID && p.Before.Nodes[old.To].ID == p.Graph.Nodes[e.To].ID
	})
}

// lostEdges returns the enhanced edges that are gone from between nodes that are still there, with today's indices.
func (p Picture) lostEdges() (lost []graph.Edge) {
	if p.Before == nil {
		return nil
	}
	indices := p.Graph.IndicesByID()
	reversed := Picture{Graph: p.Before, Before: p.Graph}
	for _, e := range p.Before.Edges {
		from, hasFrom := indices[p.Before.Nodes[e.From].ID]
		to, hasTo := indices[p.Before.Nodes[e.To].ID]
		if e.Kind == graph.Enhanced && hasFrom && hasTo && reversed.isNew(e) {
			lost = append(lost, graph.Edge{Kind: e.Kind, From: from, To: to, Label: e.Label})
		}
	}
	return lost
}

func edgeName(e graph.Edge) string {
	switch e.Kind {
	case graph.Member:
		return "holds"
	case graph.Next:
		return "~"
	case graph.Enhanced:
		return syntax.EnhancedPrefix + e.Label
	}
	return e.Label
}

// outgoing describes a node's edges outside the tree, such as "pair->7".
func (p Picture) outgoing(i int) (edges []string) {
	for _, e := range p.Graph.Edges {
		if e.From == i {
			edges = append(edges, fmt.Sprintf("%s->%d", edgeName(e), e.To+1))
		}
	}
	return edges
}
