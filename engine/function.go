package engine

import (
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

func addFunctions(env matcher.Env, functions map[string]Function) error {
	for name, f := range functions {
		if err := function.Add(env.Functions, name, function.Function(f)); err != nil {
			return err
		}
	}
	return nil
}
