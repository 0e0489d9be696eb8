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
	// Results leaves out the cases that passed.
	Results []Result `json:"results"`
}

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
	// Final is what the whole pipeline makes of a rule's sentence that has just been recorded.
	Final string `json:"final,omitempty"`
}

func (r *Report) add(results ...Result) {
	for _, result := range results {
		switch result.Status {
		case Passed:
			r.Passed++
			continue
		case Recorded:
			r.Recorded++
		default:
			r.Failed++
		}
		r.Results = append(r.Results, result)
	}
	r.OK = r.Failed == 0 && r.Passed+r.Recorded > 0
}

// Show describes the results, at most limit of them or all if it is 0, and ends with the summary.
func (r Report) Show(limit int) string {
	var out strings.Builder
	for i, result := range r.Results {
		if i == limit && limit > 0 {
			fmt.Fprintf(&out, "and %d more, which llano test shows\n", len(r.Results)-limit)
			break
		}
		fmt.Fprintln(&out, result)
	}
	return out.String() + r.Summary() + "\n"
}

// Summary counts the results in one line.
func (r Report) Summary() string {
	if r.Passed+r.Recorded+r.Failed == 0 {
		return color.RedString("FAIL") + ": no goldens ran"
	}
	line := fmt.Sprintf("%d passed", r.Passed)
	if r.Recorded > 0 {
		line += fmt.Sprintf(", %d recorded", r.Recorded)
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

// String describes a result in a few lines.
func (r Result) String() string {
	paint := color.RedString
	if r.Status == Recorded {
		paint = color.GreenString
	}
	place := diag.Pos{File: r.File, Line: r.Line}
	lines := []string{fmt.Sprintf("%s: %s %s", diag.Printable(place.String()), paint("%s:", r.Status), diag.Printable(r.Golden))}
	say := func(format string, text string) { lines = append(lines, fmt.Sprintf(format, diag.Printable(text))) }
	if r.Sentence != "" {
		say("  %s", string(r.Kind)+": "+r.Sentence)
	}
	if r.Status != Missing && r.Status != Broken {
		for _, d := range lcs.DiffLines(r.Want.Changes, r.Got.Changes) {
			for _, change := range r.Want.Changes[d.Start:d.End] {
				say(color.RedString("  - change: %s", "%s"), change)
			}
			for _, change := range r.Got.Changes[d.ReplStart:d.ReplEnd] {
				say(color.GreenString("  + change: %s", "%s"), change)
			}
		}
		if r.Want.Text != "" && r.Want.Text != r.Got.Text {
			lines = append(lines, "    text: "+worddiff.Show(r.Want.Text, r.Got.Text))
		} else if r.Want.Text != r.Got.Text && r.Got.Text != r.Sentence {
			say(color.GreenString("  + text: %s", "%s"), r.Got.Text)
		}
	}
	if r.Final != "" {
		say("  the whole pipeline gives: %s", r.Final)
	}
	for _, note := range r.Notes {
		say("  %s", note)
	}
	for _, row := range r.Input {
		say("    %s", row)
	}
	return strings.Join(lines, "\n") + "\n"
}
