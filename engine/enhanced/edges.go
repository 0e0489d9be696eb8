package enhanced

import (
	"slices"
	"strconv"
	"strings"

	"example.org/llano/engine/graph"
)

// readEdge reads an item of DEPS, such as "4:obl:in". Its governor is a node of the input, numbered as in Graph.
func (e *Graph) readEdge(item string) Edge {
	id, label, _ := strings.Cut(item, ":")
	if strings.Contains(id, ".") {
		if k := slices.IndexFunc(e.g.Empty, func(empty graph.EmptyNode) bool { return empty.ID == id }); k >= 0 && label != "" {
			return Edge{Governor: len(e.old) + k, Label: label}
		}
	} else if number, err := strconv.Atoi(id); err == nil && 0 <= number && number <= len(e.old) && label != "" {
		return Edge{Governor: number - 1, Label: label}
	}
	return Edge{Governor: Unreadable, Label: item}
}

// readEdges reads a whole DEPS column into the caller's room.
func (e *Graph) readEdges(deps string, room []Edge) []Edge {
	for deps != "" {
		var item string
		item, deps, _ = strings.Cut(deps, "|")
		room = append(room, e.readEdge(item))
	}
	return room
}

// now returns what a governor in the input has become.
func (e *Graph) now(governor int) int {
	switch {
	case governor < 0:
		return governor
	case governor < len(e.old):
		return e.survivors[governor]
	}
	return len(e.g.Nodes) + governor - len(e.old)
}

// basicEdge returns a word's edge in the tree.
func (e *Graph) basicEdge(i int) Edge {
	word := &e.g.Nodes[i]
	switch {
	case word.Label != "":
		return Edge{Governor: word.Head, Label: word.Label}
	case word.Head == graph.None:
		return rootEdge
	}
	return Edge{Governor: word.Head, Label: "dep"}
}

// oldSelf returns what a word or its original was when its DEPS was written, or nil for a word that has been created since.
func (e *Graph) oldSelf(word *graph.Node) *graph.Node {
	switch {
	case word.ID < len(e.old):
		return &e.old[word.ID]
	case word.Birth != graph.Created && word.Origin != graph.None:
		return &e.old[word.Origin]
	}
	return nil
}

func (e *Graph) addEdgesOfWord(i int) {
	word := &e.g.Nodes[i]
	start := len(e.edges)
	isNew := word.ID >= len(e.old)
	if old := e.oldSelf(word); old != nil {
		var room [4]Edge
		for _, edge := range e.readEdges(word.Deps, room[:0]) {
			if mirrors(edge, old) {
				e.add(start, e.follow(edge, old, i))
			} else if !isNew {
				e.keep(start, edge, i)
			}
		}
	}
	if isNew && len(e.edges) == start {
		e.add(start, e.basicEdge(i))
	}
	e.mayBeCut = e.mayBeCut || isNew
	e.incoming[i] = slices.Clip(e.edges[start:])
}

func (e *Graph) addEdgesOfEmptyNode(k int) {
	node := len(e.g.Nodes) + k
	if e.sentenceOf[node] == graph.None {
		return
	}
	start := len(e.edges)
	for _, edge := range e.readEdges(e.g.Empty[k].Deps, nil) {
		e.keep(start, edge, node)
	}
	e.incoming[node] = slices.Clip(e.edges[start:])
}

// add adds an edge to those of a node, which begin at start, unless it is among them.
func (e *Graph) add(start int, edge Edge) {
	if !slices.Contains(e.edges[start:], edge) {
		e.edges = append(e.edges, edge)
	}
}

// keep adds an edge of the input to a node, unless it has been cut.
func (e *Graph) keep(start int, edge Edge, node int) {
	edge.Governor = e.now(edge.Governor)
	if edge.Governor == gone || edge.Governor >= 0 && e.sentenceOf[edge.Governor] != e.sentenceOf[node] {
		e.mayBeCut = true
		return
	}
	e.add(start, edge)
}

// mirrors reports whether an enhanced edge is a word's basic edge, perhaps with more to its label, as obl:in is for obl.
func mirrors(edge Edge, word *graph.Node) bool {
	rest, ok := strings.CutPrefix(edge.Label, word.Label)
	return edge.Governor == word.Head && ok && (rest == "" || rest[0] == ':')
}

func hasMirror(edges []Edge, word *graph.Node) bool {
	return slices.ContainsFunc(edges, func(edge Edge) bool { return mirrors(edge, word) })
}

// follow returns what the mirror of an input word's basic edge is for word i, which is that word or its clone.
func (e *Graph) follow(mirror Edge, old *graph.Node, i int) Edge {
	edge := e.basicEdge(i)
	if !e.mayBeCut && edge.Governor != e.now(mirror.Governor) && !e.hangsByMirrors(edge.Governor) {
		e.mayBeCut = true
	}
	if edge.Label == old.Label {
		edge.Label = mirror.Label
	} else if marker := mirror.Label[len(old.Label):]; keepsMarker(old.Label, edge.Label) && !strings.HasSuffix(edge.Label, marker) {
		edge.Label += marker
	}
	return edge
}

// hangsByMirrors reports whether a word, and each above it in the tree, has its basic edge in the enhanced graph.
// That is the quick way to know that it can be reached from the root.
func (e *Graph) hangsByMirrors(word int) bool {
	for ; word != Root; word = e.g.Nodes[word].Head {
		node := &e.g.Nodes[word]
		var room [4]Edge
		if node.ID >= len(e.old) || !hasMirror(e.readEdges(node.Deps, room[:0]), &e.old[node.ID]) {
			return false
		}
	}
	return true
}

// casedRelations are those whose enhanced label UD extends with the word or the case that marks them.
var casedRelations = []string{"nmod", "obl", "acl", "advcl"}

// keepsMarker reports whether what an enhanced label adds to a basic one, such as the :in of obl:in, also suits another.
func keepsMarker(oldLabel, newLabel string) bool {
	oldRelation, _, _ := strings.Cut(oldLabel, ":")
	newRelation, _, _ := strings.Cut(newLabel, ":")
	return oldRelation == newRelation || slices.Contains(casedRelations, oldRelation) && slices.Contains(casedRelations, newRelation)
}
