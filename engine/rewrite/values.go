package rewrite

import (
	"fmt"
	"maps"

	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/diag"
)

// value is a compiled value.
type value struct {
	source syntax.Value
	get    func(m *matcher) (string, bool)
	// entry is set for a look-up, and attribute for ?X.a.
	entry     func(m *matcher) *dict.Entry
	attribute *attribute
	constant  bool
	// parts are the values that it is made from.
	parts []value
}

type attribute struct {
	node   nodeValue
	key    graph.Key
	weight read
}

func (a *attribute) read(m *matcher) (*graph.Node, string) {
	n := &m.sides[a.node.side].Nodes[a.node.find(m)]
	text, by := n.Read(a.key)
	m.note(by, a.weight)
	return n, text
}

// need is what a graph must have for the value to exist, or nil.
func (v *value) need() *need {
	if v.attribute == nil {
		return nil
	}
	return needOf(v.attribute.node.side, v.attribute.key, nil)
}

// all returns a look-up's values, or else the one value, for which it uses the caller's memory.
func (v *value) all(m *matcher, one *[1]string) []string {
	if v.entry != nil {
		if entry := v.entry(m); entry != nil {
			return entry.Values
		}
	} else if text, ok := v.get(m); ok {
		one[0] = text
		return one[:]
	}
	return nil
}

// describe says what the value is, as in "?Verb = llegue: Mood is Sub".
func (v *value) describe(m *matcher) string {
	text, ok := v.get(m)
	switch {
	case v.attribute != nil && ok:
		return fmt.Sprintf("%s: %s is %s", v.attribute.node.describe(m), v.attribute.key.Name, text)
	case v.attribute != nil:
		return fmt.Sprintf("%s: it has no %s", v.attribute.node.describe(m), v.attribute.key.Name)
	case ok:
		return fmt.Sprintf("%s is %s", syntax.Text(v.source), text)
	}
	text = syntax.Text(v.source) + " has no value"
	for _, part := range v.parts {
		if !part.constant {
			text += " (" + part.describe(m) + ")"
		}
	}
	return text
}

func (c *compiler) value(source syntax.Value) value {
	v := value{source: source, get: func(*matcher) (string, bool) { return "", false }}
	switch s := source.(type) {
	case *syntax.Literal:
		v.constant, v.get = true, func(*matcher) (string, bool) { return s.Text, true }
	case *syntax.Var:
		variable := c.resolve(s, valueKind)
		c.used = append(c.used, variable)
		v.get = func(m *matcher) (string, bool) { return m.values[variable.slot], true }
	case *syntax.AttrOf:
		a := &attribute{c.nodeValue(s.Node), graph.KeyOf(s.Name), c.weight}
		v.attribute, v.get = a, func(m *matcher) (string, bool) {
			_, text := a.read(m)
			return text, text != ""
		}
	case *syntax.Lookup:
		c.lookup(s, &v)
	case *syntax.Fallback:
		v.parts = c.values(s.Options)
		v.get = func(m *matcher) (string, bool) {
			for i := range v.parts {
				if text, ok := v.parts[i].get(m); ok {
					return text, true
				}
			}
			return "", false
		}
	case *syntax.Call:
		c.function(s, &v)
	case *syntax.Regexp:
		c.errorf(s, "a regular expression can only follow = or !=, stand before an arrow, or be given to replace")
	case *syntax.Span:
		c.errorf(s, "a span is not a value; its words are text(%s)", syntax.Text(s))
	}
	return v
}

func (c *compiler) values(sources []syntax.Value) []value {
	values := make([]value, len(sources))
	for i, source := range sources {
		values[i] = c.value(source)
	}
	return values
}

func (c *compiler) lookup(source *syntax.Lookup, v *value) {
	top, ok := c.env.Dictionaries[source.Dictionary]
	if !ok {
		hint := diag.Suggest(source.Dictionary, maps.Keys(c.env.Dictionaries))
		if len(c.env.Dictionaries) == 0 {
			hint = "; give its file with -d, or under dictionaries in pipeline.toml"
		}
		c.errorf(source, "there is no dictionary named %s%s", source.Dictionary, hint)
	}
	path := c.values(source.Path)
	entry := func(m *matcher) *dict.Entry {
		entry := top
		for i := range path {
			key, ok := path[i].get(m)
			if entry = entry.Get(key); !ok || entry == nil {
				return nil
			}
		}
		return entry
	}
	v.parts, v.entry, v.get = path, entry, func(m *matcher) (string, bool) { return entry(m).Value() }
}

// nodeValue is a node to read from: a variable, or first(…) or last(…) of one.
type nodeValue struct {
	source syntax.Value
	side   side
	// variable is set if the node is no more than that. Otherwise edge finds it, starting from of.
	variable, of *variable
	edge         func(m *matcher) int
}

func (n *nodeValue) find(m *matcher) int {
	if n.variable != nil {
		return m.nodes[n.variable.slot]
	}
	return n.edge(m)
}

func (n *nodeValue) is(m *matcher, other nodeValue) bool {
	return n.side == other.side && n.find(m) == other.find(m)
}

func (n *nodeValue) describe(m *matcher) string {
	if n.variable != nil {
		return m.describe(n.variable)
	}
	return syntax.Text(n.source) + " = " + m.sides[n.side].Nodes[n.find(m)].Form
}

func (c *compiler) nodeValue(source syntax.Value) nodeValue {
	if name, ok := source.(*syntax.Var); ok {
		v := c.resolve(name, nodeKind)
		if v.original != nil {
			return *v.original
		}
		if v.side == freshSide {
			c.errorf(source, "?%s is new, so there is nothing to read from it: values read the source", v.name)
		}
		c.used = append(c.used, v)
		return nodeValue{source: source, side: v.side, variable: v, of: v}
	}
	if !isEdgeWord(source) {
		c.errorf(source, "a node is needed here, such as ?X or first(?X), and %s is not one", syntax.Text(source))
	} else if call := source.(*syntax.Call); c.arity(call, 1, 1) {
		inner, last, weight := c.nodeValue(call.Args[0]), call.Name == "last", c.weight
		return nodeValue{source: source, side: inner.side, of: inner.of, edge: func(m *matcher) int {
			v := &m.sides[inner.side]
			phrase := v.phrase(inner.find(m))
			if last {
				phrase.first = phrase.last
			}
			m.note(v.Nodes[phrase.first].Placed, weight)
			return phrase.first
		}}
	}
	v := c.hidden(source, nodeKind, sourceSide)
	return nodeValue{source: source, variable: v, of: v}
}

// wordsValue is a phrase or a span to read from.
type wordsValue struct {
	from, to nodeValue
	span     bool
}

func (c *compiler) wordsValue(source syntax.Value) wordsValue {
	span, ok := source.(*syntax.Span)
	if !ok {
		return wordsValue{from: c.nodeValue(source)}
	}
	w := wordsValue{c.nodeValue(span.From), c.nodeValue(span.To), true}
	if w.from.side != w.to.side {
		c.errorf(span, "a span must have both its ends in one structure")
	}
	return w
}

func (w *wordsValue) find(m *matcher) []int {
	var words []int
	if from := w.from.find(m); w.span {
		to := w.to.find(m)
		for i := min(from, to); i <= max(from, to); i++ {
			words = append(words, i)
		}
	} else {
		words = m.sides[w.from.side].Phrase(from, nil)
	}
	m.steps += len(words)
	return words
}
