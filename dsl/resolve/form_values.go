package resolve

import (
	"regexp"

	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// Value is one of the types in this file that embed Written.
type Value interface{ Source() syntax.Value }

// Written is the syntax that a value was resolved from.
type Written struct{ Syntax syntax.Value }

// Source returns the syntax, for messages.
func (w Written) Source() syntax.Value { return w.Syntax }

// Literal is a text that the rule spells out.
type Literal struct {
	Written
	Text string
}

// ValueSet is a constant with several values. Only an Assignment has one.
type ValueSet struct {
	Written
	Texts []string
}

// Count is `count(condition)`: the number of ways to bind the Variables of a search, which has no rightside.
type Count struct {
	Written
	Search
}

// Comment is `comment(key)`.
type Comment struct {
	Written
	Key Value
}

// VariableValue is `?v`.
type VariableValue struct {
	Written
	Variable *Variable
}

// Attribute is `?X.name`.
type Attribute struct {
	Written
	Node *Node
	Name string
}

// Lookup is `dict::key.key`.
type Lookup struct {
	Written
	Dictionary *dict.Entry
	Path       []Value
}

// Fallback is `a ?? b`.
type Fallback struct {
	Written
	Options []Value
}

// Call is a function of values, built in or the host's, such as `concat(a, b)`.
type Call struct {
	Written
	Name      string
	Arguments []Value
}

// Replace is `replace(text, /regexp/, with)`.
type Replace struct {
	Written
	Text, With Value
	Regexp     *regexp.Regexp
}

// NodeCall is a built-in function of one node, such as `label(?X)`.
type NodeCall struct {
	Written
	Name string
	Node *Node
}

// WordsCall is `text(…)` or `words(…)`.
type WordsCall struct {
	Written
	Name  string
	Words Words
}

// WordCall is a host's function of one word, such as `inflect(?X)`. It sees what its own match sets.
type WordCall struct {
	Written
	Name     string
	Argument syntax.Value
	// New is set for a new word or a clone. Read has the attributes that the match does not set, and is nil for a new word.
	New  *Variable
	Read *Node
}

// Option is one of the alternatives on the right of a comparison, or one of an edge's labels. It has a Value or a Regexp.
type Option struct {
	Value  Value
	Regexp *regexp.Regexp
	// Constant is set on the first of the options that a constant gives. It says what that holds, for explanations.
	Constant string
	// Alternative is its place if it is among the rule's Alternatives, or else nil.
	Alternative *diag.Pos
}

// LabelSet is the labels that an arrow takes. With no Labels it takes any.
type LabelSet struct {
	Labels            []Option
	Negated, Enhanced bool
}
