package enhanced

import (
	"cmp"
	"slices"

	"example.org/llano/engine/graph"
)

// Fold turns what a stage made of the unfolded graph into an ordinary one, in place. DEPS is written as if
// the stage had made only its enhanced edits. So Of follows its edits of the tree, as it follows any others.
func (u *Unfolded) Fold(g *graph.Graph) {
	f := folder{Unfolded: u, g: g, incoming: make([][]Edge, g.NextID), numbers: make([]Number, g.NextID), isLeft: make([]bool, g.NextID)}
	tree := f.tree()
	empties := f.numberNodes()
	f.gatherEdges(tree)
	for id := range tree {
		tree[id].Deps = f.spell(id)
	}
	for i := range g.Nodes {
		if node := &g.Nodes[i]; !node.Empty && node.Deps != tree[node.ID].Deps {
			node.Deps = tree[node.ID].Deps
			node.Line = ""
		}
	}
	for k := range empties {
		id := empties[k].Node.ID
		empties[k].Deps = tree[id].Deps
		tree[id].Deps = ""
	}
	Discard(g)
	g.Empty = empties
	g.DepsTree = tree
	g.Changed |= graph.Governors
}

// folder folds one graph. Its lists are by node ID, and so are the governors of its edges.
type folder struct {
	*Unfolded
	g        *graph.Graph
	incoming [][]Edge
	numbers  []Number
	// isLeft says that the stage's result has the node.
	isLeft []bool
}

// tree gives each word the basic edge that it had before the stage, or that it has got if it is new.
func (f *folder) tree() []graph.Node {
	tree := slices.Repeat([]graph.Node{{Head: graph.None}}, f.g.NextID)
	for _, g := range []*graph.Graph{f.g, f.Graph} {
		for i := range g.Nodes {
			node := &g.Nodes[i]
			old := &tree[node.ID]
			old.Head = graph.None
			old.Label = cmp.Or(node.Label, "root")
			if node.Head != graph.None {
				old.Head = g.Nodes[node.Head].ID
				old.Label = cmp.Or(node.Label, "dep")
			}
		}
	}
	return tree
}

// numberNodes returns the empty nodes, but for their Deps.
func (f *folder) numberNodes() []graph.EmptyNode {
	for id := range f.numbers {
		f.numbers[id].Word = id + 1
	}
	var empties []graph.EmptyNode
	countAfter := map[int]int{}
	for i := range f.g.Nodes {
		node := &f.g.Nodes[i]
		f.isLeft[node.ID] = true
		if !node.Empty {
			continue
		}
		after, isOld := f.after[node.ID]
		if !isOld {
			after = f.placeOfNew(i)
			f.after[node.ID] = after
		}
		countAfter[after]++
		f.numbers[node.ID] = Number{Word: after, Empty: countAfter[after]}
		empties = append(empties, graph.EmptyNode{ID: f.numbers[node.ID].String(), After: after, Line: node.Line, Node: new(*node)})
	}
	return empties
}

// placeOfNew returns the After of an empty node that the stage made. If its anchor has gone, it follows its origin.
func (f *folder) placeOfNew(empty int) int {
	nodes := f.g.Nodes
	for _, edge := range f.g.Edges {
		switch {
		case edge.Kind != graph.Next:
		case edge.To == empty && !nodes[edge.From].Empty:
			return nodes[edge.From].ID + 1
		case edge.To == empty && edge.From < empty:
			return f.after[nodes[edge.From].ID]
		case edge.From != empty:
		case nodes[edge.To].Empty && edge.To < empty:
			return f.after[nodes[edge.To].ID]
		case edge.To == 0:
			return 0
		case !nodes[edge.To].Empty:
			return nodes[edge.To-1].ID + 1
		}
	}
	return nodes[empty].Origin + 1
}

func (f *folder) gatherEdges(tree []graph.Node) {
	for id, edges := range f.loose {
		f.incoming[id] = slices.Clone(edges)
	}
	f.gather(f.g, func(_, _ *graph.Node) bool { return true })
	// The edges of deleted words are gone from the result, but Of must see them in order to mend the graph.
	f.gather(f.Graph, func(governor, dependent *graph.Node) bool {
		isDeletedEmpty := governor.Empty && !f.isLeft[governor.ID] || dependent.Empty && !f.isLeft[dependent.ID]
		return !isDeletedEmpty && (!f.isLeft[governor.ID] || !f.isLeft[dependent.ID])
	})
	for i := range f.g.Nodes {
		if word := &f.g.Nodes[i]; word.ID >= f.Graph.NextID && !word.Chunk && f.incoming[word.ID] == nil {
			f.incoming[word.ID] = []Edge{{Governor: tree[word.ID].Head, Label: tree[word.ID].Label}}
		}
	}
}

func (f *folder) gather(g *graph.Graph, wanted func(governor, dependent *graph.Node) bool) {
	for i := range g.Edges {
		edge := &g.Edges[i]
		governor, dependent := &g.Nodes[edge.From], &g.Nodes[edge.To]
		if edge.Kind != graph.Enhanced || !wanted(governor, dependent) {
			continue
		}
		folded := Edge{Governor: governor.ID, Label: edge.Label}
		if governor == dependent && edge.Label == rootEdge.Label {
			folded = rootEdge
		}
		f.incoming[dependent.ID] = append(f.incoming[dependent.ID], folded)
	}
}

func (f *folder) spell(id int) string {
	numberOf := func(governor int) Number { return f.numbers[governor] }
	var room [64]byte
	Sort(f.incoming[id], numberOf)
	return string(AppendDeps(room[:0], f.incoming[id], numberOf))
}
