// Package enhanced gives the enhanced graph of a sentence that rules have edited: its DEPS and its empty nodes.
//
// A graph keeps both as they were read, and no edit of the tree touches them. Of works out, from the
// input and the tree as it now is, what has become of them. So they cost nothing until they are asked
// for, and can be asked for after any stage.
//
// This package may change between releases.
package enhanced

import (
	"slices"
	"strconv"
	"strings"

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

// Graph is an enhanced graph. Its nodes are those of a graph.Graph, by their indices, and after them
// that graph's empty nodes.
type Graph struct {
	// Incoming has the edges of each node, in the order in which they were read. No edge joins two sentences.
	Incoming [][]Edge
	// Places has the place of each empty node.
	Places []Place

	// sentenceOf gives the sentence of each node, or None.
	sentenceOf []int
	// survivors gives the index of each word of the input, or gone.
	survivors []int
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
	return len(g.Empty) > 0
}

// builder makes a Graph.
type builder struct {
	Graph
	g, input *graph.Graph
	// edges is the memory of Incoming.
	edges []Edge
	// mayBeCut says that a node has lost an edge, or has a new governor, so that some may hang from nothing.
	mayBeCut bool
}

// Of returns the enhanced graph of g, whose words are parted into some sentences.
//
//   - An edge that mirrored a word's basic edge follows that edge. Any other stays as it was.
//   - An edge goes if one of its ends is deleted, or if they are now in different sentences.
//   - A clone has the mirror of its original, and a new word has its basic edge.
//   - What then hangs from nothing is attached as in the basic tree.
func Of(g *graph.Graph, sentences [][]int) *Graph {
	nodes := len(g.Nodes) + len(g.Empty)
	b := &builder{g: g, input: g.Original(), edges: make([]Edge, 0, nodes+nodes/4)}
	b.Incoming = make([][]Edge, nodes)
	b.locateWords(sentences)
	b.placeEmptyNodes()
	for _, words := range sentences {
		for _, i := range words {
			b.addEdgesOfWord(i)
		}
	}
	for k := range g.Empty {
		b.addEdgesOfEmptyNode(k)
	}
	if b.mayBeCut {
		b.reconnect(sentences)
	}
	return &b.Graph
}

func (b *builder) locateWords(sentences [][]int) {
	b.sentenceOf = slices.Repeat([]int{graph.None}, len(b.Incoming))
	b.survivors = slices.Repeat([]int{gone}, len(b.input.Nodes))
	for sentence, words := range sentences {
		for _, i := range words {
			b.sentenceOf[i] = sentence
			if word := &b.g.Nodes[i]; word.Birth == graph.Input {
				b.survivors[word.ID] = i
			}
		}
	}
}

// readEdge reads an item of DEPS, such as "4:obl:in". Its governor is a node of the input, numbered as in Graph.
func (b *builder) readEdge(item string) Edge {
	id, label, _ := strings.Cut(item, ":")
	if strings.Contains(id, ".") {
		if k := slices.IndexFunc(b.g.Empty, func(e graph.EmptyNode) bool { return e.ID == id }); k >= 0 && label != "" {
			return Edge{Governor: len(b.input.Nodes) + k, Label: label}
		}
	} else if number, err := strconv.Atoi(id); err == nil && 0 <= number && number <= len(b.input.Nodes) && label != "" {
		return Edge{Governor: number - 1, Label: label}
	}
	return Edge{Governor: Unreadable, Label: item}
}

// readEdges reads a whole DEPS column into the caller's room.
func (b *builder) readEdges(deps string, room []Edge) []Edge {
	for deps != "" {
		var item string
		item, deps, _ = strings.Cut(deps, "|")
		room = append(room, b.readEdge(item))
	}
	return room
}

// now returns what a governor in the input has become.
func (b *builder) now(governor int) int {
	switch {
	case governor < 0:
		return governor
	case governor < len(b.input.Nodes):
		return b.survivors[governor]
	}
	return len(b.g.Nodes) + governor - len(b.input.Nodes)
}

// basicEdge returns a word's edge in the tree.
func (b *builder) basicEdge(i int) Edge {
	word := &b.g.Nodes[i]
	switch {
	case word.Label != "":
		return Edge{Governor: word.Head, Label: word.Label}
	case word.Head == graph.None:
		return Edge{Governor: Root, Label: "root"}
	}
	return Edge{Governor: word.Head, Label: "dep"}
}

func (b *builder) addEdgesOfWord(i int) {
	word := &b.g.Nodes[i]
	start := len(b.edges)
	isNew := word.Birth != graph.Input
	if word.Birth != graph.Created && word.Origin != graph.None {
		old := &b.input.Nodes[word.Origin]
		var room [4]Edge
		for _, edge := range b.readEdges(word.Deps, room[:0]) {
			if mirrors(edge, old) {
				b.add(start, b.follow(edge, old, i))
			} else if !isNew {
				b.keep(start, edge, i)
			}
		}
	}
	if isNew && len(b.edges) == start {
		b.add(start, b.basicEdge(i))
	}
	b.mayBeCut = b.mayBeCut || isNew
	b.Incoming[i] = slices.Clip(b.edges[start:])
}

func (b *builder) addEdgesOfEmptyNode(k int) {
	node := len(b.g.Nodes) + k
	if b.sentenceOf[node] == graph.None {
		return
	}
	start := len(b.edges)
	for _, edge := range b.readEdges(b.g.Empty[k].Deps, nil) {
		b.keep(start, edge, node)
	}
	b.Incoming[node] = slices.Clip(b.edges[start:])
}

// add adds an edge to those of a node, which begin at start, unless it is among them.
func (b *builder) add(start int, edge Edge) {
	if !slices.Contains(b.edges[start:], edge) {
		b.edges = append(b.edges, edge)
	}
}

// keep adds an edge of the input to a node, unless it has been cut.
func (b *builder) keep(start int, edge Edge, node int) {
	edge.Governor = b.now(edge.Governor)
	if edge.Governor == gone || edge.Governor >= 0 && b.sentenceOf[edge.Governor] != b.sentenceOf[node] {
		b.mayBeCut = true
		return
	}
	b.add(start, edge)
}

// mirrors reports whether an enhanced edge is a word's basic edge, perhaps with more to its label, as obl:in is for obl.
func mirrors(edge Edge, word *graph.Node) bool {
	rest, ok := strings.CutPrefix(edge.Label, word.Label)
	return edge.Governor == word.Head && ok && (rest == "" || rest[0] == ':')
}

// follow returns what the mirror of an input word's basic edge is for word i, which is that word or its clone.
func (b *builder) follow(mirror Edge, old *graph.Node, i int) Edge {
	edge := b.basicEdge(i)
	if edge.Governor != b.now(mirror.Governor) {
		b.mayBeCut = true
	}
	if edge.Label == old.Label {
		edge.Label = mirror.Label
	} else if marker := mirror.Label[len(old.Label):]; keepsMarker(old.Label, edge.Label) && !strings.HasSuffix(edge.Label, marker) {
		edge.Label += marker
	}
	return edge
}

// casedRelations are those whose enhanced label UD extends with the word or the case that marks them.
var casedRelations = []string{"nmod", "obl", "acl", "advcl"}

// keepsMarker reports whether what an enhanced label adds to a basic one, such as the :in of obl:in, also suits another.
func keepsMarker(oldLabel, newLabel string) bool {
	oldRelation, _, _ := strings.Cut(oldLabel, ":")
	newRelation, _, _ := strings.Cut(newLabel, ":")
	return oldRelation == newRelation || slices.Contains(casedRelations, oldRelation) && slices.Contains(casedRelations, newRelation)
}
