package enhanced

import (
	"slices"

	"example.org/llano/engine/graph"
)

// reconnector adds edges until every node can be reached from a root, as UD demands.
type reconnector struct {
	*Graph
	dependents [][]int
	reached    []bool
}

func (e *Graph) reconnect(sentences [][]int) {
	if e.hasWholeTree() {
		return
	}
	r := reconnector{Graph: e, dependents: make([][]int, len(e.incoming)), reached: make([]bool, len(e.incoming))}
	for node, sentence := range e.sentenceOf {
		if sentence == graph.None {
			continue
		}
		for _, edge := range e.Incoming(node) {
			if edge.Governor >= 0 {
				r.dependents[edge.Governor] = append(r.dependents[edge.Governor], node)
			}
		}
	}
	for node, edges := range e.incoming {
		if slices.ContainsFunc(edges, func(edge Edge) bool { return edge.Governor < 0 }) || r.isUnannotated(node) {
			r.reach(node)
		}
	}
	for i := range e.g.Nodes {
		if e.g.Nodes[i].Head == graph.None && e.sentenceOf[i] != graph.None {
			r.reconnectPhrase(i)
		}
	}
	for k, place := range e.Places {
		if node := len(e.g.Nodes) + k; place.Sentence != graph.None && !r.reached[node] {
			r.attach(node, Edge{Governor: e.g.Root(sentences[place.Sentence][0]), Label: "dep"})
		}
	}
}

// hasWholeTree reports whether every word has an edge from its governor in the tree, and there is no empty node.
// That is the quick way to know that nothing hangs loose.
func (e *Graph) hasWholeTree() bool {
	for i := range e.g.Nodes {
		isFromGovernor := func(edge Edge) bool { return edge.Governor == e.g.Nodes[i].Head }
		if e.sentenceOf[i] != graph.None && !slices.ContainsFunc(e.Incoming(i), isFromGovernor) {
			return false
		}
	}
	return len(e.g.Empty) == 0
}

// isUnannotated reports whether the input gave a node no DEPS. It is left so, unless rules have edited the enhanced graph.
func (r *reconnector) isUnannotated(node int) bool {
	if r.g.DepsTree != nil {
		return false
	}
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
	if !slices.Contains(r.incoming[node], edge) {
		r.incoming[node] = append(r.incoming[node], edge)
	}
	r.reach(node)
}

// reconnectPhrase goes down the basic tree, so that a word's governor has been reached before it.
func (r *reconnector) reconnectPhrase(head int) {
	if !r.reached[head] && r.sentenceOf[head] != graph.None {
		edge := r.basicEdge(head)
		if edge.Label == "orphan" {
			edge.Label = "dep" // UD allows no orphan in the enhanced graphs of a treebank that has empty nodes
		}
		r.attach(r.standsInFor(head), edge)
	}
	for i := r.g.Nodes[head].FirstDependent(); i != graph.None; i = r.g.Nodes[i].NextSibling() {
		r.reconnectPhrase(i)
	}
}

// standsInFor returns the empty node whose place a word takes in the basic tree, or else the word itself.
func (r *reconnector) standsInFor(word int) int {
	for _, edge := range r.incoming[word] {
		if edge.Governor >= len(r.g.Nodes) {
			return edge.Governor
		}
	}
	return word
}
