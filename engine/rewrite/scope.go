package rewrite

import (
	"iter"

	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// kind says what a variable stands for. Its first use decides.
type kind uint8

const (
	undecided kind = iota
	nodeKind
	valueKind
)

// side says in which graph a node is.
type side uint8

const (
	sourceSide side = iota
	targetSide      // what earlier rounds built
	freshSide       // what this match makes
)

type variable struct {
	name string // empty for one that the compiler made up
	pos  diag.Pos
	slot int
	kind kind
	side side
	// local is set once its scope has ended, so that nothing outside can need it.
	local bool
	// original is what a clone is a copy of.
	original *nodeValue
}

type scope struct {
	names     map[string]*variable
	variables []*variable
	parent    *scope
}

func (s *scope) find(name string) *variable {
	for ; s != nil; s = s.parent {
		if v := s.names[name]; v != nil {
			return v
		}
	}
	return nil
}

func (s *scope) name(name string, v *variable) {
	if s.names == nil {
		s.names = map[string]*variable{}
	}
	s.names[name] = v
}

func (s *scope) known() iter.Seq[string] {
	return func(yield func(string) bool) {
		for ; s != nil; s = s.parent {
			for name := range s.names {
				if !yield("?" + name) {
					return
				}
			}
		}
	}
}

// within compiles something in a scope of its own.
func (c *compiler) within(parent *scope, compile func()) {
	outer := c.scope
	c.scope = &scope{parent: parent}
	compile()
	for _, v := range c.scope.variables {
		v.local = true
	}
	c.scope = outer
}

// hidden makes a variable that no rule can name.
func (c *compiler) hidden(at syntax.Part, k kind, s side) *variable {
	c.slots++
	return &variable{pos: at.Position(), slot: c.slots - 1, kind: k, side: s}
}

// declare returns the variable of that name, which is new in the current scope if no scope has it.
func (c *compiler) declare(name *syntax.Var, s side) *variable {
	if v := c.scope.find(name.Name); v != nil {
		return v
	}
	v := c.hidden(name, undecided, s)
	v.name = name.Name
	c.scope.name(v.name, v)
	c.scope.variables = append(c.scope.variables, v)
	return v
}

// resolve finds a variable that must have been declared, and settles its kind.
func (c *compiler) resolve(name *syntax.Var, want kind) *variable {
	v := c.scope.find(name.Name)
	switch {
	case v == nil:
		c.errorf(name, "?%s is not bound: the leftside does not name it%s", name.Name, diag.Suggest("?"+name.Name, c.scope.known()))
		return c.hidden(name, want, sourceSide)
	case v.kind == undecided:
		v.kind = want
	case v.kind == nodeKind && want == valueKind:
		c.errorf(name, "?%s is a node, and a value is needed here, such as ?%[1]s.lemma", name.Name)
	case v.kind == valueKind && want == nodeKind:
		c.errorf(name, "?%s is a value, and a node is needed here", name.Name)
	}
	return v
}

// binders lists the variables that a condition binds whenever it holds, in the order written.
func binders(part syntax.Part) []*syntax.Var {
	var found []*syntax.Var
	add := func(values ...syntax.Value) {
		if len(values) == 1 {
			if v, ok := values[0].(*syntax.Var); ok {
				found = append(found, v)
			}
		}
	}
	syntax.Walk(part, func(part syntax.Part) bool {
		switch p := part.(type) {
		case *syntax.Node:
			add(p.Ref)
		case *syntax.Edge:
			add(p.Labels...)
		case *syntax.Bind:
			add(p.Var)
			return false
		case *syntax.Attribute:
			if p.Op == syntax.Equal {
				add(p.Values...)
			}
			return false
		case *syntax.Compare:
			if p.Op == syntax.Equal {
				if _, ok := p.Left.(*syntax.Var); !ok {
					add(p.Right...)
				} else if isEdgeWord(p.Right[0]) {
					add(p.Left)
				}
			}
			return false
		case *syntax.Call:
			for _, arg := range p.Args {
				if !isEdgeWord(p) && !isFunction(p.Name) {
					add(arg)
				}
			}
			return false
		case *syntax.Or:
			found = append(found, commonBinders(p.Operands)...)
			return false
		case *syntax.Not, *syntax.Exists:
			return false
		}
		return true
	})
	return found
}

func commonBinders(operands []syntax.Condition) []*syntax.Var {
	operandsWith := map[string]int{}
	var common []*syntax.Var
	for i, operand := range operands {
		for _, v := range binders(operand) {
			if operandsWith[v.Name] == i {
				if operandsWith[v.Name]++; i == len(operands)-1 {
					common = append(common, v)
				}
			}
		}
	}
	return common
}

// isEdgeWord reports whether a value is first(…) or last(…).
func isEdgeWord(v syntax.Value) bool {
	call, ok := v.(*syntax.Call)
	return ok && (call.Name == "first" || call.Name == "last")
}
