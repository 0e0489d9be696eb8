package lint

import (
	"maps"
	"slices"
	"strings"

	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

func variablesIn[P syntax.Part](parts ...P) []string {
	var names []string
	each(func(v *syntax.Var) { names = append(names, v.Name) }, parts...)
	return names
}

// unusedVariables warns of what is bound and never mentioned again. A node at the end of an edge
// must have a name, so it is not blamed, nor is a variable whose name starts with _.
func unusedVariables(body *syntax.Body, params []*syntax.Var, found *diag.List) {
	count := map[string]int{}
	for _, name := range append(variablesIn(body), variablesIn(params...)...) {
		count[name]++
	}
	once := func(value syntax.Value, advice string) {
		if v, ok := value.(*syntax.Var); ok && count[v.Name] == 1 && !strings.HasPrefix(v.Name, "_") {
			found.Warnf(v.Pos, "?%s is unused; %s", v.Name, advice)
		}
	}
	each(func(inner *syntax.Body) {
		for _, piece := range inner.Leftside {
			if node, ok := piece.(*syntax.Node); ok && len(node.Items) == 0 && len(inner.Leftside) > 1 {
				once(node.Ref, "it matches any node")
			}
		}
		each(func(part syntax.Part) {
			switch p := part.(type) {
			case *syntax.Attribute:
				if p.Op == syntax.Equal {
					once(p.Values[0], "to test only that "+p.Name+" exists, write "+p.Name+" = ?_any")
				}
			case *syntax.Edge:
				if len(p.Labels) == 1 {
					once(p.Labels[0], "_-> takes any label")
				}
			case *syntax.Bind:
				once(p.Var, "a value alone is a condition that it exists")
			}
		}, slices.Concat(inner.Leftside, inner.Conditions)...)
	}, body)
	strayConditions(body, count, found)
}

func unusedParameters(params []*syntax.Var, bodies []*syntax.Body, found *diag.List) {
	used := variablesIn(bodies...)
	for _, param := range params {
		if !slices.Contains(used, param.Name) && !strings.HasPrefix(param.Name, "_") {
			found.Warnf(param.Pos, "?%s is unused; if that is meant, name it ?_%[1]s", param.Name)
		}
	}
}

// strayConditions finds a mistyped variable at the start of a condition, which is new there and so matches anywhere.
func strayConditions(body *syntax.Body, count map[string]int, found *diag.List) {
	left := variablesIn(body.Leftside...)
	for _, condition := range body.Conditions {
		names := variablesIn(condition)
		if len(names) == 0 || count[names[0]] > 1 || len(names[0]) < 4 || slices.ContainsFunc(names, func(n string) bool { return slices.Contains(left, n) }) {
			continue
		}
		if i := slices.IndexFunc(left, func(name string) bool { return diag.OneEditApart(name, names[0]) }); i >= 0 && startsAtNode(condition) {
			found.Warnf(condition.Position(), "?%s is new here, so it matches any word of the sentence; did you mean ?%s?", names[0], left[i])
		}
	}
}

func startsAtNode(condition syntax.Condition) bool {
	if not, ok := condition.(*syntax.Not); ok {
		return startsAtNode(not.Operand)
	}
	_, ok := condition.(*syntax.Node)
	return ok
}

// partition groups the variables that something relates. The empty name stands for all that is already fixed.
type partition map[string]string

func (p partition) find(name string) string {
	for {
		parent, ok := p[name]
		if !ok {
			return name
		}
		if grandparent, ok := p[parent]; ok {
			p[name] = grandparent
		}
		name = parent
	}
}

func (p partition) join(names ...string) {
	for _, name := range names {
		first := p.find(names[0])
		other := p.find(name)
		if first != other {
			p[first] = other
		}
	}
}

// unconnectedParts warns of a leftside that matches every combination of unrelated parts.
// The fixed variables are those of the rule around an `each`, or a pattern's parameters.
func unconnectedParts(body *syntax.Body, fixed []string, found *diag.List) {
	if len(body.Leftside) > 1 {
		groups := related(body, fixed)
		first := map[string]string{}
		for _, piece := range body.Leftside {
			names := variablesIn(piece)
			if _, binding := piece.(*syntax.Bind); binding || len(names) == 0 {
				continue
			}
			group := groups.find(names[0])
			if first[group] != "" || group == groups.find("") {
				continue
			}
			if len(first) > 0 {
				found.Warnf(piece.Position(), "?%s is not connected to ?%s, so the matches multiply: there is one for every pair; relate them by an edge, an order or a condition",
					names[0], slices.Min(slices.Collect(maps.Values(first))))
			}
			first[group] = names[0]
		}
	}
	for _, statement := range body.Rightside {
		for _, inner := range syntax.Blocks(statement) {
			unconnectedParts(inner, slices.Concat(fixed, variablesIn(body.Leftside...), variablesIn(body.Conditions...)), found)
		}
	}
}

func related(body *syntax.Body, fixed []string) partition {
	groups := partition{}
	groups.join(append([]string{""}, fixed...)...)
	for _, piece := range slices.Concat(body.Leftside, body.Conditions) {
		switch p := piece.(type) {
		case *syntax.Not:
			continue
		case *syntax.Compare:
			if p.Op == syntax.NotEqual {
				continue
			}
		case *syntax.Call:
			if p.Name == "root" {
				groups.join(append(variablesIn(p), "")...)
			}
		}
		groups.join(variablesIn(piece)...)
	}
	return groups
}
