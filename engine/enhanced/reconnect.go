package enhanced

import (
	"slices"

	"example.org/llano/engine/graph"
)

// reconnector adds edges until every node can be reached from a root, as UD demands.
type reconnector struct {
	*builder
	dependents [][]int
	reached    []bool
}

func (b *builder) reconnect(sentences [][]int) {
	r := reconnector{builder: b, dependents: make([][]int, len(b.Incoming)), reached: make([]bool, len(b.Incoming))}
	for node, edges := range b.Incoming {
		for _, edge := range edges {
			if edge.Governor >= 0 {
				r.dependents[edge.Governor] = append(r.dependents[edge.Governor], node)
			}
		}
	}
	for node, edges := range b.Incoming {
		if slices.ContainsFunc(edges, func(e Edge) bool { return e.Governor < 0 }) || r.isUnannotated(node) {
			r.reach(node)
		}
	}
	for i := range b.g.Nodes {
		if b.g.Nodes[i].Head == graph.None && b.sentenceOf[i] != graph.None {
			r.reconnectPhrase(i)
		}
	}
	for k, place := range b.Places {
		if node := len(b.g.Nodes) + k; place.Sentence != graph.None && !r.reached[node] {
			r.attach(node, Edge{Governor: b.g.Root(sentences[place.Sentence][0]), Label: "dep"})
		}
	}
}

// isUnannotated reports whether the input gave a node no DEPS. It is left so.
func (r *reconnector) isUnannotated(node int) bool {
	if k := node - len(r.g.Nodes); k >= 0 {
		return r.g.Empty[k].Deps == ""
	}
	return r.g.Nodes[node].Birth == graph.Input && r.g.Nodes[node].Deps == ""
}

func (r *reconnector) reach(node int) {
	if r.reached[node] {
		return
	}
	r.reached[node] = true
	for _, dependent := range r.dependents[node] {
		r.reach(dependent)
	}
}

func (r *reconnector) attach(node int, edge Edge) {
	if !slices.Contains(r.Incoming[node], edge) {
		r.Incoming[node] = append(r.Incoming[node], edge)
	}
	r.reach(node)
}

// reconnectPhrase goes down the basic tree, so that a word's governor has been reached before it.
func (r *reconnector) reconnectPhrase(head int) {
	if !r.reached[head] && r.sentenceOf[head] != graph.None {
		r.attach(r.standsInFor(head), r.basicEdge(head))
	}
	for i := r.g.Nodes[head].FirstDependent(); i != graph.None; i = r.g.Nodes[i].NextSibling() {
		r.reconnectPhrase(i)
	}
}

// standsInFor returns the empty node whose place a word takes in the basic tree, or else the word itself.
func (r *reconnector) standsInFor(word int) int {
	for _, edge := range r.Incoming[word] {
		if edge.Governor >= len(r.g.Nodes) {
			return edge.Governor
		}
	}
	return word
}
