package resolve

import (
	"slices"

	"example.org/llano/dsl/syntax"
)

// visibleVariables lists those of every scope around the current place.
func (r *resolver) visibleVariables() []*Variable {
	var visible []*Variable
	for scope := r.scope; scope != nil; scope = scope.parent {
		visible = append(visible, scope.variables...)
	}
	return visible
}

// search resolves a body in a scope of its own. match gives what it matches, from the variables around it.
// what names the construct for messages.
func (r *resolver) search(source *syntax.Body, what string, match func(outer []*Variable) Body) *Search {
	search := &Search{Outer: r.visibleVariables()}
	r.within(r.scope, func() {
		search.Body = match(search.Outer)
		r.checkMatchesNothingNew(source, what, slices.Concat(search.Leftside, search.Conditions))
		search.Rightside = r.rightside(source.Rightside)
		r.checkValuesAreBound(&search.Body, search.Outer)
		r.checkNewWordsArePlaced(source.Rightside, search.Variables)
	})
	search.Slots = r.slots
	return search
}

func (r *resolver) checkMatchesNothingNew(at syntax.Part, what string, constraints []Constraint) {
	for _, v := range openVariables(Branch{Constraints: constraints}) {
		if v.Side == New {
			r.errorf(at, "?%s is new, so %s cannot match it: rules match the source", v.Name, what)
		}
	}
}

func (r *resolver) each(source *syntax.Each) *Each {
	body := *source.Body
	body.At = source.At
	search := r.search(&body, "an each", func(outer []*Variable) Body {
		named := slices.DeleteFunc(slices.Clone(outer), func(v *Variable) bool { return v.Name == "" })
		return r.match(source.Body, named)
	})
	search.Alternative = r.alternative(source)
	return &Each{*search}
}

func (r *resolver) conditional(source *syntax.If) *If {
	conditional := &If{Then: r.branch(source.Then)}
	conditional.Then.Alternative = r.alternative(source)
	if source.Else != nil {
		conditional.Else = r.branch(source.Else)
		// An else goes by its first statement. One that has blocks is an alternative already.
		if statements := source.Else.Rightside; len(statements) > 0 && syntax.Blocks(statements[0]) == nil {
			conditional.Else.Alternative = r.alternative(statements[0])
		}
	}
	return conditional
}

// branch resolves one branch of an if, whose statements see the variables of its condition.
func (r *resolver) branch(source *syntax.Body) *Search {
	return r.search(source, "an if", func([]*Variable) Body {
		var body Body
		for _, condition := range source.Conditions {
			body.Conditions = append(body.Conditions, r.formula(condition)...)
		}
		r.mayEqual = nil
		body.Variables = slices.Clone(r.scope.variables)
		if context := r.rightContext(source.Rightside); len(context) > 0 {
			r.errorf(source, "rc: cannot stand in the branch of an if; write an each")
		}
		return body
	})
}

func (r *resolver) count(call *syntax.Call) Value {
	search := r.searchOf(call, "; the number of words of a phrase is words(?X)")
	if search == nil {
		return nil
	}
	if !slices.ContainsFunc(search.Variables, func(v *Variable) bool { return v.Name != "" }) {
		r.errorf(call, "count needs a new variable whose matches it counts, such as ?Other in count(?First conj-> ?Other); with or, each side must have it")
	}
	return &Count{Written: Written{call}, Search: *search}
}

// outermost resolves leftmost(…) or rightmost(…), which choose among the matches of their first new node. It returns nil after an error.
func (r *resolver) outermost(call *syntax.Call) *Node {
	search := r.searchOf(call, "; the ends of a phrase are first(?X) and last(?X)")
	if search == nil {
		return nil
	}
	sought := slices.IndexFunc(search.Variables, func(v *Variable) bool { return v.Name != "" && !v.IsValue() })
	if sought < 0 {
		r.errorf(call, "%s needs a new node variable to choose a word for, such as ?Other in %[1]s(?First conj-> ?Other); with or, each side must have it", call.Name)
		return nil
	}
	return &Node{Syntax: call, Variable: search.Variables[sought], Function: call.Name, Among: search}
}

// searchOf resolves the condition that one of syntax.SearchFunctions takes, or returns nil. advice is for a call that has none.
func (r *resolver) searchOf(call *syntax.Call, advice string) *Search {
	if !r.checkArity(call, Signature{Arity: 1}) {
		return nil
	}
	condition, ok := call.Args[0].(syntax.Condition)
	if matches, isMatches := call.Args[0].(*syntax.Matches); isMatches {
		condition = matches.Condition
	} else if !ok {
		r.errorf(call, "%s takes a condition, as in %[1]s(?First conj-> ?Other)%s", call.Name, advice)
		return nil
	}
	search := new(Search)
	mayEqual := r.mayEqual
	r.within(r.scope, func() {
		search.Conditions = r.formula(condition)
		search.Variables = slices.Clone(r.scope.variables)
	})
	r.mayEqual = mayEqual
	search.Outer = openVariables(Branch{Constraints: search.Conditions})
	search.Slots = r.slots
	r.checkMatchesNothingNew(call, "a "+call.Name, search.Conditions)
	r.checkValuesAreBound(&search.Body, search.Outer)
	r.read = append(r.read, search.Outer...)
	return search
}
