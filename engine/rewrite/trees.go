package rewrite

import (
	"slices"

	"example.org/llano/engine/graph"
)

// finish puts the graph's nodes in their new order.
func (p *placer) finish() error {
	g := p.g
	live := slices.DeleteFunc(slices.Clone(p.order), func(i int) bool { return p.dead[i] })
	trees := [][]int{live}
	if !g.Free {
		trees = p.trees(live)
	}
	positions := slices.Repeat([]int{graph.None}, len(g.Nodes))
	var order []int
	for gap, words := range trees {
		for _, i := range words {
			positions[i], order = len(order)+gap, append(order, i)
		}
	}
	if err := p.checkTokens(positions); err != nil {
		return err
	}
	p.noteNeighbours(trees)
	words := len(p.base.Nodes)
	for words > 0 && p.base.Nodes[words-1].Chunk {
		words--
	}
	if len(order) != words || !slices.IsSorted(order) || words > 0 && order[words-1] != words-1 || len(trees) != len(p.base.Trees()) {
		g.Changed |= graph.Order
	}
	for i := range g.Nodes {
		if g.Nodes[i].Chunk && !p.dead[i] {
			order = append(order, i)
		}
	}
	if len(order) != len(p.base.Nodes) || len(order) != len(g.Nodes) {
		g.Changed |= graph.Forms // a chunk may have come or gone
	}
	g.Reorder(order)
	return nil
}

// trees parts the words by tree, and orders the trees: each is followed by those that left it.
func (p *placer) trees(words []int) [][]int {
	byRoot := map[int][]int{}
	var roots []int
	for _, i := range words {
		root := p.g.Root(i)
		if byRoot[root] == nil {
			roots = append(roots, root)
		}
		byRoot[root] = append(byRoot[root], i)
	}
	followers := map[int][]int{}
	for _, root := range roots {
		left := p.leftBy(root)
		followers[left] = append(followers[left], root)
	}
	var ordered []int
	seen := map[int]bool{}
	var visit func(roots []int)
	visit = func(roots []int) {
		for _, root := range roots {
			if !seen[root] {
				seen[root], ordered = true, append(ordered, root)
				visit(followers[root])
			}
		}
	}
	visit(followers[graph.None])
	visit(roots) // trees that left each other
	for _, w := range p.treeMoves {
		ordered = p.moveTree(ordered, w, byRoot[w.node])
	}
	trees := make([][]int, len(ordered))
	for k, root := range ordered {
		trees[k] = byRoot[root]
	}
	return trees
}

// leftBy returns the root of the tree that a root has left in this round, or None.
func (p *placer) leftBy(root int) int {
	above, cloned := p.originals[root]
	if !cloned {
		if root >= len(p.base.Nodes) {
			return graph.None
		}
		above = p.base.Nodes[root].Head
	}
	for ; above != graph.None; above = p.base.Nodes[above].Head {
		if other := p.g.Root(above); !p.dead[above] && other != root {
			return other
		}
	}
	return graph.None
}

func (p *placer) moveTree(roots []int, w placement, words []int) []int {
	if !slices.Contains(roots, w.node) || !slices.Contains(roots, w.other) {
		return roots
	}
	moved := slices.DeleteFunc(slices.Clone(roots), func(root int) bool { return root == w.node })
	at := slices.Index(moved, w.other)
	if w.after {
		at++
	}
	if moved = slices.Insert(moved, at, w.node); !slices.Equal(moved, roots) {
		p.noteMove(w, words)
	}
	return moved
}

// noteNeighbours gives each word that has a new neighbour, or none where it had one, the author of that.
func (p *placer) noteNeighbours(trees [][]int) {
	nodes := p.g.Nodes
	// cause looks up the tree, since a whole phrase leaves with its head.
	cause := func(i int) (by graph.Author) {
		if i >= 0 && i < len(nodes) {
			by = max(p.cause[i], p.cause[p.g.Root(i)])
		}
		return by
	}
	for _, words := range trees {
		for k := -1; k < len(words); k++ {
			left, right := graph.None, graph.None
			if k >= 0 {
				left = words[k]
			}
			if k+1 < len(words) {
				right = words[k+1]
			}
			if left != graph.None && left+1 == right && right < len(p.base.Nodes) {
				continue
			}
			by := max(cause(left), cause(right))
			if left != graph.None && left+1 < len(p.base.Nodes) {
				by = max(by, cause(left+1))
			}
			if right < len(p.base.Nodes) {
				by = max(by, cause(right-1))
			}
			for _, i := range [...]int{left, right} {
				if i != graph.None {
					nodes[i].Placed = max(nodes[i].Placed, by)
				}
			}
		}
	}
}
