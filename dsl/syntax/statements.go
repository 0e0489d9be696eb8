package syntax

// Statement is a part of a rightside: *Node, *Sequence, *Unset, *Attach, *Detach, *Delete,
// *Clone, *Move, *Fuse, *Flag, *Each, *Refuse, *Doubt, or the *Call of an action.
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

func (*Node) statement()     {}
func (*Sequence) statement() {}
func (*Call) statement()     {}
func (*Unset) statement()    {}
func (*Attach) statement()   {}
func (*Detach) statement()   {}
func (*Delete) statement()   {}
func (*Clone) statement()    {}
func (*Move) statement()     {}
func (*Fuse) statement()     {}
func (*Flag) statement()     {}
func (*Each) statement()     {}
func (*Refuse) statement()   {}
func (*Doubt) statement()    {}
