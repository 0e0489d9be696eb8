package matcher

import (
	"slices"

	"example.org/llano/dsl/resolve"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/enhanced"
	"example.org/llano/engine/graph"
)

// wordOrder is `~`, `~~` or `<<`. In a free graph the only order is that of its Next edges.
type wordOrder struct {
	side     resolve.Side
	operator syntax.Order
}

func (c Compiler) order(source *resolve.Order) atom {
	order := wordOrder{side: source.Left.Side, operator: source.Operator}
	r := &relation{
		atomInfo: infoOf(source),
		from:     source.Left,
		to:       source.Right,
		forward:  func(m *Matcher, i int) { order.find(m, i, forward) },
		backward: func(m *Matcher, i int) { order.find(m, i, backward) },
		holds:    order.holds,
		price:    manyWays,
		wording:  "after",
	}
	if order.operator == syntax.RightBefore {
		r.price = oneWay
		r.wording = "right after"
		r.readsNeighbours = true
		r.weight = c.weight
	}
	return r
}

func (o wordOrder) holds(m *Matcher, left, right int) bool {
	if !m.graphs[o.side].Free {
		return o.holdsInTrees(m, left, right)
	}
	start := len(m.candidates)
	o.find(m, left, forward)
	found := slices.Contains(m.candidates[start:], right)
	m.candidates = m.candidates[:start]
	return found
}

func (o wordOrder) holdsInTrees(m *Matcher, left, right int) bool {
	g := &m.graphs[o.side]
	switch {
	case g.Nodes[left].Chunk || g.Nodes[right].Chunk:
		return o.holdsWithEmptyNode(m, left, right)
	case o.operator == syntax.Before:
		return left < right
	case o.operator == syntax.BeforeInTree:
		return left < right && g.phrase(left).root == g.phrase(right).root
	}
	return left+1 == right && g.phrase(left).root == g.phrase(right).root
}

// holdsWithEmptyNode goes by the order of CoNLL-U's lines. Any other chunk has no place.
func (o wordOrder) holdsWithEmptyNode(m *Matcher, left, right int) bool {
	g := m.Graph(o.side)
	if g.Nodes[left].Chunk != g.Nodes[left].Empty || g.Nodes[right].Chunk != g.Nodes[right].Empty {
		return false
	}
	m.Budget.Spend(len(g.WordsBefore))
	first, second := enhanced.NumberOf(g, left), enhanced.NumberOf(g, right)
	if o.operator != syntax.RightBefore {
		return first.Compare(second) < 0
	}
	emptyNodesThere := 0
	for _, words := range g.WordsBefore {
		if words == first.Word {
			emptyNodesThere++
		}
	}
	if first.Empty < emptyNodesThere {
		return second == enhanced.Number{Word: first.Word, Empty: first.Empty + 1}
	}
	return second == enhanced.Number{Word: first.Word + 1}
}

// find adds the words that follow or precede word i to the candidates.
func (o wordOrder) find(m *Matcher, i int, way direction) {
	g := m.Graph(o.side)
	if g.Free {
		o.findAlongNext(m, g, i, way)
		return
	}
	if g.WordsBefore != nil {
		o.findAmongAll(m, i, way)
		return
	}
	for j := i + int(way); 0 <= j && j < len(g.Nodes); j += int(way) {
		m.Budget.Spend(1)
		if o.holdsInTrees(m, min(i, j), max(i, j)) {
			m.candidates = append(m.candidates, j)
		}
		if o.operator == syntax.RightBefore {
			break
		}
	}
}

// findAmongAll is for a graph with empty nodes, whose indices are not in their order.
func (o wordOrder) findAmongAll(m *Matcher, i int, way direction) {
	for j := range m.Graph(o.side).Nodes {
		m.Budget.Spend(1)
		if way == forward && o.holdsInTrees(m, i, j) || way == backward && o.holdsInTrees(m, j, i) {
			m.candidates = append(m.candidates, j)
		}
	}
}

func (o wordOrder) findAlongNext(m *Matcher, g *graph.Graph, start int, way direction) {
	addNext := func(i int) {
		m.addAcross(g, i, way, func(e *graph.Edge) bool { return e.Kind == graph.Next })
	}
	if o.operator != syntax.RightBefore {
		m.addReachable(start, false, true, addNext)
	} else {
		addNext(start)
	}
}
