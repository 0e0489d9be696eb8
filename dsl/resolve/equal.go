package resolve

import (
	"reflect"
	"slices"

	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/syntax"
)

// Equal reports whether two rules, their patterns, and the constants and dictionaries that they name say the same.
func (r *Rule) Equal(other *Rule) bool {
	same := func(a, b syntax.Part) bool {
		if a != b && syntax.Text(a) != syntax.Text(b) {
			return false
		}
		return sameConstants(a, r.grammar.constants, other.grammar.constants) &&
			sameDictionaries(a, r.grammar.env.Dictionaries, other.grammar.env.Dictionaries)
	}
	samePattern := func(a, b *syntax.Pattern) bool { return same(a, b) }
	return same(r.Syntax, other.Syntax) && slices.EqualFunc(r.Patterns(), other.Patterns(), samePattern)
}

// SameWith reports whether a valid grammar would resolve to the same with these dictionaries.
func (g *Grammar) SameWith(dictionaries dict.Set) bool {
	for _, pattern := range g.patterns {
		if pattern == nil || !sameDictionaries(pattern, g.env.Dictionaries, dictionaries) {
			return false
		}
	}
	for _, rule := range g.Rules {
		if !sameDictionaries(rule.Syntax, g.env.Dictionaries, dictionaries) {
			return false
		}
	}
	return true
}

// sameDictionaries reports whether two sets agree on each dictionary that a part names.
func sameDictionaries(part syntax.Part, a, b dict.Set) bool {
	same := true
	syntax.Walk(part, func(part syntax.Part) bool {
		if lookup, ok := part.(*syntax.Lookup); ok && same {
			same = reflect.DeepEqual(a[lookup.Dictionary], b[lookup.Dictionary])
		}
		return same
	})
	return same
}

// sameConstants reports whether two tables agree on each constant that a part names.
func sameConstants(part syntax.Part, a, b syntax.Constants) bool {
	same := true
	sameText := func(x, y syntax.Value) bool { return syntax.Text(x) == syntax.Text(y) }
	syntax.Walk(part, func(part syntax.Part) bool {
		if constant, ok := part.(*syntax.ConstantName); ok && same {
			same = slices.EqualFunc(a[constant.Name], b[constant.Name], sameText)
		}
		return same
	})
	return same
}
