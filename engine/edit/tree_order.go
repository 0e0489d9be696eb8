package edit

import (
	"slices"

	"example.org/llano/engine/graph"
)

// reorder puts the graph's nodes in their new order: tree by tree, and then the chunks.
func (a *arranger) reorder() error {
	g := a.g
	trees := [][]int{a.notDeleted(a.order)}
	if !g.Free {
		trees = a.orderedTrees(trees[0])
	}
	var order []int
	positions := slices.Repeat([]int{graph.None}, len(g.Nodes))
	for treesBefore, words := range trees {
		for _, i := range words {
			positions[i] = len(order) + treesBefore // the gap keeps a token inside one tree
			order = append(order, i)
		}
	}
	if err := a.dissolveBrokenTokens(positions); err != nil {
		return err
	}
	a.stampNewNeighbours(trees)
	if !a.isBaseOrder(order) || len(trees) != len(a.Base.Trees()) {
		g.Changed |= graph.Order
	}
	for i := range g.Nodes {
		if g.Nodes[i].Chunk && !a.deleted[i] {
			order = append(order, i)
		}
	}
	if len(order) != len(a.Base.Nodes) || len(order) != len(g.Nodes) {
		g.Changed |= graph.Forms // a chunk may have come or gone
	}
	g.Reorder(order)
	return nil
}

// isBaseOrder reports whether an order has just the base's words, each where it was.
func (a *arranger) isBaseOrder(order []int) bool {
	words := len(a.Base.Nodes)
	for words > 0 && a.Base.Nodes[words-1].Chunk {
		words--
	}
	for position, i := range order {
		if i != position {
			return false
		}
	}
	return len(order) == words
}

// orderedTrees parts the words by tree, and orders the trees.
func (a *arranger) orderedTrees(words []int) [][]int {
	wordsByRoot := map[int][]int{}
	var roots []int
	for _, i := range words {
		root := a.g.Root(i)
		if wordsByRoot[root] == nil {
			roots = append(roots, root)
		}
		wordsByRoot[root] = append(wordsByRoot[root], i)
	}
	roots = a.afterTheTreesTheyLeft(roots)
	for _, move := range a.treeMoves {
		roots = a.moveTree(roots, move, wordsByRoot[move.Node])
	}
	trees := make([][]int, len(roots))
	for k, root := range roots {
		trees[k] = wordsByRoot[root]
	}
	return trees
}

// afterTheTreesTheyLeft orders roots so that each is followed by those that left its tree.
func (a *arranger) afterTheTreesTheyLeft(roots []int) []int {
	followers := map[int][]int{}
	for _, root := range roots {
		former := a.formerTree(root)
		followers[former] = append(followers[former], root)
	}
	var ordered []int
	seen := map[int]bool{}
	var visit func(roots []int)
	visit = func(roots []int) {
		for _, root := range roots {
			if seen[root] {
				continue
			}
			seen[root] = true
			ordered = append(ordered, root)
			visit(followers[root])
		}
	}
	visit(followers[graph.None])
	visit(roots) // trees that left each other
	return ordered
}

// formerTree returns the root of the tree that a root has left in this round, or None.
func (a *arranger) formerTree(root int) int {
	above, isClone := a.originals[root]
	if !isClone {
		above = a.formerGovernor(root)
	}
	for ; above != graph.None; above = a.Base.Nodes[above].Head {
		if other := a.g.Root(above); !a.deleted[above] && other != root {
			return other
		}
	}
	return graph.None
}

// formerGovernor returns the one that a root had. For a new word, it is that of the first old word that it has taken,
// unless it has taken over a whole tree.
func (a *arranger) formerGovernor(root int) int {
	if root < len(a.Base.Nodes) {
		return a.Base.Nodes[root].Head
	}
	governor := graph.None
	for _, word := range a.g.Phrase(root, nil) {
		switch {
		case word >= len(a.Base.Nodes):
		case a.Base.Nodes[word].Head == graph.None:
			return graph.None
		case governor == graph.None:
			governor = a.Base.Nodes[word].Head
		}
	}
	return governor
}

// moveTree returns the roots in their order after a move between two of them. words are those of the tree that moves.
func (a *arranger) moveTree(roots []int, move scripted, words []int) []int {
	if !slices.Contains(roots, move.Node) || !slices.Contains(roots, move.Other) {
		return roots
	}
	moved := slices.DeleteFunc(slices.Clone(roots), func(root int) bool { return root == move.Node })
	at := slices.Index(moved, move.Other)
	if move.After {
		at++
	}
	moved = slices.Insert(moved, at, move.Node)
	if !slices.Equal(moved, roots) {
		a.logMove(move, words)
	}
	return moved
}

// stampNewNeighbours gives each word that has a new neighbour, or none where it had one, the author of that.
func (a *arranger) stampNewNeighbours(trees [][]int) {
	for _, words := range trees {
		left := graph.None
		for _, right := range words {
			a.stampBoundary(left, right)
			left = right
		}
		a.stampBoundary(left, graph.None)
	}
}

// stampBoundary looks at two words that now stand side by side. One is None at the edge of a tree.
func (a *arranger) stampBoundary(left, right int) {
	oldWords := len(a.Base.Nodes)
	if left != graph.None && left+1 == right && right < oldWords {
		return
	}
	// The author shifted one of the two, or the neighbour that one of them had.
	by := max(a.shifter(left), a.shifter(right))
	if left != graph.None && left+1 < oldWords {
		by = max(by, a.shifter(left+1))
	}
	if right < oldWords {
		by = max(by, a.shifter(right-1))
	}
	for _, i := range [...]int{left, right} {
		if i != graph.None {
			a.g.Nodes[i].Placed = max(a.g.Nodes[i].Placed, by)
		}
	}
}

// shifter returns who shifted a word or its root, since a whole phrase leaves with its head.
func (a *arranger) shifter(i int) graph.Author {
	if i < 0 {
		return 0
	}
	return max(a.shiftedBy[i], a.shiftedBy[a.g.Root(i)])
}
