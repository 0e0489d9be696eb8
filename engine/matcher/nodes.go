package matcher

import (
	"example.org/llano/dsl/resolve"
	"example.org/llano/dsl/syntax"
)

// Node is a compiled node: a variable, or first(…) or last(…) of another node.
type Node struct {
	Side resolve.Side
	// variable is set if the node is no more than that. Otherwise compute finds it.
	variable *resolve.Variable
	compute  func(m *Matcher) int
	syntax   syntax.Value
}

// Node compiles a node.
func (c Compiler) Node(source *resolve.Node) *Node {
	node := &Node{Side: source.Side(), syntax: source.Syntax}
	if source.PhraseOf == nil {
		node.variable = source.Variable
		return node
	}
	head := c.Node(source.PhraseOf)
	node.compute = func(m *Matcher) int {
		g := &m.graphs[head.Side]
		phrase := g.phrase(head.Find(m))
		word := phrase.first
		if source.Last {
			word = phrase.last
		}
		m.noteRead(g.Nodes[word].Placed, c.weight)
		return word
	}
	return node
}

// Nodes compiles several nodes.
func (c Compiler) Nodes(sources []*resolve.Node) []*Node {
	nodes := make([]*Node, len(sources))
	for i, source := range sources {
		nodes[i] = c.Node(source)
	}
	return nodes
}

// Find returns the node's index in the graph of its side.
func (n *Node) Find(m *Matcher) int {
	if n.variable != nil {
		return m.nodes[n.variable.Slot]
	}
	return n.compute(m)
}

func (n *Node) describe(m *Matcher) string {
	if n.variable != nil {
		return m.describe(n.variable)
	}
	return syntax.Text(n.syntax) + " = " + m.Graph(n.Side).Nodes[n.Find(m)].Form
}

// Words is a compiled phrase or span.
type Words struct {
	Side resolve.Side
	// to is nil for the phrase of from.
	from, to *Node
}

// Words compiles a phrase or a span.
func (c Compiler) Words(source resolve.Words) *Words {
	words := &Words{Side: source.From.Side(), from: c.Node(source.From)}
	if source.To != nil {
		words.to = c.Node(source.To)
	}
	return words
}

// Find returns the indices of the words, in order, in a new list.
func (w *Words) Find(m *Matcher) []int {
	var words []int
	from := w.from.Find(m)
	if w.to == nil {
		words = m.Graph(w.Side).Phrase(from, nil)
	} else {
		to := w.to.Find(m)
		for i := min(from, to); i <= max(from, to); i++ {
			words = append(words, i)
		}
	}
	m.Budget.Spend(len(words))
	return words
}

func (w *Words) count(m *Matcher) int {
	if w.to == nil {
		return m.graphs[w.Side].phrase(w.from.Find(m)).words
	}
	return len(w.Find(m))
}
