package resolve

import (
	"slices"

	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// placement says that a word gets a place once its anchor has one. Both are the names of variables.
// The anchor is "" if it is no variable, or if none is needed.
type placement struct{ word, anchor string }

// checkNewWordsArePlaced reports each new word of the current scope that its statements do not put anywhere.
// The variables of the leftside are offered in case its name is a slip.
func (r *resolver) checkNewWordsArePlaced(statements []syntax.Statement, leftside []*Variable) {
	unplaced := map[string]*Variable{}
	for _, v := range r.scope.variables {
		if v.Side == New {
			unplaced[v.Name] = v
		}
	}
	if !r.grammar.Copy || len(unplaced) == 0 {
		return
	}
	placements := placementsIn(statements, unplaced)
	for {
		before := len(unplaced)
		for _, p := range placements {
			if unplaced[p.anchor] == nil {
				delete(unplaced, p.word)
			}
		}
		if len(unplaced) == before {
			break
		}
	}
	var names []string
	for _, v := range leftside {
		names = append(names, "?"+v.Name)
	}
	for _, v := range unplaced {
		advice := ""
		if v.original == nil {
			advice = diag.Suggest("?"+v.Name, slices.Values(names))
		}
		r.errs.Errorf(v.Pos, "?%s is a new word with no place: put it beside a word with ~, or use move%s", v.Name, advice)
	}
}

func placementsIn(statements []syntax.Statement, newWords map[string]*Variable) []placement {
	var placements []placement
	add := func(word, anchor syntax.Value) {
		placements = append(placements, placement{nameOf(word), nameOf(anchor)})
	}
	beside := func(a, b *syntax.Node) {
		add(a.Ref, b.Ref)
		add(b.Ref, a.Ref)
	}
	visit := func(part syntax.Part) bool {
		switch p := part.(type) {
		case *syntax.Sequence:
			for i := 1; i < len(p.Nodes); i++ {
				beside(p.Nodes[i-1], p.Nodes[i])
			}
		case *syntax.Node:
			for _, item := range p.Items {
				switch it := item.(type) {
				case *syntax.Next:
					beside(p, it.Node)
				case *syntax.Member:
					add(p.Ref, nil) // a chunk is not a word
				}
			}
		case *syntax.AddEmpty:
			add(p.Node, nil)
		case *syntax.Matches:
			return false
		case *syntax.Move:
			add(p.Target.Value, p.Anchor.Value)
		case *syntax.Detach:
			if v := newWords[nameOf(p.Node)]; v != nil && v.original != nil {
				add(p.Node, nil) // a detached clone follows the tree of its original
			}
		}
		return true
	}
	for _, statement := range statements {
		syntax.Walk(statement, visit)
	}
	return placements
}

// nameOf returns the name of a variable, or "" for any other value.
func nameOf(value syntax.Value) string {
	if name, ok := value.(*syntax.Var); ok {
		return name.Name
	}
	return ""
}
