package golden

import (
	"context"
	"regexp"
	"slices"

	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/parallel"
)

// Options choose what a run does.
type Options struct {
	// Run selects units by name. If it is nil, all run.
	Run *regexp.Regexp
	// Update records what the cases do now, and Reparse freezes their inputs again.
	Update, Reparse bool
	// Drift compares the frozen input of each case that passes with today's.
	Drift bool
}

func (s *Suite) selected(run *regexp.Regexp) []*Unit {
	return slices.DeleteFunc(slices.Clone(s.Units), func(u *Unit) bool { return run != nil && !run.MatchString(u.Name) })
}

// Run runs the cases. Only an update can return an error, which is that of writing a file.
func (s *Suite) Run(o Options) (Report, error) {
	defer clear(s.revisions) // they would keep older pipelines in memory
	report := newReport()
	// A run that parses every sentence uses all cores. Any other has one worker, this suite, whose caches the next save needs.
	jobs := 1
	newWorker := func() *Suite { return s }
	if (o.Drift || o.Reparse) && !o.Update {
		jobs = 0
		newWorker = func() *Suite {
			worker := newSuite(s.pipeline)
			worker.Units = s.Units
			return worker
		}
	}
	runs := parallel.Map(context.Background(), jobs, parallel.Items(s.selected(o.Run)), func() func(*Unit) ([]Result, error) {
		worker := newWorker()
		return func(u *Unit) ([]Result, error) { return worker.runUnit(u, o) }
	})
	for results, err := range runs {
		if err != nil {
			return report, err
		}
		report.add(results...)
	}
	if s.parent != nil {
		s.parent.run(o.Run, &report)
		report.conclude()
	}
	return report, nil
}

func (s *Suite) runUnit(u *Unit, o Options) ([]Result, error) {
	results := s.faults(u)
	if len(results) > 0 && results[0].Status == Broken {
		return results, nil
	}
	if o.Update && len(u.File.Cases) > 0 {
		updated, err := s.update(u, o.Reparse)
		return append(results, updated...), err
	}
	for _, c := range u.File.Cases {
		result := s.result(u, c, o.Reparse)
		results = append(results, result)
		if o.Drift && !o.Reparse && u.Rule != nil && result.Status == Passed {
			results = append(results, s.checkDrift(u, c)...)
		}
	}
	return results, nil
}

// faults returns what is amiss with a unit as a whole.
func (s *Suite) faults(u *Unit) (results []Result) {
	add := func(status Status, pos diag.Pos, note string) {
		results = append(results, Result{Status: status, Golden: u.Name, File: pos.File, Line: pos.Line, Notes: []string{note}})
	}
	if u.misplaced != "" {
		add(Broken, diag.Pos{File: u.File.Path}, u.misplaced)
		return results
	}
	for _, fault := range u.File.faults {
		add(Broken, fault.Pos, fault.Message)
	}
	yes, no := u.kinds()
	for _, c := range u.File.Cases {
		if c.Kind != yes && c.Kind != no && (c.Kind != Suggests || u.Rule != nil) {
			add(Broken, c.Pos, `the cases of this file start with "`+string(yes)+`:" or "`+string(no)+`:"`)
		}
	}
	fires := func(other *Unit) bool { return other.Rule == u.Rule && other.has(Fires) }
	if results == nil && u.Rule != nil && !s.pipeline.Inherits(u.Rule.Pos.File) && !u.has(Fires) && !slices.ContainsFunc(s.Units, fires) {
		add(Untested, u.Rule.Pos, "the rule has no sentence on which it fires; add one with: llano test --add "+u.Rule.Name+` "SENTENCE"`)
	}
	return results
}
