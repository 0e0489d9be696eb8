package graph

import (
	"slices"
	"strings"
)

// A scope is some words that must stay in one sentence. Each has an attribute that is named for the scope,
// in a way that no rule spells, and whose value tells it from other scopes of that name.
const scopePrefix = "@scope:"

// ScopeAttribute returns the attribute that puts a word in a scope of that name.
func ScopeAttribute(name string) string { return scopePrefix + name }

// ScopeName returns the name of the scope that an attribute stands for, and whether it stands for one.
func ScopeName(attribute string) (string, bool) { return strings.CutPrefix(attribute, scopePrefix) }

// Scope is one scope of a graph.
type Scope struct{ Name, Instance string }

// Scopes returns those that the word is in.
func (n *Node) Scopes() []Scope {
	var scopes []Scope
	for _, attr := range n.Attrs {
		if name, ok := ScopeName(attr.Name); ok {
			scopes = append(scopes, Scope{name, attr.Value})
		}
	}
	return scopes
}

// LeaveScopes takes the word out of all its scopes.
func (n *Node) LeaveScopes() {
	isScope := func(attr Attr) bool { return strings.HasPrefix(attr.Name, scopePrefix) }
	if slices.ContainsFunc(n.Attrs, isScope) {
		n.Attrs = slices.DeleteFunc(slices.Clone(n.Attrs), isScope)
	}
}
