package matcher

import (
	"fmt"
	"slices"
	"strings"

	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/resolve"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/graph"
)

// getter computes a value from the current bindings, and reports whether it exists.
type getter func(m *Matcher) (string, bool)

// Value is a compiled value.
type Value struct {
	// Get computes it from the current bindings, and reports whether it exists.
	Get func(m *Matcher) (string, bool)
	// attribute is set for ?X.a, and entry for a look-up or a constant's set of values.
	attribute *attribute
	entry     func(m *Matcher) *dict.Entry
	// slow says that it takes a search, or more than a look at a word.
	slow bool

	// The rest is for messages. parts are the values that it is made from.
	Syntax   syntax.Value
	constant bool
	parts    []*Value
}

// Value compiles a value.
func (c Compiler) Value(value resolve.Value) *Value {
	v := &Value{Syntax: value.Source()}
	switch source := value.(type) {
	case *resolve.Literal:
		_, v.constant = source.Syntax.(*syntax.Literal) // a constant's name is worth explaining
		v.Get = func(*Matcher) (string, bool) { return source.Text, true }
	case *resolve.ValueSet:
		set := &dict.Entry{Values: source.Texts}
		v.entry = func(*Matcher) *dict.Entry { return set }
		v.Get = func(*Matcher) (string, bool) { return strings.Join(set.Values, "|"), true }
	case *resolve.VariableValue:
		slot := source.Variable.Slot
		v.Get = func(m *Matcher) (string, bool) { return m.values[slot], true }
	case *resolve.Attribute:
		v.attribute = &attribute{node: *c.Node(source.Node), key: graph.KeyOf(source.Name), weight: c.weight}
		v.Get = v.attribute.get
	case *resolve.Lookup:
		v.parts = c.Values(source.Path)
		v.entry = lookUp(source.Dictionary, v.parts)
		v.Get = func(m *Matcher) (string, bool) { return v.entry(m).Value() }
	case *resolve.Fallback:
		v.parts = c.Values(source.Options)
		v.Get = firstThatExists(v.parts)
	default:
		v.Get, v.parts = c.call(value)
	}
	v.slow = isSlowCall(value) || slices.ContainsFunc(v.parts, func(part *Value) bool { return part.slow })
	return v
}

func isSlowCall(value resolve.Value) bool {
	switch call := value.(type) {
	case *resolve.Count, *resolve.Replace, *resolve.WordCall:
		return true
	case *resolve.WordsCall:
		return call.Name == "text"
	}
	return false
}

// priceOf is the cost of a constraint that only reads a value. An explanation takes such constraints in the order written.
func (c Compiler) priceOf(v *Value) cost {
	if v.slow && c.tracer == nil {
		return slowTest
	}
	return quickTest
}

// Values compiles several values.
func (c Compiler) Values(sources []resolve.Value) []*Value {
	values := make([]*Value, len(sources))
	for i, source := range sources {
		values[i] = c.Value(source)
	}
	return values
}

type attribute struct {
	node   Node
	key    graph.Key
	weight reading
}

func (a *attribute) read(m *Matcher) (*graph.Node, string) {
	i := a.node.Find(m)
	if i == graph.None {
		return nil, ""
	}
	node := &m.graphs[a.node.Side].Nodes[i]
	text, by := node.Read(a.key)
	m.noteRead(by, a.weight)
	return node, text
}

func (a *attribute) get(m *Matcher) (string, bool) {
	_, text := a.read(m)
	return text, text != ""
}

func lookUp(dictionary *dict.Entry, path []*Value) func(m *Matcher) *dict.Entry {
	return func(m *Matcher) *dict.Entry {
		entry := dictionary
		for _, part := range path {
			key, ok := part.Get(m)
			if !ok {
				return nil
			}
			entry = entry.Get(key)
			if entry == nil {
				return nil
			}
		}
		return entry
	}
}

func firstThatExists(options []*Value) getter {
	return func(m *Matcher) (string, bool) {
		for _, option := range options {
			if text, ok := option.Get(m); ok {
				return text, true
			}
		}
		return "", false
	}
}

// exists is also true of a dictionary's entry that has features and no value of its own.
func (v *Value) exists(m *Matcher) bool {
	if v.entry != nil {
		return v.entry(m) != nil
	}
	_, ok := v.Get(m)
	return ok
}

// all returns a look-up's values, or else the one value, for which it uses the caller's room.
func (v *Value) all(m *Matcher, room *[1]string) []string {
	if v.entry != nil {
		if entry := v.entry(m); entry != nil {
			return entry.Values
		}
		return nil
	}
	text, ok := v.Get(m)
	if !ok {
		return nil
	}
	room[0] = text
	return room[:]
}

// need is what a graph must have for the value to exist, or nil.
func (v *Value) need() *need {
	if v.attribute == nil {
		return nil
	}
	return needOf(v.attribute.node.Side, v.attribute.key, nil)
}

// Describe says what the value is, as in "?Verb = llegue: Mood is Sub".
func (v *Value) Describe(m *Matcher) string {
	text, exists := v.Get(m)
	switch {
	case v.attribute != nil && v.attribute.node.Find(m) == graph.None:
		return v.attribute.node.describe(m)
	case v.attribute != nil && exists:
		return fmt.Sprintf("%s: %s is %s", v.attribute.node.describe(m), v.attribute.key.Name, text)
	case v.attribute != nil:
		return fmt.Sprintf("%s: it has no %s", v.attribute.node.describe(m), v.attribute.key.Name)
	case exists:
		return fmt.Sprintf("%s is %s", syntax.Text(v.Syntax), text)
	}
	text = syntax.Text(v.Syntax) + " has no value"
	for _, part := range v.parts {
		if part.constant || m.Budget.Exhausted() {
			continue
		}
		described := part.Describe(m)
		m.Budget.SpendText(len(described))
		text += " (" + described + ")"
	}
	return text
}
