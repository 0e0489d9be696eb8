package rewrite

import (
	"cmp"
	"fmt"
	"slices"

	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/diag"
)

// The budget of one sentence.
const (
	// MaxSteps counts the nodes that rules try, over all stages.
	MaxSteps = 20_000_000
	// MaxNewNodes counts the nodes that rules make.
	MaxNewNodes = 20_000
	// MaxNodes is the size of the largest sentence that rules may edit.
	MaxNodes = 10_000

	// stepsPerMatch is charged for each match and effect, which bounds their memory too.
	stepsPerMatch = 50
)

// read is the author of something that a match read, with a weight in its high bits. The greatest
// decides which change the match joins: the latest one on its leftside, or else the latest of all.
type read int32

const (
	otherRead    read = 0
	leftsideRead read = 1 << 30
)

func (r read) author() graph.Author { return graph.Author(r &^ leftsideRead) }

// trail lists the alternatives that a search took, for coverage.
type trail struct {
	pos    *diag.Pos
	before *trail
}

// path is what a search has seen on its way to where it is. Each step restores it before it returns.
type path struct {
	read  read
	trail *trail
}

// binding is one way in which a body matched: what its named variables stand for.
type binding struct {
	rule   *Rule
	rank   int   // the rule's, at hand for sorting
	nodes  []int // None for a value
	values []string
	path   path
}

// matcher is the state of a search.
type matcher struct {
	sides [2]view
	// counterparts lists the target nodes that correspond to each source node.
	counterparts [][]int

	nodes  []int // by slot
	values []string
	path   path
	// witness is the path on which the latest existence test succeeded.
	witness path
	steps   int
	cover   func(diag.Pos)

	// A search for rule, or for an `each` in it, adds the bindings of named to found.
	rule  *Rule
	rank  int
	named []*variable
	found []binding

	draft draft
	memo  *memo

	candidates []int    // a stack
	arguments  []string // another
	nodeArena  []int
	valueArena []string
}

func (m *matcher) exhausted() bool { return m.steps > MaxSteps }

func (m *matcher) note(by graph.Author, weight read) {
	if by != 0 {
		m.path.read = max(m.path.read, read(by)|weight)
	}
}

// took notes an alternative, if pos is that of one.
func (m *matcher) took(pos *diag.Pos) {
	if m.cover != nil && pos != nil {
		m.path.trail = &trail{pos, m.path.trail}
	}
}

// covered reports the alternatives taken on a path, back to an earlier point of it.
func (m *matcher) covered(t, since *trail) {
	for ; t != nil && t != since; t = t.before {
		m.cover(*t.pos)
	}
}

// try binds a variable to a node, which it reached by something that an author wrote, and goes on.
func (m *matcher) try(v *variable, i int, by read, next step) bool {
	if m.steps++; m.exhausted() {
		return true
	}
	m.nodes[v.slot] = i
	before := m.path
	m.path.read = max(before.read, by, read(m.sides[v.side].Nodes[i].Made))
	done := next(m)
	m.path = before
	return done
}

func (m *matcher) reserve(slots int) {
	if slots > len(m.nodes) {
		m.nodes, m.values = make([]int, slots), make([]string, slots)
	}
}

// collect ends the plan of a body.
func collect(m *matcher) bool {
	nodes, values := len(m.nodeArena), len(m.valueArena)
	for _, v := range m.named {
		if v.kind == valueKind {
			m.nodeArena, m.valueArena = append(m.nodeArena, graph.None), append(m.valueArena, m.values[v.slot])
		} else {
			m.nodeArena = append(m.nodeArena, m.nodes[v.slot])
		}
	}
	m.found = append(m.found, binding{m.rule, m.rank, m.nodeArena[nodes:], m.valueArena[values:], m.path})
	m.steps += stepsPerMatch
	return m.exhausted()
}

// exist ends the plan of an existence test.
func exist(m *matcher) bool {
	m.witness = m.path
	return true
}

// restore binds the variables as they were when b was collected.
func (m *matcher) restore(named []*variable, b binding) {
	values := b.values
	for i, v := range named {
		if m.nodes[v.slot] = b.nodes[i]; v.kind == valueKind {
			m.values[v.slot], values = values[0], values[1:]
		}
	}
}

// inOrder sorts bindings by rule and then from left to right, and keeps each once.
func inOrder(found []binding) []binding {
	compare := func(a, b binding) int {
		if a.rank != b.rank {
			return a.rank - b.rank
		}
		return cmp.Or(slices.Compare(a.nodes, b.nodes), slices.Compare(a.values, b.values))
	}
	slices.SortStableFunc(found, compare)
	return slices.CompactFunc(found, func(a, b binding) bool { return compare(a, b) == 0 })
}

// describe says what a variable stands for, as in "?Verb = llegue".
func (m *matcher) describe(v *variable) string {
	text := m.values[v.slot]
	if v.kind != valueKind {
		text = wordOf(m.sides[v.side].Graph, m.nodes[v.slot]).name()
	}
	if v.name == "" {
		return text
	}
	return fmt.Sprintf("?%s = %s", v.name, text)
}

func (m *matcher) governorOf(s side, i int) string {
	g := m.sides[s]
	if n := &g.Nodes[i]; n.Head != graph.None {
		return fmt.Sprintf("it is the %s of %s", n.Label, wordOf(g.Graph, n.Head).name())
	}
	return "it is a root"
}

// view is a graph with what a search works out about it, once and only if it needs it.
type view struct {
	*graph.Graph
	phrases []extent
}

// extent describes a node's phrase.
type extent struct{ first, last, words, root int }

func (v *view) look(g *graph.Graph) { v.Graph, v.phrases = g, v.phrases[:0] }

func (v *view) phrase(i int) extent {
	if len(v.phrases) == 0 {
		v.phrases = slices.Grow(v.phrases, len(v.Nodes))[:len(v.Nodes)]
		for root := range v.Nodes {
			if v.Nodes[root].Head == graph.None {
				v.measure(root, root)
			}
		}
	}
	return v.phrases[i]
}

func (v *view) measure(head, root int) extent {
	e := extent{head, head, 1, root}
	for i := v.Nodes[head].FirstDependent(); i != graph.None; i = v.Nodes[i].NextSibling() {
		inner := v.measure(i, root)
		e.first, e.last, e.words = min(e.first, inner.first), max(e.last, inner.last), e.words+inner.words
	}
	v.phrases[head] = e
	return e
}
