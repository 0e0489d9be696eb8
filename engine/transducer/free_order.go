package transducer

import (
	"cmp"
	"slices"

	"example.org/llano/engine/graph"
)

// orderFreeTarget lines up the nodes of a free target for writing: as their counterparts stand in the
// source, except that the words which ~ joins stand together. Chunks come last.
func orderFreeTarget(source, target *graph.Graph, counterparts [][]int) {
	positions := adoptSourcePositions(source, target, counterparts)
	bySource := make([]int, len(target.Nodes))
	for i := range bySource {
		bySource[i] = i
	}
	slices.SortStableFunc(bySource, func(a, b int) int {
		chunksLast := cmp.Compare(byteOf(target.Nodes[a].Chunk), byteOf(target.Nodes[b].Chunk))
		return cmp.Or(chunksLast, cmp.Compare(positions[a], positions[b]))
	})
	chains := newNextChains(target)
	for _, i := range bySource {
		chains.addChainOf(i)
	}
	target.Reorder(chains.order)
}

// adoptSourcePositions returns, for each target node, the index of its first counterpart, whose origin it
// takes. For a node that has none it is that of the first source node with its origin.
func adoptSourcePositions(source, target *graph.Graph, counterparts [][]int) []int {
	positions := slices.Repeat([]int{graph.None}, len(target.Nodes))
	byOrigin := map[int]int{}
	for i := len(source.Nodes) - 1; i >= 0; i-- {
		byOrigin[source.Nodes[i].Origin] = i
		for _, counterpart := range counterparts[i] {
			positions[counterpart] = i
		}
	}
	for i := range target.Nodes {
		node := &target.Nodes[i]
		if positions[i] == graph.None {
			positions[i] = byOrigin[node.Origin]
		} else {
			node.Origin = source.Nodes[positions[i]].Origin
		}
	}
	return positions
}

// nextChains lists nodes so that those which Next edges join follow each other.
type nextChains struct {
	next, previous []int
	listed         []bool
	order          []int
}

func newNextChains(g *graph.Graph) *nextChains {
	none := slices.Repeat([]int{graph.None}, len(g.Nodes))
	c := &nextChains{next: none, previous: slices.Clone(none), listed: make([]bool, len(g.Nodes))}
	for _, edge := range g.Edges {
		if edge.Kind == graph.Next {
			c.next[edge.From] = edge.To
			c.previous[edge.To] = edge.From
		}
	}
	return c
}

// addChainOf lists what has not been listed of the chain that a node is in.
func (c *nextChains) addChainOf(node int) {
	// The count ends the walk back in a circle.
	for range c.next {
		before := c.previous[node]
		if before == graph.None || c.listed[before] || c.next[before] != node {
			break
		}
		node = before
	}
	for ; node != graph.None && !c.listed[node]; node = c.next[node] {
		c.listed[node] = true
		c.order = append(c.order, node)
	}
}
