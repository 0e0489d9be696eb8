package resolve

import "example.org/llano/internal/base/diag"

// Statement is one step of a rightside: one of the types in this file, other than Operand.
// Braces are flattened, so `?X { a = b  c-> ?Y }` is a Set and an Attach. Clone and Create come first.
type Statement interface{ statement() }

// Operand is what a statement deletes, moves or flags.
type Operand struct {
	Words
	// Alone makes it the word From, and not its phrase.
	Alone bool
}

// Create makes a new node.
type Create struct{ Variable *Variable }

// Clone makes a copy of a phrase or, with Alone, of a word.
type Clone struct {
	Variable      *Variable
	Original      *Node
	Alone         bool
	WithoutNodes  []*Node
	WithoutLabels []Option
}

// Set gives an attribute a value, or removes it if Value is nil.
type Set struct {
	Node  *Node
	Name  string
	Value Value
	// Late says that the value has a WordCall, and so must wait for all that the match sets.
	Late bool
}

// Attach adds an edge. With Replaces, it takes the place of the one that the dependent had.
type Attach struct {
	Dependent, Governor *Node
	Label               Value
	Replaces            bool
}

// Detach makes a node the root of a new tree.
type Detach struct{ Node *Node }

// Delete removes words.
type Delete struct{ Operand Operand }

// Move puts words before or after the phrase of an anchor or, with AtWord, the anchor alone.
type Move struct {
	Operand       Operand
	Anchor        *Node
	After, AtWord bool
}

// Beside is `?Left ~ ?Right`.
type Beside struct{ Left, Right *Node }

// AddMember puts a node into a chunk.
type AddMember struct{ Chunk, Member *Node }

// Correspond is `?Target { <=> ?Source }`.
type Correspond struct {
	Target *Node
	Source *Variable
}

// Fuse makes a multiword token. Late is as in Set.
type Fuse struct {
	Words []*Node
	Form  Value
	Late  bool
}

// Flag points the editor to words.
type Flag struct {
	Operand Operand
	Kind    Value
}

// Each runs a rightside for every further match of its leftside.
type Each struct {
	Body
	// Outer are the variables that are bound before it.
	Outer []*Variable
	// Alternative is its place among the rule's Alternatives.
	Alternative *diag.Pos
}

// Refuse takes back the change that the match belongs to.
type Refuse struct{}

// Doubt makes a suggestion of the change that the match belongs to.
type Doubt struct{ Name Value }

func (*Create) statement()     {}
func (*Clone) statement()      {}
func (*Set) statement()        {}
func (*Attach) statement()     {}
func (*Detach) statement()     {}
func (*Delete) statement()     {}
func (*Move) statement()       {}
func (*Beside) statement()     {}
func (*AddMember) statement()  {}
func (*Correspond) statement() {}
func (*Fuse) statement()       {}
func (*Flag) statement()       {}
func (*Each) statement()       {}
func (*Refuse) statement()     {}
func (*Doubt) statement()      {}
