package resolve

import (
	"iter"
	"slices"

	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// scope holds the variables of a rule, a condition, a `not`, a pattern or an `each`.
type scope struct {
	// names has its own variables and, for a pattern, the caller's under the names of the parameters.
	// They are few, and a scope is made at each call of a pattern, so a list costs less than a map.
	names     []binding
	variables []*Variable
	parent    *scope
}

type binding struct {
	name     string
	variable *Variable
}

func (s *scope) find(name string) *Variable {
	for ; s != nil; s = s.parent {
		for _, b := range slices.Backward(s.names) {
			if b.name == name {
				return b.variable
			}
		}
	}
	return nil
}

func (s *scope) define(name string, v *Variable) {
	s.names = append(s.names, binding{name, v})
}

// visibleNames yields each name with its question mark.
func (s *scope) visibleNames() iter.Seq[string] {
	return func(yield func(string) bool) {
		for inner := s; inner != nil; inner = inner.parent {
			for _, b := range inner.names {
				if !yield("?" + b.name) {
					return
				}
			}
		}
	}
}

// within resolves something in a scope of its own.
func (r *resolver) within(parent *scope, resolve func()) {
	outer := r.scope
	r.scope = &scope{parent: parent}
	resolve()
	for _, v := range r.scope.variables {
		v.closed = true
	}
	r.scope = outer
}

// newVariable makes a variable that has no name and is in no scope.
func (r *resolver) newVariable(at syntax.Part, kind Kind, side Side) *Variable {
	v := &Variable{Pos: at.Position(), Slot: r.slots, Kind: kind, Side: side}
	r.slots++
	r.variables++
	return v
}

// temporary adds a variable to the current scope that no rule can name.
func (r *resolver) temporary(at syntax.Part, kind Kind, side Side) *Variable {
	v := r.newVariable(at, kind, side)
	r.scope.variables = append(r.scope.variables, v)
	return v
}

// declare returns the variable of that name, which is new in the current scope if no scope has it.
func (r *resolver) declare(name *syntax.Var, side Side) *Variable {
	if v := r.scope.find(name.Name); v != nil {
		return v
	}
	v := r.temporary(name, Undecided, side)
	v.Name = name.Name
	r.scope.define(v.Name, v)
	return v
}

// use finds a variable that must have been declared, and settles its kind.
func (r *resolver) use(name *syntax.Var, want Kind) *Variable {
	v := r.scope.find(name.Name)
	switch {
	case v == nil:
		r.errorf(name, "?%s is not bound: the leftside does not name it%s", name.Name, diag.Suggest("?"+name.Name, r.scope.visibleNames()))
		return r.newVariable(name, want, Source)
	case v.Kind == Undecided:
		v.Kind = want
	case v.Kind == NodeKind && want == ValueKind:
		r.errorf(name, "?%s is a node, and a value is needed here, such as ?%[1]s.lemma", name.Name)
	case v.Kind == ValueKind && want == NodeKind:
		r.errorf(name, "?%s is a value, and a node is needed here", name.Name)
	}
	return v
}

// variableOf returns the variable that a value is, or nil if it is none or has not been declared.
func (r *resolver) variableOf(value syntax.Value) *Variable {
	if name, ok := value.(*syntax.Var); ok {
		return r.scope.find(name.Name)
	}
	return nil
}

// declareIn declares what a piece binds, and returns those variables. New nodes are in the same graph as the known ones.
func (r *resolver) declareIn(piece syntax.Part) []*Variable {
	names := r.binders(piece)
	side := Source
	for _, name := range names {
		if v := r.scope.find(name.Name); v != nil && v.Kind == NodeKind && v.Side == Target {
			side = Target
		}
	}
	var variables []*Variable
	for _, name := range names {
		variables = appendNew(variables, r.declare(name, side))
	}
	return variables
}

// binders lists the variables that a condition binds whenever it holds, in the order written.
func (r *resolver) binders(part syntax.Part) []*syntax.Var {
	var found []*syntax.Var
	add := func(values ...syntax.Value) {
		if v := soleVariable(values); v != nil {
			found = append(found, v)
		}
	}
	syntax.Walk(part, func(part syntax.Part) bool {
		switch p := part.(type) {
		case *syntax.Node:
			add(p.Ref)
			return true
		case *syntax.Edge:
			if !p.Negated {
				add(p.Labels...)
			}
			return true
		case *syntax.Phrase:
			add(p.First.Ref)
			add(p.Last.Ref)
			if p.Key != nil {
				add(p.Key)
			}
		case *syntax.Bind:
			add(p.Var)
		case *syntax.Attribute:
			if p.Op == syntax.Equal {
				add(p.Values...)
			}
		case *syntax.Compare:
			_, leftIsVariable := p.Left.(*syntax.Var)
			if p.Op == syntax.Equal && !leftIsVariable {
				add(p.Right...)
			} else if p.Op == syntax.Equal && r.isNodeCall(p.Right[0]) {
				add(p.Left)
			}
		case *syntax.Call:
			if !isBuiltin(p.Name) || r.grammar.patterns[p.Name] != nil && slices.Contains(yieldingFunctions, p.Name) {
				for _, argument := range p.Args {
					add(argument)
				}
			}
		case *syntax.Or:
			found = append(found, r.commonBinders(p.Operands)...)
		case *syntax.Not, *syntax.Exists:
		default:
			return true
		}
		return false
	})
	return found
}

// commonBinders lists the variables that every operand binds.
func (r *resolver) commonBinders(operands []syntax.Condition) []*syntax.Var {
	operandsWith := map[string]int{}
	var common []*syntax.Var
	for i, operand := range operands {
		for _, v := range r.binders(operand) {
			if operandsWith[v.Name] != i {
				continue
			}
			operandsWith[v.Name]++
			if i == len(operands)-1 {
				common = append(common, v)
			}
		}
	}
	return common
}

// soleVariable returns the variable of a list that is one variable, or nil.
func soleVariable(values []syntax.Value) *syntax.Var {
	if len(values) != 1 {
		return nil
	}
	name, _ := values[0].(*syntax.Var)
	return name
}
