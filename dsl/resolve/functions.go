package resolve

import (
	"fmt"
	"maps"
	"slices"

	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// Signature says what a function takes: Arity values, or more if it is Variadic, or else one word.
type Signature struct {
	Arity    int
	Variadic bool
	OfWord   bool
}

// MorphologyFunctions returns the signatures of the functions that a grammar folder's morphology gives.
func MorphologyFunctions() map[string]Signature {
	return map[string]Signature{"inflect": {OfWord: true}, "gender": {Arity: 1}, "lemma_of": {Arity: 2}}
}

// The built-in functions, by what they take.
var (
	valueFunctions = map[string]Signature{
		"concat":      {Arity: 1, Variadic: true},
		"length":      {Arity: 1},
		"lower":       {Arity: 1},
		"upper":       {Arity: 1},
		"lower_first": {Arity: 1},
		"upper_first": {Arity: 1},
		"cased_like":  {Arity: 2},
		"relation":    {Arity: 1},
		"subtype":     {Arity: 1},
		"deep":        {Arity: 1},
		"add":         {Arity: 2, Variadic: true},
		"sub":         {Arity: 2, Variadic: true},
		"mul":         {Arity: 2, Variadic: true},
		"div":         {Arity: 2, Variadic: true},
		"mod":         {Arity: 2, Variadic: true},
	}
	nodeFunctions  = []string{"label", "position", "token", "typed", "scope"}
	wordsFunctions = []string{"text", "words"}
	otherFunctions = slices.Concat(syntax.NodeFunctions, []string{"replace", "count", "comment"})
	// A pattern may have the name of any function. If it is one of these, it also binds its arguments as any other pattern does.
	yieldingFunctions = []string{"relation", "subtype", "deep", "scope", "root_of", "next_tree", "previous_tree", "leftmost", "rightmost", "count", "comment"}

	builtins = Builtins()
)

// Builtins lists the functions that every grammar has, in order of name.
func Builtins() []string {
	names := slices.Concat(nodeFunctions, wordsFunctions, otherFunctions, slices.Collect(maps.Keys(valueFunctions)))
	slices.Sort(names)
	return names
}

func isBuiltin(name string) bool { return slices.Contains(builtins, name) }

// functionCall resolves a call that gives a value. A host's function hides a built-in of the same name.
func (r *resolver) functionCall(call *syntax.Call) Value {
	signature, known := r.grammar.env.Functions[call.Name]
	if !known {
		signature, known = valueFunctions[call.Name]
	}
	written := Written{call}
	switch {
	case signature.OfWord:
		return r.wordCall(call)
	case known:
		if r.checkArity(call, signature) {
			return &Call{Written: written, Name: call.Name, Arguments: r.values(call.Args)}
		}
	case call.Name == "replace":
		return r.replace(call)
	case call.Name == "count":
		return r.count(call)
	case call.Name == "comment":
		if r.checkArity(call, Signature{Arity: 1}) {
			return &Comment{Written: written, Key: r.value(call.Args[0])}
		}
	case r.isNodeCall(call):
		r.errorf(call, "%s is a node, and a value is needed here, such as %[1]s.form", syntax.Text(call))
	case slices.Contains(wordsFunctions, call.Name):
		if r.checkArity(call, Signature{Arity: 1}) {
			return &WordsCall{Written: written, Name: call.Name, Words: r.words(call.Args[0])}
		}
	case slices.Contains(nodeFunctions, call.Name):
		if r.checkArity(call, Signature{Arity: 1}) {
			return &NodeCall{Written: written, Name: call.Name, Node: r.node(call.Args[0])}
		}
	default:
		names := slices.AppendSeq(Builtins(), maps.Keys(r.grammar.env.Functions))
		r.errorf(call, "there is no function named %s%s", call.Name, diag.Suggest(call.Name, slices.Values(names)))
	}
	return nil
}

func (r *resolver) replace(call *syntax.Call) Value {
	if !r.checkArity(call, Signature{Arity: 3}) {
		return nil
	}
	argument := call.Args[1]
	if name, ok := argument.(*syntax.ConstantName); ok && len(r.members(name)) == 1 {
		argument = r.members(name)[0]
	}
	pattern, ok := argument.(*syntax.Regexp)
	if !ok {
		r.errorf(call.Args[1], "the second argument of replace is a regular expression, such as /mente$/")
		return nil
	}
	return &Replace{Written: Written{call}, Regexp: r.regexp(pattern), Text: r.value(call.Args[0]), With: r.value(call.Args[2])}
}

func (r *resolver) wordCall(call *syntax.Call) Value {
	if !r.checkArity(call, Signature{Arity: 1}) {
		return nil
	}
	resolved := &WordCall{Written: Written{call}, Name: call.Name, Argument: call.Args[0]}
	if v := r.variableOf(resolved.Argument); v != nil && v.Side == New {
		resolved.New = v
		resolved.Read = v.original
	} else {
		resolved.Read = r.node(resolved.Argument)
	}
	return resolved
}

// hasWordCall reports whether a value looks at a word as its match leaves it.
func (r *resolver) hasWordCall(value syntax.Value) bool {
	found := false
	syntax.Walk(value, func(part syntax.Part) bool {
		if call, ok := part.(*syntax.Call); ok && r.grammar.env.Functions[call.Name].OfWord {
			found = true
		}
		return !found
	})
	return found
}

// checkArity reports whether a call has the right number of arguments, and makes it an error if not.
func (r *resolver) checkArity(call *syntax.Call, signature Signature) bool {
	given := len(call.Args)
	if given == signature.Arity || given > signature.Arity && signature.Variadic {
		return true
	}
	wanted := fmt.Sprintf("%d arguments", signature.Arity)
	if signature.Arity == 1 {
		wanted = "1 argument"
	}
	if signature.Variadic {
		wanted = "at least " + wanted
	}
	r.errorf(call, "%s takes %s, not %d", call.Name, wanted, given)
	return false
}
