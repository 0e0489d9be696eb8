package matcher

import (
	"slices"

	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/table"
)

// screen says that a node can only match if its form passes a test, such as a regexp or starting a phrase of a
// dictionary. Unlike a hint's values, those forms cannot be listed, so an index learns them from the text.
type screen struct {
	node   *resolve.Variable
	passes func(form string) bool
}

// screenOf returns a test that a node's form must pass for all of some atoms to hold, or nil if they have none.
func screenOf(atoms []atom, node *resolve.Variable) func(form string) bool {
	for _, a := range atoms {
		if own := a.about().screen; own != nil && own.node == node {
			return own.passes
		}
		if c, ok := a.(*choice); ok {
			if passes := c.screenOf(node); passes != nil {
				return passes
			}
		}
	}
	return nil
}

// screenOf passes what any branch does.
func (c *choice) screenOf(node *resolve.Variable) func(form string) bool {
	var tests []func(string) bool
	for _, b := range c.branches {
		passes := screenOf(b.atoms, node)
		if passes == nil {
			return nil
		}
		tests = append(tests, passes)
	}
	return func(form string) bool {
		return slices.ContainsFunc(tests, func(passes func(string) bool) bool { return passes(form) })
	}
}

// comparisonScreen returns the screen of `?X.form = …`, or nil if an option depends on the match.
func comparisonScreen(subject *attribute, options []resolve.Option) *screen {
	if subject.key.Name != "form" || subject.node.variable == nil {
		return nil
	}
	for _, option := range options {
		if _, isLiteral := option.Value.(*resolve.Literal); !isLiteral && option.Regexp == nil {
			return nil
		}
	}
	passes := func(form string) bool {
		return slices.ContainsFunc(options, func(option resolve.Option) bool {
			if option.Regexp != nil {
				return option.Regexp.MatchString(form)
			}
			return option.Value.(*resolve.Literal).Text == form
		})
	}
	return &screen{node: subject.node.variable, passes: passes}
}

// maxScreened is the length in bytes of the longest form that is screened. A test of a longer one must be paid for from the budget.
const maxScreened = 64

// unhintedRules are those of an index that no value selects.
type unhintedRules struct {
	all []ranked
	// byForm remembers which of them may start at a form. It is nil while none has a screen.
	byForm *table.Cache[[]ranked]
}

func (u *unhintedRules) add(entry ranked) {
	u.all = append(u.all, entry)
	if entry.screen != nil && u.byForm == nil {
		u.byForm = new(table.Cache[[]ranked])
	}
}

// at returns the rules that may start at a node. A phrase may also start with the form of a multiword token.
func (u *unhintedRules) at(node *graph.Node) []ranked {
	if u.byForm == nil || node.Token != 0 || len(node.Form) > maxScreened {
		return u.all
	}
	return u.byForm.Get(node.Form, u.passing)
}

func (u *unhintedRules) passing(form string) (rules []ranked) {
	for _, rule := range u.all {
		if rule.screen == nil || rule.screen(form) {
			rules = append(rules, rule)
		}
	}
	return rules
}
