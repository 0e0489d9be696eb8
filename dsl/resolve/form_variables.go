package resolve

import (
	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// Kind says what a variable stands for. Its first use decides.
type Kind uint8

// The kinds of variable. One that stays undecided, as the argument of an unused parameter does, is matched as a node.
const (
	Undecided Kind = iota
	NodeKind
	ValueKind
)

// Side says in which graph a node is.
type Side uint8

// The graphs in which a node can be.
const (
	Source Side = iota // what the stage was given
	Target             // what earlier rounds built
	New                // what this match makes
)

// Variable is a variable of one rule.
type Variable struct {
	// Name is empty for one that the resolver made up, such as for the node first(?X).
	Name string
	Pos  diag.Pos
	// Slot numbers the variables of a rule from 0. A matcher keeps the bindings by slot.
	Slot int
	Kind Kind
	Side Side

	// original is what a clone is a copy of.
	original *Node
	// closed is set once its scope has ended, so that nothing outside can need it.
	closed bool
}

// IsValue reports whether the variable stands for a text, and not for a node.
func (v *Variable) IsValue() bool { return v.Kind == ValueKind }

// Node names a node: a variable, or the first or last word of another node's phrase.
type Node struct {
	Syntax syntax.Value
	// Variable is the node itself or, for first(…) and last(…), the one from which it is found.
	Variable *Variable
	// PhraseOf is the argument of first or, with Last, of last. It is nil for a plain variable.
	PhraseOf *Node
	Last     bool
}

// Side says in which graph the node is.
func (n *Node) Side() Side { return n.Variable.Side }

// Words names the phrase of From or, if To is not nil, the span between the two.
type Words struct{ From, To *Node }
