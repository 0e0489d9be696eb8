package verdicts

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"example.org/llano/internal/base/diag"
)

// Show writes a table for each grouping, and then the totals.
func (r Report) Show(groupings ...Grouping) string {
	var out strings.Builder
	r.show(&out, cmp.Or(r.Of, "changes"), groupings)
	if r.Suggestions != nil {
		out.WriteString("\n")
		r.Suggestions.show(&out, "suggestions", groupings)
	}
	var judges []string
	for _, judge := range slices.Sorted(maps.Keys(r.Judges)) {
		judges = append(judges, fmt.Sprintf("%s (%d)", diag.Printable(judge), r.Judges[judge]))
	}
	if judges != nil {
		fmt.Fprintf(&out, "judged by %s\n", strings.Join(judges, ", "))
	}
	if r.Disputed > 0 {
		fmt.Fprintf(&out, "cases on which judges differ: %d; the latest verdict counts\n", r.Disputed)
	}
	return out.String()
}

func (t Tallies) show(out *strings.Builder, what string, groupings []Grouping) {
	criteria := slices.Sorted(maps.Keys(t.Criteria))
	for _, by := range groupings {
		if tallies := t.By(by); len(tallies) > 0 {
			showTable(out, by, tallies, criteria)
		}
	}
	fmt.Fprintf(out, "%s: %s", what, t.Count)
	if t.Precision != nil {
		fmt.Fprintf(out, "; precision %s", t.ShowPrecision())
	}
	out.WriteString("\n")
	for _, name := range criteria {
		share := t.Criteria[name]
		fmt.Fprintf(out, "  %s: %d of %d, %s\n", name, share.Yes, share.Yes+share.No, percent(share.Share, share.Interval))
	}
}

func showTable(out *strings.Builder, by Grouping, tallies []Tally, criteria []string) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	heading := []string{"right", "wrong", "unjudged", "precision (95%)"}
	if tallies[0].Alone != nil {
		heading = append(heading, "alone")
	}
	fmt.Fprintf(table, "%s\t  %s\n", strings.Join(append(heading, criteria...), "\t"), by)
	for _, t := range tallies {
		fmt.Fprintf(table, "%d\t%d\t%d\t%s\t", t.Right, t.Wrong, t.Unjudged, t.ShowPrecision())
		if t.Alone != nil {
			fmt.Fprintf(table, "%s\t", fraction(t.Alone.Right, t.Alone.Wrong))
		}
		for _, name := range criteria {
			fmt.Fprintf(table, "%s\t", fraction(t.Criteria[name].Yes, t.Criteria[name].No))
		}
		fmt.Fprintf(table, "  %s\n", diag.Printable(t.Name))
	}
	_ = table.Flush() // a Builder never fails
	out.WriteString("\n")
}

func fraction(yes, no int) string {
	if yes+no == 0 {
		return "-"
	}
	return fmt.Sprintf("%d/%d", yes, yes+no)
}

// ShowPrecision writes it with its interval, as in "90.0% (59.6–98.2)".
func (t Tally) ShowPrecision() string {
	if t.Precision == nil {
		return "-"
	}
	return percent(*t.Precision, *t.Interval)
}

func percent(share float64, interval [2]float64) string {
	return fmt.Sprintf("%.1f%% (%.1f–%.1f)", 100*share, 100*interval[0], 100*interval[1])
}

func (c Count) String() string {
	return fmt.Sprintf("%d right, %d wrong, %d unjudged", c.Right, c.Wrong, c.Unjudged)
}

// String says what has moved, as in "lost 2 right, lost 9 wrong, 14 new", and then the totals.
func (m Movement) String() string {
	text := fmt.Sprintf("lost %d right, lost %d wrong, %d new", m.Lost.Right, m.Lost.Wrong, m.Gained.Unjudged)
	if m.Gained.Right > 0 {
		text += fmt.Sprintf(", gained %d right", m.Gained.Right)
	}
	if m.Gained.Wrong > 0 {
		text += fmt.Sprintf(", gained %d wrong", m.Gained.Wrong)
	}
	return text + "; now " + m.Now.String()
}
