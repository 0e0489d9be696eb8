package matcher

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/budget"
	"example.org/llano/engine/function"
	"example.org/llano/engine/graph"
)

// call compiles the call of a function. It also returns the values that explain why it has none.
func (c Compiler) call(value resolve.Value) (getter, []*Value) {
	switch source := value.(type) {
	case *resolve.Call:
		f := c.env.Functions[source.Name].OfValues
		if f == nil {
			f = function.BuiltinOfValues(source.Name)
		}
		arguments := c.Values(source.Arguments)
		apply := func(_ *Matcher, texts []string) (string, bool) { return f(texts) }
		return callWith(apply, arguments), arguments
	case *resolve.Replace:
		arguments := []*Value{c.Value(source.Text), c.Value(source.With)}
		return callWith(cachedReplace(source.Regexp), arguments), arguments
	case *resolve.Count:
		return c.Inner(&source.Search).count, nil
	case *resolve.Comment:
		key := c.Value(source.Key)
		return comment(key), []*Value{key}
	case *resolve.NodeCall:
		return c.nodeCall(source), nil
	case *resolve.WordsCall:
		return c.wordsCall(source), nil
	case *resolve.WordCall:
		return c.wordCall(source)
	}
	panic(fmt.Sprintf("the matcher cannot compile a %T", value))
}

func comment(key *Value) getter {
	return func(m *Matcher) (string, bool) {
		g := m.Graph(resolve.Source)
		m.Budget.Spend(len(g.Comments) / budget.BytesPerStep)
		name, ok := key.Get(m)
		if !ok {
			return "", false
		}
		text := g.Comment(name)
		return text, text != ""
	}
}

// maxArguments is the length in bytes of all of a call's arguments past which it has no value.
const maxArguments = 8 * function.MaxResult

// callee is a function of values that may use what the matcher remembers.
type callee func(m *Matcher, arguments []string) (string, bool)

func callWith(f callee, arguments []*Value) getter {
	return func(m *Matcher) (string, bool) {
		start := len(m.arguments)
		text, ok := "", m.pushArguments(arguments)
		if ok {
			text, ok = f(m, m.arguments[start:])
		}
		m.arguments = m.arguments[:start]
		m.Budget.Spend(len(text) / budget.BytesPerStep)
		return text, ok && len(text) <= function.MaxResult
	}
}

// pushArguments computes some values onto the stack, and reports whether the call can be made.
func (m *Matcher) pushArguments(arguments []*Value) bool {
	bytes := 0
	for _, argument := range arguments {
		text, ok := argument.Get(m)
		bytes += len(text)
		if !ok || bytes > maxArguments {
			return false
		}
		m.arguments = append(m.arguments, text)
	}
	m.Budget.Spend(bytes / budget.BytesPerStep)
	return !m.Budget.Exhausted()
}

func (c Compiler) nodeCall(source *resolve.NodeCall) getter {
	f, node := function.BuiltinOfNode(source.Name), c.Node(source.Node)
	return func(m *Matcher) (string, bool) {
		i := node.Find(m)
		if i == graph.None {
			return "", false
		}
		text := f(m.Graph(node.Side), i)
		return text, text != ""
	}
}

func (c Compiler) wordsCall(source *resolve.WordsCall) getter {
	words := c.Words(source.Words)
	get := wordsFunction(source.Name, words)
	if !source.Words.From.MayBeAbsent() && (source.Words.To == nil || !source.Words.To.MayBeAbsent()) {
		return get
	}
	return func(m *Matcher) (string, bool) {
		if !words.exist(m) {
			return "", false
		}
		return get(m)
	}
}

func wordsFunction(name string, words *Words) getter {
	if name == "words" {
		return func(m *Matcher) (string, bool) { return strconv.Itoa(words.count(m)), true }
	}
	return func(m *Matcher) (string, bool) {
		text := words.text(m)
		m.Budget.Spend(len(text) / budget.BytesPerStep)
		return text, true
	}
}

func (c Compiler) wordCall(source *resolve.WordCall) (getter, []*Value) {
	f, attribute := c.env.Functions[source.Name].OfWord, c.draftAttributes(source)
	get := func(m *Matcher) (string, bool) {
		return f(func(name string) string { return attribute(m, name) })
	}
	// The word is described by the attributes that the function asks for.
	describe := func(m *Matcher) (string, bool) {
		var asked []string
		f(func(name string) string {
			text := attribute(m, name)
			if item := name + "=" + text; text != "" && !slices.Contains(asked, item) {
				asked = append(asked, item)
			}
			return text
		})
		return strings.Join(asked, " "), true
	}
	return get, []*Value{{Syntax: source.Argument, Get: describe}}
}

// draftAttributes compiles a word whose attributes are those that the match sets, and else those that it has.
func (c Compiler) draftAttributes(source *resolve.WordCall) func(m *Matcher, name string) string {
	var read *Node
	if source.Read != nil {
		read = c.Node(source.Read)
	}
	return func(m *Matcher, name string) string {
		side, node := resolve.New, graph.None
		if read != nil {
			side, node = read.Side, read.Find(m)
		}
		if read != nil && node == graph.None {
			return ""
		}
		if text, ok := m.drafted(source.New, side, node, name); ok || read == nil {
			return text
		}
		text, by := m.Graph(side).Nodes[node].Read(graph.KeyOf(name))
		m.noteRead(by, c.weight)
		return text
	}
}

// drafted returns what the match has set on a new word, or else on a node of one side.
func (m *Matcher) drafted(newWord *resolve.Variable, side resolve.Side, node int, name string) (string, bool) {
	switch {
	case m.Draft == nil:
		return "", false
	case newWord != nil:
		return m.Draft.Attribute(resolve.New, m.Node(newWord), name)
	}
	return m.Draft.Attribute(side, node, name)
}
