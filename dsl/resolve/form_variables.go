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
	// MayBeEmpty lets it stand for an empty node, since it is at an end of an enhanced edge or is given to empty.
	MayBeEmpty bool

	// original is what a clone is a copy of.
	original *Node
	// closed is set once its scope has ended, so that nothing outside can need it.
	closed bool
}

// IsValue reports whether the variable stands for a text, and not for a node.
func (v *Variable) IsValue() bool { return v.Kind == ValueKind }

// Node names a node: a variable, or a function of another node, such as first(?X).
type Node struct {
	Syntax syntax.Value
	// Variable is the node itself, or the one from which it is found.
	Variable *Variable
	// Function is one of syntax.NodeFunctions, and Of is its argument. Of is nil for a plain variable.
	Function string
	Of       *Node
	// Among takes the place of Of for leftmost and rightmost. Variable is then the one of its own that is sought.
	Among *Search
}

// inputs returns the variables that must be bound before the node can be found.
func (n *Node) inputs() []*Variable {
	switch {
	case n.Among != nil:
		return n.Among.Outer
	case n.Of != nil:
		return n.Of.inputs()
	}
	return []*Variable{n.Variable}
}

// MayBeAbsent reports whether there may be no such node, as with the tree after the last.
func (n *Node) MayBeAbsent() bool {
	return n.Among != nil || n.Of != nil && (n.Function == "next_tree" || n.Function == "previous_tree" || n.Of.MayBeAbsent())
}

// Side says in which graph the node is.
func (n *Node) Side() Side { return n.Variable.Side }

// Words names the phrase of From or, if To is not nil, the span between the two.
type Words struct{ From, To *Node }
