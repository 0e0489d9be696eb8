package matcher

import (
	"example.org/llano/dsl/resolve"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/graph"
)

// Node is a compiled node: a variable, or a function of another node, such as first(…).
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
	if source.Among != nil {
		node.compute = c.outermost(source)
		return node
	}
	if source.Of == nil {
		node.variable = source.Variable
		return node
	}
	argument, function := c.Node(source.Of), nodeFunctions[source.Function]
	node.compute = func(m *Matcher) int {
		i := argument.Find(m)
		if i == graph.None {
			return i
		}
		result, by := function(&m.graphs[argument.Side], i)
		m.noteRead(by, c.weight)
		return result
	}
	return node
}

// nodeFunctions find a node from node i, or None. They also say who made it so.
var nodeFunctions = map[string]func(g *view, i int) (int, graph.Author){
	"first":         func(g *view, i int) (int, graph.Author) { return g.asPlaced(g.phrase(i).first) },
	"last":          func(g *view, i int) (int, graph.Author) { return g.asPlaced(g.phrase(i).last) },
	"root_of":       func(g *view, i int) (int, graph.Author) { return g.asRoot(g.Root(i)) },
	"next_tree":     func(g *view, i int) (int, graph.Author) { return g.asRoot(g.neighbouringTree(i, forward)) },
	"previous_tree": func(g *view, i int) (int, graph.Author) { return g.asRoot(g.neighbouringTree(i, backward)) },
}

// Nodes compiles several nodes.
func (c Compiler) Nodes(sources []*resolve.Node) []*Node {
	nodes := make([]*Node, len(sources))
	for i, source := range sources {
		nodes[i] = c.Node(source)
	}
	return nodes
}

// Find returns the node's index in the graph of its side, or None for one that MayBeAbsent and is.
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
	i := n.Find(m)
	if i == graph.None {
		return "there is no " + syntax.Text(n.syntax)
	}
	return syntax.Text(n.syntax) + " = " + m.Graph(n.Side).Nodes[i].Form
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

func (w *Words) exist(m *Matcher) bool {
	return w.from.Find(m) != graph.None && (w.to == nil || w.to.Find(m) != graph.None)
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
	from, to := w.from.Find(m), w.to.Find(m)
	return max(from, to) - min(from, to) + 1
}

// text returns the words as they would be written. Rules ask for the same ones again and again, so the view keeps it.
func (w *Words) text(m *Matcher) string {
	g := &m.graphs[w.Side]
	from, to := w.from.Find(m), graph.None
	if w.to != nil {
		to = w.to.Find(m)
	}
	for _, known := range g.texts {
		if known.from == from && known.to == to {
			return known.text
		}
	}
	text := g.Realise(w.Find(m)).Unwrapped()
	m.Budget.Spend(len(g.Nodes))
	if len(g.texts) < maxTexts {
		g.texts = append(g.texts, wordsText{from: from, to: to, text: text})
	}
	return text
}
