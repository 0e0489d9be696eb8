// Package syntax reads rule files into trees.
//
// This package may change between releases.
package syntax

import "example.org/llano/internal/base/diag"

// At is the place where a part of the tree starts. Every part embeds it.
type At struct{ Pos diag.Pos }

// Position returns the place where the part starts.
func (a At) Position() diag.Pos { return a.Pos }

// Part is any part of the tree.
type Part interface{ Position() diag.Pos }

// File is one rule file. Names and values in it are in NFC, without their quotes.
type File struct {
	Path      string
	Name      string // from "grammar NAME"; empty without that line
	Copy      bool   // "grammar NAME : copy": the target starts as a copy of the source
	Imports   []*Import
	Constants []*Constant
	Patterns  []*Pattern
	Actions   []*Action
	Rules     []*Rule
	Stages    []*Stage // its stage lines
	Broken    []string // the names of patterns, actions and constants left out for a syntax error, so that their uses are not blamed
	Whole     *File    // set if this is a file less the rules of its other stages
}

// Import is `import "path"`. It brings in that file's constants, patterns, actions and rules, and those of its imports.
type Import struct {
	At
	Path string
	// Inherited is the file that a path such as "parent:splits/nouns.rl" names. The grammar folder sets it.
	Inherited string
}

// Constant is `const $name = value|value`.
type Constant struct {
	At
	Doc     string
	Name    string // with its dollar sign
	NamePos diag.Pos
	Values  []Value // *Literal, *Regexp or *ConstantName
}

// Stage is `stage name [repeat N]`. The rules from there to the next such line are a stage of their own.
type Stage struct {
	At
	Name    string
	NamePos diag.Pos
	Repeat  int // 0 if it runs once
}

// Pattern is `pattern name(?A, ?B) = [ … ] conditions = [ … ] or [ … ] conditions = [ … ]`.
type Pattern struct {
	At
	Doc          string
	Name         string
	NamePos      diag.Pos
	Params       []*Var
	Alternatives []*Body // none has a rightside
}

// Action is `action name(?A, ?v) = [ statements ]`, a named rightside.
type Action struct {
	At
	Doc     string
	Name    string
	NamePos diag.Pos
	Params  []*Var
	Body    *Body // it has only a rightside
}

// Rule is `Level<=>Level [disabled|abstract] name [: group] [priority N] [kind NAME] [ … ]`.
type Rule struct {
	At
	Doc                      string
	SourceLevel, TargetLevel string
	Disabled, Abstract       bool // either way the rule does not run
	Name, Group, Kind        string
	NamePos, KindPos         diag.Pos
	Priority                 int
	Body                     *Body
}

// Runs reports whether the rule is neither disabled nor abstract.
func (r *Rule) Runs() bool { return !r.Disabled && !r.Abstract }

// Body holds the fields of a rule, of an `each`, or of one alternative of a pattern.
type Body struct {
	At
	End        diag.Pos    // of its last closing bracket
	Leftside   []Condition // only *Node, *Sequence, *Phrase, *Call, *Bind, and a *Compare that makes two nodes one
	Conditions []Condition
	Rightside  []Statement // MATE's `correspondence` field adds a *Node with a *Correspondence for each pair
}

// Node is `[rc:]?X { … }`, with or without braces. It is a condition and a statement.
type Node struct {
	At
	Ref     Value // a *Var, or a *Call of one of NodeFunctions
	Context bool  // rc:
	Items   []Item
}

// Order is an operator of word order.
type Order string

// The left word comes right before the right one, before it in the same tree, or before it in any tree.
const (
	RightBefore  Order = "~"
	BeforeInTree Order = "~~"
	Before       Order = "<<"
)

// onlyTests reports whether the operator leaves a word's place open, and so cannot stand on a rightside.
func (o Order) onlyTests() bool { return o != RightBefore }

// Sequence is `?A ~ ?B ~ …` or, as a condition only, `?A << ?B ~ …`. Its nodes may have braces.
type Sequence struct {
	At
	Nodes  []*Node
	Orders []Order // what follows each node but the last
}

// Item is what stands between a node's braces: *Attribute, *Edge, *Member, *Next, *Correspondence or *Bind.
type Item interface {
	Part
	item()
}

// Attribute is `[rc:]name = v|w`, `name != v|w` or `name in dict`.
type Attribute struct {
	At
	Context bool
	Name    string
	Op      Op      // Equal, NotEqual or In
	Values  []Value // the alternatives; for In, one *Lookup
}

// Edge is `[rc:]label-> ?Y`, `a|b+-> ?Y` and the like.
type Edge struct {
	At
	Context bool
	LabelSet
	Repeat Repeat
	To     *Node
}

// LabelSet is what stands before an arrow: `a|b`, `!a|b`, `E:a|E:b` or `_`.
type LabelSet struct {
	Labels   []Value // the alternatives; none for `_`
	Negated  bool    // any label but these
	Enhanced bool    // the edges are those of the enhanced graph
}

// EnhancedPrefix stands before each label of an enhanced edge.
const EnhancedPrefix = "E:"

// EnhancedRoot is the label of the enhanced edge 0:root. Since no node is 0, rules see it lead from the root to itself.
const EnhancedRoot = "root"

// Repeat says how many edges a path has.
type Repeat int

// The lengths of a path.
const (
	Once       Repeat = iota // rel->
	OneOrMore                // rel+->
	ZeroOrMore               // rel*->
)

// Member is a node inside a chunk's braces: `?C { ?M }`.
type Member struct {
	At
	Node *Node
}

// Next is `~ ?Y`, `~~ ?Y` or `<< ?Y`, inside the braces of the node that comes before it.
type Next struct {
	At
	Node  *Node
	Order Order
}

// Correspondence is `[rc:]<=> ?Xl`.
type Correspondence struct {
	At
	Context bool
	Source  *Var
}

func (*Attribute) item()      {}
func (*Edge) item()           {}
func (*Member) item()         {}
func (*Next) item()           {}
func (*Correspondence) item() {}
func (*Bind) item()           {}
