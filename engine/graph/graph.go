// Package graph holds the structure that rules read and write: one input sentence, as nodes with
// attributes, labelled edges, a word order and chunks.
//
// A graph is never changed once it has been handed on. A stage that has something to do works on
// a copy, so every earlier state stays valid.
//
// This package may change between releases.
package graph

import "example.org/llano/internal/base/diag"

// None is the index of a node that does not exist.
const None = -1

// Author says who wrote an attribute, an edge or a word: it is the number of a rule's firing, or 0 for
// the input. A match that reads something with an author joins that firing's change.
type Author int32

// BeforeFreezing is the author of all that rules had written in a graph before it was frozen in a golden.
const BeforeFreezing Author = 1

// Birth says how a node came to be.
type Birth uint8

// The ways in which a node comes to be.
const (
	Input Birth = iota
	Cloned
	Created
)

// Node is a word or a chunk. An empty string is an absent value.
type Node struct {
	Form, Lemma, UPOS, XPOS string
	// Feats and Misc are the CoNLL-U columns as they were read. Attrs overrides them.
	Feats, Misc string
	// Deps is the column DEPS as it was read or last edited. It numbers a word by 1 + its ID.
	// Package enhanced says what has become of it.
	Deps string
	// Attrs holds what was set since. Copies of a node share it, so only Set may write to it.
	Attrs []Attr
	// Line is the CoNLL-U line that the node was read from, for as long as it is true.
	Line string

	// Head is the index of the governor, or None, and Label is the label of the edge from it.
	Head  int
	Label string

	// ID tells a node from the others in every later state of its graph.
	ID int
	// Origin is the index of the input word that this one is, is a copy of, or takes its style from.
	Origin int
	// Token counts from 1 in the graph's Tokens, for a member of a multiword token.
	Token int

	// Made, Attached and Placed say who made the node, gave it its governor, and last changed its neighbours.
	Made, Attached, Placed Author
	Birth                  Birth
	Chunk                  bool
	// Empty marks an empty node of a graph that package enhanced has unfolded. Since it is no word, it is also a Chunk.
	Empty bool
	// Unparsed says that the input gave the word no HEAD, not even 0.
	Unparsed bool

	child, sibling int32
}

// EdgeKind says what an edge outside the tree means.
type EdgeKind uint8

// The kinds of edge outside the tree.
const (
	Dependency EdgeKind = iota // a further governor, in a free graph
	Link                       // an edge that phrases ignore, such as one to an antecedent
	Member                     // from a chunk to what it holds
	Next                       // to the next word, in a free graph
	Enhanced                   // an edge of the enhanced graph, while that is unfolded
)

// Edge is an edge outside the tree.
type Edge struct {
	Kind     EdgeKind
	From, To int
	Label    string
	By       Author
	Rule     string // what made it, for errors
}

// Token is a multiword token, such as "del" for "de" and "el".
type Token struct {
	Form, Misc string
	Words      int
	Line       string // as Node.Line
}

// EmptyNode is a CoNLL-U empty node. Like Node.Deps, no edit of the tree touches it.
type EmptyNode struct {
	ID, Deps string
	After    int    // 1 + the ID of the word before it, or 0
	Line     string // as Node.Line
	// Node has its attributes once the enhanced graph has been unfolded, and is nil until then.
	Node *Node
}

// Span is a stretch of a text, in bytes.
type Span struct{ Start, End int }

// Layers is a set of the parts of a graph that rules can change.
type Layers uint8

// The parts of a graph that a rule can change.
const (
	Attributes Layers = 1 << iota
	Forms             // forms, tokens or spacing
	Governors         // heads or labels
	Order             // which words there are, in which order and which trees
)

// Graph is one input sentence, which rules may have made into several trees.
type Graph struct {
	// Nodes are in word order, with chunks last.
	Nodes  []Node
	Edges  []Edge
	Tokens []Token
	// Free marks a structure in MATE's manner: a node may have several governors, and the only
	// order that rules see is that of the Next edges.
	Free bool
	// Name and Level are those of a MATE structure.
	Name, Level string

	// Pos is where the sentence was read.
	Pos diag.Pos
	// Raw is the CoNLL-U that it was read from, and Comments is the start of that. Each line ends in "\n".
	Raw, Comments string
	// LineEnd is what ended those lines in the file, or "" if that was "\n".
	LineEnd string
	Empty   []EmptyNode
	// WordsBefore places each empty node of an unfolded graph, by its ID.
	WordsBefore map[int]int
	// DepsTree is set once rules have edited the enhanced graph. It has, by ID, each word with the basic edge
	// that its Deps went with, as the input has until then.
	DepsTree []Node
	// Fault says why the input is no tree. The reader has cut an edge to make it one, so that it can be
	// passed on as it was read, but no rule or pattern may run on it.
	Fault error

	// Text is the sentence as typed, and Spans gives the token of each word in it. Only an input has them.
	Text  string
	Spans []Span
	// Retyped gives, for an input that was frozen between stages, what Typed was for each word whose token has changed.
	Retyped map[int]string

	// Source is the input that this graph was made from, or nil if it is one.
	Source *Graph
	// Changed says which layers no longer agree with the input.
	Changed Layers
	// NextID is the ID of the next node that is added.
	NextID int
}

// Original returns the input that the graph was made from, which may be itself.
func (g *Graph) Original() *Graph {
	if g.Source != nil {
		return g.Source
	}
	return g
}

// IndicesByID gives the index of each node by its ID.
func (g *Graph) IndicesByID() map[int]int {
	indices := make(map[int]int, len(g.Nodes))
	for i := range g.Nodes {
		indices[g.Nodes[i].ID] = i
	}
	return indices
}

// Reset empties the graph and keeps its memory.
func (g *Graph) Reset() {
	*g = Graph{Nodes: g.Nodes[:0], Edges: g.Edges[:0], Tokens: g.Tokens[:0]}
}

// Derive makes g a copy of from that may be changed, in the memory that g has.
func (g *Graph) Derive(from *Graph) {
	nodes, edges, tokens := g.Nodes[:0], g.Edges[:0], g.Tokens[:0]
	*g = *from
	g.Nodes = append(nodes, from.Nodes...)
	g.Edges = append(edges, from.Edges...)
	g.Tokens = append(tokens, from.Tokens...)
	g.Source = from.Original()
	g.Text = ""
	g.Spans = nil
}

// Add appends a node with no governor and returns its index. A node of the input is its own origin.
func (g *Graph) Add(n Node) int {
	n.Head = None
	n.ID = g.NextID
	if n.Birth == Input {
		n.Origin = len(g.Nodes)
	}
	g.NextID++
	g.Nodes = append(g.Nodes, n)
	return len(g.Nodes) - 1
}

// Connect adds an edge, unless it is there, and reports whether it was not. A dependency goes into
// the tree if the tree has room for it.
func (g *Graph) Connect(e Edge) bool {
	to := &g.Nodes[e.To]
	if e.Kind == Dependency && to.Head == e.From && to.Label == e.Label {
		return false
	}
	for _, old := range g.Edges {
		if old.Kind == e.Kind && old.From == e.From && old.To == e.To && old.Label == e.Label {
			return false
		}
	}
	if e.Kind == Dependency && to.Head == None && g.Root(e.From) != e.To {
		to.SetGovernor(e.From, e.Label, e.By)
		return true
	}
	if e.Kind == Member {
		g.Nodes[e.From].Chunk = true
	}
	g.Edges = append(g.Edges, e)
	return true
}
