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
	if !slices.Contains(numbers, noNumber) {
		slices.SortStableFunc(byNumber, func(a, b int) int { return cmp.Compare(numbers[a], numbers[b]) })
	}
	var words, chunks []int
	for _, i := range alongNext(g, byNumber) {
		if g.Nodes[i].Chunk {
			chunks = append(chunks, i)
		} else {
			words = append(words, i)
		}
	}
	g.Reorder(append(words, chunks...))
	for i := range g.Nodes {
		g.Nodes[i].ID = i
		g.Nodes[i].Origin = i
	}
}

// alongNext lists the nodes chain by chain. The chains of ~ come in the order that their first nodes have in starts.
func alongNext(g *graph.Graph, starts []int) []int {
	next := slices.Repeat([]int{graph.None}, len(g.Nodes))
	follows := make([]bool, len(g.Nodes))
	for _, edge := range g.Edges {
		if edge.Kind == graph.Next && next[edge.From] == graph.None {
			next[edge.From] = edge.To
			follows[edge.To] = true
		}
	}
	var order []int
	listed := make([]bool, len(g.Nodes))
	addChain := func(i int) {
		for ; i != graph.None && !listed[i]; i = next[i] {
			listed[i] = true
			order = append(order, i)
		}
	}
	for _, i := range starts {
		if !follows[i] {
			addChain(i)
		}
	}
	// What is left is circles, which have no first node.
	for _, i := range starts {
		addChain(i)
	}
	return order
}
