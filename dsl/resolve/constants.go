package resolve

import (
	"slices"
	"strings"

	"example.org/llano/dsl/syntax"
)

// checkConstants reports the errors of the constants, which no rule may be using yet.
func (r *resolver) checkConstants() {
	for _, values := range r.grammar.constants {
		for _, value := range values {
			if pattern, ok := value.(*syntax.Regexp); ok {
				r.regexp(pattern)
			}
		}
	}
}

// members returns the values of a constant, with its literals at the place where it is used. After an error there are none.
func (r *resolver) members(name *syntax.ConstantName) []syntax.Value {
	values, declared := r.grammar.constants[name.Name]
	if !declared {
		r.errs = append(r.errs, r.grammar.constants.Unknown(name))
	}
	values = slices.Clone(values)
	for i, value := range values {
		if literal, ok := value.(*syntax.Literal); ok {
			values[i] = &syntax.Literal{At: name.At, Text: literal.Text}
		}
	}
	return values
}

// constantValue resolves a constant where a text is needed or, if several are allowed, where each is bound in turn.
func (r *resolver) constantValue(name *syntax.ConstantName, several bool) Value {
	members := r.members(name)
	var texts []string
	for _, member := range members {
		literal, ok := member.(*syntax.Literal)
		if !ok {
			r.errorf(name, "%s holds a regular expression, so it can only follow = or != in a test, or stand before an arrow", name.Name)
			return nil
		}
		texts = append(texts, literal.Text)
	}
	switch {
	case len(texts) == 1:
		return &Literal{Written: Written{name}, Text: texts[0]}
	case len(texts) > 1 && !several:
		r.errorf(name, "one value is needed here, and %s", describeConstant(name, members))
	}
	return &ValueSet{Written: Written{name}, Texts: texts}
}

// mostDescribed is the number of a constant's values that a message shows.
const mostDescribed = 12

func describeConstant(name *syntax.ConstantName, members []syntax.Value) string {
	var texts []string
	for _, member := range members[:min(len(members), mostDescribed)] {
		texts = append(texts, syntax.Text(member))
	}
	if len(members) > mostDescribed {
		texts = append(texts, "…")
	}
	return name.Name + " is " + strings.Join(texts, "|")
}

// hasRegexp reports whether a value is a regexp, or a constant that holds one.
func (r *resolver) hasRegexp(value syntax.Value) bool {
	if name, ok := value.(*syntax.ConstantName); ok {
		return slices.ContainsFunc(r.grammar.constants[name.Name], r.hasRegexp)
	}
	_, isRegexp := value.(*syntax.Regexp)
	return isRegexp
}
