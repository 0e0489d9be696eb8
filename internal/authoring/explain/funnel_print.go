package explain

import (
	"fmt"
	"strings"

	"example.org/llano/internal/base/diag"
)

var leads = map[Sort]string{Guard: "refused only by ", Doubt: "suggested, for a doubt of "}

// Funnel prints how many matches each condition and each later rule stops, with examples.
func (p Printer) Funnel(f *Funnel) {
	p.heading(fmt.Sprintf("%s (%s)", f.Rule, f.Source), fmt.Sprintf("%d of %d sentences reach its leftside", f.Reached, f.Sentences))
	if f.Unfinished > 0 {
		p.heading("warning", fmt.Sprintf("sentences left out, since a stage failed or the budget ran out: %d", f.Unfinished))
	}
	fmt.Fprintln(p.Out)
	p.stop(&Stop{Matches: f.Matches, Name: "match the leftside"}, "")
	var idle []*Stop
	for _, condition := range f.Conditions {
		if condition.Matches > 0 {
			p.stop(condition, strings.Repeat("  ", condition.Depth+1)+"fail only ")
		} else if condition.Depth == 0 {
			idle = append(idle, condition)
		}
	}
	if f.Several > 0 {
		p.stop(&Stop{Matches: f.Several, Name: "fail several conditions"}, "  ")
	}
	p.stop(&Stop{Matches: f.Passed, Name: "meet all conditions"}, "")
	for _, stop := range f.Later {
		p.stop(stop, "  "+leads[stop.Sort])
	}
	p.stop(f.Applied, "")
	if len(idle) > 0 {
		fmt.Fprintln(p.Out)
		p.heading("conditions that alone stop nothing", "")
	}
	for _, condition := range idle {
		p.line(1, "%s (%s)", condition.Name, condition.Source)
	}
	if len(f.IdleGuards) > 0 {
		fmt.Fprintln(p.Out)
		p.heading("later guards that alone stop nothing", strings.Join(f.IdleGuards, ", "))
	}
}

func (p Printer) stop(stop *Stop, lead string) {
	line := lead + stop.Name
	if stop.Source != "" {
		line += " (" + stop.Source + ")"
	}
	if known := stop.Known(); known != "" {
		line += ": " + known
	}
	fmt.Fprintf(p.Out, "%s  %s\n", p.Heading(fmt.Sprintf("%7d", stop.Matches)), diag.Printable(line))
	const exampleIndent = 7
	for _, example := range stop.Examples {
		p.line(exampleIndent+stop.Depth, "%s: %s", example.Address, example.Original)
		p.line(exampleIndent+stop.Depth+1, "%s", strings.TrimSuffix(example.Bindings+"; "+example.Reason, "; "))
	}
}

// Known words what verdicts say of a stop, or is "".
func (s *Stop) Known() string {
	switch {
	case s.Right+s.Wrong == 0:
		return ""
	case s.Sort == "" || s.Sort == Doubt:
		return fmt.Sprintf("%d judged right, %d wrong", s.Right, s.Wrong)
	}
	return fmt.Sprintf("known to stop %d right, %d wrong", s.Right, s.Wrong)
}
