package draw

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/diag"
)

// The directions in which a line leaves a cell. Their sum is an index of joints.
const (
	up = 1 << iota
	down
	left
	right
)

var joints = []rune(" ╵╷│╴╯╮┤╶╰╭├─┴┬┼")

// Tree draws one line for each word, in word order, with the branches on the left. A new word is
// marked + and a changed one *, and highlight is given the text of their lines.
func (p Picture) Tree(highlight func(string) string) string {
	words := p.words()
	branches := p.branches()
	rows := make([][]string, len(words))
	widths := make([]int, 4)
	for i := range words {
		rows[i] = p.cells(i, &words[i])
		for k := range widths {
			widths[k] = max(widths[k], utf8.RuneCountInString(rows[i][k]))
		}
	}
	var out strings.Builder
	for i, row := range rows {
		mark := ' '
		if words[i].isNew {
			mark = '+'
		} else if words[i].marked() || words[i].reattached {
			mark = '*'
		}
		line := fmt.Sprintf(" %c%*d ", mark, len(fmt.Sprint(len(rows))), i+1)
		for k, width := range widths {
			line += fmt.Sprintf("%-*s  ", width, row[k])
		}
		line = strings.TrimRight(line+row[len(widths)], " ")
		if mark != ' ' {
			line = highlight(line)
		}
		out.WriteString(branches[i] + line + "\n")
	}
	return out.String()
}

func (p Picture) cells(i int, w *word) []string {
	rest := slices.DeleteFunc(slices.Clone(w.attributes), func(a string) bool {
		return strings.HasPrefix(a, "lemma=") || strings.HasPrefix(a, "upos=") || strings.HasPrefix(a, "xpos=") && !slices.Contains(w.changed, a)
	})
	cells := []string{w.name(), w.Label, w.Lemma, w.UPOS, strings.Join(append(rest, p.outgoing(i)...), " ")}
	for k := range cells {
		cells[k] = diag.Printable(cells[k])
	}
	return cells
}

// branches draws the start of each line. Each governor has a bar, to the right of its own governor's.
func (p Picture) branches() []string {
	g := p.Graph
	var columns [][]byte
	cell := func(column, row int) *byte {
		for column >= len(columns) {
			columns = append(columns, make([]byte, len(g.Nodes)))
		}
		return &columns[column][row]
	}
	starts := make([]int, len(g.Nodes)) // the column in which each word's branch starts
	var place func(head, column int)
	place = func(head, column int) {
		first, last := head, head
		for i := g.Nodes[head].FirstDependent(); i != graph.None; i = g.Nodes[i].NextSibling() {
			first = min(first, i)
			last = max(last, i)
		}
		if first == last {
			return
		}
		for column < len(columns) && slices.Max(columns[column][first:last+1]) != 0 {
			column++
		}
		for row := first; row < last; row++ {
			*cell(column, row) |= down
			*cell(column, row+1) |= up
		}
		*cell(column, head) |= left | right
		for i := g.Nodes[head].FirstDependent(); i != graph.None; i = g.Nodes[i].NextSibling() {
			*cell(column, i) |= right
			starts[i] = column + 1
			place(i, column+1)
		}
	}
	for i := range g.Nodes {
		if g.Nodes[i].Head == graph.None {
			place(i, 0)
		}
	}
	lines := make([]string, len(g.Nodes))
	for row := range lines {
		line := []rune{' '}
		if starts[row] == 0 {
			line[0] = '─'
		}
		for column := range columns {
			joint := columns[column][row]
			filler := ' '
			if joint == 0 && column >= starts[row] {
				joint = left | right
			}
			if column+1 >= starts[row] {
				filler = '─'
			}
			line = append(line, joints[joint], filler)
		}
		lines[row] = string(line)
	}
	return lines
}
