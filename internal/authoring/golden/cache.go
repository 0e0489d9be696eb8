package golden

import (
	"example.org/llano/engine/incremental"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
)

// cachedPass records what a case read when it last passed. After a save, watch runs the case again
// only if an edited rule could see one of those things.
type cachedPass struct {
	by *pipeline.Pipeline
	// A rule's case has the usage of its stage, and one of the pipeline has the traced outcome of each sentence.
	usage    rewrite.Usage
	outcomes []*rewrite.Outcome
}

// revisionKey has no simplifier for the revision that the others are made from.
type revisionKey struct {
	old        *pipeline.Pipeline
	simplifier *simplify.Simplifier
}

// result runs a case. Only a pass is taken from the cache: a failure is always found by a whole run.
func (s *Suite) result(u *Unit, c *Case, reparse bool) Result {
	if !reparse {
		if u.Rule == nil {
			c.cachedPass = s.passPipeline(c)
		} else {
			c.cachedPass = s.passRule(u, c)
		}
		if c.cachedPass != nil {
			return Result{Status: Passed}
		}
	}
	result, _ := s.check(u, c, reparse)
	return result
}

// passRule returns nil unless the case passes.
func (s *Suite) passRule(u *Unit, c *Case) *cachedPass {
	if p := c.cachedPass; p != nil {
		if v := s.revision(p.by, nil); v != nil && !s.runner.Affects(v, u.stage, c.input, &p.usage) {
			p.by = s.pipeline
			return p
		}
	}
	if !c.isFrozen() {
		return nil
	}
	t := s.try(u, c)
	if c.statusOf(t) != Passed {
		return nil
	}
	return &cachedPass{by: s.pipeline, usage: t.usage}
}

// passPipeline returns nil unless the case passes.
func (s *Suite) passPipeline(c *Case) *cachedPass {
	simplifier, sentences, err := s.analyse(c)
	if err != nil {
		return nil
	}
	if s.tracers[simplifier] == nil {
		s.tracers[simplifier] = incremental.NewRunner(simplifier.NewRunner(rewrite.Options{Trace: true}))
	}
	runner := s.tracers[simplifier]
	outcomes := make([]*rewrite.Outcome, len(sentences))
	for i, sentence := range sentences {
		if c.cachedPass == nil {
			outcomes[i] = simplifier.Run(runner.Runner, sentence)
		} else {
			outcomes[i] = simplifier.Rerun(runner, sentence, s.revision(c.cachedPass.by, simplifier), c.cachedPass.outcomes[i])
		}
	}
	if c.statusOf(runOf(simplifier, sentences, outcomes)) != Passed {
		return nil
	}
	return &cachedPass{by: s.pipeline, outcomes: outcomes}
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
