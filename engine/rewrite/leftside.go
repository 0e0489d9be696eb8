package rewrite

import (
	"slices"

	"example.org/llano/dsl/syntax"
)

// leftside makes the atoms of pieces that stand side by side. Their nodes differ from each other,
// and the new ones also from the outer ones.
func (c *compiler) leftside(pieces []syntax.Condition, outer []*variable) []atom {
	members := slices.Clone(outer)
	for _, piece := range pieces {
		members = appendNew(members, c.declareIn(piece)...)
	}
	var atoms []atom
	for _, piece := range pieces {
		atoms = append(atoms, c.piece(piece)...)
	}
	// Last, when the other pieces have shown which variables are nodes.
	for _, piece := range pieces {
		if same, ok := piece.(*syntax.Compare); ok {
			for _, end := range []syntax.Value{same.Left, same.Right[0]} {
				if name, ok := end.(*syntax.Var); ok && c.scope.find(name.Name) == nil {
					members = append(members, c.declare(name, sourceSide))
				}
			}
			atoms = append(atoms, c.compare(same, same.Left, same.Op, same.Right))
		}
	}
	return append(atoms, c.distinct(members, len(outer))...)
}

// declareIn declares what a piece binds, and returns those variables. New nodes are in the same graph as the known ones.
func (c *compiler) declareIn(piece syntax.Part) []*variable {
	names, where := binders(piece), sourceSide
	for _, name := range names {
		if v := c.scope.find(name.Name); v != nil && v.kind == nodeKind && v.side == targetSide {
			where = targetSide
		}
	}
	var variables []*variable
	for _, name := range names {
		variables = appendNew(variables, c.declare(name, where))
	}
	return variables
}

func appendNew(list []*variable, more ...*variable) []*variable {
	for _, v := range more {
		if !slices.Contains(list, v) {
			list = append(list, v)
		}
	}
	return list
}

// distinct keeps each node from members[from] on apart from the members before it.
func (c *compiler) distinct(members []*variable, from int) []atom {
	var atoms []atom
	for i := from; i < len(members); i++ {
		v := members[i]
		others := slices.DeleteFunc(slices.Clone(members[:i]), func(w *variable) bool {
			return v.kind != nodeKind || w.kind != nodeKind || v.side != w.side || c.leadsTo(v, w) || c.leadsTo(w, v)
		})
		if len(others) == 0 {
			continue
		}
		atoms = append(atoms, &test{base: c.base(nil, append(others, v)...), holds: func(m *matcher) bool {
			for _, w := range others {
				if m.nodes[w.slot] == m.nodes[v.slot] {
					return false
				}
			}
			return true
		}})
	}
	return atoms
}

// leadsTo reports whether a chain of * paths and equalities joins two variables.
func (c *compiler) leadsTo(from, to *variable) bool {
	reached := []*variable{from}
	for i := 0; i < len(reached); i++ {
		for _, pair := range c.mayEqual {
			if pair[0] == reached[i] {
				reached = appendNew(reached, pair[1])
			}
		}
	}
	return slices.Contains(reached, to)
}

func (c *compiler) allowEqual(from, to *variable) {
	c.mayEqual = append(c.mayEqual, [2]*variable{from, to})
}

// piece makes the atoms of something that may stand in a leftside. Its variables have been declared.
func (c *compiler) piece(piece syntax.Condition) []atom {
	var atoms []atom
	switch p := piece.(type) {
	case *syntax.Node:
		c.node(p, &atoms)
	case *syntax.Sequence:
		previous := c.node(p.Nodes[0], &atoms)
		for i, n := range p.Nodes[1:] {
			next := c.node(n, &atoms)
			atoms, previous = append(atoms, c.order(p, previous, next, p.Anywhere[i])), next
		}
	case *syntax.Bind:
		atoms = append(atoms, c.assign(p, p.Var, p.Value))
	case *syntax.Call:
		atoms = c.call(p)
	}
	return atoms
}

// node adds the atoms of a node and of all between its braces, and returns its variable.
func (c *compiler) node(n *syntax.Node, atoms *[]atom) *variable {
	if n.Context {
		c.errorf(n, "rc: belongs on the rightside")
	}
	v := c.nodeVariable(n.Ref, atoms)
	for _, item := range n.Items {
		c.item(n, v, item, atoms, c.node)
	}
	return v
}

// item adds the atoms of one thing between a node's braces. It compiles the nodes in it with inner.
func (c *compiler) item(n *syntax.Node, v *variable, item syntax.Item, atoms *[]atom, inner func(*syntax.Node, *[]atom) *variable) {
	// What is inside comes after the step that leads to it, which is the order in which explain tries them.
	var inside []atom
	var own atom
	switch it := item.(type) {
	case *syntax.Attribute:
		own = c.compare(it, &syntax.AttrOf{At: it.At, Node: n.Ref, Name: it.Name}, it.Op, it.Values)
	case *syntax.Bind:
		own = c.assign(it, it.Var, it.Value)
	case *syntax.Edge:
		own = c.edge(it, v, inner(it.To, &inside))
	case *syntax.Member:
		own = c.member(it, v, inner(it.Node, &inside))
	case *syntax.Next:
		own = c.order(it, v, inner(it.Node, &inside), false)
	case *syntax.Correspondence:
		own = c.correspondence(it, v)
	}
	*atoms = append(append(*atoms, own), inside...)
}

// nodeVariable returns the variable for a node, which is a made-up one for first(…) or last(…).
func (c *compiler) nodeVariable(ref syntax.Value, atoms *[]atom) *variable {
	if name, ok := ref.(*syntax.Var); ok {
		return c.resolve(name, nodeKind)
	}
	var node nodeValue
	used := c.reading(func() { node = c.nodeValue(ref) })
	v := c.hidden(ref, nodeKind, node.side)
	c.scope.variables = append(c.scope.variables, v)
	*atoms = append(*atoms, &computed{base: c.base(ref, append(used, v)...), node: node, into: v, needs: used})
	return v
}

// context makes the atoms of a rightside's rc: parts, which are matched against the target.
func (c *compiler) context(statements []syntax.Statement) []atom {
	var nodes []*syntax.Node
	var members []*variable
	add := func(n *syntax.Node) {
		name, ok := n.Ref.(*syntax.Var)
		if !ok || c.declare(name, targetSide).side != targetSide {
			c.errorf(n, "rc: names a node of the target, and %s is in the source; write rc:?Target { rc:<=> %[1]s }", syntax.Text(n.Ref))
		} else if !slices.Contains(nodes, n) {
			nodes, members = append(nodes, n), appendNew(members, c.resolve(name, nodeKind))
		}
	}
	walkOwn(statements, func(part syntax.Part) {
		if n, ok := part.(*syntax.Node); ok && (n.Context || slices.ContainsFunc(n.Items, isContext)) {
			add(n)
		} else if e, ok := part.(*syntax.Edge); ok && e.Context {
			add(e.To)
		}
	})
	var atoms []atom
	for _, n := range nodes {
		c.contextual = true
		for _, item := range n.Items {
			if !tests(n, item) {
				continue
			}
			for _, name := range binders(item) {
				c.declare(name, targetSide)
			}
			c.item(n, c.nodeVariable(n.Ref, &atoms), item, &atoms, func(to *syntax.Node, atoms *[]atom) *variable {
				return c.nodeVariable(to.Ref, atoms)
			})
		}
	}
	return append(atoms, c.distinct(members, 0)...)
}

func isContext(item syntax.Item) bool {
	switch it := item.(type) {
	case *syntax.Attribute:
		return it.Context
	case *syntax.Edge:
		return it.Context
	case *syntax.Correspondence:
		return it.Context
	}
	return false
}

// tests reports whether an item on a rightside is tested, not built. An rc: node that tests nothing
// else is found by its correspondence.
func tests(n *syntax.Node, item syntax.Item) bool {
	_, corresponds := item.(*syntax.Correspondence)
	return isContext(item) || corresponds && n.Context && !slices.ContainsFunc(n.Items, isContext)
}

// walkOwn visits all the parts of some statements, but not those inside an `each`.
func walkOwn(statements []syntax.Statement, visit func(syntax.Part)) {
	for _, statement := range statements {
		syntax.Walk(statement, func(part syntax.Part) bool {
			visit(part)
			_, each := part.(*syntax.Each)
			return !each
		})
	}
}
