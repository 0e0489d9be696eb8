package resolve

import (
	"slices"

	"example.org/llano/dsl/syntax"
)

// rightContext resolves the rc: parts of a rightside, which are matched against the target.
func (r *resolver) rightContext(statements []syntax.Statement) []Constraint {
	nodes, variables := r.declareContextNodes(statements)
	// Each inner node that has right context is in nodes itself, so its braces are not entered here.
	innerNode := func(node *syntax.Node, constraints *[]Constraint) *Variable {
		return r.nodeVariable(node.Ref, constraints)
	}
	var constraints []Constraint
	for _, node := range nodes {
		r.hasContext = true
		for _, item := range node.Items {
			if !isTested(node, item) {
				continue
			}
			for _, name := range r.binders(item) {
				r.declare(name, Target)
			}
			v := r.nodeVariable(node.Ref, &constraints)
			constraints = append(constraints, r.item(node, v, item, innerNode)...)
		}
	}
	return append(constraints, r.distinct(variables, 0)...)
}

// declareContextNodes returns the nodes of a rightside that must be found in the target, and their variables.
func (r *resolver) declareContextNodes(statements []syntax.Statement) (nodes []*syntax.Node, variables []*Variable) {
	add := func(node *syntax.Node) {
		name, ok := node.Ref.(*syntax.Var)
		if !ok || r.declare(name, Target).Side != Target {
			r.errorf(node, "rc: names a node of the target, and %s is in the source; write rc:?Target { rc:<=> %[1]s }", syntax.Text(node.Ref))
			return
		}
		if !slices.Contains(nodes, node) {
			nodes = append(nodes, node)
			variables = appendNew(variables, r.use(name, NodeKind))
		}
	}
	walkOutsideBlocks(statements, func(part syntax.Part) {
		switch p := part.(type) {
		case *syntax.Node:
			if p.Context || slices.ContainsFunc(p.Items, isContext) {
				add(p)
			}
		case *syntax.Edge:
			if p.Context {
				add(p.To)
			}
		}
	})
	return nodes, variables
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

// isTested reports whether an item on a rightside is tested, not built. An rc: node that tests nothing
// else is found by its correspondence.
func isTested(node *syntax.Node, item syntax.Item) bool {
	if isContext(item) {
		return true
	}
	_, corresponds := item.(*syntax.Correspondence)
	return corresponds && node.Context && !slices.ContainsFunc(node.Items, isContext)
}

// walkOutsideBlocks visits all the parts of some statements, but not those inside an `each` or an `if`.
func walkOutsideBlocks(statements []syntax.Statement, visit func(syntax.Part)) {
	for _, statement := range statements {
		syntax.Walk(statement, func(part syntax.Part) bool {
			visit(part)
			_, isCounted := part.(*syntax.Matches)
			return syntax.Blocks(part) == nil && !isCounted
		})
	}
}
