package workbench

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"

	"example.org/llano/internal/authoring/verdicts"
	"example.org/llano/internal/authoring/worddiff"
	"example.org/llano/internal/web/pages"
)

// JudgeRequest asks for the next open case, after doing what a key says.
type JudgeRequest struct {
	// Only is a kind or a rule, or "". Sample is the size of one drawn evenly By some groups, or 0 for all cases.
	Only   string            `json:"only"`
	Sample int               `json:"sample"`
	By     verdicts.Grouping `json:"by"`
	// Skipped cases are not shown. Again is a case to show though it may have a verdict.
	Skipped []verdicts.ID `json:"skipped"`
	Again   verdicts.ID   `json:"again"`
	// Action is "right", "wrong" or "golden" for the case ID, or "".
	Action string      `json:"action"`
	ID     verdicts.ID `json:"id"`
	Reason string      `json:"reason"`
	Judge  string      `json:"judge"`
}

type judging struct {
	Message, Fault string
	// Case is nil if none is open.
	Case    *verdicts.Case
	Changes []worddiff.Piece
	Open    int
	Report  verdicts.Report
	By      verdicts.Grouping
}

// WriteJudge does a request's action, and writes the next case and the precision so far.
func (s *State) WriteJudge(ctx context.Context, w io.Writer, q JudgeRequest) error {
	j := judging{By: cmp.Or(q.By, verdicts.ByKind)}
	if s.Pipeline != nil {
		if err := s.judge(ctx, &j, q); err != nil {
			j.Fault = err.Error()
		}
	}
	return pages.Render(w, "judging", j)
}

func (s *State) judge(ctx context.Context, j *judging, q JudgeRequest) error {
	cases := s.Cases.Distinct()
	var actionErr error
	if q.Action != "" {
		j.Message, actionErr = s.act(ctx, cases, q)
	}
	// The state's own verdicts may be a moment older than the file.
	ledger, err := verdicts.Load(s.Pipeline)
	if err != nil {
		return err
	}
	cases = slices.DeleteFunc(cases, func(c verdicts.Case) bool { return q.Only != "" && !c.Has(q.Only) })
	cases = verdicts.Shuffle(cases, 0)
	if q.Sample > 0 {
		cases = verdicts.Sample(cases, q.Sample, j.By)
	}
	j.Report = ledger.Report(cases)
	if j.By == verdicts.ByKind && len(j.Report.By(j.By)) == 0 {
		j.By = verdicts.ByRule // a treebank's rules need no kinds
	}
	open := slices.DeleteFunc(ledger.Open(cases), func(c verdicts.Case) bool { return slices.Contains(q.Skipped, c.ID) })
	j.Open = len(open)
	j.Case = find(cases, q.Again)
	if j.Case == nil && len(open) > 0 {
		j.Case = &open[0]
	}
	if j.Case != nil {
		j.Changes = worddiff.Diff(j.Case.Original, j.Case.Simplified)
	}
	return actionErr
}

func find(cases []verdicts.Case, id verdicts.ID) *verdicts.Case {
	if i := slices.IndexFunc(cases, func(c verdicts.Case) bool { return c.ID == id }); i >= 0 {
		return &cases[i]
	}
	return nil
}

func (s *State) act(ctx context.Context, cases []verdicts.Case, q JudgeRequest) (message string, err error) {
	c := find(cases, q.ID)
	if c == nil {
		return "", errors.New("the grammar no longer gives that result, so nothing was saved")
	}
	if q.Action != "golden" {
		reason := verdicts.WithoutQuotations(q.Reason, c.Original, c.Simplified)
		v := verdicts.Verdict{ID: c.ID, Answer: verdicts.Answer(q.Action), Judge: cmp.Or(q.Judge, verdicts.Login()), Reason: reason}
		return c.Address + " is judged " + q.Action, verdicts.Add(s.Pipeline, v)
	}
	ledger, err := verdicts.Load(s.Pipeline)
	if err != nil {
		return "", err
	}
	answer := ledger.On(c.ID).Answer
	if answer == "" {
		return "", errors.New("give a verdict first")
	}
	return verdicts.AddGolden(ctx, s.Pipeline, *c, answer)
}
