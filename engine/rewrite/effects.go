package rewrite

import (
	"encoding/binary"
	"slices"

	"example.org/llano/engine/graph"
)

// Op is a kind of edit.
type Op uint8

// The kinds of edit.
const (
	Create Op = iota
	Clone
	Set // or unset, with no value
	Attach
	Detach
	Connect // add an edge, a link or a member
	Correspond
	Delete
	Beside // put one word right before another
	Move
	Fuse
	Flag
)

// effect is one edit that a match asks for. Nodes are indices into the round's base graph,
// and those past its end are new.
type effect struct {
	op Op
	// node is what is edited, and other is its governor, anchor, original, right neighbour or source node.
	node, other int
	// words is set where the edit is of just those words, and not of node's phrase.
	words       []int
	name, value string
	edge        graph.EdgeKind
	side        side // where a clone's original and words are
	after       bool
	atWord      bool // the anchor is a word, not a phrase
}

// match is a binding with what it would do.
type match struct {
	binding
	effects []effect
	// Its new nodes are those from firstNew up to endNew.
	firstNew, endNew int
	// missing says which value did not exist, if one did not.
	missing string
	refuses bool
	// gone is set if it edits a word that an earlier round deleted.
	gone bool

	status Status
	rival  rival // what it lost to, tied with, or is the same as
	change *Change
	firing *Firing
	author graph.Author
}

// draft is the match whose rightside is being read.
type draft struct {
	*match
	// base is what the round's effects apply to: the source, or what earlier rounds made.
	base *graph.Graph
	// copies gives the index in base of each source node. It is nil while they are the same.
	copies  []int
	nextNew int
	// late holds what must see all that the match sets.
	late []func()
}

// action is a compiled statement.
type action func(m *matcher)

// unknown stands for a missing value, so that the match still claims what it would have set.
const unknown = "\x00"

// need returns a value that the rightside cannot do without.
func (m *matcher) need(v *value) string {
	text, ok := v.get(m)
	if ok {
		return text
	}
	if m.draft.missing == "" {
		m.draft.missing = v.describe(m) + ", " + v.source.Position().Short()
	}
	return unknown
}

// inBase returns the index that a node of either side has in the base.
func (d *draft) inBase(s side, i int) int {
	if s != sourceSide || d.copies == nil {
		return i
	}
	if d.copies[i] == graph.None {
		d.gone = true
		return 0
	}
	return d.copies[i]
}

func (d *draft) newNode() int {
	d.nextNew++
	return d.nextNew - 1
}

// emit adds an effect. A later statement about the same attribute or governor replaces an earlier one.
func (m *matcher) emit(e effect) {
	d := &m.draft
	m.steps += stepsPerMatch
	if e.op == Set || e.op == Attach || e.op == Detach {
		m.steps += len(d.effects) / 8
		for i := range d.effects {
			if old := &d.effects[i]; old.node == e.node && (old.op == Set && e.op == Set && old.name == e.name || e.op != Set && (old.op == Attach || old.op == Detach)) {
				*old = e
				return
			}
		}
	}
	d.effects = append(d.effects, e)
}

// attribute returns what the match has set on a node, if it has.
func (d *draft) attribute(node int, name string) (string, bool) {
	if d.match != nil {
		for i := range d.effects {
			if e := &d.effects[i]; e.op == Set && e.node == node && e.name == name {
				return e.value, true
			}
		}
	}
	return "", false
}

// postpone runs an action at the end of the match, with the bindings that hold now.
func (m *matcher) postpone(a action) {
	nodes, values := slices.Clone(m.nodes), slices.Clone(m.values)
	m.draft.late = append(m.draft.late, func() {
		copy(m.nodes, nodes)
		copy(m.values, values)
		a(m)
	})
}

// read runs a match's rightside, and so lists its effects.
func (m *matcher) read(x *match) {
	d := &m.draft
	d.match, d.late, x.firstNew = x, d.late[:0], d.nextNew
	m.rule, m.path = x.rule, x.path
	m.restore(x.rule.named, x.binding)
	for _, act := range x.rule.actions {
		act(m)
	}
	for _, act := range d.late {
		act()
	}
	x.path, x.endNew, d.match = m.path, d.nextNew, nil
}

// signature appends bytes that are the same for two matches just if their effects are.
func (x *match) signature(key []byte) []byte {
	node := func(i int) {
		if i >= x.firstNew && i < x.endNew {
			i = x.firstNew - i - 2
		}
		key = binary.AppendVarint(key, int64(i))
	}
	for i := range x.effects {
		e := &x.effects[i]
		key = append(key, byte(e.op), byte(e.edge), flagByte(e.after), flagByte(e.atWord))
		node(e.node)
		node(e.other)
		key = binary.AppendVarint(key, int64(len(e.words)))
		for _, word := range e.words {
			node(word)
		}
		key = append(append(append(append(key, e.name...), 0), e.value...), 0)
	}
	return key
}

func flagByte(b bool) byte {
	if b {
		return 1
	}
	return 0
}
