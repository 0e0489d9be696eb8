package mate

import (
	"cmp"
	"slices"

	"example.org/llano/engine/graph"
)

// putInOrder sorts the nodes as ~ orders them, otherwise by their numbers, and puts chunks last.
func putInOrder(g *graph.Graph, numbers []int) {
	byNumber := make([]int, len(g.Nodes))
	for i := range byNumber {
		byNumber[i] = i
	}
	if !slices.Contains(numbers, -1) {
		slices.SortStableFunc(byNumber, func(a, b int) int { return cmp.Compare(numbers[a], numbers[b]) })
	}
	next := slices.Repeat([]int{graph.None}, len(g.Nodes))
	follows, placed := make([]bool, len(g.Nodes)), make([]bool, len(g.Nodes))
	for _, e := range g.Edges {
		if e.Kind == graph.Next && next[e.From] == graph.None {
			next[e.From], follows[e.To] = e.To, true
		}
	}
	var words, chunks []int
	// The second pass takes the nodes of a circle of ~, which has no first one.
	for _, midway := range []bool{false, true} {
		for _, i := range byNumber {
			for starts := midway || !follows[i]; starts && i != graph.None && !placed[i]; i = next[i] {
				if placed[i] = true; g.Nodes[i].Chunk {
					chunks = append(chunks, i)
				} else {
					words = append(words, i)
				}
			}
		}
	}
	g.Reorder(append(words, chunks...))
	for i := range g.Nodes {
		g.Nodes[i].ID, g.Nodes[i].Origin = i, i
	}
}
