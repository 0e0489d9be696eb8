// Package record holds what rules did to a sentence: each match, its edits, and the change that it belongs to.
// explain, coverage, JSON and the web pages all read this one record.
//
// This package may change between releases.
package record

import (
	"fmt"
	"strconv"
	"strings"

	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/graph"
)

// Status says what became of a match.
type Status string

// What can become of a match.
const (
	Applied Status = "applied"
	Same    Status = "same"    // another match has the same effect
	Lost    Status = "lost"    // it clashed with one that goes first
	Tied    Status = "tied"    // it clashed with another rule's, of equal priority
	Missing Status = "missing" // a value that it needs does not exist
	Refused Status = "refused" // it said refuse
	Vetoed  Status = "vetoed"  // the change that it would open has been taken back
	Doubted Status = "doubted" // its change is only a suggestion
)

// Firing is the record of one match.
type Firing struct {
	Stage  string
	Rule   *resolve.Rule
	Status Status
	// Reason says why it was not applied.
	Reason string
	// Change is the one that it opened or joined, or nil.
	Change   *Change
	Bindings []Binding
	Edits    []Edit
	// Doubts names those that it raised. If it was applied all the same, the editor has accepted its change.
	Doubts []string
}

// Word names a node as it was at some time.
type Word struct {
	ID, Origin int
	Form       string
	Birth      graph.Birth
}

// WordOf returns node i of a graph as it is now.
func WordOf(g *graph.Graph, i int) Word {
	node := &g.Nodes[i]
	return Word{ID: node.ID, Origin: node.Origin, Form: node.Form, Birth: node.Birth}
}

// Name is the form. A node with none, as in MATE's mode, goes by the order in which it was made.
func (w Word) Name() string {
	if w.Form == "" {
		return "node#" + strconv.Itoa(w.ID+1)
	}
	return w.Form
}

// Binding is what a variable stood for: a word, or else a value.
type Binding struct {
	Name  string
	Word  *Word
	Value string
}

// Text returns the word's name, or else the value.
func (b Binding) Text() string {
	if b.Word != nil {
		return b.Word.Name()
	}
	return b.Value
}

func (b Binding) String() string { return "?" + b.Name + " = " + b.Text() }

// JoinBindings words some bindings, as in "?Verb = compra, ?n = Sing".
func JoinBindings(bindings []Binding) string {
	texts := make([]string, len(bindings))
	for i, binding := range bindings {
		texts[i] = binding.String()
	}
	return strings.Join(texts, ", ")
}

// Cite names a rule with its place, as in "split_verbs (split.rl:4)".
func Cite(rule *resolve.Rule) string { return rule.Name + " (" + rule.Source() + ")" }

// Fault is the error of a rule that would make a structure invalid, or that used up the sentence's budget.
type Fault struct {
	Rule    *resolve.Rule
	Message string
	// OverBudget says that the sentence asked too much work of a rule that may well be right.
	OverBudget bool
}

// Faultf makes the fault of a rule that is wrong.
func Faultf(rule *resolve.Rule, format string, args ...any) error {
	return &Fault{Rule: rule, Message: fmt.Sprintf(format, args...) + "; the rule is at fault, not the input"}
}

func (f *Fault) Error() string { return "the rule " + Cite(f.Rule) + " " + f.Message }
