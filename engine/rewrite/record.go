package rewrite

import (
	"fmt"
	"strconv"
	"strings"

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
)

// Firing is the record of one match.
type Firing struct {
	Stage  string
	Rule   *Rule
	Status Status
	// Reason says why it was not applied.
	Reason string
	// Change is the one that it opened or joined, or nil.
	Change   *Change
	Bindings []Binding
	Edits    []Edit
}

// Change is a simplification that may span stages.
type Change struct {
	// Key tells it from the other changes of its sentence, in every run.
	Key, Kind, Stage string
	// Rule opened it. It is nil for the change that stands for all before a frozen input.
	Rule *Rule
}

// ChangeKey returns the key of the change that a rule opens on the input words with these indices.
func ChangeKey(rule string, origins ...int) string {
	key := []byte(rule)
	for _, origin := range origins {
		key = strconv.AppendInt(append(key, '-'), int64(origin+1), 10)
	}
	return string(key)
}

// Word names a node as it was at some time.
type Word struct {
	ID, Origin int
	Form       string
	Birth      graph.Birth
}

func wordOf(g *graph.Graph, i int) Word {
	n := &g.Nodes[i]
	return Word{n.ID, n.Origin, n.Form, n.Birth}
}

// name is the form. A node with none, as in MATE's mode, goes by the order in which it was made.
func (w Word) name() string {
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

func (b Binding) String() string {
	if b.Word != nil {
		return fmt.Sprintf("?%s = %s", b.Name, b.Word.name())
	}
	return fmt.Sprintf("?%s = %s", b.Name, b.Value)
}

// bindings describes a binding of the named variables.
func (m *matcher) bindings(named []*variable, b binding) []Binding {
	var described []Binding
	values := b.values
	for i, v := range named {
		one := Binding{Name: v.name}
		if v.kind == valueKind {
			one.Value, values = values[0], values[1:]
		} else {
			word := wordOf(m.sides[v.side].Graph, b.nodes[i])
			one.Word = &word
		}
		if v.name != "" {
			described = append(described, one)
		}
	}
	return described
}

// Edit is one thing that a firing did.
type Edit struct {
	Op Op
	// Words are the nodes edited. For Detach they are the new root, and then the rest of its phrase.
	Words []Word
	// Other is the governor or the anchor.
	Other *Word
	// Name is an attribute, a label or a side. Value is the attribute's, a token's form or a flag's kind.
	Name, Value, Old string
	Scratch          bool
}

// Visible reports whether the edit can show in the text.
func (e Edit) Visible() bool { return visible(e.Op, e.Name) }

func visible(op Op, name string) bool {
	switch op {
	case Set:
		return name == "form" || name == "SpaceAfter" || name == "SpaceBefore"
	case Attach, Connect, Correspond, Flag:
		return false
	}
	return true
}

// String says what was done, much as a rightside would.
func (e Edit) String() string {
	forms := make([]string, len(e.Words))
	for i, w := range e.Words {
		forms[i] = w.name()
	}
	words := strconv.Quote(strings.Join(forms, " "))
	switch {
	case e.Op == Create:
		return "add " + words
	case e.Op == Clone:
		return "clone " + words
	case e.Op == Set && e.Value == "":
		return fmt.Sprintf("%s: unset %s", words, e.Name)
	case e.Op == Set && e.Old != "" && e.Name != "form":
		return fmt.Sprintf("%s: %s = %s (was %s)", words, e.Name, e.Value, e.Old)
	case e.Op == Set:
		return fmt.Sprintf("%s: %s = %s", words, e.Name, e.Value)
	case e.Op == Attach:
		return fmt.Sprintf("attach %s to %q as %s", words, e.Other.name(), e.Name)
	case e.Op == Detach:
		return fmt.Sprintf("detach %q", forms[0])
	case e.Op == Connect && e.Name == "":
		return fmt.Sprintf("put %s into the chunk %q", words, e.Other.name())
	case e.Op == Connect:
		return fmt.Sprintf("%q %s-> %s", e.Other.name(), e.Name, words)
	case e.Op == Delete:
		return "delete " + words
	case e.Op == Beside:
		return fmt.Sprintf("%s ~ %q", words, e.Other.name())
	case e.Op == Move:
		return fmt.Sprintf("move %s %s %q", words, e.Name, e.Other.name())
	case e.Op == Fuse:
		return fmt.Sprintf("fuse %s as %s", words, e.Value)
	}
	return fmt.Sprintf("flag %s as %s", words, e.Value)
}

// tidy makes the record read well once the round is over: a new word is named by the form that it
// got, and has the origin that its place gave it.
func (f *Firing) tidy(g *graph.Graph, firstNewID int) {
	rename := func(w *Word) {
		for i := 0; w.ID >= firstNewID && w.Birth == graph.Created && i < len(g.Nodes); i++ {
			if g.Nodes[i].ID == w.ID {
				*w = wordOf(g, i)
			}
		}
	}
	for _, e := range f.Edits {
		for i := range e.Words {
			rename(&e.Words[i])
		}
		if e.Other != nil {
			rename(e.Other)
		}
	}
}
