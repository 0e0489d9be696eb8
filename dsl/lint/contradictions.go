package lint

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.org/llano/dsl/syntax"
	"example.org/llano/dsl/ud"
	"example.org/llano/internal/base/diag"
)

// claim is what one test says of its subject: an attribute of a node, a function's result, an order or a whole piece.
type claim struct {
	part   syntax.Part
	op     syntax.Op // or exists, or absent
	values []string
	isSet  bool // the subject may have several values at once
}

const (
	exists syntax.Op = "exists"
	absent syntax.Op = "absent"
)

// maxClaims bounds the tests of one subject that are compared pair by pair.
const maxClaims = 50

// conjunction gathers tests that must all hold, and warns of two that cannot.
type conjunction struct {
	claims map[string][]claim
	found  *diag.List
}

func contradictions(body *syntax.Body, found *diag.List) {
	each(func(inner *syntax.Body) {
		c := conjunction{map[string][]claim{}, found}
		for _, piece := range inner.Leftside {
			c.condition(piece)
		}
		left := variablesIn(inner.Leftside...)
		for _, condition := range inner.Conditions {
			c.condition(condition)
			for _, name := range variablesIn(condition) {
				if !slices.Contains(left, name) {
					c.forget(name)
				}
			}
		}
	}, body)
}

// forget drops the claims about a variable that was local to a condition.
func (c conjunction) forget(name string) {
	maps.DeleteFunc(c.claims, func(subject string, _ []claim) bool { return strings.Contains(subject, "?"+name) })
}

// apart looks for contradictions within one condition, which need not hold with the others.
func (c conjunction) apart(condition syntax.Condition) {
	conjunction{map[string][]claim{}, c.found}.condition(condition)
}

func (c conjunction) condition(condition syntax.Condition) {
	switch p := condition.(type) {
	case *syntax.And:
		for _, operand := range p.Operands {
			c.condition(operand)
		}
	case *syntax.Or:
		for _, operand := range p.Operands {
			c.apart(operand)
		}
	case *syntax.Not:
		c.apart(p.Operand)
		c.denial(p)
	case *syntax.Compare:
		c.compare(p, syntax.Text(p.Left), p.Op, p.Right)
	case *syntax.Node:
		c.node(p)
	case *syntax.Sequence:
		for i, node := range p.Nodes {
			c.node(node)
			if i > 0 {
				c.order(p, syntax.Text(p.Nodes[i-1].Ref), syntax.Text(node.Ref))
			}
		}
	case *syntax.Exists, *syntax.Call:
		c.add(syntax.Text(p), claim{part: p, op: exists})
	}
}

func (c conjunction) denial(not *syntax.Not) {
	switch p := not.Operand.(type) {
	case *syntax.Compare:
		if p.Op == syntax.Equal {
			c.compare(not, syntax.Text(p.Left), syntax.NotEqual, p.Right)
		}
	case *syntax.Node:
		if len(p.Items) != 1 {
			return
		}
		switch item := p.Items[0].(type) {
		case *syntax.Attribute:
			if item.Op == syntax.Equal {
				c.compare(not, syntax.Text(p.Ref)+"."+item.Name, syntax.NotEqual, item.Values)
			}
		case *syntax.Edge:
			c.add(syntax.Text(p.Ref)+" "+syntax.Text(item), claim{part: not, op: absent})
		}
	default:
		c.add(syntax.Text(p), claim{part: not, op: absent})
	}
}

func (c conjunction) node(node *syntax.Node) {
	name := syntax.Text(node.Ref)
	for _, item := range node.Items {
		switch p := item.(type) {
		case *syntax.Attribute:
			c.compare(p, name+"."+p.Name, p.Op, p.Values)
		case *syntax.Edge:
			bare := *p
			bare.To = &syntax.Node{Ref: p.To.Ref}
			c.add(name+" "+syntax.Text(&bare), claim{part: &bare, op: exists})
			if label := literals(p.Labels...); p.Repeat != syntax.ZeroOrMore && !p.Enhanced && len(p.Labels) == 1 && len(label) == 1 &&
				slices.Contains(ud.Inventory().Labels, label[0].Text) {
				c.add("root("+syntax.Text(p.To.Ref)+")", claim{part: &bare, op: absent})
			}
			c.node(p.To)
		case *syntax.Member:
			c.node(p.Node)
		case *syntax.Next:
			c.order(p, name, syntax.Text(p.Node.Ref))
			c.node(p.Node)
		}
	}
}

func (c conjunction) order(part syntax.Part, first, second string) {
	c.add(min(first, second)+" before "+max(first, second), claim{part: part, op: syntax.Equal, values: []string{first}})
}

func (c conjunction) compare(part syntax.Part, subject string, op syntax.Op, right []syntax.Value) {
	var values []string
	for _, value := range right {
		if literal, ok := value.(*syntax.Literal); ok {
			values = append(values, literal.Text)
		}
	}
	_, attribute, _ := strings.Cut(subject, ".")
	isSet := slices.Contains(ud.Inventory().Sets, attribute) || strings.Contains(subject, "::") ||
		slices.ContainsFunc(values, func(v string) bool { return strings.Contains(v, ",") && ud.IsFeature(attribute) })
	if len(values) == len(right) {
		c.add(subject, claim{part, op, values, isSet})
	} else if op != syntax.NotEqual {
		c.add(subject, claim{part: part, op: exists})
	}
}

func (c conjunction) add(subject string, later claim) {
	earlier := c.claims[subject]
	if i := slices.IndexFunc(earlier, func(e claim) bool { return excludes(e, later) || excludes(later, e) }); i >= 0 {
		c.found.Warnf(later.part.Position(), "%s and %s (line %d) can never both hold",
			syntax.Text(later.part), syntax.Text(earlier[i].part), earlier[i].part.Position().Line)
	} else if len(earlier) < maxClaims {
		c.claims[subject] = append(earlier, later)
	}
}

func excludes(a, b claim) bool {
	inB := func(value string) bool { return slices.Contains(b.values, value) }
	switch {
	case a.op == absent:
		return b.op != absent && b.op != syntax.NotEqual
	case a.op == syntax.Equal && b.op == syntax.Equal:
		return !a.isSet && !b.isSet && !slices.ContainsFunc(a.values, inB)
	case a.op == syntax.Equal && b.op == syntax.NotEqual:
		return !slices.ContainsFunc(a.values, func(value string) bool { return !inB(value) })
	case len(a.values) != 1 || len(b.values) != 1 || a.isSet:
		return false
	}
	upper, errA := strconv.ParseFloat(a.values[0], 64)
	lower, errB := strconv.ParseFloat(b.values[0], 64)
	bounds := slices.Contains([]syntax.Op{syntax.Less, syntax.LessEqual, syntax.Equal}, a.op) &&
		slices.Contains([]syntax.Op{syntax.Greater, syntax.GreaterEqual, syntax.Equal}, b.op)
	return errA == nil && errB == nil && bounds && (upper < lower || upper == lower && (a.op == syntax.Less || b.op == syntax.Greater))
}
