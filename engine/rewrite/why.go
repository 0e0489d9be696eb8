package rewrite

import (
	"fmt"
	"slices"
	"strings"

	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/diag"
)

// A search for the closest match passes over up to maxSlack failed tests, and counts each as slackCost passed ones.
const (
	maxSlack  = 2
	slackCost = 2
)

// NearMiss is the closest that a rule came to matching.
type NearMiss struct {
	// Bindings are those of the partial match.
	Bindings []Binding
	// Failures are the tests that did not hold, the first first.
	Failures []Failure
	// Score is higher for a closer match.
	Score int
}

// Failure is a test that did not hold.
type Failure struct {
	Pos diag.Pos
	// Test is its source, and Found says what there was.
	Test, Found string
	// Cause is the test inside a pattern or a compound condition that decided it, or nil.
	Cause *Failure
	// reached counts the atoms that held before it.
	reached int
}

// String gives the failure as in "?Verb = llegue: Mood is Sub, mark.rl:14".
func (f Failure) String() string { return fmt.Sprintf("%s, %s", f.Found, f.Pos.Short()) }

// Closest finds out why the rule does not match a graph. It returns nil if it does match, or if
// it is a built-in's. Right context is sought in after, which is the result of the rule's stage.
func (r *Rule) Closest(before, after *graph.Graph) *NearMiss {
	if r.Syntax == nil {
		return nil
	}
	c := r.grammar.newCompiler(new(diag.List))
	q := &inquiry{conditions: map[diag.Pos]bool{}}
	for _, condition := range r.Syntax.Body.Conditions {
		syntax.Walk(condition, func(part syntax.Part) bool {
			q.conditions[part.Position()] = true
			return true
		})
	}
	c.inquiry = q
	atoms := c.match(r.Syntax.Body, nil)
	q.named = slices.Clone(c.scope.variables)
	search := c.plan(atoms, make(bound, c.slots), q.named, true)(func(m *matcher) bool {
		q.consider(m, slices.Repeat(bound{true}, c.slots), q.failures)
		q.matched = len(q.failures) == 0
		return q.matched
	})
	m := &matcher{counterparts: make([][]int, len(before.Nodes))}
	m.sides[sourceSide].look(before)
	m.sides[targetSide].look(after)
	for i := range before.Nodes {
		for j := range after.Nodes {
			if after.Nodes[j].Origin == before.Nodes[i].Origin {
				m.counterparts[i] = append(m.counterparts[i], j)
			}
		}
	}
	m.reserve(c.slots)
	if search(m); q.matched {
		return nil
	}
	if q.best == nil {
		return &NearMiss{Failures: []Failure{{Pos: r.Pos, Test: r.Name, Found: "the sentence has too few words"}}}
	}
	return q.best
}

// inquiry follows a search in order to explain it.
type inquiry struct {
	named []*variable
	// conditions holds the places of the rule's conditions and their parts.
	conditions map[diag.Pos]bool
	// passed holds the atoms that have held on the way here, and failures the tests passed over.
	passed   []atom
	failures []Failure
	// nesting counts the compound atoms that the search is inside.
	nesting int
	// deepest is the failure furthest inside the current compound atom, and witness what last made one hold.
	deepest, witness *Failure
	depth            int

	best    *NearMiss
	matched bool
}

// watch wraps an atom's link so as to see when it does not hold. b is what is bound before it.
func (q *inquiry) watch(a atom, inner link, b bound, mayPassOver bool) link {
	return func(next step) step {
		holds, nesting := 0, 0
		through := inner(func(m *matcher) bool {
			holds++
			inside := q.nesting
			q.passed, q.nesting = append(q.passed, a), nesting
			done := next(m)
			q.passed, q.nesting = q.passed[:len(q.passed)-1], inside
			return done
		})
		return func(m *matcher) bool {
			before, outer, outerDepth := holds, q.deepest, q.depth
			nesting = q.nesting
			q.deepest, q.depth, q.nesting = nil, 0, nesting+1
			done := through(m)
			cause := q.deepest
			q.nesting = nesting
			if done || holds > before {
				if cause == nil || q.depth < outerDepth {
					q.deepest, q.depth = outer, outerDepth
				}
				return done
			}
			q.deepest, q.depth = outer, outerDepth
			return q.failed(m, a, b, cause, mayPassOver && a.about().part != nil) && q.passOver(m, next)
		}
	}
}

// failed notes that an atom does not hold, and reports whether the search is to go on without it.
func (q *inquiry) failed(m *matcher, a atom, b bound, cause *Failure, mayPassOver bool) bool {
	m.steps += stepsPerMatch
	f := Failure{Found: a.failure(m, b), Cause: cause, reached: len(q.passed)}
	if part := a.about().part; part != nil {
		f.Pos, f.Test = part.Position(), syntax.Text(part)
	} else {
		f.Pos, f.Test = a.about().variables[0].pos, "different variables are different words"
	}
	if _, negated := a.(*negation); negated {
		f.Cause = nil
		if f.Found += ": the condition forbids what it has"; q.witness != nil {
			f.Found = fmt.Sprintf("%s: %s holds, which the condition forbids", q.witness.Found, strings.Join(strings.Fields(q.witness.Test), " "))
		}
	}
	if q.nesting > 0 {
		if q.deepest == nil || len(q.passed) > q.depth {
			q.deepest, q.depth = &f, len(q.passed)
		}
		return false
	}
	if mayPassOver && len(q.failures) < maxSlack {
		q.failures = append(q.failures, f)
		return true
	}
	q.consider(m, b, append(q.failures, f))
	return false
}

func (q *inquiry) passOver(m *matcher, next step) bool {
	done := next(m)
	q.failures = q.failures[:len(q.failures)-1]
	return done
}

// consider keeps a dead end if it is the closest so far.
func (q *inquiry) consider(m *matcher, b bound, failures []Failure) {
	score := -slackCost * len(failures)
	for _, a := range q.passed {
		if a.about().part != nil {
			score++
		}
	}
	found := slices.DeleteFunc(slices.Clone(q.named), func(v *variable) bool { return !b[v.slot] })
	// Of two that are as close, one with its whole leftside goes first, and then the one that got further before it failed.
	if len(failures) > 0 {
		if score *= 2; len(found) == len(q.named) && !slices.ContainsFunc(failures, func(f Failure) bool { return !q.conditions[f.Pos] }) {
			score++
		}
		score = score*maxAtoms + failures[0].reached
	}
	if q.best != nil && score <= q.best.Score {
		return
	}
	q.best = &NearMiss{Failures: slices.Clone(failures), Score: score}
	m.named, m.found = found, nil
	collect(m)
	q.best.Bindings = m.bindings(m.named, m.found[0])
}

// witnessing wraps the end of an existence test so as to keep the last atom that made it hold.
func (q *inquiry) witnessing(end step) step {
	if q == nil {
		return end
	}
	return func(m *matcher) bool {
		for _, a := range slices.Backward(q.passed) {
			if _, compound := a.(*choice); compound {
				break // its own witness says more
			}
			if part := a.about().part; part != nil {
				q.witness = &Failure{Pos: part.Position(), Test: syntax.Text(part), Found: describeAll(m, a.about().variables)}
				break
			}
		}
		return end(m)
	}
}
