package treediff

import (
	"maps"
	"slices"
	"strings"

	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/enhanced"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
)

// edgeFrom starts the name of the fact that holds the labels of the edges from one node, outside the tree.
const edgeFrom = "edge from "

// side is one of the two graphs.
type side struct {
	*graph.Graph
	hidden map[string]bool
	// partners gives each node of the older graph its index in the other, or None. The newer graph has neither.
	other    *side
	partners []int
}

// forms tell an empty node from a word of its form.
func (s *side) forms() []string {
	forms := make([]string, len(s.Nodes))
	for i := range s.Nodes {
		forms[i] = s.Nodes[i].Form
		if s.Nodes[i].Empty {
			forms[i] += "\t"
		}
	}
	return forms
}

func (s *side) kind(i int) string {
	if s.Nodes[i].Empty {
		return "empty node"
	}
	return "word"
}

// name quotes a node's form, with its number if it is empty or another word has that form.
func (s *side) name(i int) string {
	if s.other != nil && s.partners[i] != graph.None {
		return s.other.name(s.partners[i])
	}
	node := &s.Nodes[i]
	name := record.WordOf(s.Graph, i).Name()
	isTwin := func(other graph.Node) bool { return other.Form == node.Form && other.ID != node.ID && !other.Empty }
	if node.Empty || slices.ContainsFunc(s.Nodes, isTwin) {
		name += "[" + enhanced.NumberOf(s.Graph, i).String() + "]"
	}
	return `"` + name + `"`
}

// incoming returns a node's edges outside the tree.
func (s *side) incoming(i int) (edges []*graph.Edge) {
	for k := range s.Edges {
		if edge := &s.Edges[k]; edge.To == i && (edge.Kind == graph.Enhanced || !s.hidden[edge.Label]) {
			edges = append(edges, edge)
		}
	}
	return edges
}

// facts gives a node's attributes, its label, its governor, and its edges outside the tree.
func (s *side) facts(i int) map[string]string {
	node := &s.Nodes[i]
	facts := maps.Collect(node.All())
	maps.DeleteFunc(facts, func(name, _ string) bool {
		_, isScope := graph.ScopeName(name)
		return isScope || s.hidden[name]
	})
	facts["label"] = node.Label
	if node.Head != graph.None {
		facts["governor"] = s.name(node.Head)
	}
	labels := map[string][]string{}
	for _, edge := range s.incoming(i) {
		governor := s.name(edge.From)
		if edge.From == i && edge.Label == syntax.EnhancedRoot {
			governor = "0"
		}
		labels[governor] = append(labels[governor], labelOf(edge))
	}
	for governor, list := range labels {
		slices.Sort(list)
		facts[edgeFrom+governor] = strings.Join(list, "|")
	}
	return facts
}

func labelOf(edge *graph.Edge) string {
	switch edge.Kind {
	case graph.Enhanced:
		return syntax.EnhancedPrefix + edge.Label
	case graph.Member:
		return "member"
	case graph.Next:
		return "~"
	}
	return edge.Label
}

func (s *side) comments() map[string]string {
	comments := map[string]string{}
	for _, line := range s.OwnComments() {
		key, _ := graph.SplitComment(line)
		comments[key] = s.Comment(key)
	}
	return comments
}
