package golden

import (
	"cmp"
	"slices"
	"strings"

	"example.org/llano/engine/rewrite"
)

// A rule's case may also hold the result of the whole operation: what all the stages make of its raw
// sentence. These two stand in place of a text.
const (
	unchanged = "(unchanged)"
	untested  = "(untested)"
)

func (c *Case) testsResult() bool { return c.Result != "" && c.Result != untested }

// resultOf returns a run of the whole pipeline as a case records it.
func (s *Suite) resultOf(u *Unit, t caseRun) string {
	return cmp.Or(t.got.Text, strings.Join(t.tree, "\n"), unchanged) + s.offersOf(u, t)
}

// problem returns why a run is broken, or "".
func (t caseRun) problem() string {
	if t.err != nil {
		return t.err.Error()
	}
	return t.tie
}

// tryWhole takes a case's raw sentence through all the stages.
func (s *Suite) tryWhole(c *Case) caseRun {
	simplifier, sentences, err := s.analyse(c)
	if err != nil {
		return caseRun{err: err}
	}
	return tryPipeline(simplifier, sentences, rewrite.Options{Cover: s.cover, Suggest: true}).seenBy(c)
}

// checkResult adds the whole operation to the result of a rule's case that has done as its kind says.
// isNew says that the case's old result, if it has one, is that of another sentence.
func (s *Suite) checkResult(u *Unit, c *Case, isNew bool, result *Result) {
	run := s.tryWhole(c)
	if problem := run.problem(); problem != "" {
		result.Status = Broken
		result.Notes = []string{"in the whole pipeline, " + problem}
		return
	}
	result.Final = s.resultOf(u, run)
	if isNew || c.Result == "" {
		return
	}
	result.WantFinal = c.Result
	if result.Final == c.Result {
		return
	}
	// An update would record any other difference. These two mean that the operation is lost.
	result.Status = Wrong
	if today, tried := s.checkToday(u, c); today.Status == Missing || today.Status == Unwanted {
		result.Status = today.Status
		result.Notes = slices.Concat([]string{"the frozen input passes, but today's parse and earlier stages give another, on which it fails"}, today.Notes)
		result.Input = tried.rows
	} else if result.Final == unchanged && c.Kind == Fires {
		result.Status = Missing
		result.Notes = append(s.reasons(new(Unit), c, run, Missing), `the rule fires, but the text no longer changes; if that is meant, write "result: `+unchanged+`"`)
	}
}

// showResult adds the whole operation to the result of a case that has failed anyway.
func (s *Suite) showResult(u *Unit, c *Case, result *Result) {
	run := s.tryWhole(c)
	if run.err != nil {
		return
	}
	result.WantFinal = c.Result
	result.Final = s.resultOf(u, run)
	if result.Final == c.Result {
		result.Notes = append(result.Notes, sameResult)
	}
}

const sameResult = "the result of the whole pipeline is the same"

// checkToday runs a rule's case on the input that its stage gets today. It also returns the case with that input.
func (s *Suite) checkToday(u *Unit, c *Case) (Result, *Case) {
	if c.isByHand() {
		return Result{Status: Passed}, c
	}
	return s.checkRule(u, c, true)
}

// checkDrift compares the frozen input of a case that passes with today's. If they differ, the case has
// drifted or, if the rule then does something else, it is stale.
func (s *Suite) checkDrift(u *Unit, c *Case) []Result {
	today, tried := s.checkToday(u, c)
	if today.Status == Passed {
		if sameRows(tried.rows, c.rows) {
			return nil
		}
		return []Result{{Status: drifted}}
	}
	lead := map[Status]string{
		Missing:  "on today's input the rule does not fire",
		Unwanted: "on today's input the rule fires",
		Broken:   "today's input cannot be tested",
	}
	today.Notes = slices.Insert(today.Notes, 0, cmp.Or(lead[today.Status], "on today's input the rule does something else"))
	if today.Status == Missing || today.Status == Broken {
		today.Got = today.Want // there is no difference to show
	}
	today.Status = Stale
	today.Input = nil
	if c.testsResult() {
		today.Notes = append(today.Notes, sameResult)
	} else if run := s.tryWhole(c); run.err == nil {
		today.Final = s.resultOf(u, run)
	}
	return []Result{today}
}
