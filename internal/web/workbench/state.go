// Package workbench makes the parts of the linguist's page: a sentence's stages, a rule and its funnel, a search, verdicts, and the state of the folder.
package workbench

import (
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.org/llano/dsl/folder"
	"example.org/llano/dsl/lint"
	"example.org/llano/internal/authoring/golden"
	"example.org/llano/internal/authoring/verdicts"
	"example.org/llano/internal/authoring/watch"
	"example.org/llano/internal/authoring/worddiff"
	"example.org/llano/internal/base/textfile"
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
	// sources has the lines of the rule files as they were when Pipeline was loaded.
	sources map[string][]string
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
		next.sources = map[string][]string{}
		for _, path := range next.Pipeline.Files {
			if filepath.Ext(path) == ".rl" {
				text, _ := next.Pipeline.Read(path) // if it has gone, the next run says so
				next.sources[path] = strings.Split(textfile.Normal(text), "\n")
			}
		}
	}
	return next
}

// ruleOf returns the rule that a golden tests, or "" if it tests the whole pipeline.
func ruleOf(name string) string {
	if stage, _, _ := strings.Cut(name, "/"); stage == "pipeline" {
		return ""
	}
	return name
}

// The page shows so many failed goldens, and so many changed sentences for each rule.
const shownFailures, shownSentences = 30, 20

// WriteStatus writes the errors, the goldens and the corpus's differences, and the names that the page offers.
func (s *State) WriteStatus(w io.Writer) error {
	var rules, stages []string
	profiles := []string{folder.DefaultProfile}
	if s.Pipeline != nil {
		for _, stage := range s.Pipeline.Chain.Stages {
			stages = append(stages, stage.Name)
			for _, rule := range stage.Rules() {
				rules = append(rules, rule.Name)
			}
		}
		for _, name := range slices.Sorted(maps.Keys(s.Pipeline.Config.Profiles)) {
			if name != folder.DefaultProfile {
				profiles = append(profiles, name)
			}
		}
	}
	slices.Sort(rules)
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
	return pages.Render(w, "status", map[string]any{
		"State": s, "Time": s.time.Format(time.TimeOnly), "Builtin": s.Pipeline != nil && s.Pipeline.Builtin,
		"Faults": s.faults, "Errors": counts[false], "Warnings": counts[true],
		"Failures": failures[:min(len(failures), shownFailures)], "MoreFailures": max(0, len(failures)-shownFailures),
		"Difference": s.Difference.Limited(shownSentences), "Diff": worddiff.Diff, "RuleOf": ruleOf, "Rules": slices.Compact(rules), "Profiles": profiles, "Stages": stages,
	})
}
