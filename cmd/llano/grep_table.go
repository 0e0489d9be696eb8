package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"example.org/llano/internal/base/diag"
)

// maxColumns is how many values of the second key get a column. The rarer ones share one.
const maxColumns = 20

// printTable prints counts with a row for each first value and a column for each second one, the commonest first.
func printTable(w io.Writer, groups []*hitGroup) error {
	rowTotals, columnTotals := map[string]int{}, map[string]int{}
	counts := map[string]map[string]int{}
	for _, group := range groups {
		row, column := group.By[0], strings.Join(group.By[1:], " ")
		rowTotals[row] += group.Count
		columnTotals[column] += group.Count
		if counts[row] == nil {
			counts[row] = map[string]int{}
		}
		counts[row][column] += group.Count
	}
	columns := commonestFirst(columnTotals)
	hasOthers := len(columns) > maxColumns
	columns = columns[:min(len(columns), maxColumns)]

	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	printRow := func(name string, counts map[string]int) {
		shown, total := 0, 0
		for _, count := range counts {
			total += count
		}
		fmt.Fprintf(table, "%s\t", name)
		for _, column := range columns {
			shown += counts[column]
			fmt.Fprintf(table, "%d\t", counts[column])
		}
		if hasOthers {
			fmt.Fprintf(table, "%d\t", total-shown)
		}
		fmt.Fprintf(table, "%d\t\n", total)
	}
	for _, column := range columns {
		fmt.Fprintf(table, "\t%s", cellOf(column))
	}
	if hasOthers {
		fmt.Fprint(table, "\t(others)")
	}
	fmt.Fprint(table, "\t(all)\t\n")
	for _, row := range commonestFirst(rowTotals) {
		printRow(cellOf(row), counts[row])
	}
	printRow("(all)", columnTotals)
	return table.Flush()
}

func commonestFirst(counts map[string]int) []string {
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
}

// cellOf shows a value in a table of counts, with _ for an absent one.
func cellOf(value string) string {
	return cmp.Or(diag.Printable(strings.ReplaceAll(value, "\t", " ")), "_")
}
