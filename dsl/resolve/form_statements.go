package resolve

import "example.org/llano/internal/base/diag"

// Statement is one step of a rightside: one of the types in this file, other than Operand and Search.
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
	Replaces, Enhanced  bool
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

// Search is a body that is matched within a match of its rule.
type Search struct {
	Body
	// Outer are the variables that are bound before it. They and its own have slots below Slots.
	Outer []*Variable
	Slots int
	// Alternative is its place if it is among the rule's Alternatives, or else nil.
	Alternative *diag.Pos
}

// Each runs a rightside for every further match of its leftside.
type Each struct{ Search }

// If runs the rightside of Then for its first match or, if it has none, that of Else, which may be nil.
type If struct{ Then, Else *Search }

// Shift gives the incoming edge of a node to another or, unless Governor, the outgoing edges that have some labels.
type Shift struct {
	From, To *Node
	Governor bool
	LabelSet
}

// OnlyOne makes a match clash with every other that says it with the same name and node.
type OnlyOne struct {
	Name string
	Per  *Node
}

// Keep puts words in a scope, which later changes must not part.
type Keep struct {
	Operand Operand
	Name    Value
}

// DeleteEdge removes the enhanced edges between two nodes that have some labels.
type DeleteEdge struct {
	From, To *Node
	LabelSet
}

// AddEmpty makes a new node or a clone an empty node, beside a word.
type AddEmpty struct {
	Node   *Variable
	Anchor *Node
	After  bool
}

// SetComment gives a comment of the sentence a value, or removes it if Value is nil.
type SetComment struct{ Key, Value Value }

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
func (*If) statement()         {}
func (*Shift) statement()      {}
func (*OnlyOne) statement()    {}
func (*Keep) statement()       {}
func (*DeleteEdge) statement() {}
func (*AddEmpty) statement()   {}
func (*SetComment) statement() {}
