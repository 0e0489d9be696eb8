// Package workbench makes the parts of the linguist's page: a sentence's stages, a rule and its funnel, a search, verdicts, and the state of the folder.
package workbench

import (
	"io"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"example.org/llano/dsl/folder"
	"example.org/llano/dsl/lint"
	"example.org/llano/internal/authoring/golden"
	"example.org/llano/internal/authoring/verdicts"
	"example.org/llano/internal/authoring/watch"
	"example.org/llano/internal/authoring/worddiff"
	"example.org/llano/internal/web/pages"
)

// Folder names what is followed, as the user did.
type Folder struct{ Grammar, Corpus string }

// State is the grammar after one save. It never changes.
type State struct {
	Folder
	watch.Run
	// Running says that the corpus is still that of the run before.
	Running bool

	time   time.Time
	faults string
	// sources is nil while Pipeline is.
	sources *sources
}

// Next returns the state after a run. It keeps the grammar that it has if the run has none.
func (s *State) Next(run watch.Run, running bool) *State {
	next := &State{Folder: s.Folder, Run: run, Running: running, time: time.Now(), faults: lint.Overlay(nil).Show(run.Faults), sources: s.sources}
	if run.Pipeline == nil {
		next.Pipeline = s.Pipeline
	}
	// To give a verdict must not wipe what the last edit has changed.
	if len(run.Saved) == 1 && filepath.Base(run.Saved[0]) == verdicts.FileName {
		next.Difference = s.Difference
		next.Difference.Verdicts = nil
	}
	if next.Pipeline != s.Pipeline {
		next.sources = readSources(next.Pipeline.Folder)
	}
	return next
}

const defaultProfile = folder.DefaultProfile

// Example returns the text that a new page starts with. Without an analyser, that is the corpus's first address, if any.
func (s *State) Example() string {
	switch {
	case s.Pipeline == nil:
		return ""
	case s.Pipeline.HasAnalyser() && pages.In(s.Pipeline.Config.Language).Language() == s.Pipeline.Config.Language:
		return pages.In(s.Pipeline.Config.Language)["example_sentence"]
	case len(s.Sentences) > 0:
		return s.Sentences[0].Address
	}
	return ""
}

// The page shows so many failed goldens, and so many changed sentences for each rule.
const shownFailures, shownSentences = 30, 20

// WriteStatus writes the errors, the goldens and the corpus's differences, and the names that the page offers.
func (s *State) WriteStatus(w io.Writer) error {
	counts := map[bool]int{}
	for _, fault := range s.Faults {
		counts[fault.Warning]++
	}
	// A case that fails is more urgent than a rule that has none.
	hasSentence := func(r golden.Result) bool { return r.Sentence != "" }
	lacksSentence := func(r golden.Result) bool { return r.Sentence == "" }
	failures := slices.Concat(
		slices.DeleteFunc(slices.Clone(s.Goldens.Results), lacksSentence),
		slices.DeleteFunc(slices.Clone(s.Goldens.Results), hasSentence),
		s.Goldens.Notices,
	)
	var shown []failedCase
	for _, failure := range failures[:min(len(failures), shownFailures)] {
		shown = append(shown, s.failedCaseOf(failure))
	}
	return pages.Render(w, "status", map[string]any{
		"State": s, "Time": s.time.Format(time.TimeOnly), "Builtin": s.Pipeline != nil && s.Pipeline.Builtin,
		"Faults": s.faults, "Errors": counts[false], "Warnings": counts[true],
		"Failures": shown, "MoreFailures": len(failures) - len(shown),
		"Difference": s.Difference.Limited(shownSentences), "Diff": worddiff.Diff, "Names": s.names(),
	})
}

// names are what the page's fields offer.
type names struct {
	// Rules are those that run, and Declarations also has the patterns, actions and constants.
	Rules, Declarations []string
	Stages, Profiles    []string
}

func (s *State) names() names {
	n := names{Profiles: []string{defaultProfile}}
	if s.Pipeline == nil {
		return n
	}
	for _, stage := range s.Pipeline.Chain.Stages {
		n.Stages = append(n.Stages, stage.Name)
		for _, rule := range stage.Rules() {
			n.Rules = append(n.Rules, rule.Name)
		}
	}
	n.Declarations = slices.Clone(n.Rules)
	for _, d := range s.sources.declarations {
		n.Declarations = append(n.Declarations, d.Name)
	}
	n.Rules = slices.Compact(slices.Sorted(slices.Values(n.Rules)))
	n.Declarations = slices.Compact(slices.Sorted(slices.Values(n.Declarations)))
	// An optional stage's name stands for the default profile with that stage.
	for _, name := range slices.Concat(slices.Sorted(maps.Keys(s.Pipeline.Config.Profiles)), s.Pipeline.Config.Optional) {
		if !slices.Contains(n.Profiles, name) {
			n.Profiles = append(n.Profiles, name)
		}
	}
	return n
}
