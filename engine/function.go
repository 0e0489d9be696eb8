package engine

import (
	"fmt"
	"slices"

	"example.org/llano/engine/function"
	"example.org/llano/engine/matcher"
)

// Function is one that a program adds to the rule language. It has either OfValues or OfWord, which report
// whether there is a result. It is called on several cores at once, and must give the same result for the same arguments.
type Function struct {
	// OfValues takes Arity values, or more if it is Variadic, as in `stem(?X.form)`.
	OfValues func(arguments []string) (string, bool)
	Arity    int
	Variadic bool
	// OfWord takes one word, as in `inflect(?X)`, and asks for its attributes. On a rightside it sees those that its own match sets.
	OfWord func(attribute func(name string) string) (string, bool)
}

// reservedNames look like functions in a rule, and give no value.
var reservedNames = []string{"first", "last", "root"}

func addFunctions(env matcher.Env, functions map[string]Function) error {
	for name, f := range functions {
		switch {
		case slices.Contains(reservedNames, name):
			return fmt.Errorf("a function cannot be named %s, which is a part of the rule language", name)
		case (f.OfValues == nil) == (f.OfWord == nil):
			return fmt.Errorf("the function %s needs either OfValues or OfWord", name)
		case f.OfWord != nil:
			env.Functions[name] = function.Function{OfWord: f.OfWord}
		case f.Arity < 1:
			return fmt.Errorf("the function %s needs an Arity of 1 or more", name)
		default:
			// The matcher uses the arguments' memory again, and a program may keep them.
			call := func(arguments []string) (string, bool) { return f.OfValues(slices.Clone(arguments)) }
			env.Functions[name] = function.Function{OfValues: call, Arity: f.Arity, Variadic: f.Variadic}
		}
	}
	return nil
}
