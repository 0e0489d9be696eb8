package edit

import (
	"slices"

	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
)

// addNewNodes adds a node for each that a match named. It counts as deleted until its match makes it.
func (e *editor) addNewNodes() {
	e.deleted = make([]bool, len(e.g.Nodes), e.Nodes)
	e.shiftedBy = make([]graph.Author, e.Nodes)
	e.detached = map[int]bool{}
	e.makers = map[int]*Script{}
	e.clones = map[int][]int{}
	e.originals = map[int]int{}
	for len(e.g.Nodes) < e.Nodes {
		e.g.Add(graph.Node{Birth: graph.Created, Origin: graph.None})
		e.deleted = append(e.deleted, true)
	}
}

func (e *editor) makeNode(effect scripted) {
	e.deleted[effect.Node] = false
	e.shiftedBy[effect.Node] = effect.by.Author
	e.makers[effect.Node] = effect.by
	if effect.Op == record.Clone {
		e.clone(effect)
		return
	}
	node := &e.g.Nodes[effect.Node]
	node.Made = effect.by.Author
	node.Origin = effect.by.Origin
	e.log(effect, record.Edit{Op: record.Create}, graph.None, effect.Node)
}

func (e *editor) clone(effect scripted) {
	from, head := e.Source, effect.Other
	if effect.Side == resolve.Target {
		from = e.Base
	}
	copies := map[int]int{head: effect.Node}
	for _, word := range effect.Words {
		if word != head {
			copies[word] = e.g.Add(graph.Node{Birth: graph.Cloned})
			e.deleted = append(e.deleted, false)
			e.shiftedBy = append(e.shiftedBy, effect.by.Author)
		}
	}
	tokens := e.cloneTokens(from, effect.Words)
	for _, word := range effect.Words {
		node := from.Nodes[word]
		node.ID = e.g.Nodes[copies[word]].ID
		node.Head = copies[node.Head]
		node.Token = tokens[node.Token]
		node.Line = ""
		node.LeaveScopes()
		node.Made = effect.by.Author
		node.Birth = max(node.Birth, graph.Cloned) // the copy of a created word has no input word either
		if word == head {
			node.Head = graph.None
			node.Label = "root"
		}
		e.Budget.SpendText(node.TextSize())
		e.g.Nodes[copies[word]] = node
		e.clones[effect.Node] = append(e.clones[effect.Node], copies[word])
	}
	e.cloneEdges(from, copies)
	if from == e.Base {
		e.originals[effect.Node] = head
	}
	e.log(effect, record.Edit{Op: record.Clone}, graph.None, e.clones[effect.Node]...)
}

// cloneTokens copies the multiword tokens that some words are in, and returns the number of each copy by that of its original.
func (e *editor) cloneTokens(from *graph.Graph, words []int) map[int]int {
	copies := map[int]int{}
	for _, word := range words {
		if token := from.Nodes[word].Token; token != 0 && copies[token] == 0 {
			e.g.Tokens = append(e.g.Tokens, from.Tokens[token-1])
			copies[token] = len(e.g.Tokens)
		}
	}
	return copies
}

// cloneEdges copies the edges outside the tree that have both ends in a clone.
func (e *editor) cloneEdges(from *graph.Graph, copies map[int]int) {
	e.Budget.Spend(len(from.Edges))
	for _, edge := range from.Edges {
		start, hasStart := copies[edge.From]
		end, hasEnd := copies[edge.To]
		isRootEdge := edge.Kind == graph.Enhanced && start == end
		if hasStart && hasEnd && !isRootEdge {
			edge.From, edge.To = start, end
			e.g.Edges = append(e.g.Edges, edge)
			e.Budget.SpendMemory(graph.BytesPerEdge)
		}
	}
}

func (e *editor) delete(effect scripted) {
	words := e.notDeleted(e.wordsOf(effect.Effect))
	for _, i := range words {
		e.deleted[i] = true
		e.shiftedBy[i] = effect.by.Author
	}
	if len(words) > 0 {
		e.log(effect, record.Edit{Op: record.Delete}, graph.None, words...)
	}
}

// notDeleted returns a new list of those of some words that are still there.
func (e *editor) notDeleted(words []int) []int {
	return slices.DeleteFunc(slices.Clone(words), func(i int) bool { return e.deleted[i] })
}

// reattachOrphans gives each word whose governor was deleted to the nearest one left above it.
// If there is none, the largest such phrase becomes the root of the others.
func (e *editor) reattachOrphans() {
	g := e.g
	newHeads := map[int]int{}
	rootless := map[int][]int{} // by their deleted root
	for i := range g.Nodes {
		head := g.Nodes[i].Head
		if e.deleted[i] || head == graph.None || !e.deleted[head] {
			continue
		}
		for e.deleted[head] && g.Nodes[head].Head != graph.None {
			head = g.Nodes[head].Head
		}
		newHeads[i] = head
		if e.deleted[head] {
			rootless[head] = append(rootless[head], i)
		}
	}
	bySize := func(a, b int) int { return len(g.Phrase(a, nil)) - len(g.Phrase(b, nil)) }
	for _, orphans := range rootless {
		root := slices.MaxFunc(orphans, bySize)
		for _, i := range orphans {
			newHeads[i] = root
		}
		newHeads[root] = graph.None
		g.Nodes[root].Label = "root"
	}
	for i, head := range newHeads {
		g.Nodes[i].Head = head
		g.Nodes[i].Line = ""
	}
	g.Index()
}
