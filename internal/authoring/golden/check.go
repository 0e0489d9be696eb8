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
	"example.org/llano/engine/treediff"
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
	Stale      Status = "stale"      // it passes, but the rule does something else on today's input
	Changed    Status = "changed"    // it is the parent's, and this grammar does something else
	drifted    Status = "drifted"    // it passes, and also on today's input, which is another
	refrozen   Status = "refrozen"   // an update wrote its new input, and nothing else
)

// treeBreak stands between the trees of a rule's text, which may have no full stops yet.
const treeBreak = " // "

// caseRun is one run of a case.
type caseRun struct {
	got   Record
	fired bool
	tie   string
	err   error
	// firings are those of the case's rule, or all of the pipeline's.
	firings []*record.Firing
	// offers are the pipeline's suggestions.
	offers []offer
	// tree is what the pipeline does to a given parse whose text stays.
	tree  []string
	after *graph.Graph
	usage rewrite.Usage
}

// try runs a case. A rule's case must have its input.
func (s *Suite) try(u *Unit, c *Case) caseRun {
	if u.Rule == nil {
		return s.tryWhole(c)
	}
	stage := &s.pipeline.Chain.Stages[u.stage]
	if stage.Builtin != nil {
		o, _, _ := c.options() // only the block can be at fault, and the input has it already
		simplifier, err := s.simplifier(simplify.Options{Profile: o.Profile, Method: o.Method})
		if err != nil {
			return caseRun{err: err}
		}
		stage = &simplifier.Chain().Stages[u.stage]
	}
	return tryRule(s.runner, stage, u.Rule.Name, c.input)
}

func tryRule(runner *incremental.Runner, stage *rewrite.Stage, name string, input *graph.Graph) (t caseRun) {
	rules := stage.Rules()
	rule := rules[slices.IndexFunc(rules, func(r *resolve.Rule) bool { return r.Name == name })]
	isolated, err := runner.Isolate(stage, rule, input)
	t = caseRun{after: isolated.Graph, firings: isolated.Firings, usage: isolated.Usage, err: err}
	if err != nil {
		return t
	}
	for _, f := range t.firings {
		switch f.Status {
		case record.Tied:
			t.tie = f.Reason
		case record.Refused:
			t.fired = true
			t.got.Changes = append(t.got.Changes, refusal(f))
		case record.Doubted:
			t.fired = true
			t.got.Changes = append(t.got.Changes, "doubt "+strings.Join(f.Doubts, ", ")+", with no change to offer")
		case record.Applied:
			t.fired = true
			for _, name := range f.Doubts {
				t.got.Changes = append(t.got.Changes, "doubt "+name)
			}
			for _, e := range f.Edits {
				t.got.Changes = append(t.got.Changes, describe(e, input))
			}
		}
	}
	if t.fired && t.after != input {
		t.got.Text = treesOnOneLine(t.after)
	}
	return t
}

func treesOnOneLine(g *graph.Graph) string {
	var trees []string
	for _, words := range g.Trees() {
		trees = append(trees, g.LayOut(graph.NoBreak, words).OneLine())
	}
	return oneLine(strings.ReplaceAll(strings.Join(trees, treeBreak), treeBreak+graph.LineSign, " "+graph.LineSign))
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

func tryPipeline(simplifier *simplify.Simplifier, sentences []*simplify.Sentence, o rewrite.Options) caseRun {
	runner := simplifier.NewRunner(o)
	outcomes := make([]*rewrite.Outcome, len(sentences))
	for i, sentence := range sentences {
		outcomes[i] = simplifier.Run(runner, sentence)
	}
	return runOf(simplifier, sentences, outcomes)
}

// runOf sums up what the pipeline has made of a case's sentences.
func runOf(simplifier *simplify.Simplifier, sentences []*simplify.Sentence, outcomes []*rewrite.Outcome) (t caseRun) {
	var texts []string
	for i, sentence := range sentences {
		outcome := outcomes[i]
		if outcome.Err != nil {
			return caseRun{err: outcome.Err}
		}
		if len(outcome.Ties) > 0 {
			t.tie = outcome.Ties[0]
		}
		for _, veto := range outcome.Vetoes {
			t.firings = append(t.firings, veto.Firing)
		}
		done := simplifier.Conclude(sentence, outcome)
		t.addOffers(done)
		report := done.Report
		for _, change := range report.Changes {
			t.got.Changes = append(t.got.Changes, change.Kind)
		}
		if sentence.Input.Pos.Line > 0 {
			t.tree = treediff.Lines(done.TreeChanges())
		}
		t.fired = t.fired || report.Simplified != report.Original
		t.firings = append(t.firings, outcome.Firings...)
		texts = append(texts, report.OneLine())
	}
	if t.fired {
		t.got.Text = oneLine(strings.Join(texts, " "))
	} else if t.tree != nil {
		t.fired = true
		t.got.Changes = t.tree
	}
	return t
}

// records reports whether a case has that record. The order of a pipeline's changes means nothing.
func (c *Case) records(got Record) bool {
	want := c.Want
	if c.Kind != Fires {
		want.Changes = slices.Sorted(slices.Values(want.Changes))
		got.Changes = slices.Sorted(slices.Values(got.Changes))
	}
	return cmp.Equal(want, got)
}

// statusOf compares a run with what a case wants.
func (c *Case) statusOf(t caseRun) Status {
	switch {
	case t.err != nil || t.tie != "":
		return Broken
	case c.Kind.positive() && !t.fired:
		return Missing
	case !c.Kind.positive() && t.fired:
		return Unwanted
	case !t.fired || c.records(t.got):
		return Passed
	case c.Want.Text == "" && c.Want.Changes == nil && c.Want.Suggestions == nil:
		return Unrecorded
	}
	return Wrong
}

// check runs a case. It also returns the case as it was run, which has a new input if it needed one or if that was asked for.
func (s *Suite) check(u *Unit, c *Case, o Options) (Result, *Case) {
	result, tried := s.checkRule(u, c, o.Reparse)
	if u.Rule == nil || result.Status == Broken || c.Result == untested {
		return result, tried
	}
	isNew := !c.isFrozen()
	if result.Status == Missing || result.Status == Unwanted {
		if c.Result != "" && !isNew {
			s.showResult(u, c, &result)
		}
		if tried == c && !c.isByHand() && s.isRightToday(u, c) {
			result.Notes = append(result.Notes, "it is right on what the earlier stages make today; --reparse freezes that")
		}
	} else if c.Result != "" || isNew || o.Reparse && o.Update && !c.isByHand() {
		s.checkResult(u, c, isNew, &result)
	}
	return result, tried
}

// checkRule is check without the result of a rule's whole operation.
func (s *Suite) checkRule(u *Unit, c *Case, reparse bool) (Result, *Case) {
	result := Result{Golden: u.Name, File: c.Pos.File, Line: c.Pos.Line, Kind: c.Kind, Sentence: c.Sentence, Want: c.Want, Given: c.given()}
	lacksInput := u.Rule != nil && !c.isFrozen()
	canRefreeze := u.Rule != nil && !c.isByHand()
	tried := c
	if lacksInput || reparse && canRefreeze {
		fresh, err := s.refrozen(u, c)
		if err != nil {
			result.Status = Broken
			result.Notes = []string{err.Error()}
			return result, c
		}
		tried = fresh
	}
	run := s.try(u, tried)
	result.Got = run.got
	result.Status = c.statusOf(run)
	if lacksInput && (result.Status == Passed || result.Status == Wrong) {
		result.Status = Unrecorded
	}
	result.Notes = s.reasons(u, tried, run, result.Status)
	if tried != c && (result.Status == Missing || result.Status == Unwanted) {
		result.Input = tried.rows
	}
	return result, tried
}

// isRightToday reports whether a rule fires, or does not, as its case wants, on a fresh input.
func (s *Suite) isRightToday(u *Unit, c *Case) bool {
	fresh, err := s.refrozen(u, c)
	return err == nil && s.try(u, fresh).fired == c.Kind.positive()
}

// reasons says why a run failed.
func (s *Suite) reasons(u *Unit, c *Case, t caseRun, status Status) (notes []string) {
	switch {
	case t.err != nil:
		return []string{t.err.Error()}
	case t.tie != "":
		return []string{t.tie}
	case status != Missing && status != Unwanted:
		return nil
	}
	for _, f := range t.firings {
		opens := f.Change != nil && f.Change.Rule == f.Rule
		switch {
		case status == Missing && f.Status != record.Applied && f.Status != record.Same, status == Missing && u.Rule != nil:
			notes = append(notes, fmt.Sprintf("%s matches %s, but %s", f.Rule.Name, bindings(f.Bindings), f.Reason))
		case status == Unwanted && (u.Rule != nil || opens && f.Status == record.Applied):
			notes = append(notes, fmt.Sprintf("%s (%s) matches %s", f.Rule.Name, f.Rule.Source(), bindings(f.Bindings)))
		}
	}
	if u.Rule == nil || notes != nil {
		return notes
	}
	if miss := s.pipeline.Chain.Stages[u.stage].Closest(u.Rule, c.input, t.after); miss != nil && len(miss.Failures) > 0 {
		if len(miss.Bindings) > 0 {
			notes = append(notes, "the closest match has "+bindings(miss.Bindings))
		}
		lead := "it fails at"
		for f := &miss.Failures[0]; f != nil; f = f.Cause {
			notes = append(notes, fmt.Sprintf("%s `%s`: %s", lead, strings.Join(strings.Fields(f.Test), " "), f))
			lead = "because of"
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
