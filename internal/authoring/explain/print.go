package explain

import (
	"fmt"
	"io"
	"strings"

	"example.org/llano/engine/record"
	"example.org/llano/internal/authoring/draw"
	"example.org/llano/internal/base/diag"
)

// Printer writes accounts and verdicts for a terminal.
type Printer struct {
	Out io.Writer
	// Heading and Changed style the headings and the changed words.
	Heading, Changed func(string) string
}

func (p Printer) line(indent int, format string, args ...any) {
	text := strings.Join(strings.Fields(fmt.Sprintf(format, args...)), " ")
	fmt.Fprintf(p.Out, "%s%s\n", strings.Repeat("  ", indent), diag.Printable(text))
}

func (p Printer) heading(title, text string) {
	fmt.Fprintln(p.Out, strings.TrimSpace(p.Heading(title+":")+" "+diag.Printable(strings.Join(strings.Fields(text), " "))))
}

func (p Printer) tree(picture draw.Picture) {
	for line := range strings.Lines(picture.Tree(p.Changed)) {
		fmt.Fprint(p.Out, "  ", line)
	}
}

// Account prints the input's tree, the matches of each stage, and the tree after each that changed it.
func (p Printer) Account(a Account) {
	p.heading("input", a.Original)
	p.tree(a.Input)
	var idle []string
	printIdle := func() {
		if len(idle) > 0 {
			fmt.Fprintln(p.Out)
			p.heading(strings.Join(idle, ", "), "no match")
		}
		idle = nil
	}
	for _, step := range a.Steps {
		name := step.Stage
		if step.Pass > 1 {
			name += fmt.Sprintf(" (pass %d)", step.Pass)
		}
		if len(step.Matches) == 0 {
			idle = append(idle, name)
			continue
		}
		printIdle()
		fmt.Fprintln(p.Out)
		p.heading(name, step.Text)
		p.matches(step.Matches)
		if step.Changed {
			p.tree(step.Picture)
		}
	}
	printIdle()
	fmt.Fprintln(p.Out)
	if len(a.TakenBack) > 0 {
		p.heading("taken back", "")
		p.matches(a.TakenBack)
	}
	for _, warning := range a.Warnings {
		p.heading("warning", warning)
	}
	p.heading("result", a.Simplified)
	for _, d := range a.Doubted {
		fmt.Fprintln(p.Out)
		if d.NotOffered != "" {
			p.heading(d.ID+" is not offered", d.NotOffered)
		} else {
			p.heading("suggestion "+d.ID, d.Suggestion)
		}
		p.matches([]Match{d.Match})
	}
	if len(a.Doubted) > 0 {
		p.line(0, "--accept ID follows a suggestion through the stages")
	}
	p.nearest(a.Nearest)
}

func (p Printer) nearest(misses []Verdict) {
	if len(misses) == 0 {
		return
	}
	fmt.Fprintln(p.Out)
	p.heading("nearest to firing", "")
	for _, v := range misses {
		p.line(1, "%s (%s): %s", v.Rule, v.Source, strings.Join(v.Closest, ", "))
		p.line(2, "%s", v.Summary)
	}
}

func (p Printer) matches(matches []Match) {
	for _, m := range matches {
		change := ""
		if m.OpenedBy != "" {
			change = fmt.Sprintf(", in the %s change of %s", m.Kind, m.OpenedBy)
		} else if m.Kind != "" {
			change = ", kind " + m.Kind
		}
		p.line(1, "%s (%s%s): %s", m.Rule, m.Source, change, strings.Join(m.Bindings, ", "))
		if m.Status != record.Applied {
			p.line(2, "not applied: %s", m.Reason)
		}
		for _, edit := range m.OwnEdits() {
			p.line(2, "%s", edit)
		}
		for _, action := range m.Actions {
			p.line(2, "by the action %s (%s):", action.Name, action.Source)
			for _, edit := range action.Edits {
				p.line(3, "%s", edit)
			}
		}
	}
}

// Verdict prints the tree that a rule saw, and why it did or did not fire.
func (p Printer) Verdict(v Verdict) {
	p.heading("input of "+v.Stage, v.Seen.Graph.String())
	p.tree(v.Seen)
	fmt.Fprintln(p.Out)
	p.heading(fmt.Sprintf("%s (%s)", v.Rule, v.Source), v.Summary)
	p.matches(v.Matches)
	if len(v.Closest) > 0 {
		p.line(1, "closest match: %s", strings.Join(v.Closest, ", "))
	}
	for i := range v.Failures {
		lead := "fails:"
		depth := 1
		for f := &v.Failures[i]; f != nil; f = f.Cause {
			p.line(depth, "%s %s", lead, f.Test)
			p.line(depth+1, "%s, %s", f.Found, f.Source)
			lead = "because of:"
			depth++
		}
		for f := &v.Failures[i]; f != nil; f = f.Cause {
			for _, other := range f.Others {
				p.line(2, "an alternative fails at: %s", other.Test)
				p.line(3, "%s, %s", other.Root().Found, other.Root().Source)
			}
		}
	}
}
