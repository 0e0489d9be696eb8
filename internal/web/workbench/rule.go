package workbench

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strings"

	"example.org/llano/internal/authoring/explain"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/web/pages"
)

// ruleView is a rule's source with the verdict on it. With no sentence, the verdict has only its name and place.
type ruleView struct {
	explain.Verdict
	Lines  []line
	Golden *offer
}

// describeRule adds the rules and the source that a question names. The subject and the sentence may be nil.
func (s *State) describeRule(t *trace, found *subject, sentence *simplify.Sentence) {
	failed := map[diag.Pos]bool{}
	shown := s.sources.at(t.Source)
	if name := t.Rule[strings.LastIndexByte(t.Rule, '/')+1:]; name != "" {
		var err error
		t.Rules, err = s.rules(t, found, sentence, name, failed)
		if other := s.sources.named(name); err != nil && other != nil {
			shown = cmp.Or(shown, other)
		} else if err != nil {
			t.RuleFault = err.Error()
		}
	}
	if shown != nil {
		t.Declaration = s.sources.describe(shown, t.Source, failed)
	}
}

// rules gives a view of each rule of a name, and adds the lines of their failed tests to failed.
func (s *State) rules(t *trace, found *subject, sentence *simplify.Sentence, name string, failed map[diag.Pos]bool) ([]ruleView, error) {
	rules, stages, err := s.Pipeline.FindRule(name)
	if err != nil {
		return nil, err
	}
	var verdicts []explain.Verdict
	if sentence != nil {
		verdicts, _ = explain.Why(found.simplifier, sentence, name) // its error is that of FindRule
	}
	views := make([]ruleView, len(rules))
	for i, rule := range rules {
		view := &views[i]
		view.Verdict = explain.Verdict{Rule: name, Source: rule.Source()}
		if sentence != nil {
			view.Verdict = verdicts[i]
		}
		if sentence != nil && t.Frozen == "" {
			view.Golden = s.ruleOffer(found, s.Pipeline.Chain.Stages[stages[i]].Name+"/"+name)
		}
		for k := range view.Failures {
			noteFailure(&view.Failures[k], failed)
		}
		if own := s.sources.at(rule.Source()); own != nil {
			view.Lines = s.sources.lines(own, failed)
		}
	}
	return views, nil
}

func noteFailure(f *explain.Failure, lines map[diag.Pos]bool) {
	if f != nil {
		lines[diag.Pos{File: f.File, Line: f.Line}] = true
		noteFailure(f.Cause, lines)
		noteFailure(f.Forbidden, lines)
	}
}

// shownNearest is how many of the rules that came nearest are listed.
const shownNearest = 6

// WriteNearest writes the rules that came nearest to firing on a question's sentence.
func (s *State) WriteNearest(ctx context.Context, w io.Writer, q Question) error {
	var nearest []explain.Verdict
	found, sentence, err := s.answer(ctx, q)
	if err == nil {
		nearest, err = explain.Nearest(ctx, found.simplifier, sentence, shownNearest)
	}
	if ctx.Err() != nil && errors.Is(err, ctx.Err()) {
		return err
	}
	return pages.Render(w, "nearest", nearest) // the trace tells any other error
}
