package syntax

// Statement is a part of a rightside: a *Node, a *Sequence, the *Call of an action, or a command, which is a type of this file.
type Statement interface {
	Part
	statement()
}

// Target names words: a phrase (`?X`), one word (`word ?X`) or a span (`?A .. ?B`).
type Target struct {
	At
	Word  bool
	Value Value // a node or a *Span
}

// Unset is `unset ?X.name`.
type Unset struct {
	At
	Attribute *AttrOf
}

// Attach is `attach ?D to ?H as label`.
type Attach struct {
	At
	Dependent, Governor, Label Value
}

// Detach is `detach ?V`.
type Detach struct {
	At
	Node Value
}

// Delete is `delete target`.
type Delete struct {
	At
	Target *Target
}

// Clone is `clone [word] ?X as ?Y [without ?A, rel|rel]`.
type Clone struct {
	At
	Source        *Target // not a span
	As            *Var
	WithoutNodes  []Value
	WithoutLabels []Value // *Literal or *Regexp
}

// Move is `move target before|after [word] ?Y`.
type Move struct {
	At
	Target *Target
	After  bool
	Anchor *Target // not a span
}

// Fuse is `fuse ?A ?B … as value`.
type Fuse struct {
	At
	Words []Value
	Form  Value
}

// Flag is `flag target as value`: it points the editor to words that no rule can change safely.
type Flag struct {
	At
	Target *Target
	Kind   Value
}

// Each is `each [ leftside … conditions … rightside … ]`.
type Each struct {
	At
	Body *Body
}

// Refuse is `refuse`.
type Refuse struct{ At }

// Doubt is `doubt value`: the match's change is offered, and not made.
type Doubt struct {
	At
	Name Value
}

// If is `if condition [ … ] else [ … ]`. Then has the condition and a rightside. Else may be nil, and
// has only a rightside, which for `else if` is one *If.
type If struct {
	At
	Then, Else *Body
}

// Shift is `shift labels from ?Old to ?New` or, with Governor, `shift governor from ?Old to ?New`.
type Shift struct {
	At
	Governor bool
	LabelSet
	From, To Value
}

// OnlyOne is `only one name per ?X`.
type OnlyOne struct {
	At
	Name string
	Per  Value
}

// Keep is `keep target together as value`.
type Keep struct {
	At
	Target *Target
	Name   Value
}

// DeleteEdge is `delete ?X E:label-> ?Y`.
type DeleteEdge struct {
	At
	From, To Value
	LabelSet
}

// AddEmpty is `add empty ?New before|after ?X`.
type AddEmpty struct {
	At
	Node   *Var
	After  bool
	Anchor Value
}

// SetComment is `comment(key) = value` or, with no Value, `unset comment(key)`.
type SetComment struct {
	At
	Key, Value Value
}

func (*If) statement()         {}
func (*Shift) statement()      {}
func (*OnlyOne) statement()    {}
func (*Keep) statement()       {}
func (*DeleteEdge) statement() {}
func (*AddEmpty) statement()   {}
func (*SetComment) statement() {}
func (*Node) statement()       {}
func (*Sequence) statement()   {}
func (*Call) statement()       {}
func (*Unset) statement()      {}
func (*Attach) statement()     {}
func (*Detach) statement()     {}
func (*Delete) statement()     {}
func (*Clone) statement()      {}
func (*Move) statement()       {}
func (*Fuse) statement()       {}
func (*Flag) statement()       {}
func (*Each) statement()       {}
func (*Refuse) statement()     {}
func (*Doubt) statement()      {}
