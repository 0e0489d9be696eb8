package matcher

import (
	"cmp"
	"slices"

	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/budget"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
)

// Match is one way in which a rule or an `each` matched.
type Match struct {
	// Rank is the rule's place in its Index.
	Rank int
	// Nodes has the index of the node that each of the body's Variables stands for, or None for a value.
	Nodes []int
	// Values has what those that are values stand for, in their order.
	Values []string
	Trail  Trail
}

// collect is the last step of a body's search. It keeps the match, and asks for more.
func collect(m *Matcher) bool {
	m.found = append(m.found, m.capture(m.body.variables))
	return m.Budget.Exhausted()
}

// capture returns what some variables stand for now.
func (m *Matcher) capture(variables []*resolve.Variable) Match {
	m.Budget.Spend(budget.StepsPerMatch + len(variables)/8)
	firstNode, firstValue := len(m.nodeArena), len(m.valueArena)
	for _, v := range variables {
		if !v.IsValue() {
			m.nodeArena = append(m.nodeArena, m.nodes[v.Slot])
			continue
		}
		m.nodeArena = append(m.nodeArena, graph.None)
		m.valueArena = append(m.valueArena, m.values[v.Slot])
		m.Budget.SpendText(len(m.values[v.Slot]))
	}
	return Match{Rank: m.rank, Nodes: m.nodeArena[firstNode:], Values: m.valueArena[firstValue:], Trail: m.trail}
}

// stopAtFirst is the last step of a test of whether something exists.
func stopAtFirst(m *Matcher) bool {
	m.witness = m.trail
	return true
}

// sortMatches sorts matches by rule and then from left to right, and keeps each once.
func sortMatches(found []Match) []Match {
	compare := func(a, b Match) int {
		if a.Rank != b.Rank {
			return a.Rank - b.Rank
		}
		return cmp.Or(slices.Compare(a.Nodes, b.Nodes), slices.Compare(a.Values, b.Values))
	}
	slices.SortStableFunc(found, compare)
	return slices.CompactFunc(found, func(a, b Match) bool { return compare(a, b) == 0 })
}

// Restore goes back to where the search was when it found a match, so that a rightside can be read.
func (m *Matcher) Restore(variables []*resolve.Variable, match *Match) {
	m.trail = match.Trail
	m.rebind(variables, match)
}

func (m *Matcher) rebind(variables []*resolve.Variable, match *Match) {
	values := match.Values
	for i, v := range variables {
		m.nodes[v.Slot] = match.Nodes[i]
		if v.IsValue() {
			m.values[v.Slot] = values[0]
			values = values[1:]
		}
	}
}

// Snapshot is what all variables stood for at some time.
type Snapshot struct {
	nodes  []int
	values []string
}

// Snapshot keeps the bindings for a statement that runs later.
func (m *Matcher) Snapshot() Snapshot {
	m.Budget.Spend(len(m.nodes) / 8)
	return Snapshot{nodes: slices.Clone(m.nodes), values: slices.Clone(m.values)}
}

// RestoreSnapshot binds all variables as they were.
func (m *Matcher) RestoreSnapshot(snapshot Snapshot) {
	copy(m.nodes, snapshot.nodes)
	copy(m.values, snapshot.values)
}

// Bindings describes a match for the record. It leaves out the variables that have no name.
func (m *Matcher) Bindings(variables []*resolve.Variable, match *Match) []record.Binding {
	var bindings []record.Binding
	values := match.Values
	for i, v := range variables {
		binding := record.Binding{Name: v.Name}
		if v.IsValue() {
			binding.Value = values[0]
			values = values[1:]
		} else {
			binding.Word = new(record.WordOf(m.Graph(v.Side), match.Nodes[i]))
		}
		if v.Name != "" {
			bindings = append(bindings, binding)
		}
	}
	return bindings
}
