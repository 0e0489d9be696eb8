package matcher

import (
	"fmt"
	"slices"
	"strings"

	"example.org/llano/dsl/resolve"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/budget"
	"example.org/llano/internal/base/diag"
)

// A search for the closest match goes on past up to maxSkipped failed tests, and each cancels skipPenalty passed ones.
const (
	maxSkipped  = 2
	skipPenalty = 2
)

// tracer follows a search, and keeps its closest dead end.
type tracer struct {
	variables    []*resolve.Variable
	inConditions map[diag.Pos]bool

	// passed holds the atoms that have held on the way here, and skipped the failed tests that the search went on past.
	passed  []atom
	skipped []Failure
	// nesting counts the atoms that the search is inside, such as a choice or a negation.
	nesting int
	// deepest is the failure that got furthest inside the current such atom.
	deepest nestedFailure
	// witness is what last made such an atom hold.
	witness *Failure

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
			timesHeld++
			return t.pass(m, a, ownNesting, next)
		})
		return func(m *Matcher) bool {
			timesHeldBefore, outer := timesHeld, t.deepest
			ownNesting = t.nesting
			t.deepest = nestedFailure{}
			t.nesting++
			done := search(m)
			t.nesting = ownNesting
			cause := t.deepest
			if done || timesHeld > timesHeldBefore {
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
	case maySkip && len(t.skipped) < maxSkipped:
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
	failure := Failure{Found: a.failure(m, bound), Cause: cause, reached: len(t.passed)}
	if written := a.about().Syntax; written != nil {
		failure.Pos = written.Position()
		failure.Test = syntax.Text(written)
	} else {
		failure.Pos = a.about().Variables[0].Pos
		failure.Test = "different variables are different words"
	}
	if _, negated := a.(*negation); !negated {
		return failure
	}
	failure.Cause = nil
	if t.witness == nil {
		failure.Found += ": the condition forbids what it has"
	} else {
		test := strings.Join(strings.Fields(t.witness.Test), " ")
		failure.Found = fmt.Sprintf("%s: %s holds, which the condition forbids", t.witness.Found, test)
	}
	return failure
}

// consider keeps a dead end if it is the closest so far.
func (t *tracer) consider(m *Matcher, bound boundSet, failures []Failure) {
	known := slices.DeleteFunc(slices.Clone(t.variables), func(v *resolve.Variable) bool { return !bound.has(v) })
	score := t.score(failures, len(known) == len(t.variables))
	if t.best != nil && score <= t.best.Score {
		return
	}
	match := m.capture(known)
	t.best = &NearMiss{Bindings: m.Bindings(known, &match), Failures: slices.Clone(failures), Score: score}
}

// score counts the written tests that held. Of two dead ends that are as close, one with its whole
// leftside goes first, and then the one that got further before it failed.
func (t *tracer) score(failures []Failure, allBound bool) int {
	score := -skipPenalty * len(failures)
	for _, a := range t.passed {
		if a.about().Syntax != nil {
			score++
		}
	}
	if len(failures) == 0 {
		return score
	}
	score *= 2
	leftsideFailed := slices.ContainsFunc(failures, func(f Failure) bool { return !t.inConditions[f.Pos] })
	if allBound && !leftsideFailed {
		score++
	}
	return score*resolve.MaxConstraints + failures[0].reached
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
			if written := a.about().Syntax; written != nil {
				t.witness = &Failure{Pos: written.Position(), Test: syntax.Text(written), Found: m.describeAll(a.about().Variables...)}
				break
			}
		}
		return end(m)
	}
}
