package syntax

import "example.org/llano/internal/base/diag"

// Value is *Literal, *Regexp, *ConstantName, *Var, *AttrOf, *Lookup, *Fallback, *Call, *Span or *Matches.
// Where a node is wanted it is a *Var, or a *Call of one of NodeFunctions.
type Value interface {
	Part
	value()
}

// Literal is a bare word, a number, a label or a quoted text.
type Literal struct {
	At
	Text string
}

// Regexp is `/source/`.
type Regexp struct {
	At
	Source string
}

// ConstantName is `$name`.
type ConstantName struct {
	At
	Name string // with its dollar sign
}

// Var is a variable. Its name has no question mark.
type Var struct {
	At
	Name string
}

// AttrOf is `?X.name` or `first(?X).name`.
type AttrOf struct {
	At
	Node    Value
	Name    string
	NamePos diag.Pos
}

// Lookup is `dict::key.(value).key`. After `in`, the path may be empty.
type Lookup struct {
	At
	Dictionary string
	Path       []Value
}

// Fallback is `a ?? b ?? …`: the first that exists.
type Fallback struct {
	At
	Options []Value
}

// Call is `name(a, b)`: a function, as a condition a named pattern, or as a statement an action.
type Call struct {
	At
	Name string
	Args []Value
}

// Span is `?A .. ?B`, as an argument of a function or the target of a statement.
type Span struct {
	At
	From, To Value
}

// Matches is the condition in a call of one of SearchFunctions. One that is only the call of a pattern stays a *Call.
type Matches struct {
	At
	Condition Condition
}

// NodeFunctions are those that give a node: from another or, if they are also SearchFunctions, from a condition.
var NodeFunctions = []string{"first", "last", "root_of", "next_tree", "previous_tree", "leftmost", "rightmost"}

// SearchFunctions are those that take a condition, whose new variables are their own.
var SearchFunctions = []string{"count", "leftmost", "rightmost"}

func (*ConstantName) value() {}
func (*Matches) value()      {}
func (*Literal) value()      {}
func (*Regexp) value()       {}
func (*Var) value()          {}
func (*AttrOf) value()       {}
func (*Lookup) value()       {}
func (*Fallback) value()     {}
func (*Call) value()         {}
func (*Span) value()         {}
