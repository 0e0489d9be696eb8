package resolve

import (
	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// Constraint is the smallest part of a leftside or a condition: one of the types in this file that embed Info.
// `?V { upos = VERB  obj-> ?O }` is a Comparison, an Edge, and a Distinct for its two nodes.
type Constraint interface{ About() *Info }

// Info is what all constraints have.
type Info struct {
	// Syntax is nil for a constraint that the author did not write.
	Syntax syntax.Part
	// Condition is the whole condition that it is part of, or nil for a piece of a leftside.
	Condition syntax.Condition
	// Variables are those that it shares with the constraints around it. All are bound once it holds.
	Variables []*Variable
	// Inputs are those of them that must be bound before it can be tried.
	Inputs []*Variable
	// Gives is the value variable that it can bind, or nil.
	Gives *Variable
}

// About returns what all constraints have.
func (i *Info) About() *Info { return i }

// Comparison is `subject op option|option`, which is also what an attribute in braces is.
type Comparison struct {
	Info
	Subject Value
	Op      syntax.Op
	Options []Option
}

// Exists holds if a value exists.
type Exists struct {
	Info
	Value Value
}

// Assignment binds Gives to each of a value's values, or tests it if it is bound.
type Assignment struct {
	Info
	Value Value
}

// Root is `root(?X)`.
type Root struct {
	Info
	Node *Node
}

// Empty is `empty(?X)`.
type Empty struct {
	Info
	Node *Variable
}

// Phrase holds if the words from First to Last are a key of a dictionary, and lie within no longer one. It binds that key to Gives, if that is set.
type Phrase struct {
	Info
	First, Last *Variable
	Dictionary  *dict.Entry
	// By lists the attributes by which a word may match.
	By []string
}

// Distinct holds if a node is none of the others.
type Distinct struct {
	Info
	Node   *Variable
	Others []*Variable
}

// NodeComparison tests whether a node is one of the others or, with NotEqual, none of them.
type NodeComparison struct {
	Info
	Subject *Node
	Op      syntax.Op
	Others  []*Node
}

// Identity is `?A = ?B`, where either can be found from the other.
type Identity struct {
	Info
	A, B *Variable
}

// NodeAssignment binds a variable to a function of a node, such as first(…), or tests it if it is bound.
type NodeAssignment struct {
	Info
	Variable *Variable
	Node     *Node
}

// Edge is `?From label-> ?To`, or a path of such edges. With no Labels it takes any, and binds it to Gives if that is set.
type Edge struct {
	Info
	From, To *Variable
	LabelSet
	Repeat syntax.Repeat
}

// Order is `?Left ~ ?Right`, `?Left ~~ ?Right` or `?Left << ?Right`.
type Order struct {
	Info
	Left, Right *Variable
	Operator    syntax.Order
}

// Membership is `?Chunk { ?Member }`.
type Membership struct {
	Info
	Chunk, Member *Variable
}

// Correspondence is `?Target { rc:<=> ?Source }`.
type Correspondence struct {
	Info
	Source, Target *Variable
}

// Negation holds if its constraints cannot all hold.
type Negation struct {
	Info
	Constraints []Constraint
	// Guard, if it is set, has the constraints instead. Arguments are the variables that its Parameters stand for.
	Guard     *Guard
	Arguments []*Variable
}

// Choice holds if the constraints of any branch do. It is an `or`, a pattern with alternatives, or
// a whole condition that has variables of its own.
type Choice struct {
	Info
	Branches []Branch
	// IsCondition says that it only tests the nodes that the leftside binds, and finds none.
	IsCondition bool
}

// Branch is one way in which a Choice can hold.
type Branch struct {
	Constraints []Constraint
	// Alternative is its place if it is among the rule's Alternatives, or else nil.
	Alternative *diag.Pos
}
