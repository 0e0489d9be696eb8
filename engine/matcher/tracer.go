package matcher

import (
	"slices"
	"strings"

	"example.org/llano/dsl/resolve"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/budget"
	"example.org/llano/internal/base/diag"
)

// mostSkipped is how many failed tests a search for the closest match may go on past.
const mostSkipped = 2

// tracer follows a search, and keeps its closest dead end.
type tracer struct {
	rule         *resolve.Rule
	inConditions map[diag.Pos]bool
	maxSkipped   int

	// passed holds the atoms that have held on the way here, and skipped the failed tests that the search went on past.
	passed  []atom
	skipped []Failure
	// nesting counts the atoms that the search is inside, such as a choice or a negation.
	nesting int
	// deepest is the failure that got furthest inside the current such atom.
	deepest nestedFailure
	// witness is what last made such an atom hold.
	witness *Failure
	// causes has, for each branch of a choice, the failure that got furthest in its last try.
	causes map[*branch]*Failure

	best *NearMiss
}

// nestedFailure is a failure, or nil, and the number of atoms that held before it.
type nestedFailure struct {
	*Failure
	depth int
}

// watch wraps an atom's link so as to see when it does not hold. bound is what is bound before it.
func (t *tracer) watch(a atom, inner link, bound boundSet, maySkip bool) link {
	maySkip = maySkip && a.about().Syntax != nil
	return func(next step) step {
		timesHeld, ownNesting := 0, 0
		search := inner(func(m *Matcher) bool {
			if timesHeld == 0 {
				t.deepest = nestedFailure{} // what failed inside an atom that holds is the cause of nothing
			}
			timesHeld++
			return t.pass(m, a, ownNesting, next)
		})
		return func(m *Matcher) bool {
			timesHeld = 0
			outer := t.deepest
			ownNesting = t.nesting
			t.deepest = nestedFailure{}
			t.nesting++
			done := search(m)
			t.nesting = ownNesting
			cause := t.deepest
			if done || timesHeld > 0 {
				if cause.Failure == nil || cause.depth < outer.depth {
					t.deepest = outer
				}
				return done
			}
			t.deepest = outer
			return t.fail(m, t.describe(m, a, bound, cause.Failure), bound, maySkip, next)
		}
	}
}

// watchBranch wraps the link of a choice's branch so as to keep why it fails. A nil tracer does nothing.
func (t *tracer) watchBranch(b *branch, inner link) link {
	if t == nil {
		return inner
	}
	return func(next step) step {
		search := inner(next)
		return func(m *Matcher) bool {
			earlier := t.deepest
			t.deepest = nestedFailure{}
			done := search(m)
			t.causes[b] = t.deepest.Failure
			if earlier.Failure != nil && (t.deepest.Failure == nil || earlier.depth >= t.deepest.depth) {
				t.deepest = earlier
			}
			return done
		}
	}
}

// otherCauses says why each branch of a choice fails, but for the one that got furthest.
func (t *tracer) otherCauses(c *choice, furthest *Failure) (others []*Failure) {
	for i := range c.branches {
		if cause := t.causes[&c.branches[i]]; cause != nil && cause != furthest {
			others = append(others, cause)
		}
	}
	return others
}

// pass goes on from an atom that holds, at the nesting that the search had before it.
func (t *tracer) pass(m *Matcher, a atom, nesting int, next step) bool {
	inside := t.nesting
	t.nesting = nesting
	t.passed = append(t.passed, a)
	done := next(m)
	t.passed = t.passed[:len(t.passed)-1]
	t.nesting = inside
	return done
}

// fail notes a test that does not hold, and goes on without it if it may.
func (t *tracer) fail(m *Matcher, failure Failure, bound boundSet, maySkip bool, next step) bool {
	switch {
	case t.nesting > 0:
		if t.deepest.Failure == nil || len(t.passed) > t.deepest.depth {
			t.deepest = nestedFailure{Failure: &failure, depth: len(t.passed)}
		}
	case maySkip && len(t.skipped) < t.maxSkipped:
		t.skipped = append(t.skipped, failure)
		done := next(m)
		t.skipped = t.skipped[:len(t.skipped)-1]
		return done
	default:
		t.consider(m, bound, append(t.skipped, failure))
	}
	return false
}

func (t *tracer) describe(m *Matcher, a atom, bound boundSet, cause *Failure) Failure {
	m.Budget.Spend(budget.StepsPerMatch)
	failure := Failure{Found: a.failure(m, bound), Cause: cause, reached: len(t.passed), weight: weightOf(a)}
	if written := a.about().Syntax; written != nil {
		failure.Pos = written.Position()
		failure.Test = syntax.Text(written)
	} else {
		failure.Pos = a.about().Variables[0].Pos
		failure.Test = "different variables are different words"
	}
	failure.Source = t.rule.Place(failure.Pos)
	if c, isChoice := a.(*choice); isChoice && cause != nil {
		failure.Others = t.otherCauses(c, cause)
		if c.Condition == nil {
			failure.weight = max(failure.weight, cause.weight)
		}
	}
	if _, negated := a.(*negation); !negated {
		return failure
	}
	failure.Cause = nil
	failure.Forbidden = t.witness
	if t.witness == nil {
		// Only further negations made it hold, and they would say less than its own operand does.
		failure.Found += ": " + onOneLine(strings.TrimPrefix(failure.Test, "not ")) + " holds"
	} else {
		failure.Found = t.witness.Found
	}
	failure.Found += ", which the condition forbids"
	return failure
}

func onOneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// consider keeps a dead end if it is the closest so far.
func (t *tracer) consider(m *Matcher, bound boundSet, failures []Failure) {
	known := slices.DeleteFunc(slices.Clone(t.rule.Variables), func(v *resolve.Variable) bool { return !bound.has(v) })
	score := t.score(failures, len(known) == len(t.rule.Variables))
	if t.best != nil && score <= t.best.Score {
		return
	}
	match := m.capture(known)
	t.best = &NearMiss{Bindings: m.Bindings(known, &match), Failures: slices.Clone(failures), Score: score}
}

// witnessing wraps the end of an existence test so as to keep the last atom that made it hold. A nil tracer does nothing.
func (t *tracer) witnessing(end step) step {
	if t == nil {
		return end
	}
	return func(m *Matcher) bool {
		for _, a := range slices.Backward(t.passed) {
			if _, isChoice := a.(*choice); isChoice {
				break // its own witness says more
			}
			if _, isNegation := a.(*negation); isNegation {
				t.witness = nil
				break
			}
			if written := a.about().Syntax; written != nil {
				pos := written.Position()
				t.witness = &Failure{Pos: pos, Source: t.rule.Place(pos), Test: syntax.Text(written), Found: describeHolding(m, a)}
				break
			}
		}
		return end(m)
	}
}

// describeHolding says that a test holds, and of which words. It gives a comparison's values, unless the test spells them.
func describeHolding(m *Matcher, a atom) string {
	holds := onOneLine(syntax.Text(a.about().Syntax)) + " holds"
	if t, ok := a.(*test); ok && t.hidesValues {
		return t.found(m) + ", so " + holds
	}
	return m.describeAll(a.about().Variables...) + ": " + holds
}
