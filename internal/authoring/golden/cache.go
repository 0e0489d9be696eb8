package golden

import (
	"slices"

	"example.org/llano/engine/incremental"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
)

// After a save, watch runs a case again only if an edited rule could see something that the case read.

// cachedPass records what a rule's stage read when its case last passed.
type cachedPass struct {
	by    *pipeline.Pipeline
	usage rewrite.Usage
}

// cachedTrace is the last run of the whole pipeline on a case, with the traced outcome of each sentence.
type cachedTrace struct {
	by       *pipeline.Pipeline
	outcomes []*rewrite.Outcome
	run      caseRun
}

// revisionKey has no simplifier for the revision that the others are made from.
type revisionKey struct {
	old        *pipeline.Pipeline
	simplifier *simplify.Simplifier
}

// result runs a case. Only a pass is taken from the cache: a failure is always found by a whole run.
func (s *Suite) result(u *Unit, c *Case, reparse bool) Result {
	if !reparse && s.passes(u, c) {
		return Result{Status: Passed}
	}
	result, _ := s.check(u, c, Options{Reparse: reparse})
	return result
}

func (s *Suite) passes(u *Unit, c *Case) bool {
	switch {
	case u.Rule == nil:
		return c.statusOf(s.traceWhole(c)) == Passed
	case !s.passesRule(u, c):
		return false
	case !c.testsResult():
		return true
	}
	run := s.traceWhole(c)
	return run.problem() == "" && s.resultOf(u, run) == c.Result
}

// passesRule reports whether a rule's case passes on its frozen input.
func (s *Suite) passesRule(u *Unit, c *Case) bool {
	if p := c.cachedPass; p != nil {
		if v := s.revision(p.by, nil); v != nil && !s.runner.Affects(v, u.stage, c.input, &p.usage) {
			p.by = s.pipeline
			return true
		}
	}
	c.cachedPass = nil
	if !c.isFrozen() {
		return false
	}
	if t := s.try(u, c); c.statusOf(t) == Passed {
		c.cachedPass = &cachedPass{by: s.pipeline, usage: t.usage}
	}
	return c.cachedPass != nil
}

// traceWhole is tryWhole without the firings. It takes over what it can of the case's last trace.
func (s *Suite) traceWhole(c *Case) caseRun {
	old := c.cachedTrace
	c.cachedTrace = nil
	simplifier, sentences, err := s.analyse(c)
	if err != nil {
		return caseRun{err: err}
	}
	if s.tracers[simplifier] == nil {
		s.tracers[simplifier] = incremental.NewRunner(simplifier.NewRunner(rewrite.Options{Trace: true}))
	}
	runner := s.tracers[simplifier]
	var revision *incremental.Revision
	if old != nil {
		revision = s.revision(old.by, simplifier)
	}
	trace := &cachedTrace{by: s.pipeline}
	for i, sentence := range sentences {
		if revision == nil {
			trace.outcomes = append(trace.outcomes, simplifier.Run(runner.Runner, sentence))
		} else {
			trace.outcomes = append(trace.outcomes, simplifier.Rerun(runner, sentence, revision, old.outcomes[i]))
		}
	}
	if revision != nil && old.run.problem() == "" && slices.EqualFunc(trace.outcomes, old.outcomes, isTakenOver) {
		trace.run = old.run
	} else {
		trace.run = runOf(simplifier, sentences, trace.outcomes)
		trace.run.firings = nil // they would keep an older pipeline in memory
	}
	c.cachedTrace = trace
	return trace.run.seenBy(c)
}

// isTakenOver reports whether an outcome has the very graph of an older one, and nothing new to report.
func isTakenOver(now, old *rewrite.Outcome) bool {
	sameTrial := func(a, b rewrite.Trial) bool { return isTakenOver(a.Outcome, b.Outcome) }
	if len(now.Doubts) != len(old.Doubts) || !slices.EqualFunc(now.Trials, old.Trials, sameTrial) {
		return false
	}
	return now.Graph == old.Graph && now.Err == nil && len(now.Ties) == 0 && len(now.Firings) == len(old.Firings) && len(now.Vetoes) == len(old.Vetoes)
}

// revision compares the suite's pipeline with an older one, for a simplifier if one is given.
// It returns nil if the two cannot be compared.
func (s *Suite) revision(old *pipeline.Pipeline, simplifier *simplify.Simplifier) *incremental.Revision {
	key := revisionKey{old, simplifier}
	v, known := s.revisions[key]
	if known {
		return v
	}
	if simplifier != nil {
		v = s.revision(old, nil)
		if v != nil {
			v = simplifier.Adopt(v)
		}
	} else if plain, err := s.simplifier(simplify.Options{}); err == nil {
		v = plain.Revise(old)
	}
	s.revisions[key] = v
	return v
}
