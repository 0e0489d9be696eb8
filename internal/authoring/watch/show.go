package watch

import (
	"fmt"
	"strings"

	"github.com/fatih/color"

	"example.org/llano/internal/authoring/worddiff"
	"example.org/llano/internal/base/diag"
)

// Show writes the changed sentences under their rules, at most limit for each or all if it is 0,
// and then the other rules whose counts moved.
func (d Difference) Show(limit int) string {
	var out strings.Builder
	limited := d.Limited(limit)
	for _, rule := range limited.Rules {
		if rule.Changed == 0 {
			continue
		}
		fmt.Fprintf(&out, "%s: %s\n", rule.heading(), count(rule.Changed, "changed sentence"))
		for _, s := range rule.Sentences {
			s.show(&out)
		}
		if more := rule.Changed - len(rule.Sentences); more > 0 {
			fmt.Fprintf(&out, "  and %d more\n", more)
		}
	}
	for _, rule := range d.Rules {
		if rule.Changed == 0 && rule.Fired != rule.FiredBefore {
			fmt.Fprintln(&out, rule.heading())
		}
	}
	for _, rule := range limited.Rules {
		rule.showMissing(&out)
	}
	for _, warning := range limited.Warnings {
		fmt.Fprintf(&out, "%s %s\n", color.YellowString("warning:"), diag.Printable(warning))
	}
	fmt.Fprintf(&out, "corpus: %d changed, ", d.Changed)
	if !d.OnlyTrees() {
		fmt.Fprintf(&out, "%d simplified, ", d.Simplified)
	}
	if d.Reannotated > 0 {
		fmt.Fprintf(&out, "%d reannotated, ", d.Reannotated)
	}
	fmt.Fprintf(&out, "of %s", count(d.Sentences, "sentence"))
	if len(d.Warnings) > 0 {
		fmt.Fprintf(&out, "; %s", count(len(d.Warnings), "warning"))
	}
	if d.Missing > 0 {
		fmt.Fprintf(&out, "; %s", count(d.Missing, "new missing value"))
	}
	if d.Verdicts != nil {
		fmt.Fprintf(&out, "\nverdicts: %s", d.Verdicts)
	}
	if d.Gold != nil {
		fmt.Fprintf(&out, "\ngold: %s", d.Gold)
	}
	return out.String() + "\n"
}

// OnlyTrees reports whether the new grammar changes trees and no text.
func (d Difference) OnlyTrees() bool { return d.Simplified == 0 && d.Reannotated > 0 }

func (r RuleDifference) showMissing(out *strings.Builder) {
	if r.Missing == 0 {
		return
	}
	fmt.Fprintf(out, "%s %s (%s) matches, but lacks a value %s\n", color.YellowString("warning:"), diag.Printable(r.Rule), diag.Printable(r.Source), count(r.Missing, "time"))
	for _, missing := range r.MissingValues {
		fmt.Fprintf(out, "  %s  %s\n", diag.Printable(missing.Address), OneLine(missing.Reason))
	}
}

func (r RuleDifference) heading() string {
	heading := color.New(color.Bold).Sprint(diag.Printable(r.Rule))
	if r.Source != "" {
		heading += " (" + diag.Printable(r.Source) + ")"
	}
	heading += " fires " + count(r.Fired, "time")
	if r.Fired != r.FiredBefore {
		heading += fmt.Sprintf(" (%+d)", r.Fired-r.FiredBefore)
	}
	return heading
}

func (s ChangedSentence) show(out *strings.Builder) {
	fmt.Fprintf(out, "  %s  %s\n", diag.Printable(s.Address), OneLine(s.Original))
	if s.Before != s.After {
		fmt.Fprintf(out, "      ~  %s\n", worddiff.Show(s.Before, s.After))
		fmt.Fprintf(out, "      =  %s\n", OneLine(s.After))
	}
	if s.VerdictBefore != "" {
		fmt.Fprintf(out, "      !  the old result was judged %s\n", s.VerdictBefore)
	}
	if s.VerdictAfter != "" {
		fmt.Fprintf(out, "      !  the new result is judged %s\n", s.VerdictAfter)
	}
	for _, line := range s.Tree {
		fmt.Fprintf(out, "      *  %s\n", OneLine(line))
	}
	if s.Gold != nil {
		fmt.Fprintf(out, "      !  %s\n", s.Gold)
		for _, line := range s.Gold.NewErrors {
			fmt.Fprintf(out, "      %s\n", color.RedString("!  the gold wants %s", OneLine(line)))
		}
	}
	for _, text := range s.SuggestionsBefore {
		fmt.Fprintf(out, "      %s\n", color.RedString("-  suggests %s", OneLine(text)))
	}
	for _, text := range s.SuggestionsAfter {
		fmt.Fprintf(out, "      %s\n", color.GreenString("+  suggests %s", OneLine(text)))
	}
	for _, flag := range s.FlagsBefore {
		fmt.Fprintf(out, "      %s\n", color.RedString("-  flag %s", OneLine(flag)))
	}
	for _, flag := range s.FlagsAfter {
		fmt.Fprintf(out, "      %s\n", color.GreenString("+  flag %s", OneLine(flag)))
	}
}

// OneLine makes a corpus's text fit for one line of a terminal.
func OneLine(text string) string { return diag.Printable(strings.Join(strings.Fields(text), " ")) }

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
