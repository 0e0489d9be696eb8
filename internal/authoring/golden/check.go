package golden

import (
	"fmt"
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"

	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/incremental"
	"example.org/llano/engine/record"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/simplify"
)

// Status says how a case fared.
type Status string

// How a case can fare.
const (
	Passed     Status = "passed"
	Missing    Status = "missing"    // the rule should fire, and does not
	Unwanted   Status = "unwanted"   // it fires on a near miss
	Wrong      Status = "wrong"      // it does something else than is recorded
	Unrecorded Status = "unrecorded" // the sentence is new, or has been edited
	Untested   Status = "untested"   // a rule has no sentence on which it fires
	Broken     Status = "error"      // a fault in the file, a tie, or a stage that failed
	Recorded   Status = "recorded"   // an update wrote what the case now does
)

// treeBreak stands between the trees of a rule's text, which may have no full stops yet.
const treeBreak = " // "

// trial is one run of a case.
type trial struct {
	got   Record
	fired bool
	tie   string
	err   error
	// firings are those of the case's rule, or all of the pipeline's.
	firings []*record.Firing
	after   *graph.Graph
	usage   rewrite.Usage
}

// try runs a case. A rule's case must have its input.
func (s *Suite) try(u *Unit, c *Case) trial {
	if u.Rule == nil {
		simplifier, sentences, err := s.analyse(c)
		if err != nil {
			return trial{err: err}
		}
		return tryPipeline(simplifier, sentences, rewrite.Options{Cover: s.cover})
	}
	stage := &s.pipeline.Chain.Stages[u.stage]
	if stage.Builtin != nil {
		o, _, _ := c.options() // only the block can be at fault, and the input has it already
		simplifier, err := s.simplifier(simplify.Options{Profile: o.Profile, Method: o.Method})
		if err != nil {
			return trial{err: err}
		}
		stage = &simplifier.Chain().Stages[u.stage]
	}
	return tryRule(s.runner, stage, u.Rule.Name, c.input)
}

func tryRule(runner *incremental.Runner, stage *rewrite.Stage, name string, input *graph.Graph) (t trial) {
	rules := stage.Rules()
	rule := rules[slices.IndexFunc(rules, func(r *resolve.Rule) bool { return r.Name == name })]
	isolated, err := runner.Isolate(stage, rule, input)
	t = trial{after: isolated.Graph, firings: isolated.Firings, usage: isolated.Usage, err: err}
	if err != nil {
		return t
	}
	for _, f := range t.firings {
		switch f.Status {
		case record.Tied:
			t.tie = f.Reason
		case record.Refused:
			t.fired, t.got.Changes = true, append(t.got.Changes, refusal(f))
		case record.Applied:
			t.fired = true
			for _, e := range f.Edits {
				t.got.Changes = append(t.got.Changes, describe(e, input))
			}
		}
	}
	if t.fired && t.after != input {
		var trees []string
		for _, words := range t.after.Trees() {
			trees = append(trees, t.after.Realise(words).Text)
		}
		t.got.Text = oneLine(strings.Join(trees, treeBreak))
	}
	return t
}

func refusal(f *record.Firing) string {
	if f.Change == nil {
		return "refuse, with no change to take back"
	}
	return "refuse"
}

// describe writes an edit, with the row's number after a form that the input has more than once.
func describe(e record.Edit, input *graph.Graph) string {
	numbered := func(w record.Word) *record.Word {
		isTwin := func(n graph.Node) bool { return n.Form == w.Form && n.ID != w.ID }
		if w.ID < len(input.Nodes) && slices.ContainsFunc(input.Nodes, isTwin) {
			w.Form = fmt.Sprintf("%s[%d]", w.Form, w.ID+1)
		}
		return &w
	}
	if len(e.Words) == 1 || e.Op == record.Detach {
		e.Words = []record.Word{*numbered(e.Words[0])}
	}
	if e.Other != nil {
		e.Other = numbered(*e.Other)
	}
	return oneLine(e.String())
}

var lineBreaks = strings.NewReplacer("\r\n", " ", "\n", " ", "\r", " ")

func oneLine(text string) string { return strings.TrimSpace(lineBreaks.Replace(text)) }

func tryPipeline(simplifier *simplify.Simplifier, sentences []*simplify.Sentence, o rewrite.Options) trial {
	runner := simplifier.NewRunner(o)
	outcomes := make([]*rewrite.Outcome, len(sentences))
	for i, sentence := range sentences {
		outcomes[i] = simplifier.Run(runner, sentence)
	}
	return trialOf(simplifier, sentences, outcomes)
}

// trialOf sums up what the pipeline has made of a case's sentences.
func trialOf(simplifier *simplify.Simplifier, sentences []*simplify.Sentence, outcomes []*rewrite.Outcome) (t trial) {
	var texts []string
	for i, sentence := range sentences {
		outcome := outcomes[i]
		if outcome.Err != nil {
			return trial{err: outcome.Err}
		}
		if len(outcome.Ties) > 0 {
			t.tie = outcome.Ties[0]
		}
		for _, veto := range outcome.Vetoes {
			t.firings = append(t.firings, veto.Firing)
		}
		report := simplifier.Conclude(sentence, outcome).Report
		for _, change := range report.Changes {
			t.got.Changes = append(t.got.Changes, change.Kind)
		}
		t.fired = t.fired || report.Simplified != report.Original
		t.firings, texts = append(t.firings, outcome.Firings...), append(texts, report.Simplified)
	}
	if t.fired {
		t.got.Text = oneLine(strings.Join(texts, " "))
	}
	return t
}

// judge compares a trial with what a case wants.
func (c *Case) judge(t trial) Status {
	switch {
	case t.err != nil || t.tie != "":
		return Broken
	case c.Kind.positive() && !t.fired:
		return Missing
	case !c.Kind.positive() && t.fired:
		return Unwanted
	case !t.fired || cmp.Equal(c.Want, t.got):
		return Passed
	case c.Want.Text == "" && c.Want.Changes == nil:
		return Unrecorded
	}
	return Wrong
}

// check runs a case, and returns it too with a new input if it needed one or if that was asked for.
func (s *Suite) check(u *Unit, c *Case, reparse bool) (Result, *Case) {
	result := Result{Golden: u.Name, File: c.Pos.File, Line: c.Pos.Line, Kind: c.Kind, Sentence: c.Sentence, Want: c.Want}
	tried := c
	if u.Rule != nil && (!c.isFrozen() || reparse && !c.isByHand()) {
		var err error
		if tried, err = s.refrozen(u, c); err != nil {
			result.Status, result.Notes = Broken, []string{err.Error()}
			return result, c
		}
	}
	t := s.try(u, tried)
	result.Status, result.Got = c.judge(t), t.got
	if u.Rule != nil && !c.isFrozen() && (result.Status == Passed || result.Status == Wrong) {
		result.Status = Unrecorded
	}
	result.Notes = s.reasons(u, tried, t, result.Status)
	if tried != c && (result.Status == Missing || result.Status == Unwanted) {
		result.Input = tried.rows
	}
	if tried == c && u.Rule != nil && !c.isByHand() && (result.Status == Missing || result.Status == Unwanted) {
		if fresh, err := s.refrozen(u, c); err == nil && s.try(u, fresh).fired == c.Kind.positive() {
			result.Notes = append(result.Notes, "it is right on what the earlier stages make today; --reparse freezes that")
		}
	}
	return result, tried
}

// reasons says why a trial failed.
func (s *Suite) reasons(u *Unit, c *Case, t trial, status Status) (notes []string) {
	switch {
	case t.err != nil:
		return []string{t.err.Error()}
	case t.tie != "":
		return []string{t.tie}
	case status != Missing && status != Unwanted:
		return nil
	}
	for _, f := range t.firings {
		switch opens := f.Change != nil && f.Change.Rule == f.Rule; {
		case status == Missing && f.Status != record.Applied && f.Status != record.Same, status == Missing && u.Rule != nil:
			notes = append(notes, fmt.Sprintf("%s matches %s, but %s", f.Rule.Name, bindings(f.Bindings), f.Reason))
		case status == Unwanted && (u.Rule != nil || opens && f.Status == record.Applied):
			notes = append(notes, fmt.Sprintf("%s (%s) matches %s", f.Rule.Name, f.Rule.Pos.Short(), bindings(f.Bindings)))
		}
	}
	if u.Rule == nil || notes != nil {
		return notes
	}
	if miss := s.pipeline.Chain.Stages[u.stage].Closest(u.Rule, c.input, t.after); miss != nil && len(miss.Failures) > 0 {
		if len(miss.Bindings) > 0 {
			notes = append(notes, "the closest match has "+bindings(miss.Bindings))
		}
		for f, lead := &miss.Failures[0], "it fails at"; f != nil; f, lead = f.Cause, "because of" {
			notes = append(notes, fmt.Sprintf("%s `%s`: %s", lead, strings.Join(strings.Fields(f.Test), " "), f))
		}
	}
	return notes
}

func bindings(all []record.Binding) string {
	var texts []string
	for _, b := range all {
		texts = append(texts, b.String())
	}
	return strings.Join(texts, ", ")
}
