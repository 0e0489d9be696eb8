package golden

import (
	"fmt"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
	"github.com/fatih/color"

	"example.org/llano/internal/authoring/worddiff"
	"example.org/llano/internal/base/diag"
)

// Report is what a run found.
type Report struct {
	// OK says that something ran, and nothing failed.
	OK       bool `json:"ok"`
	Passed   int  `json:"passed"`
	Failed   int  `json:"failed"`
	Recorded int  `json:"recorded"`
	// Refrozen counts the cases to which an update gave a new input, and nothing else.
	Refrozen int `json:"refrozen,omitempty"`
	// Drifted counts the passed cases whose frozen input is not today's, though the rule does the same on both.
	Drifted int `json:"drifted,omitempty"`
	// Inherited counts the parent's cases that the grammar leaves as they are.
	Inherited int `json:"inherited,omitempty"`
	// Results are the cases that failed or were recorded.
	Results []Result `json:"results"`
	// Notices are the cases that are stale or changed. They are no failures.
	Notices []Result `json:"notices,omitempty"`
}

func newReport() Report { return Report{Results: []Result{}} }

// Result is how a case fared, or a fault of its file, which has no kind and no sentence.
type Result struct {
	Status   Status `json:"status"`
	Golden   string `json:"golden"`
	File     string `json:"file"`
	Line     int    `json:"line"`
	Kind     Kind   `json:"kind,omitempty"`
	Sentence string `json:"sentence,omitempty"`
	Want     Record `json:"want,omitzero"`
	Got      Record `json:"got,omitzero"`
	// Notes say why it failed, and Input holds the rows that it failed on if the file does not.
	Notes []string `json:"notes,omitempty"`
	Input []string `json:"input,omitempty"`
	// Final is what the whole pipeline makes of a rule's sentence, and WantFinal what it made before. Either may be "(unchanged)".
	Final     string `json:"final,omitempty"`
	WantFinal string `json:"want_final,omitempty"`
	// Given is what else the case says, for a tool that opens it.
	Given Given `json:"-"`
}

func (r *Report) add(results ...Result) {
	for _, result := range results {
		switch result.Status {
		case Passed:
			r.Passed++
		case drifted:
			r.Drifted++
		case refrozen:
			r.Refrozen++
		case Stale, Changed:
			r.Notices = append(r.Notices, result)
		case Recorded:
			r.Recorded++
			r.Results = append(r.Results, result)
		default:
			r.Failed++
			r.Results = append(r.Results, result)
		}
	}
	r.conclude()
}

func (r *Report) conclude() { r.OK = r.Failed == 0 && !r.isEmpty() }

func (r Report) isEmpty() bool {
	return r.Passed+r.Refrozen+r.Inherited+len(r.Results)+len(r.Notices) == 0
}

// Show describes the notices and the results, at most limit of each or all if it is 0, and ends with the summary.
func (r Report) Show(limit int) string {
	var out strings.Builder
	for _, list := range [][]Result{r.Notices, r.Results} {
		for i, result := range list {
			if i == limit && limit > 0 {
				fmt.Fprintf(&out, "and %d more, which llano test shows\n", len(list)-limit)
				break
			}
			fmt.Fprintln(&out, result)
		}
	}
	return out.String() + r.remarks() + r.Summary() + "\n"
}

// remarks has a line on the frozen inputs that are not today's, and one on the parent's goldens.
func (r Report) remarks() string {
	var out strings.Builder
	if stale := r.count(Stale); stale+r.Drifted > 0 {
		const line = "frozen inputs that are not today's: %d, of which %d stale; --reparse tests today's, and with --update freezes them\n"
		fmt.Fprintf(&out, line, stale+r.Drifted, stale)
	}
	if changed := r.count(Changed); changed+r.Inherited > 0 {
		fmt.Fprintf(&out, "the parent's goldens: %d changed, %d the same\n", changed, r.Inherited)
	}
	return out.String()
}

func (r Report) count(status Status) (n int) {
	for _, notice := range r.Notices {
		if notice.Status == status {
			n++
		}
	}
	return n
}

// Summary counts the results in one line.
func (r Report) Summary() string {
	if r.isEmpty() {
		return color.RedString("FAIL") + ": no goldens ran"
	}
	line := fmt.Sprintf("%d passed", r.Passed)
	if stale := r.count(Stale); stale > 0 {
		line += color.YellowString(" (%d stale)", stale)
	}
	if r.Recorded > 0 {
		line += fmt.Sprintf(", %d recorded", r.Recorded)
	}
	if r.Refrozen > 0 {
		line += fmt.Sprintf(", %d frozen again with the same result", r.Refrozen)
	}
	if r.OK {
		return color.GreenString("ok") + ": " + line
	}
	line = fmt.Sprintf("%s: %d failed, %s", color.RedString("FAIL"), r.Failed, line)
	if slices.ContainsFunc(r.Results, func(r Result) bool { return r.Status == Unrecorded || r.Status == Wrong }) {
		line += "; if the new results are right, llano test --update records them"
	}
	return line
}

// FinalText returns the text that Final stands for.
func (r Result) FinalText() string { return r.spelled(r.Final) }

// WantFinalText returns the text that WantFinal stands for.
func (r Result) WantFinalText() string { return r.spelled(r.WantFinal) }

func (r Result) spelled(result string) string {
	return strings.Replace(result, unchanged, r.Sentence, 1)
}

// describeFinal shows what the whole pipeline gives, as a difference if it gave something else before.
func (r Result) describeFinal() string {
	if r.WantFinal == "" && r.Final == unchanged && r.Kind == Fires {
		return "  the whole pipeline gives: " + unchanged + "; if it should change, llano explain says which stage stops it"
	}
	if strings.Contains(r.WantFinal+r.Final, "\n") {
		isLineEnd := func(c rune) bool { return c == '\n' }
		lines := differingLines("result", strings.FieldsFunc(r.WantFinal, isLineEnd), strings.FieldsFunc(r.Final, isLineEnd))
		return strings.Join(lines, "\n")
	}
	if r.WantFinal == "" {
		return "  the whole pipeline gives: " + diag.Printable(r.FinalText())
	}
	return "  result: " + worddiff.Show(r.WantFinalText(), r.FinalText())
}

// String describes a result in a few lines.
func (r Result) String() string {
	paint := color.RedString
	switch r.Status {
	case Recorded:
		paint = color.GreenString
	case Stale, Changed:
		paint = color.YellowString
	}
	place := diag.Pos{File: r.File, Line: r.Line}
	lines := []string{fmt.Sprintf("%s: %s %s", diag.Printable(place.String()), paint("%s:", r.Status), diag.Printable(r.Golden))}
	say := func(format string, text string) { lines = append(lines, fmt.Sprintf(format, diag.Printable(text))) }
	if r.Sentence != "" {
		say("  %s", string(r.Kind)+": "+r.Sentence)
	}
	if r.Status != Missing && r.Status != Broken {
		lines = append(lines, differingLines("change", r.Want.Changes, r.Got.Changes)...)
		lines = append(lines, differingLines("suggestion", r.Want.Suggestions, r.Got.Suggestions)...)
		if r.Want.Text != "" && r.Want.Text != r.Got.Text {
			lines = append(lines, "    text: "+worddiff.Show(r.Want.Text, r.Got.Text))
		} else if r.Want.Text != r.Got.Text && r.Got.Text != r.Sentence {
			say(color.GreenString("  + text: %s", "%s"), r.Got.Text)
		}
	}
	if r.Final != r.WantFinal {
		lines = append(lines, r.describeFinal())
	}
	for _, note := range r.Notes {
		say("  %s", note)
	}
	for _, row := range r.Input {
		say("    %s", row)
	}
	return strings.Join(lines, "\n") + "\n"
}

// differingLines shows the lines with some key that only one of two records has.
func differingLines(key string, want, got []string) (lines []string) {
	for _, d := range lcs.DiffLines(want, got) {
		for _, value := range want[d.Start:d.End] {
			lines = append(lines, color.RedString("  - %s: %s", key, diag.Printable(value)))
		}
		for _, value := range got[d.ReplStart:d.ReplEnd] {
			lines = append(lines, color.GreenString("  + %s: %s", key, diag.Printable(value)))
		}
	}
	return lines
}
