package watch

import (
	"cmp"
	"errors"
	"slices"

	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/record"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/simplify"
)

// unexplained stands for the cause of a difference that no rule made, such as a new parse.
var unexplained = &record.Firing{Stage: "pipeline", Rule: &resolve.Rule{Name: "input"}}

// causeOf returns a firing of the rule that made two results of a sentence part ways.
func causeOf(stages []rewrite.Stage, old, now *simplify.Sentence) *record.Firing {
	if f := cmp.Or(failure(now, old), failure(old, now)); f != nil {
		return f
	}
	a := applied(old)
	b := applied(now)
	if old.Outcome == nil {
		// Against the input, every firing is new. The one that opened the first change says most.
		if i := slices.IndexFunc(b, func(f *record.Firing) bool {
			return f.Change != nil && len(now.Report.Changes) > 0 && f.Change.Kind == now.Report.Changes[0].Kind
		}); i >= 0 {
			return b[i]
		}
		if i := slices.IndexFunc(b, func(f *record.Firing) bool { return slices.ContainsFunc(f.Edits, isFlag) }); i >= 0 {
			return b[i]
		}
	}
	place := func(f *record.Firing) int {
		return slices.IndexFunc(stages, func(s rewrite.Stage) bool { return s.Name == f.Stage })
	}
	gone := firstOnlyIn(a, b)
	come := firstOnlyIn(b, a)
	switch {
	case gone == len(a) && come == len(b):
		return unexplained
	case come < len(b) && (gone == len(a) || cmp.Or(come-gone, place(b[come])-place(a[gone])) <= 0):
		return cmp.Or(vetoOf(old, b[come]), b[come])
	default:
		return cmp.Or(vetoOf(now, a[gone]), a[gone])
	}
}

// doubtBehind returns the firing that made a suggestion of a change which gives one of some texts, or nil.
func doubtBehind(s *simplify.Sentence, texts []string) *record.Firing {
	for _, suggestion := range s.Report.Suggestions {
		for _, doubt := range s.Outcome.Doubts {
			if slices.Contains(texts, suggestion.Simplified) && s.ID(doubt.Change.Identity).String() == suggestion.ID {
				return doubt.Firing
			}
		}
	}
	return nil
}

func isFlag(e record.Edit) bool { return e.Op == record.Flag }

// failure stands for the rule at which a sentence failed, with the stage that the other result or its own trace gives it.
func failure(s, other *simplify.Sentence) *record.Firing {
	var fault *record.Fault
	if s.Outcome == nil || !errors.As(s.Outcome.Err, &fault) {
		return nil
	}
	for _, f := range slices.Concat(s.Outcome.Firings, applied(other)) {
		if f.Rule.Name == fault.Rule.Name {
			return f
		}
	}
	return &record.Firing{Stage: unexplained.Stage, Rule: fault.Rule}
}

// firstOnlyIn returns the index of the first firing that has no like among the others, or their number.
func firstOnlyIn(firings, others []*record.Firing) int {
	for i, f := range firings {
		if !slices.ContainsFunc(others, func(other *record.Firing) bool {
			return f == other || f.Stage == other.Stage && f.Rule.Name == other.Rule.Name && slices.EqualFunc(f.Edits, other.Edits, sameEdit)
		}) {
			return i
		}
	}
	return len(firings)
}

func sameEdit(a, b record.Edit) bool {
	return a.String() == b.String() && slices.EqualFunc(a.Words, b.Words, func(v, w record.Word) bool { return v.Origin == w.Origin })
}

// vetoOf returns the firing that, in one result, took back or doubted the change to which a firing of the other belongs.
func vetoOf(s *simplify.Sentence, f *record.Firing) *record.Firing {
	if s.Outcome != nil && f.Change != nil {
		for _, veto := range slices.Concat(s.Outcome.Vetoes, s.Outcome.Doubts) {
			if veto.Change.Key == f.Change.Key {
				return veto.Firing
			}
		}
	}
	return nil
}
