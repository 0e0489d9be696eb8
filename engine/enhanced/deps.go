package enhanced

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"example.org/llano/engine/graph"
)

// Number is CoNLL-U's ID of a word or, if Empty is not 0, of the empty node Word.Empty.
type Number struct{ Word, Empty int }

// AppendTo spells the number.
func (n Number) AppendTo(out []byte) []byte {
	out = strconv.AppendInt(out, int64(n.Word), 10)
	if n.Empty != 0 {
		out = append(out, '.')
		out = strconv.AppendInt(out, int64(n.Empty), 10)
	}
	return out
}

// governorNumber asks numberOf only about a node. An unreadable governor sorts last.
func (e Edge) governorNumber(numberOf func(node int) Number) Number {
	switch e.Governor {
	case Root:
		return Number{}
	case Unreadable:
		return Number{Word: math.MaxInt}
	}
	return numberOf(e.Governor)
}

// Sort puts a node's edges in UD's order.
func Sort(edges []Edge, numberOf func(node int) Number) {
	slices.SortStableFunc(edges, func(a, b Edge) int {
		x, y := a.governorNumber(numberOf), b.governorNumber(numberOf)
		return cmp.Or(x.Compare(y), cmp.Compare(a.Label, b.Label))
	})
}

// AppendDeps spells a node's edges as its DEPS.
func AppendDeps(deps []byte, edges []Edge, numberOf func(node int) Number) []byte {
	for k, edge := range edges {
		if k > 0 {
			deps = append(deps, '|')
		}
		if edge.Governor != Unreadable {
			deps = edge.governorNumber(numberOf).AppendTo(deps)
			deps = append(deps, ':')
		}
		deps = append(deps, edge.Label...)
	}
	return deps
}

func (n Number) String() string { return string(n.AppendTo(nil)) }

// Compare orders two numbers as their lines stand in a file.
func (n Number) Compare(other Number) int {
	return cmp.Or(cmp.Compare(n.Word, other.Word), cmp.Compare(n.Empty, other.Empty))
}

// NumberOf returns that of a node of an unfolded graph.
func NumberOf(g *graph.Graph, i int) Number {
	if !g.Nodes[i].Empty {
		return Number{Word: i + 1}
	}
	number := Number{Word: g.WordsBefore[g.Nodes[i].ID]}
	for k := i; k >= 0 && g.Nodes[k].Empty; k-- {
		if g.WordsBefore[g.Nodes[k].ID] == number.Word {
			number.Empty++
		}
	}
	return number
}
