package resolve

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.org/llano/dsl/syntax"
)

// compare resolves `left op right|right…`. By the kinds of its sides it compares nodes, binds a variable or compares values.
func (r *resolver) compare(part syntax.Part, left syntax.Value, op syntax.Op, right []syntax.Value) Constraint {
	if r.isNode(left) || len(right) == 1 && r.isNode(right[0]) && r.mayBeNode(left) {
		return r.compareNodes(part, left, op, right)
	}
	if op == syntax.Equal && len(right) == 1 {
		if name, ok := right[0].(*syntax.Var); ok {
			if r.mayBeNode(left) && r.mayBeNode(name) {
				return r.compareNodes(part, left, op, right)
			}
			return r.assignment(part, r.use(name, ValueKind), left)
		}
		// In a pattern, `?parameter = value` gives the parameter that value.
		if name, ok := left.(*syntax.Var); ok && len(r.calling) > 0 && !r.hasRegexp(right[0]) {
			return r.assignment(part, r.use(name, ValueKind), right[0])
		}
	}
	comparison := &Comparison{Op: op}
	read := r.variablesRead(func() {
		comparison.Subject = r.value(left)
		option := r.option
		if call, ok := left.(*syntax.Call); ok && call.Name == "label" {
			option = r.labelOption
		}
		comparison.Options = r.options(op, right, option, len(right) > 1 && op != syntax.NotEqual)
	})
	comparison.Info = r.testInfo(part, read...)
	return comparison
}

func (r *resolver) assignment(part syntax.Part, v *Variable, source syntax.Value) Constraint {
	assignment := new(Assignment)
	read := r.variablesRead(func() {
		if name, ok := source.(*syntax.ConstantName); ok {
			assignment.Value = r.constantValue(name, true)
		} else {
			assignment.Value = r.value(source)
		}
	})
	assignment.Info = r.info(part, append(read, v)...)
	assignment.Inputs = read
	assignment.Gives = v
	return assignment
}

func (r *resolver) kindOf(value syntax.Value) Kind {
	if r.isNodeCall(value) {
		return NodeKind
	}
	if _, isVariable := value.(*syntax.Var); !isVariable {
		return ValueKind
	}
	if v := r.variableOf(value); v != nil {
		return v.Kind
	}
	return Undecided
}

func (r *resolver) isNode(value syntax.Value) bool    { return r.kindOf(value) == NodeKind }
func (r *resolver) isValue(value syntax.Value) bool   { return r.kindOf(value) == ValueKind }
func (r *resolver) mayBeNode(value syntax.Value) bool { return !r.isValue(value) }

func (r *resolver) compareNodes(part syntax.Part, left syntax.Value, op syntax.Op, right []syntax.Value) Constraint {
	comparison := &NodeComparison{Op: op}
	if !isEquality(op) || slices.ContainsFunc(right, r.isValue) {
		r.errorf(part, "%s is a node, which can only be = or != another node; compare an attribute, such as %[1]s.lemma, or use << for word order", syntax.Text(left))
		comparison.Info = r.testInfo(part)
		return comparison
	}
	read := r.variablesRead(func() {
		comparison.Subject = r.node(left)
		comparison.Others = r.nodes(right)
	})
	comparison.Info = r.testInfo(part, read...)
	if op == syntax.Equal && len(right) == 1 {
		return r.equateNodes(comparison)
	}
	return comparison
}

// equateNodes lets a variable on either side of an = be found from the other side, where it can be.
func (r *resolver) equateNodes(comparison *NodeComparison) Constraint {
	a, b := comparison.Subject, comparison.Others[0]
	if a.Function != "" {
		a, b = b, a
	}
	info := comparison.Info
	switch {
	case a.Function != "" || a.Side() != b.Side():
		comparison.Subject = a
		comparison.Others[0] = b
		return comparison
	case b.Function != "":
		info.Inputs = b.inputs()
		for _, input := range info.Inputs {
			r.allowEqual(input, a.Variable)
		}
		return &NodeAssignment{Info: info, Variable: a.Variable, Node: b}
	}
	r.allowEqual(a.Variable, b.Variable)
	r.allowEqual(b.Variable, a.Variable)
	info.Inputs = nil
	return &Identity{Info: info, A: a.Variable, B: b.Variable}
}

func isEquality(op syntax.Op) bool { return op == syntax.Equal || op == syntax.NotEqual }

// options resolves the alternatives of a comparison or the labels of an edge, each as option does, and writes out
// their constants. If they are covered, each that is written is one of the rule's Alternatives.
func (r *resolver) options(op syntax.Op, sources []syntax.Value, option func(syntax.Op, syntax.Value) Option, covered bool) []Option {
	if len(sources) == 0 {
		return nil
	}
	if !allSpelledOut(sources) {
		return r.newOptions(op, sources, option, covered)
	}
	options, known := r.spelledOut[&sources[0]]
	if !known {
		errorsBefore := len(r.errs)
		options = r.newOptions(op, sources, option, covered)
		if len(r.errs) == errorsBefore {
			r.spelledOut[&sources[0]] = options
		}
	} else if covered {
		for _, source := range sources {
			r.noteAlternative(source)
		}
	}
	return options
}

// allSpelledOut reports whether some options name no variable, and so mean the same at every call of their pattern.
func allSpelledOut(sources []syntax.Value) bool {
	for _, source := range sources {
		switch source.(type) {
		case *syntax.Literal, *syntax.Regexp, *syntax.ConstantName:
		default:
			return false
		}
	}
	return true
}

func (r *resolver) newOptions(op syntax.Op, sources []syntax.Value, option func(syntax.Op, syntax.Value) Option, covered bool) []Option {
	options := make([]Option, 0, len(sources))
	for _, source := range sources {
		members := []syntax.Value{source}
		name, isConstant := source.(*syntax.ConstantName)
		if isConstant {
			members = r.members(name)
		}
		for i, member := range members {
			one := option(op, member)
			if covered {
				one.Alternative = r.alternative(source)
			}
			if isConstant && i == 0 {
				one.Constant = describeConstant(name, members)
			}
			options = append(options, one)
		}
	}
	return options
}

// labelSet resolves the labels of an arrow.
func (r *resolver) labelSet(source syntax.LabelSet, covered bool) LabelSet {
	covered = covered && len(source.Labels) > 1 && !source.Negated
	return LabelSet{Labels: r.options(syntax.Equal, source.Labels, r.labelOption, covered), Negated: source.Negated, Enhanced: source.Enhanced}
}

// labelOption is option for a label, in which _ stands for any part.
func (r *resolver) labelOption(op syntax.Op, source syntax.Value) Option {
	if literal, ok := source.(*syntax.Literal); ok && isEquality(op) {
		if pattern := labelPatterns.Get(literal.Text, syntax.LabelPattern); pattern != nil {
			return Option{Regexp: pattern}
		}
	}
	return r.option(op, source)
}

func (r *resolver) option(op syntax.Op, source syntax.Value) Option {
	if pattern, ok := source.(*syntax.Regexp); ok && isEquality(op) {
		return Option{Regexp: r.regexp(pattern)}
	}
	if literal, ok := source.(*syntax.Literal); ok && !isEquality(op) && op != syntax.In {
		if _, err := strconv.ParseFloat(literal.Text, 64); err != nil {
			r.errorf(source, "%s compares numbers, and %q is not one", op, literal.Text)
		}
	}
	return Option{Value: r.value(source)}
}

func (r *resolver) regexp(source *syntax.Regexp) *regexp.Regexp {
	compiled := regexps.Get(source.Source, compileRegexp)
	if compiled.err != nil {
		r.errorf(source, "this regular expression is not valid: %s", strings.TrimPrefix(compiled.err.Error(), "error parsing regexp: "))
	}
	return compiled.regexp
}
