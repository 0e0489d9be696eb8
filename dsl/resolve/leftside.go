package resolve

import (
	"slices"

	"example.org/llano/dsl/syntax"
)

// leftside resolves pieces that stand side by side. Their nodes differ from each other, and the
// new ones also from the outer ones.
func (r *resolver) leftside(pieces []syntax.Condition, outer []*Variable) []Constraint {
	variables := slices.Clone(outer)
	for _, piece := range pieces {
		variables = appendNew(variables, r.declareIn(piece)...)
	}
	var constraints []Constraint
	for _, piece := range pieces {
		constraints = append(constraints, r.piece(piece)...)
	}
	// `?X = ?Y` comes last, when the other pieces have shown which variables are nodes.
	for _, piece := range pieces {
		same, ok := piece.(*syntax.Compare)
		if !ok {
			continue
		}
		for _, end := range []syntax.Value{same.Left, same.Right[0]} {
			if name, ok := end.(*syntax.Var); ok && r.scope.find(name.Name) == nil {
				variables = append(variables, r.declare(name, Source))
			}
		}
		constraints = append(constraints, r.compare(same, same.Left, same.Op, same.Right))
	}
	return append(constraints, r.distinct(variables, len(outer))...)
}

// distinct keeps each node from variables[from] on apart from the nodes before it.
func (r *resolver) distinct(variables []*Variable, from int) []Constraint {
	var constraints []Constraint
	for i := from; i < len(variables); i++ {
		node := variables[i]
		var others []*Variable
		for _, other := range variables[:i] {
			if r.mustDiffer(node, other) {
				others = append(others, other)
			}
		}
		if len(others) > 0 {
			constraints = append(constraints, &Distinct{Info: r.testInfo(nil, append(others, node)...), Node: node, Others: others})
		}
	}
	return constraints
}

func (r *resolver) mustDiffer(a, b *Variable) bool {
	return a.Kind == NodeKind && b.Kind == NodeKind && a.Side == b.Side && !r.leadsTo(a, b) && !r.leadsTo(b, a)
}

// leadsTo reports whether a chain of * paths and equalities joins two variables.
func (r *resolver) leadsTo(from, to *Variable) bool {
	reached := []*Variable{from}
	for i := 0; i < len(reached); i++ {
		for _, pair := range r.mayEqual {
			if pair.from == reached[i] {
				reached = appendNew(reached, pair.to)
			}
		}
	}
	return slices.Contains(reached, to)
}

func (r *resolver) allowEqual(from, to *Variable) {
	r.mayEqual = append(r.mayEqual, variablePair{from, to})
}

// piece resolves something that may stand in a leftside. Its variables have been declared.
func (r *resolver) piece(piece syntax.Condition) []Constraint {
	var constraints []Constraint
	switch p := piece.(type) {
	case *syntax.Node:
		r.matchedNode(p, &constraints)
	case *syntax.Sequence:
		previous := r.matchedNode(p.Nodes[0], &constraints)
		for i, node := range p.Nodes[1:] {
			next := r.matchedNode(node, &constraints)
			constraints = append(constraints, r.order(p, previous, next, p.Orders[i]))
			previous = next
		}
	case *syntax.Phrase:
		first, last := r.matchedNode(p.First, &constraints), r.matchedNode(p.Last, &constraints)
		constraints = append(constraints, r.phrase(p, first, last))
	case *syntax.Bind:
		constraints = append(constraints, r.assignment(p, r.use(p.Var, ValueKind), p.Value))
	case *syntax.Call:
		constraints = r.conditionCall(p)
	}
	return constraints
}

// nodeResolver adds the constraints of a node to a list, and returns its variable.
type nodeResolver func(node *syntax.Node, constraints *[]Constraint) *Variable

// matchedNode adds the constraints of a node and of all between its braces, and returns its variable.
func (r *resolver) matchedNode(node *syntax.Node, constraints *[]Constraint) *Variable {
	if node.Context {
		r.errorf(node, "rc: belongs on the rightside")
	}
	v := r.nodeVariable(node.Ref, constraints)
	for _, item := range node.Items {
		*constraints = append(*constraints, r.item(node, v, item, r.matchedNode)...)
	}
	return v
}

// item resolves one thing between the braces of a node, whose variable is v.
func (r *resolver) item(node *syntax.Node, v *Variable, item syntax.Item, innerNode nodeResolver) []Constraint {
	var own Constraint
	var inner []Constraint
	switch it := item.(type) {
	case *syntax.Attribute:
		own = r.compare(it, &syntax.AttrOf{At: it.At, Node: node.Ref, Name: it.Name}, it.Op, it.Values)
	case *syntax.Bind:
		own = r.assignment(it, r.use(it.Var, ValueKind), it.Value)
	case *syntax.Edge:
		own = r.edge(it, v, innerNode(it.To, &inner))
	case *syntax.Member:
		own = r.membership(it, v, innerNode(it.Node, &inner))
	case *syntax.Next:
		own = r.order(it, v, innerNode(it.Node, &inner), it.Order)
	case *syntax.Correspondence:
		own = r.correspondence(it, v)
	}
	// What is inside comes after the step that leads to it, which is the order in which explain tries them.
	return append([]Constraint{own}, inner...)
}

// nodeVariable returns the variable for a node. For a function such as first(…) it makes one up, and adds the constraint that binds it.
func (r *resolver) nodeVariable(ref syntax.Value, constraints *[]Constraint) *Variable {
	if name, ok := ref.(*syntax.Var); ok {
		return r.use(name, NodeKind)
	}
	var node *Node
	read := r.variablesRead(func() { node = r.node(ref) })
	v := r.temporary(ref, NodeKind, node.Side())
	info := r.info(ref, append(read, v)...)
	info.Inputs = read
	*constraints = append(*constraints, &NodeAssignment{Info: info, Variable: v, Node: node})
	return v
}

func (r *resolver) edge(source *syntax.Edge, from, to *Variable) Constraint {
	r.checkSameSide(source, from, to)
	edge := &Edge{From: from, To: to, Repeat: source.Repeat}
	if source.Enhanced {
		r.allowEmpty(from, to)
	}
	if name := soleVariable(source.Labels); name != nil && source.Repeat == syntax.Once && !source.Negated {
		edge.Enhanced = source.Enhanced
		label := r.use(name, ValueKind)
		edge.Info = r.info(source, from, to, label)
		edge.Gives = label
		return edge
	}
	read := r.variablesRead(func() { edge.LabelSet = r.labelSet(source.LabelSet, true) })
	edge.Info = r.info(source, append([]*Variable{from, to}, read...)...)
	edge.Inputs = read
	if source.Repeat == syntax.ZeroOrMore || takesEnhancedRoot(source.LabelSet) {
		r.allowEqual(from, to)
	}
	return edge
}

func (r *resolver) phrase(source *syntax.Phrase, first, last *Variable) Constraint {
	r.checkSameSide(source, first, last)
	r.allowEqual(first, last)
	phrase := &Phrase{First: first, Last: last, By: []string{"form"}}
	if len(source.By) > 0 {
		phrase.By = nil
	}
	for _, attribute := range source.By {
		phrase.By = append(phrase.By, attribute.Text)
	}
	var lookup *Lookup
	r.variablesRead(func() { lookup = r.lookup(source.Dictionary) })
	phrase.Dictionary = lookup.Dictionary
	for i, key := range lookup.Path {
		if literal, ok := key.(*Literal); ok {
			phrase.Dictionary = phrase.Dictionary.Get(literal.Text)
		} else {
			r.errorf(source.Dictionary.Path[i], "the phrases of a span are under keys that are written out, as in dictionary::key; bind the phrase with as ?key, and look the rest up by it")
		}
	}
	if source.Key == nil {
		phrase.Info = r.info(source, first, last)
		return phrase
	}
	key := r.use(source.Key, ValueKind)
	phrase.Info = r.info(source, first, last, key)
	phrase.Gives = key
	return phrase
}

func (r *resolver) order(part syntax.Part, left, right *Variable, operator syntax.Order) Constraint {
	r.checkSameSide(part, left, right)
	return &Order{Info: r.info(part, left, right), Left: left, Right: right, Operator: operator}
}

func (r *resolver) membership(part syntax.Part, chunk, member *Variable) Constraint {
	r.checkSameSide(part, chunk, member)
	return &Membership{Info: r.info(part, chunk, member), Chunk: chunk, Member: member}
}

func (r *resolver) correspondence(part *syntax.Correspondence, target *Variable) Constraint {
	source := r.use(part.Source, NodeKind)
	if target.Side != Target || source.Side != Source {
		r.errorf(part, "<=> belongs on the rightside, from a node of the target to one of the leftside")
	}
	return &Correspondence{Info: r.info(part, source, target), Source: source, Target: target}
}

func (r *resolver) checkSameSide(at syntax.Part, a, b *Variable) {
	if a.Side != b.Side {
		r.errorf(at, "?%s and ?%s are not in the same structure: one is in the source, and the other in the target", a.Name, b.Name)
	}
}
