package graph

import "slices"

// Index lists each node's dependents. Whoever builds or changes a graph calls it last.
func (g *Graph) Index() {
	nodes := g.Nodes
	for i := range nodes {
		nodes[i].child = None
		nodes[i].sibling = None
	}
	for i := len(nodes) - 1; i >= 0; i-- {
		if head := nodes[i].Head; head != None {
			nodes[i].sibling = nodes[head].child
			nodes[head].child = int32(i)
		}
	}
}

// SetGovernor replaces the node's incoming edge in the tree.
func (n *Node) SetGovernor(head int, label string, by Author) {
	n.Head = head
	n.Label = label
	n.Attached = by
	n.Line = ""
}

// FirstDependent returns the index of the node's first dependent in word order, or None.
func (n *Node) FirstDependent() int { return int(n.child) }

// NextSibling returns the index of the next dependent of the node's governor, or None.
func (n *Node) NextSibling() int { return int(n.sibling) }

// Root returns the root of the tree that a node is in.
func (g *Graph) Root(i int) int {
	for g.Nodes[i].Head != None {
		i = g.Nodes[i].Head
	}
	return i
}

// Phrase returns a node and all that depends on it, in word order. It leaves out the phrase of
// each dependent for which without, if it is given, is true.
func (g *Graph) Phrase(head int, without func(i int) bool) []int {
	words := []int{head}
	for done := 0; done < len(words); done++ {
		for i := g.Nodes[words[done]].FirstDependent(); i != None; i = g.Nodes[i].NextSibling() {
			if without == nil || !without(i) {
				words = append(words, i)
			}
		}
	}
	slices.Sort(words)
	return words
}

// Trees returns the words of each tree, in order of their first word. Chunks are not words.
func (g *Graph) Trees() [][]int {
	var trees [][]int
	for i := range g.Nodes {
		if g.Nodes[i].Head != None {
			continue
		}
		words := slices.DeleteFunc(g.Phrase(i, nil), func(w int) bool { return g.Nodes[w].Chunk })
		if len(words) > 0 {
			trees = append(trees, words)
		}
	}
	slices.SortFunc(trees, func(a, b []int) int { return a[0] - b[0] })
	return trees
}

// Cycle returns a node that depends on itself, or None. Whoever builds a graph must not hand such a one on. It calls Index.
func (g *Graph) Cycle() int {
	g.Index()
	if g.allReachARoot() {
		return None
	}
	walks := make([]int, len(g.Nodes)) // 1 + the node from which each was first reached
	for start := 0; ; start++ {
		i := start
		for ; i != None && walks[i] == 0; i = g.Nodes[i].Head {
			walks[i] = start + 1
		}
		if i != None && walks[i] == start+1 {
			return i
		}
	}
}

// allReachARoot replaces each node's ancestor by that one's own, which doubles the distance in each pass.
// It runs on every sentence, and is quicker than a walk down the trees, whose branches cannot be foreseen.
func (g *Graph) allReachARoot() bool {
	var room [128]int32
	ancestors := append(room[:0], 0) // 0 stands above the roots, and i+1 for node i
	for i := range g.Nodes {
		ancestors = append(ancestors, int32(g.Nodes[i].Head+1))
	}
	for distance := 1; distance < 2*len(ancestors); distance *= 2 {
		var left int32
		for i, ancestor := range ancestors {
			ancestors[i] = ancestors[ancestor]
			left |= ancestors[i]
		}
		if left == 0 {
			return true
		}
	}
	return false
}

// Reorder keeps only the listed nodes, in that order. The governor of each must be among them.
func (g *Graph) Reorder(order []int) {
	place := slices.Repeat([]int{None}, len(g.Nodes))
	for to, from := range order {
		place[from] = to
	}
	nodes := make([]Node, len(order))
	for to, from := range order {
		nodes[to] = g.Nodes[from]
		if head := nodes[to].Head; head != None {
			nodes[to].Head = place[head]
		}
	}
	edges := g.Edges[:0]
	for _, e := range g.Edges {
		e.From, e.To = place[e.From], place[e.To]
		if e.From != None && e.To != None {
			edges = append(edges, e)
		}
	}
	g.Nodes = nodes
	g.Edges = edges
	g.Index()
}
