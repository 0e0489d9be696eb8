// Package enhanced gives the enhanced graph of a sentence that rules have edited: its DEPS and its empty nodes.
//
// A graph keeps both as they were read, and no edit of the tree touches them. Of works out, from the
// input and the tree as it now is, what has become of them. So they cost nothing until they are asked
// for, and can be asked for after any stage.
//
// A stage whose rules match or edit them works on the graph that Unfold makes, where they are edges and nodes
// like any other. Fold then writes DEPS anew, and that state takes the place of the input.
//
// This package may change between releases.
package enhanced

import (
	"slices"

	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/graph"
)

// The governors that are no nodes.
const (
	// Root is the governor that CoNLL-U numbers 0.
	Root = graph.None
	// Unreadable marks an item of DEPS that names no node of the input. Its edge's Label is the whole item.
	Unreadable = -2
	// gone is a node that has been deleted.
	gone = -3
)

// Edge is an enhanced edge, seen from its dependent.
type Edge struct {
	Governor int
	Label    string
}

var rootEdge = Edge{Governor: Root, Label: syntax.EnhancedRoot}

// Graph is an enhanced graph. Its nodes are those of a graph.Graph, by their indices, and after them
// that graph's empty nodes.
type Graph struct {
	// Places has the place of each empty node.
	Places []Place

	g *graph.Graph
	// old has, by ID, the words whose basic edges DEPS went with: those of the input, or the graph's DepsTree.
	old []graph.Node
	// sentenceOf gives the sentence of each node, or None.
	sentenceOf []int
	// survivors gives the index in g of each of those words, or gone.
	survivors []int
	// incoming has the edges of each node, or nil for a word whose DEPS holds as it was read. edges is their memory.
	incoming [][]Edge
	edges    []Edge
	// mayBeCut says that some nodes may hang from nothing.
	mayBeCut bool
}

// AsRead reports whether a node's DEPS is known to hold as it was read, numbers included.
func (e *Graph) AsRead(node int) bool { return e.incoming[node] == nil }

// Incoming returns the edges of a node, in the order in which they were read. No edge joins two sentences.
func (e *Graph) Incoming(node int) []Edge {
	if e.AsRead(node) && node < len(e.g.Nodes) {
		e.addEdgesOfWord(node)
	}
	return e.incoming[node]
}

// Survivor returns the index that a word of the input has now, or None if it is not in a sentence.
func (e *Graph) Survivor(inputWord, sentence int) int {
	if word := e.survivors[inputWord]; word != gone && e.sentenceOf[word] == sentence {
		return word
	}
	return graph.None
}

// Place is where an empty node stands.
type Place struct {
	// Sentence is None for one that is gone. After is the index of the word before it, or None at the start.
	Sentence, After int
}

// In reports whether a graph has an enhanced graph.
func In(g *graph.Graph) bool {
	for i := range g.Nodes {
		if g.Nodes[i].Deps != "" {
			return true
		}
	}
	return len(g.Empty) > 0 || g.DepsTree != nil
}

// Of returns the enhanced graph of g, whose words are parted into some sentences.
//
//   - An edge that mirrored a word's basic edge follows that edge. Any other stays as it was.
//   - An edge goes if one of its ends is deleted, or if they are now in different sentences.
//   - A clone has the mirror of its original, and a new word has its basic edge.
//   - What then hangs from nothing is attached as in the basic tree.
func Of(g *graph.Graph, sentences [][]int) *Graph {
	e := &Graph{g: g, old: g.Original().Nodes, incoming: make([][]Edge, len(g.Nodes)+len(g.Empty)), edges: make([]Edge, 0, 8)}
	edited := g.DepsTree != nil
	if edited {
		e.old = g.DepsTree
		e.mayBeCut = true
		e.edges = slices.Grow(e.edges, 2*len(g.Nodes)) // every word's will be read
	}
	e.locateWords(sentences)
	e.placeEmptyNodes()
	reordered := g.Changed&graph.Order != 0
	for _, words := range sentences {
		for _, i := range words {
			if edited || reordered || !e.hasOldBasicEdge(i) {
				e.addEdgesOfWord(i)
			}
		}
	}
	for k := range g.Empty {
		e.addEdgesOfEmptyNode(k)
	}
	if e.mayBeCut {
		e.reconnect(sentences)
	}
	return e
}

// hasOldBasicEdge is for a graph whose words all stand where they stood.
func (e *Graph) hasOldBasicEdge(i int) bool {
	if i >= len(e.old) {
		return true // it is a chunk
	}
	word, old := &e.g.Nodes[i], &e.old[i]
	return word.Head == old.Head && word.Label == old.Label
}

func (e *Graph) locateWords(sentences [][]int) {
	e.sentenceOf = slices.Repeat([]int{graph.None}, len(e.incoming))
	e.survivors = slices.Repeat([]int{gone}, len(e.old))
	for sentence, words := range sentences {
		for _, i := range words {
			e.sentenceOf[i] = sentence
			if word := &e.g.Nodes[i]; word.ID < len(e.old) {
				e.survivors[word.ID] = i
			}
		}
	}
}
