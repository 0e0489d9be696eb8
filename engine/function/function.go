// Package function holds the functions that rules call. dsl/resolve has their signatures.
//
// This package may change between releases.
package function

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/enhanced"
	"example.org/llano/engine/graph"
)

// MaxResult is the length in bytes past which a function has no value.
const MaxResult = 1 << 20

// OfValues is a function of texts. It reports whether there is a result, and must not keep its arguments' slice.
type OfValues func(arguments []string) (string, bool)

// OfWord is a function of one word, whose attributes it asks for by name. On a rightside it sees those that its own match sets.
type OfWord func(attribute func(name string) string) (string, bool)

// OfNode tells something of node i that is not an attribute. It returns "" for no value.
type OfNode func(g *graph.Graph, i int) string

// Function is one that a host adds. It has OfValues or OfWord.
type Function struct {
	// OfValues takes Arity values, or more if it is Variadic.
	OfValues func(arguments []string) (string, bool)
	Arity    int
	Variadic bool
	OfWord   func(attribute func(name string) string) (string, bool)
}

// Signature says what the function takes.
func (f Function) Signature() resolve.Signature {
	return resolve.Signature{Arity: f.Arity, Variadic: f.Variadic, OfWord: f.OfWord != nil}
}

// reservedNames look like functions in a rule, and give no value.
var reservedNames = []string{"first", "last", "root"}

// Add checks a function that a program gives, and puts it in a table.
func Add(table map[string]Function, name string, f Function) error {
	switch {
	case slices.Contains(reservedNames, name):
		return fmt.Errorf("a function cannot be named %s, which is a part of the rule language", name)
	case (f.OfValues == nil) == (f.OfWord == nil):
		return fmt.Errorf("the function %s needs either OfValues or OfWord", name)
	case f.OfWord != nil:
		table[name] = Function{OfWord: f.OfWord}
	case f.Arity < 1:
		return fmt.Errorf("the function %s needs an Arity of 1 or more", name)
	default:
		// The matcher uses the arguments' memory again, and a program may keep them.
		call := func(arguments []string) (string, bool) { return f.OfValues(slices.Clone(arguments)) }
		table[name] = Function{OfValues: call, Arity: f.Arity, Variadic: f.Variadic}
	}
	return nil
}

var valueFunctions = map[string]OfValues{
	"concat":      concat,
	"length":      ofText(func(text string) string { return strconv.Itoa(utf8.RuneCountInString(text)) }),
	"lower":       ofText(strings.ToLower),
	"upper":       ofText(strings.ToUpper),
	"lower_first": ofText(lowerFirst),
	"upper_first": ofText(upperFirst),
	"cased_like":  func(arguments []string) (string, bool) { return casedLike(arguments[0], arguments[1]), true },
	"relation":    labelRelation,
	"subtype":     labelSubtype,
	"deep":        labelDeep,
	"add":         ofNumbers(func(a, b float64) float64 { return a + b }),
	"sub":         ofNumbers(func(a, b float64) float64 { return a - b }),
	"mul":         ofNumbers(func(a, b float64) float64 { return a * b }),
	"div":         ofNumbers(func(a, b float64) float64 { return a / b }),
	"mod":         ofNumbers(math.Mod),
}

var nodeFunctions = map[string]OfNode{
	"label":    func(g *graph.Graph, i int) string { return g.Nodes[i].Label },
	"position": func(g *graph.Graph, i int) string { return enhanced.NumberOf(g, i).String() },
	"token":    multiwordToken,
	"scope":    latestScope,
	"typed":    (*graph.Graph).Typed,
}

// BuiltinOfValues returns the built-in function of values with that name, or nil.
func BuiltinOfValues(name string) OfValues { return valueFunctions[name] }

// BuiltinOfNode returns the built-in function of a node with that name, or nil.
func BuiltinOfNode(name string) OfNode { return nodeFunctions[name] }

func multiwordToken(g *graph.Graph, i int) string {
	if g.Nodes[i].Token == 0 {
		return ""
	}
	return g.TokenForm(i)
}

func latestScope(g *graph.Graph, i int) string {
	scopes := g.Nodes[i].Scopes()
	if len(scopes) == 0 {
		return ""
	}
	return scopes[len(scopes)-1].Name
}
