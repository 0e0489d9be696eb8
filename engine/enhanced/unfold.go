package enhanced

import (
	"slices"
	"strings"

	"example.org/llano/engine/graph"
)

// Unfolded is a sentence whose enhanced graph rules can match and edit.
type Unfolded struct {
	// Graph has the empty nodes after its other nodes, and the enhanced edges among its Edges. The edge 0:root is a loop there.
	Graph *graph.Graph

	// loose has, by the ID of their dependent, the edges that rules cannot see: the Unreadable, and any from Root that is not labelled root.
	loose map[int][]Edge
	// after gives each empty node's After, by its ID.
	after map[int]int
}

// Unfold makes a copy of a graph that shows its enhanced graph. In a sentence that has none, that is the basic tree.
func Unfold(g *graph.Graph) *Unfolded { return UnfoldIn(new(graph.Pool), g) }

// UnfoldIn is Unfold with the memory of a pool.
func UnfoldIn(pool *graph.Pool, g *graph.Graph) *Unfolded {
	u := &Unfolded{Graph: pool.Copy(g), loose: map[int][]Edge{}, after: map[int]int{}}
	u.Graph.Empty = nil
	u.Graph.Edges = slices.Grow(u.Graph.Edges, len(g.Nodes))
	sentences := g.Trees()
	if g.Changed&graph.Order == 0 {
		sentences = [][]int{slices.Concat(sentences...)}
	}
	e, hasDeps := Of(g, sentences), In(g)
	indices := u.addEmptyNodes(e)
	for node, i := range indices {
		switch {
		case e.sentenceOf[node] == graph.None:
		case hasDeps:
			u.addEdges(i, e.Incoming(node), indices)
		default:
			u.addEdges(i, []Edge{e.basicEdge(node)}, indices)
		}
	}
	u.Graph.Index()
	return u
}

// addEmptyNodes returns the index that each node of the enhanced graph now has, or None.
func (u *Unfolded) addEmptyNodes(e *Graph) []int {
	g := u.Graph
	indices := make([]int, len(e.incoming))
	for i := range g.Nodes {
		indices[i] = i
	}
	for k, place := range e.Places {
		indices[len(e.g.Nodes)+k] = graph.None
		if place.Sentence == graph.None {
			continue
		}
		node := e.g.Empty[k].Node
		if node == nil {
			node = readEmptyNode(e.g.Empty[k].Line)
			node.ID = g.NextID
			g.NextID++
			if len(e.g.Nodes) > 0 {
				node.Origin = e.g.Nodes[max(place.After, 0)].Origin
			}
		}
		u.after[node.ID] = 0
		if place.After != graph.None {
			u.after[node.ID] = g.Nodes[place.After].ID + 1
		}
		if g.WordsBefore == nil {
			g.WordsBefore = map[int]int{}
		}
		g.WordsBefore[node.ID] = place.After + 1
		indices[len(e.g.Nodes)+k] = len(g.Nodes)
		g.Nodes = append(g.Nodes, *node)
	}
	return indices
}

// readEmptyNode reads a line that is known to have CoNLL-U's ten columns.
func readEmptyNode(line string) *graph.Node {
	columns := strings.Split(strings.TrimRight(line, " \t"), "\t")
	for i, column := range columns {
		if column == "_" {
			columns[i] = ""
		}
	}
	return &graph.Node{
		Form: columns[1], Lemma: columns[2], UPOS: columns[3], XPOS: columns[4], Feats: columns[5], Misc: columns[9], Line: line,
		Head: graph.None, Origin: graph.None, Birth: graph.Created, Chunk: true, Empty: true,
	}
}

func (u *Unfolded) addEdges(dependent int, edges []Edge, indices []int) {
	g := u.Graph
	for _, edge := range edges {
		switch {
		case edge == rootEdge:
			g.Edges = append(g.Edges, graph.Edge{Kind: graph.Enhanced, From: dependent, To: dependent, Label: edge.Label})
		case edge.Governor < 0:
			id := g.Nodes[dependent].ID
			u.loose[id] = append(u.loose[id], edge)
		default:
			g.Edges = append(g.Edges, graph.Edge{Kind: graph.Enhanced, From: indices[edge.Governor], To: dependent, Label: edge.Label})
		}
	}
}

// Discard takes the enhanced edges and empty nodes out of a graph that was unfolded.
func Discard(g *graph.Graph) {
	g.WordsBefore = nil
	g.Edges = slices.DeleteFunc(g.Edges, func(edge graph.Edge) bool { return edge.Kind == graph.Enhanced })
	if !slices.ContainsFunc(g.Nodes, func(node graph.Node) bool { return node.Empty }) {
		return
	}
	var kept []int
	for i := range g.Nodes {
		if !g.Nodes[i].Empty {
			kept = append(kept, i)
		}
	}
	g.Reorder(kept)
}
