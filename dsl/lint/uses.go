package lint

import (
	"strings"

	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// use is one mention of an attribute or, if it has no name, of edge labels.
type use struct {
	pos     diag.Pos
	name    string
	values  []*syntax.Literal
	role    role
	through bool // a variable, so the attribute is not named at this place
}

type role int

const (
	read role = iota
	written
	other // unset, or tested in the target
)

// bodies returns the bodies of a file's rules, patterns and actions.
func bodies(file *syntax.File) []*syntax.Body {
	var all []*syntax.Body
	for _, pattern := range file.Patterns {
		all = append(all, pattern.Alternatives...)
	}
	for _, action := range file.Actions {
		all = append(all, action.Body)
	}
	for _, rule := range file.Rules {
		if rule.Runs() {
			all = append(all, rule.Body)
		}
	}
	return all
}

// each calls visit for the parts of one type inside the given ones.
func each[P, Root syntax.Part](visit func(P), roots ...Root) {
	for _, root := range roots {
		syntax.Walk(root, func(part syntax.Part) bool {
			if p, ok := part.(P); ok {
				visit(p)
			}
			return true
		})
	}
}

func literals(values ...syntax.Value) []*syntax.Literal {
	var found []*syntax.Literal
	for _, value := range values {
		switch value := value.(type) {
		case *syntax.Literal:
			found = append(found, value)
		case *syntax.Fallback:
			found = append(found, literals(value.Options...)...)
		}
	}
	return found
}

// usesIn lists the attributes and labels that a body mentions, also through constants.
func usesIn(body *syntax.Body, constants syntax.Constants) []use {
	c := collector{constants: constants, boundTo: map[string]string{}}
	c.body(body)
	return c.uses
}

type collector struct {
	constants syntax.Constants
	uses      []use
	boundTo   map[string]string // the attribute that a variable takes its value from, or "" for a label
}

func (c *collector) body(body *syntax.Body) {
	for _, piece := range body.Leftside {
		c.walk(piece, read)
	}
	for _, condition := range body.Conditions {
		c.walk(condition, read)
	}
	for _, statement := range body.Rightside {
		c.walk(statement, written)
	}
}

func (c *collector) walk(root syntax.Part, side role) {
	syntax.Walk(root, func(part syntax.Part) bool {
		switch p := part.(type) {
		case *syntax.Each, *syntax.If:
			for _, body := range syntax.Blocks(p) {
				c.body(body)
			}
			return false
		case *syntax.Matches:
			c.walk(p.Condition, read)
			return false
		case *syntax.Phrase:
			for _, attribute := range p.By {
				c.add(attribute.Pos, attribute.Text, read, nil)
			}
		case *syntax.Shift:
			c.labels(p.Pos, read, p.LabelSet)
		case *syntax.DeleteEdge:
			c.labels(p.Pos, other, p.LabelSet)
		case *syntax.Unset:
			c.add(p.Attribute.NamePos, p.Attribute.Name, other, nil)
			return false
		case *syntax.Attribute:
			c.add(p.Pos, p.Name, unlessContext(p.Context, side), p.Values)
		case *syntax.Edge:
			c.labels(p.Pos, unlessContext(p.Context, side), p.LabelSet)
		case *syntax.AttrOf:
			c.add(p.NamePos, p.Name, read, nil)
		case *syntax.Attach:
			c.add(p.Pos, "", written, []syntax.Value{p.Label})
		case *syntax.Clone:
			c.add(p.Pos, "", read, p.WithoutLabels)
		case *syntax.Compare:
			c.compare(p)
		}
		return true
	})
}

func unlessContext(context bool, side role) role {
	if context {
		return other
	}
	return side
}

func (c *collector) add(pos diag.Pos, name string, r role, values []syntax.Value) {
	c.uses = append(c.uses, use{pos: pos, name: name, values: c.literals(values), role: r})
	for _, value := range values {
		if v, ok := value.(*syntax.Var); ok && r == read {
			c.boundTo[v.Name] = name
		}
	}
}

// literals gives those of a constant the place where it is used.
func (c *collector) literals(values []syntax.Value) []*syntax.Literal {
	found := literals(values...)
	for _, value := range values {
		if name, ok := value.(*syntax.ConstantName); ok {
			for _, member := range literals(c.constants[name.Name]...) {
				found = append(found, &syntax.Literal{At: name.At, Text: member.Text})
			}
		}
	}
	return found
}

// labels adds those of an arrow. An enhanced one counts by its relation, since any word may follow that, as in obl:in.
func (c *collector) labels(pos diag.Pos, r role, set syntax.LabelSet) {
	if !set.Enhanced {
		c.add(pos, "", r, set.Labels)
		return
	}
	var relations []syntax.Value
	for _, label := range c.literals(set.Labels) {
		if relation, _, _ := strings.Cut(label.Text, ":"); relation != "ref" && relation != syntax.EnhancedRoot && relation != "_" {
			relations = append(relations, &syntax.Literal{At: label.At, Text: relation})
		}
	}
	c.add(pos, "", r, relations)
}

func (c *collector) compare(test *syntax.Compare) {
	name := ""
	known := false
	switch left := test.Left.(type) {
	case *syntax.AttrOf:
		name = left.Name
		known = true
	case *syntax.Call:
		known = left.Name == "label"
	case *syntax.Var:
		name, known = c.boundTo[left.Name]
	}
	if known && (test.Op == syntax.Equal || test.Op == syntax.NotEqual) {
		c.uses = append(c.uses, use{test.Pos, name, c.literals(test.Right), read, true})
	}
}

// names returns the attribute, or the labels.
func (u use) names() []string {
	if u.name != "" {
		return []string{u.name}
	}
	labels := make([]string, len(u.values))
	for i, label := range u.values {
		labels[i] = label.Text
	}
	return labels
}
