package rewrite

import (
	"slices"

	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// checkPlaces reports each new word of the current scope that its statements do not put anywhere.
// The variables of the leftside are offered in case its name is a slip.
func (c *compiler) checkPlaces(statements []syntax.Statement, leftside []*variable) {
	if !c.copy {
		return
	}
	unplaced := map[string]*variable{}
	for _, v := range c.scope.variables {
		if v.side == freshSide {
			unplaced[v.name] = v
		}
	}
	if len(unplaced) == 0 {
		return
	}
	pairs := placements(statements, unplaced)
	for progress := true; progress; {
		progress = false
		for _, pair := range pairs {
			if word, anchor := pair[0], pair[1]; unplaced[word] != nil && unplaced[anchor] == nil {
				delete(unplaced, word)
				progress = true
			}
		}
	}
	var names []string
	for _, v := range leftside {
		names = append(names, "?"+v.name)
	}
	for _, v := range unplaced {
		near := ""
		if v.original == nil {
			near = diag.Suggest("?"+v.name, slices.Values(names))
		}
		c.faults.Errorf(v.pos, "?%s is a new word with no place: put it beside a word with ~, or use move%s", v.name, near)
	}
}

// placements lists pairs of a word and the anchor that places it, which is "" if that is no variable.
func placements(statements []syntax.Statement, fresh map[string]*variable) [][2]string {
	var pairs [][2]string
	name := func(v syntax.Value) string {
		if named, ok := v.(*syntax.Var); ok {
			return named.Name
		}
		return ""
	}
	beside := func(a, b *syntax.Node) {
		pairs = append(pairs, [2]string{name(a.Ref), name(b.Ref)}, [2]string{name(b.Ref), name(a.Ref)})
	}
	for _, statement := range statements {
		syntax.Walk(statement, func(part syntax.Part) bool {
			switch p := part.(type) {
			case *syntax.Sequence:
				for i := range p.Nodes[1:] {
					beside(p.Nodes[i], p.Nodes[i+1])
				}
			case *syntax.Node:
				for _, item := range p.Items {
					if next, ok := item.(*syntax.Next); ok {
						beside(p, next.Node)
					} else if _, ok := item.(*syntax.Member); ok {
						pairs = append(pairs, [2]string{name(p.Ref)}) // a chunk is not a word
					}
				}
			case *syntax.Move:
				pairs = append(pairs, [2]string{name(p.Target.Value), name(p.Anchor.Value)})
			case *syntax.Detach:
				if v := fresh[name(p.Node)]; v != nil && v.original != nil {
					pairs = append(pairs, [2]string{v.name}) // it follows the tree of its original
				}
			}
			return true
		})
	}
	return pairs
}
