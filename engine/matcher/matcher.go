// Package matcher finds the ways in which leftsides and their conditions match a graph.
//
// Each resolved constraint becomes an atom, which can say what it costs and can make a step of the
// search (atoms.go, comparisons.go, edges.go, relations.go, spans.go, choices.go, negations.go). A planner chains the steps,
// cheapest first, into one closure that backtracks (plan.go). An Index tells which rules can start at
// a word (index.go, screen.go), and a Searcher runs them (search.go).
//
// This package may change between releases.
package matcher

import (
	"fmt"

	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/budget"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
	"example.org/llano/internal/base/diag"
)

// Matcher is the state of a search: the graphs, and what each variable stands for.
// Its zero value is ready, and it is for one goroutine.
type Matcher struct {
	Budget budget.Budget
	// Counterparts lists the target nodes that correspond to each source node.
	Counterparts [][]int
	// Cover, if it is set, is told the place of each of a rule's Alternatives that a match takes, or that makes a `not` fail.
	Cover func(diag.Pos)
	// Draft, if it is set, lets a function such as inflect see what its own match sets.
	Draft Draft

	graphs [2]view // by resolve.Side

	// nodes and values hold the bindings, by slot.
	nodes  []int
	values []string
	calls  callStack
	trail  Trail
	// witness is the trail on which the latest existence test succeeded.
	witness Trail

	// A search adds to found what the variables of its body stand for, and marks each match with rank.
	body  *body
	rank  int
	found []Match

	candidates []int    // a stack
	arguments  []string // a stack
	nodeArena  []int    // holds the nodes of found
	valueArena []string // holds the values of found
	regexps    *regexpCache
}

// Draft is the match whose rightside is being read.
type Draft interface {
	// Attribute returns the value that it has set on a node so far, if it has.
	Attribute(side resolve.Side, node int, name string) (string, bool)
}

// SetGraph says which graph is the source or the target.
func (m *Matcher) SetGraph(side resolve.Side, g *graph.Graph) { m.graphs[side].reset(g) }

// Graph returns the source or the target.
func (m *Matcher) Graph(side resolve.Side) *graph.Graph { return m.graphs[side].Graph }

// Node returns the index of the node that a variable stands for.
func (m *Matcher) Node(v *resolve.Variable) int { return m.nodes[v.Slot] }

// Bind makes a variable stand for a node. A rightside does so for its new nodes.
func (m *Matcher) Bind(v *resolve.Variable, node int) { m.nodes[v.Slot] = node }

// try binds a variable to a node and goes on. The node was reached by reading something, or 0.
func (m *Matcher) try(v *resolve.Variable, node int, reachedBy reading, next step) bool {
	m.Budget.Spend(1)
	if m.Budget.Exhausted() {
		return true
	}
	n := &m.graphs[v.Side].Nodes[node]
	if n.Empty && !v.MayBeEmpty {
		return false
	}
	m.nodes[v.Slot] = node
	before := m.trail
	m.trail.latest = max(before.latest, reachedBy, reading(n.Made))
	done := next(m)
	m.trail = before
	return done
}

// reserve makes room for the variables of a rule.
func (m *Matcher) reserve(slots int) {
	if slots > len(m.nodes) {
		m.nodes = make([]int, slots)
		m.values = make([]string, slots)
	}
}

// describe says what a variable stands for, as in "?Verb = llegue".
func (m *Matcher) describe(v *resolve.Variable) string {
	text := m.values[v.Slot]
	if !v.IsValue() {
		text = record.WordOf(m.Graph(v.Side), m.Node(v)).Name()
	}
	name := m.calls.nameOf(v)
	if name == "" {
		return text
	}
	return fmt.Sprintf("?%s = %s", name, text)
}

// describeAll describes those of some variables that have names.
func (m *Matcher) describeAll(variables ...*resolve.Variable) string {
	text := ""
	for _, v := range variables {
		if m.calls.nameOf(v) == "" {
			continue
		}
		if text != "" {
			text += ", "
		}
		text += m.describe(v)
	}
	return text
}

func describeGovernor(g *graph.Graph, i int) string {
	node := &g.Nodes[i]
	if node.Empty {
		return "it is an empty node"
	}
	if node.Head == graph.None {
		return "it is a root"
	}
	return fmt.Sprintf("it is the %s of %s", node.Label, record.WordOf(g, node.Head).Name())
}
