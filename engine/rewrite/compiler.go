package rewrite

import (
	"slices"

	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// maxAtoms limits the size of a rule once its patterns are written out.
const maxAtoms = 5000

// compiler compiles one rule.
type compiler struct {
	*Grammar
	faults *diag.List
	scope  *scope

	slots, atoms int
	alternatives []syntax.Part
	contextual   bool
	// used gathers the variables that the values being compiled read.
	used []*variable
	// weight ranks what is being compiled when a match picks the change that it joins.
	weight read
	// calling lists the patterns being written out, the outermost first.
	calling []string
	// mayEqual lists the pairs of variables that a * path or an = lets be one node.
	mayEqual [][2]*variable
	// inquiry is set when the rule is compiled in order to explain it.
	inquiry *inquiry
}

// body is a compiled rule or `each`.
type body struct {
	// named are the variables that tell one match from another, in the order written.
	named   []*variable
	search  step
	actions []action
}

func (g *Grammar) newCompiler(faults *diag.List) *compiler {
	return &compiler{Grammar: g, faults: faults, scope: new(scope)}
}

func (c *compiler) errorf(at syntax.Part, format string, args ...any) {
	c.faults.Errorf(at.Position(), format, args...)
}

func (c *compiler) rule(source *syntax.Rule) *Rule {
	r := &Rule{Name: source.Name, Kind: source.Kind, Priority: source.Priority, Pos: source.Pos, Syntax: source, grammar: c.Grammar}
	atoms := c.match(source.Body, nil)
	r.named = slices.Clone(c.scope.variables)
	if c.atoms > maxAtoms {
		c.errorf(source, "the rule %s has more than %d tests once its patterns are written out", r.Name, maxAtoms)
		return r
	}
	r.needs, r.tests = needsOf(atoms), c.atoms
	bound := make(bound, c.slots)
	if c.inquiry == nil {
		if r.anchor, r.hint = selective(atoms, r.named, bound); r.anchor != nil && r.anchor.side == sourceSide {
			bound[r.anchor.slot] = true
			atoms = slices.DeleteFunc(atoms, func(a atom) bool { return a.about().hint == r.hint && r.hint.suffices() })
		} else {
			r.anchor, r.hint = nil, nil
		}
	}
	r.search = c.plan(atoms, bound, r.named, true)(collect)
	r.targets = c.mentioned(source.Body.Rightside)
	r.actions = c.rightside(source.Body.Rightside)
	c.checkPlaces(source.Body.Rightside, r.named)
	r.slots, r.Alternatives, r.contextual = c.slots, c.alternatives, c.contextual
	return r
}

// match makes the atoms of a body's leftside, right context and conditions, in the current scope.
// The leftside's new nodes must also differ from the outer ones.
func (c *compiler) match(b *syntax.Body, outer []*variable) []atom {
	c.weight = leftsideRead
	atoms := c.leftside(b.Leftside, outer)
	atoms = append(atoms, c.context(b.Rightside)...)
	c.weight = otherRead
	for _, condition := range b.Conditions {
		c.mayEqual = nil
		atoms = append(atoms, c.condition(condition)...)
	}
	c.mayEqual = nil
	return atoms
}

// mentioned lists the source nodes in scope that some statements name.
func (c *compiler) mentioned(statements []syntax.Statement) []*variable {
	names := map[string]bool{}
	for _, statement := range statements {
		syntax.Walk(statement, func(part syntax.Part) bool {
			if v, ok := part.(*syntax.Var); ok {
				names[v.Name] = true
			}
			return true
		})
	}
	return slices.DeleteFunc(slices.Clone(c.scope.variables), func(v *variable) bool {
		return !names[v.name] || v.kind != nodeKind || v.side != sourceSide
	})
}

// alternative registers a choice for coverage, and returns its place.
func (c *compiler) alternative(part syntax.Part) *diag.Pos {
	if !slices.Contains(c.alternatives, part) {
		c.alternatives = append(c.alternatives, part)
	}
	pos := part.Position()
	return &pos
}

// reading compiles something, and returns the variables that its values read.
func (c *compiler) reading(compile func()) []*variable {
	outer := c.used
	c.used = nil
	compile()
	used := c.used
	c.used = outer
	return used
}
