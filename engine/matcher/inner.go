package matcher

import (
	"slices"
	"strconv"

	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/enhanced"
	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/diag"
)

// Inner is a search within a match: that of an `each`, an `if`, or a function such as `count`.
type Inner struct {
	body
	pos *diag.Pos
}

// Inner compiles what such a search matches.
func (c Compiler) Inner(source *resolve.Search) *Inner {
	bound := make(boundSet, source.Slots)
	for _, v := range source.Outer {
		bound[v.Slot] = true
	}
	c.tracer = nil
	search := c.plan(c.bodyAtoms(&source.Body), bound, source.Variables, false)(collect)
	return &Inner{body: body{variables: source.Variables, search: search}, pos: source.Alternative}
}

// matches returns the matches from left to right, and leaves the search around it as it was.
func (s *Inner) matches(m *Matcher) []Match {
	outerFound, outerBody := m.found, m.body
	m.found = nil
	m.body = &s.body
	s.search(m)
	matches := sortMatches(m.found)
	m.found = outerFound
	m.body = outerBody
	return matches
}

// enter binds the variables to a match. What that read counts as read by the rule's match, whose trail was before.
func (s *Inner) enter(m *Matcher, match *Match, before Trail) {
	m.rebind(s.variables, match)
	m.noteTaken(s.pos)
	m.reportCoverageSince(match.Trail, before)
	m.noteRead(match.Trail.Author(), elsewhere)
}

// Each binds the variables to each match in turn, and calls visit.
func (s *Inner) Each(m *Matcher, visit func()) {
	before := m.trail
	matches := s.matches(m)
	for i := 0; i < len(matches) && !m.Budget.Exhausted(); i++ {
		s.enter(m, &matches[i], before)
		visit()
	}
}

// First binds the variables to the first match, and reports whether there is one.
func (s *Inner) First(m *Matcher) bool {
	matches := s.matches(m)
	if len(matches) > 0 {
		s.enter(m, &matches[0], m.trail)
	}
	return len(matches) > 0
}

func (s *Inner) count(m *Matcher) (string, bool) {
	nodes, values := len(m.nodeArena), len(m.valueArena)
	matches := s.matches(m)
	for i := range matches {
		m.reportCoverageSince(matches[i].Trail, m.trail)
	}
	m.nodeArena = m.nodeArena[:nodes]
	m.valueArena = m.valueArena[:values]
	return strconv.Itoa(len(matches)), true
}

// outermost compiles leftmost(…) or rightmost(…).
func (c Compiler) outermost(source *resolve.Node) func(m *Matcher) int {
	search, sought := c.Inner(source.Among), slices.Index(source.Among.Variables, source.Variable)
	choose := slices.MinFunc[[]Match]
	if source.Function == "rightmost" {
		choose = slices.MaxFunc[[]Match]
	}
	return func(m *Matcher) int {
		nodes, values := len(m.nodeArena), len(m.valueArena)
		matches := search.matches(m)
		if len(matches) == 0 {
			return graph.None
		}
		g := m.Graph(source.Side())
		chosen := choose(matches, func(a, b Match) int {
			return enhanced.NumberOf(g, a.Nodes[sought]).Compare(enhanced.NumberOf(g, b.Nodes[sought]))
		})
		node := chosen.Nodes[sought]
		m.reportCoverageSince(chosen.Trail, m.trail)
		m.noteRead(chosen.Trail.Author(), c.weight)
		m.nodeArena = m.nodeArena[:nodes]
		m.valueArena = m.valueArena[:values]
		return node
	}
}
