package rewrite

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// compare makes the atom of `left op right|right…`, which is also what an attribute in braces is.
func (c *compiler) compare(part syntax.Part, left syntax.Value, op syntax.Op, right []syntax.Value) atom {
	if c.isNode(left) || len(right) == 1 && c.isNode(right[0]) && c.mayBeNode(left) {
		return c.sameNode(part, left, op, right)
	}
	if name, ok := right[0].(*syntax.Var); ok && op == syntax.Equal && len(right) == 1 {
		if c.mayBeNode(left) && c.mayBeNode(name) {
			return c.sameNode(part, left, op, right)
		}
		return c.assign(part, name, left)
	}
	if name, ok := left.(*syntax.Var); ok && op == syntax.Equal && len(right) == 1 && len(c.calling) > 0 && !isRegexp(right[0]) {
		return c.assign(part, name, right[0]) // so that a pattern can give its parameter a value
	}
	var subject value
	var options options
	t := new(test)
	used := c.reading(func() { subject, options = c.value(left), c.options(op, right) })
	t.base = c.base(part, used...)
	t.holds = func(m *matcher) bool { return subject.satisfies(m, options) != (op == syntax.NotEqual) }
	t.found = func(m *matcher) string { return subject.describe(m) + options.describe(m) }
	if a := subject.attribute; a != nil && op != syntax.NotEqual {
		values := c.allowed(op, right, options)
		if t.need = needOf(a.node.side, a.key, values); values != nil && a.node.variable != nil {
			t.hint = &hint{a.node.variable, a.key, values, c.weight}
		}
	}
	return t
}

// maxIndexed is the size of the largest dictionary whose keys are worth indexing for each rule that tests for them.
const maxIndexed = 2000

// allowed returns all the values that pass a comparison, or nil if they cannot be listed.
func (c *compiler) allowed(op syntax.Op, right []syntax.Value, o options) []string {
	if op == syntax.Equal && len(o.literals) == len(right) {
		return o.literals
	}
	lookup, ok := right[0].(*syntax.Lookup)
	if op != syntax.In || !ok || len(right) > 1 {
		return nil
	}
	entry := c.env.Dictionaries[lookup.Dictionary]
	for _, key := range lookup.Path {
		literal, ok := key.(*syntax.Literal)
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

func isRegexp(v syntax.Value) bool {
	_, ok := v.(*syntax.Regexp)
	return ok
}

func (c *compiler) kindOf(v syntax.Value) kind {
	if isEdgeWord(v) {
		return nodeKind
	}
	if name, ok := v.(*syntax.Var); ok {
		if found := c.scope.find(name.Name); found != nil {
			return found.kind
		}
		return undecided
	}
	return valueKind
}

func (c *compiler) isNode(v syntax.Value) bool    { return c.kindOf(v) == nodeKind }
func (c *compiler) mayBeNode(v syntax.Value) bool { return c.kindOf(v) != valueKind }

func (c *compiler) sameNode(part syntax.Part, left syntax.Value, op syntax.Op, right []syntax.Value) atom {
	if op != syntax.Equal && op != syntax.NotEqual || slices.ContainsFunc(right, func(v syntax.Value) bool { return !c.mayBeNode(v) }) {
		c.errorf(part, "%s is a node, which can only be = or != another node; compare an attribute, such as %[1]s.lemma, or use << for word order", syntax.Text(left))
		return &test{base: c.base(part)}
	}
	var subject nodeValue
	others := make([]nodeValue, len(right))
	used := c.reading(func() {
		subject = c.nodeValue(left)
		for i, v := range right {
			others[i] = c.nodeValue(v)
		}
	})
	if op == syntax.Equal && len(others) == 1 {
		return c.equality(part, subject, others[0], used)
	}
	return &test{
		base: c.base(part, used...),
		holds: func(m *matcher) bool {
			return slices.ContainsFunc(others, func(other nodeValue) bool { return subject.is(m, other) }) == (op == syntax.Equal)
		},
		found: func(m *matcher) string { return describeAll(m, used) },
	}
}

// equality lets either of two nodes be found from the other.
func (c *compiler) equality(part syntax.Part, a, b nodeValue, used []*variable) atom {
	if a.variable == nil {
		a, b = b, a
	}
	switch {
	case a.variable == nil || a.side != b.side:
		return &test{
			base:  c.base(part, used...),
			holds: func(m *matcher) bool { return a.is(m, b) },
			found: func(m *matcher) string { return a.describe(m) + ", " + b.describe(m) },
		}
	case b.variable == nil:
		c.allowEqual(b.of, a.variable)
		return &computed{base: c.base(part, used...), node: b, into: a.variable, needs: []*variable{b.of}}
	}
	c.allowEqual(a.variable, b.variable)
	c.allowEqual(b.variable, a.variable)
	itself := func(m *matcher, i int) { m.candidates = append(m.candidates, i) }
	return &relation{base: c.base(part, used...), from: a.variable, to: b.variable, forward: itself, backward: itself, price: oneWay}
}

func (c *compiler) exists(part syntax.Part, what syntax.Value) atom {
	var v value
	used := c.reading(func() { v = c.value(what) })
	b := c.base(part, used...)
	b.need = v.need()
	return &test{base: b, found: v.describe, holds: func(m *matcher) bool {
		if v.entry != nil {
			return v.entry(m) != nil
		}
		_, ok := v.get(m)
		return ok
	}}
}

// options are the alternatives on the right of a comparison, or the labels of an edge.
type options struct {
	list []option
	// literals are the texts of those that are literals.
	literals []string
}

type option struct {
	literal string
	// accepts is nil for a literal.
	accepts func(m *matcher, text string) bool
	value   *value
	pos     *diag.Pos
}

func (c *compiler) options(op syntax.Op, values []syntax.Value) options {
	var o options
	for _, v := range values {
		one := c.option(op, v)
		if len(values) > 1 && op != syntax.NotEqual {
			one.pos = c.alternative(v)
		}
		if o.list = append(o.list, one); one.accepts == nil {
			o.literals = append(o.literals, one.literal)
		}
	}
	return o
}

func (c *compiler) option(op syntax.Op, source syntax.Value) option {
	equality := op == syntax.Equal || op == syntax.NotEqual
	if literal, ok := source.(*syntax.Literal); ok && equality {
		return option{literal: literal.Text}
	}
	if pattern, ok := source.(*syntax.Regexp); ok && equality {
		return option{accepts: memoised(c.regexp(pattern))}
	}
	v := c.value(source)
	if op == syntax.In {
		return option{accepts: func(m *matcher, text string) bool { return v.entry(m).Has(text) }}
	}
	if literal, ok := source.(*syntax.Literal); ok {
		if _, err := strconv.ParseFloat(literal.Text, 64); err != nil {
			c.errorf(source, "%s compares numbers, and %q is not one", op, literal.Text)
		}
	}
	return option{value: &v, accepts: func(m *matcher, text string) bool {
		var one [1]string
		for _, other := range v.all(m, &one) {
			if equality && text == other || !equality && ordered(text, op, other) {
				return true
			}
		}
		return false
	}}
}

func (c *compiler) regexp(source *syntax.Regexp) *regexp.Regexp {
	compiled, err := regexp.Compile(source.Source)
	if err != nil {
		c.errorf(source, "this regular expression is not valid: %s", strings.TrimPrefix(err.Error(), "error parsing regexp: "))
	}
	return compiled
}

func ordered(left string, op syntax.Op, right string) bool {
	a, okA := parseNumber(left)
	b, okB := parseNumber(right)
	switch {
	case !okA || !okB:
		return false
	case a == b:
		return op == syntax.LessEqual || op == syntax.GreaterEqual
	}
	return a < b == (op == syntax.Less || op == syntax.LessEqual)
}

func (o options) accept(m *matcher, text string) bool {
	for i := range o.list {
		if one := &o.list[i]; one.accepts == nil && one.literal == text || one.accepts != nil && one.accepts(m, text) {
			m.took(one.pos)
			return true
		}
	}
	return false
}

func (o options) describe(m *matcher) string {
	var text string
	for _, one := range o.list {
		if one.value != nil && !one.value.constant {
			text += ", and " + one.value.describe(m)
		}
	}
	return text
}

// satisfies reports whether an option accepts the value, one of a look-up's values, or a member of a feature's set.
func (v *value) satisfies(m *matcher, o options) bool {
	if v.attribute == nil {
		var one [1]string
		for _, text := range v.all(m, &one) {
			if o.accept(m, text) {
				return true
			}
		}
		return false
	}
	node, text := v.attribute.read(m)
	if text == "" {
		return false
	}
	if o.accept(m, text) {
		return true
	}
	if v.attribute.key.IsColumn() || strings.IndexByte(text, ',') < 0 || !node.IsSet(v.attribute.key.Name) {
		return false
	}
	for member := range strings.SplitSeq(text, ",") {
		if o.accept(m, member) {
			return true
		}
	}
	return false
}
