package matcher

import (
	"fmt"
	"slices"
	"sync"

	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/resolve"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/function"
	"example.org/llano/internal/base/diag"
)

// Env is what rules may refer to outside their own files.
type Env struct {
	Dictionaries dict.Set
	Functions    map[string]function.Function
	// Links are the edge labels that lie outside the tree.
	Links map[string]bool
	// Place is that of resolve.Env.
	Place func(diag.Pos) string
}

// Declarations returns what the resolver must know of the environment.
func (e Env) Declarations() resolve.Env {
	signatures := make(map[string]resolve.Signature, len(e.Functions))
	for name, f := range e.Functions {
		signatures[name] = f.Signature()
	}
	return resolve.Env{Dictionaries: e.Dictionaries, Functions: signatures, Place: e.Place}
}

// Compiler makes closures of resolved rules and their parts. They must have been resolved without an
// error, and with the Declarations of the same Env.
type Compiler struct {
	env *Env
	// weight is that of all that the compiled code reads.
	weight reading
	// tracer is set when a rule is compiled in order to explain it.
	tracer *tracer
	// lexicons holds the phrases of each dictionary that spans are matched against.
	// It maps a *dict.Entry to a func() *lexicon.
	lexicons *sync.Map
	// guards maps a *resolve.Guard to its step.
	guards *sync.Map
}

// NewCompiler makes a compiler.
func NewCompiler(env Env) Compiler {
	return Compiler{env: &env, lexicons: new(sync.Map), guards: new(sync.Map)}
}

// body is the compiled leftside and conditions of a rule or an `each`.
type body struct {
	variables []*resolve.Variable
	search    step
}

// Rule is a compiled leftside with its conditions. It is safe for concurrent use.
type Rule struct {
	body
	slots int
	// anchor is bound before the search runs, to each of the nodes that hint selects. Both may be nil.
	anchor *resolve.Variable
	hint   *hint
	// screen, which may be nil, tells the forms at which an anchor with no hint is worth trying.
	screen func(form string) bool
	// startsAtRoot says that the anchor must be a root.
	startsAtRoot bool
	// needs are what a graph must have for the rule to match.
	needs  []need
	source *resolve.Rule
}

// Rule compiles what a rule matches.
func (c Compiler) Rule(source *resolve.Rule) *Rule { return c.ruleEndingIn(source, collect) }

// ruleEndingIn compiles a search whose last step, which each match reaches, is end.
func (c Compiler) ruleEndingIn(source *resolve.Rule, end step) *Rule {
	atoms := c.bodyAtoms(&source.Body)
	rule := &Rule{slots: source.Slots, needs: needsOf(atoms), source: source}
	bound := make(boundSet, source.Slots)
	anchor, hint := bestStart(atoms, source.Variables, bound)
	if anchor != nil && anchor.Side == resolve.Source {
		rule.anchor = anchor
		rule.hint = hint
		rule.startsAtRoot = mustBeRoot(anchor, slices.Concat(source.Leftside, source.Conditions))
		bound[anchor.Slot] = true
		if hint == nil {
			rule.screen = screenOf(atoms, anchor)
		}
		if hint.replacesTest() {
			atoms = slices.DeleteFunc(atoms, func(a atom) bool { return a.about().hint == hint })
		}
	}
	rule.variables = source.Variables
	rule.search = lazily(func() step { return c.plan(atoms, bound, source.Variables, false)(end) })
	return rule
}

func mustBeRoot(node *resolve.Variable, constraints []resolve.Constraint) bool {
	return slices.ContainsFunc(constraints, func(constraint resolve.Constraint) bool {
		root, isRoot := constraint.(*resolve.Root)
		return isRoot && root.Node.Function == "" && root.Node.Variable == node
	})
}

// lazily plans a search when it first runs. A short text lacks what most rules need, so they are never planned.
func lazily(plan func() step) step {
	planned := sync.OnceValue(plan)
	return func(m *Matcher) bool { return planned()(m) }
}

func (c Compiler) bodyAtoms(source *resolve.Body) []atom {
	c.weight = onLeftside
	atoms := c.atoms(source.Leftside)
	c.weight = elsewhere
	return append(atoms, c.atoms(source.Conditions)...)
}

func (c Compiler) atoms(constraints []resolve.Constraint) []atom {
	atoms := make([]atom, len(constraints))
	for i, constraint := range constraints {
		atoms[i] = c.atom(constraint)
	}
	return atoms
}

func (c Compiler) atom(constraint resolve.Constraint) atom {
	switch source := constraint.(type) {
	case *resolve.Comparison:
		return c.comparison(source)
	case *resolve.Exists:
		return c.exists(source)
	case *resolve.Assignment:
		return c.assignment(source)
	case *resolve.Root:
		return c.root(source)
	case *resolve.Empty:
		return emptyNode(source)
	case *resolve.Phrase:
		return c.span(source)
	case *resolve.Distinct:
		return distinct(source)
	case *resolve.NodeComparison:
		return c.nodeComparison(source)
	case *resolve.Identity:
		return identity(source)
	case *resolve.NodeAssignment:
		return c.nodeAssignment(source)
	case *resolve.Edge:
		if source.Repeat == syntax.Once {
			return c.edge(source)
		}
		return c.path(source)
	case *resolve.Order:
		return c.order(source)
	case *resolve.Membership:
		return membership(source)
	case *resolve.Correspondence:
		return correspondence(source)
	case *resolve.Negation:
		return c.negation(source)
	case *resolve.Choice:
		return c.choice(source)
	}
	panic(fmt.Sprintf("the matcher cannot compile a %T", constraint))
}
