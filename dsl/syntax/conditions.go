package syntax

// Condition is a piece of a leftside or a condition:
// *Node, *Sequence, *Phrase, *Call, *Bind, *Not, *And, *Or, *Compare or *Exists.
// A *Call is a named pattern, or root(?X).
type Condition interface {
	Part
	condition()
}

// Op is a comparison, as it is written.
type Op string

// The comparisons.
const (
	Equal        Op = "="
	NotEqual     Op = "!="
	Less         Op = "<"
	LessEqual    Op = "<="
	Greater      Op = ">"
	GreaterEqual Op = ">="
	In           Op = "in"
)

// Not is `not c`.
type Not struct {
	At
	Operand Condition
}

// And is `a and b and …`.
type And struct {
	At
	Operands []Condition
}

// Or is `a or b or …`.
type Or struct {
	At
	Operands []Condition
}

// Compare is `left op right|right…`. With two node variables, = and != compare the nodes.
type Compare struct {
	At
	Left  Value
	Op    Op
	Right []Value // the alternatives; for In, one *Lookup
}

// Exists is a value standing alone as a condition: `?X.a`, `dict::key`.
type Exists struct {
	At
	Value Value
}

// Bind is `?v<-value`, which binds each of the value's values in turn.
type Bind struct {
	At
	Var   *Var
	Value Value
}

// Phrase is `?First .. ?Last in dictionary [by form|lemma] [as ?key]`.
type Phrase struct {
	At
	First, Last *Node
	Dictionary  *Lookup
	By          []*Literal // the attributes by which a word may match; none for its form
	Key         *Var       // may be nil
}

func (*Phrase) condition()   {}
func (*Node) condition()     {}
func (*Sequence) condition() {}
func (*Call) condition()     {}
func (*Bind) condition()     {}
func (*Not) condition()      {}
func (*And) condition()      {}
func (*Or) condition()       {}
func (*Compare) condition()  {}
func (*Exists) condition()   {}
