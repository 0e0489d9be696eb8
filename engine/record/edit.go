package record

import (
	"fmt"
	"strconv"
	"strings"

	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/graph"
)

// Op is a kind of edit.
type Op uint8

// The kinds of edit.
const (
	Create Op = iota
	Clone
	Set // or unset, with no value
	Attach
	Detach
	Connect // add an edge, a link or a member
	Correspond
	Delete
	Beside // put one word right before another
	Move
	Fuse
	Flag
	Claim      // say "only one", which edits nothing
	Keep       // put words in a scope
	Disconnect // remove an enhanced edge
	AddEmpty   // make a new node an empty one
	Comment    // set or unset a comment of the sentence
)

// Visible reports whether an edit of this kind can show in the text. For Set, name is the attribute.
func (op Op) Visible(name string) bool {
	switch op {
	case Set:
		return name == "form" || graph.IsSpacing(name) || graph.IsLayout(name)
	case Attach, Connect, Correspond, Flag, Claim, Keep, Disconnect, AddEmpty, Comment:
		return false
	}
	return true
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
	// Action is the named action that made the edit, or nil.
	Action *syntax.Action
}

// Visible reports whether the edit can show in the text.
func (e Edit) Visible() bool { return e.Op.Visible(e.Name) }

// String says what was done, much as a rightside would.
func (e Edit) String() string {
	forms := make([]string, len(e.Words))
	for i, word := range e.Words {
		forms[i] = word.Name()
	}
	words := strconv.Quote(strings.Join(forms, " "))
	switch e.Op {
	case Create:
		return "add " + words
	case Clone:
		return "clone " + words
	case Set:
		return words + ": " + e.assignment()
	case Attach:
		return fmt.Sprintf("attach %s to %q as %s", words, e.Other.Name(), e.Name)
	case Detach:
		return fmt.Sprintf("detach %q", forms[0])
	case Connect:
		if e.Name == "" {
			return fmt.Sprintf("put %s into the chunk %q", words, e.Other.Name())
		}
		return fmt.Sprintf("%q %s-> %s", e.Other.Name(), e.Name, words)
	case Delete:
		return "delete " + words
	case Beside:
		return fmt.Sprintf("%s ~ %q", words, e.Other.Name())
	case Move:
		return fmt.Sprintf("move %s %s %q", words, e.Name, e.Other.Name())
	case Keep:
		return fmt.Sprintf("keep %s together as %s", words, e.Value)
	case Disconnect:
		return fmt.Sprintf("delete %q %s-> %s", e.Other.Name(), e.Name, words)
	case AddEmpty:
		return fmt.Sprintf("add empty %s %s %q", words, e.Name, e.Other.Name())
	case Comment:
		return "comment " + e.assignment()
	case Fuse:
		return fmt.Sprintf("fuse %s as %s", words, e.Value)
	}
	return fmt.Sprintf("flag %s as %s", words, e.Value)
}

func (e Edit) assignment() string {
	switch {
	case e.Value == "":
		return "unset " + e.Name
	case e.Old != "" && e.Name != "form":
		return fmt.Sprintf("%s = %s (was %s)", e.Name, e.Value, e.Old)
	}
	return e.Name + " = " + e.Value
}
