package matcher

import (
	"math"
	"slices"
	"strings"

	"example.org/llano/dsl/resolve"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/function"
	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/diag"
)

func (c Compiler) comparison(source *resolve.Comparison) atom {
	subject, options := c.Value(source.Subject), c.Options(source.Op, source.Options)
	negated := source.Op == syntax.NotEqual
	t := &test{atomInfo: infoOf(source), hidesValues: source.Op != syntax.Equal || !options.allLiteral()}
	t.price = c.priceOf(subject)
	t.holds = func(m *Matcher) bool { return subject.satisfies(m, options) != negated }
	t.found = func(m *Matcher) string { return subject.Describe(m) + options.describe(m) }
	attribute := subject.attribute
	if attribute == nil {
		return t
	}
	if options.allLiteral() && attribute.node.variable != nil {
		t.shortcut = literalTest(attribute, options, negated, onlyIf(t.holds))
	}
	if negated {
		return t
	}
	if source.Op == syntax.Equal {
		t.screen = comparisonScreen(attribute, source.Options)
	}
	values := passingValues(source, options)
	if len(options.sets) > 0 && !attribute.key.IsColumn() {
		values = nil // their members may stand in any order
	}
	t.need = needOf(attribute.node.Side, attribute.key, values)
	if values != nil && attribute.node.variable != nil {
		t.hint = &hint{node: attribute.node.variable, key: attribute.key, values: values, weight: c.weight}
	}
	return t
}

// literalTest is the commonest test, `?X.a = v|w`, in one step. It leaves a set, a value with an author and coverage to the general link.
func literalTest(subject *attribute, options *Options, negated bool, general link) link {
	side, slot, key := subject.node.Side, subject.node.variable.Slot, subject.key
	shapes, literals := options.shapes, options.literals
	return func(next step) step {
		inGeneral := general(next)
		return func(m *Matcher) bool {
			text, by := m.graphs[side].Nodes[m.nodes[slot]].Read(key)
			if by != 0 || m.Cover != nil || !key.IsColumn() && strings.IndexByte(text, ',') >= 0 {
				return inGeneral(m)
			}
			isEqual := text != "" && shapes&shapeOf(text) != 0 && slices.Contains(literals, text)
			return isEqual != negated && next(m)
		}
	}
}

// maxIndexed is the size of the largest dictionary whose keys are worth indexing for each rule that tests for them.
const maxIndexed = 2000

// passingValues returns all the values that pass a comparison, or nil if they cannot be listed.
func passingValues(source *resolve.Comparison, options *Options) []string {
	if source.Op == syntax.Equal && options.allLiteral() {
		return options.literals
	}
	lookup, ok := source.Options[0].Value.(*resolve.Lookup)
	if source.Op != syntax.In || !ok || len(source.Options) > 1 {
		return nil
	}
	entry := lookup.Dictionary
	for _, key := range lookup.Path {
		literal, ok := key.(*resolve.Literal)
		if !ok {
			return nil
		}
		entry = entry.Get(literal.Text)
	}
	if entry == nil || len(entry.Keys)+len(entry.Values) > maxIndexed {
		return nil
	}
	return slices.Concat(entry.Keys, entry.Values)
}

// Options are the alternatives on the right of a comparison, or the labels of an edge.
type Options struct {
	list []option
	// shapes has the shapeOf every text that they may accept, so that most others need not be compared.
	shapes uint64
	// literals are the texts of those that are literals.
	literals []string
	// sets are the indices in list of the literals that have commas between their members.
	sets []int
	// constants says what those hold that the options were written as.
	constants []string
	// The rest is for labels: negated options take any label but theirs, on edges of one kind.
	negated bool
	kind    graph.EdgeKind
}

type option struct {
	// accepts is nil for a literal.
	accepts func(m *Matcher, text string) bool
	literal string
	// value is what it compares with, if that is worth describing.
	value *Value
	pos   *diag.Pos
}

// Options compiles alternatives that a text is compared with.
func (c Compiler) Options(op syntax.Op, sources []resolve.Option) *Options {
	options := &Options{list: make([]option, len(sources))}
	for i, source := range sources {
		one := c.option(op, source)
		one.pos = source.Alternative
		options.list[i] = one
		if one.accepts == nil {
			options.literals = append(options.literals, one.literal)
			options.shapes |= shapeOf(one.literal)
		} else {
			options.shapes = math.MaxUint64
		}
		if len(one.literal) > 1 && strings.Contains(one.literal, ",") {
			options.sets = append(options.sets, i)
		}
		if source.Constant != "" {
			options.constants = append(options.constants, source.Constant)
		}
	}
	return options
}

func (c Compiler) option(op syntax.Op, source resolve.Option) option {
	if source.Regexp != nil {
		return option{accepts: cachedMatch(source.Regexp)}
	}
	isEquality := op == syntax.Equal || op == syntax.NotEqual
	if literal, ok := source.Value.(*resolve.Literal); ok && isEquality {
		return option{literal: literal.Text}
	}
	value := c.Value(source.Value)
	if op == syntax.In {
		return option{accepts: func(m *Matcher, text string) bool { return value.entry(m).Has(text) }}
	}
	accepts := func(m *Matcher, text string) bool {
		var room [1]string
		others := value.all(m, &room)
		if isEquality {
			return slices.Contains(others, text)
		}
		return slices.ContainsFunc(others, func(other string) bool { return compareNumbers(text, op, other) })
	}
	return option{accepts: accepts, value: value}
}

func compareNumbers(left string, op syntax.Op, right string) bool {
	a, leftIsNumber := function.ParseNumber(left)
	b, rightIsNumber := function.ParseNumber(right)
	if !leftIsNumber || !rightIsNumber {
		return false
	}
	switch op {
	case syntax.Less:
		return a < b
	case syntax.LessEqual:
		return a <= b
	case syntax.Greater:
		return a > b
	}
	return a >= b
}

func (o *Options) allLiteral() bool { return len(o.list) > 0 && len(o.literals) == len(o.list) }

// Accept reports whether one of the options takes a text.
func (o *Options) Accept(m *Matcher, text string) bool {
	if o.shapes&shapeOf(text) == 0 {
		return false
	}
	for i := range o.list {
		one := &o.list[i]
		if one.accepts == nil && one.literal == text || one.accepts != nil && one.accepts(m, text) {
			m.noteTaken(one.pos)
			return true
		}
	}
	return false
}

// acceptSet reports whether one of the options has just the members of a set, in any order.
func (o *Options) acceptSet(m *Matcher, set string) bool {
	members := func(text string) []string { return slices.Sorted(strings.SplitSeq(text, ",")) }
	for _, i := range o.sets {
		if one := &o.list[i]; slices.Equal(members(one.literal), members(set)) {
			m.noteTaken(one.pos)
			return true
		}
	}
	return false
}

func (o *Options) describe(m *Matcher) string {
	text := ""
	for _, constant := range o.constants {
		text += ", and " + constant
	}
	for _, one := range o.list {
		if one.value != nil && !one.value.constant {
			text += ", and " + one.value.Describe(m)
		}
	}
	return text
}

// satisfies reports whether an option accepts the value, one of a look-up's values, or a member of a feature's set.
func (v *Value) satisfies(m *Matcher, options *Options) bool {
	if v.attribute == nil {
		var room [1]string
		for _, text := range v.all(m, &room) {
			if options.Accept(m, text) {
				return true
			}
		}
		return false
	}
	node, text := v.attribute.read(m)
	if text == "" {
		return false
	}
	if options.Accept(m, text) {
		return true
	}
	key := &v.attribute.key
	if key.IsColumn() || strings.IndexByte(text, ',') < 0 || !node.IsSet(key.Name) {
		return false
	}
	for member := range strings.SplitSeq(text, ",") {
		if options.Accept(m, member) {
			return true
		}
	}
	return options.acceptSet(m, text)
}
