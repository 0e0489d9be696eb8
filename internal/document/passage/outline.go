package passage

import (
	"slices"
	"strconv"
	"strings"

	"example.org/llano/internal/document/prose"
)

// Node is a part of a document that a format writes afresh: a Paragraph, a List or a Table.
type Node interface{ node() }

func (Paragraph) node() {}
func (List) node()      {}
func (Table) node()     {}

// List has bullets, or numbers that count up from Start. Every format can write those.
// An item with any other label, such as "b)", is a paragraph that starts with it.
type List struct {
	Numbered bool
	Start    int
	Items    [][]Node
	// IsNew keeps a list that was made of a sentence apart from one that the document had.
	IsNew bool
}

// Label returns that of an item.
func (l List) Label(item int) string {
	if l.Numbered {
		return strconv.Itoa(l.Start+item) + "."
	}
	return "-"
}

// Table has rows of equal length. A merged cell is at each place that it covers.
type Table struct{ Rows [][]*TableCell }

// TableCell is a cell with its content. Its place counts only the rows and columns in which some cell starts.
type TableCell struct {
	Cell
	Content []Node
}

// Outline gathers paragraphs into lists and tables.
func Outline(paragraphs []Paragraph) (nodes []Node, err error) {
	for len(paragraphs) > 0 {
		table := paragraphs[0].Shape.Cell.Table
		n := countWhile(paragraphs, func(p Paragraph) bool { return p.Shape.Cell.Table == table })
		part, err := tableOf(paragraphs[:n])
		if err != nil {
			return nil, err
		}
		nodes = append(nodes, part...)
		paragraphs = paragraphs[n:]
	}
	return nodes, nil
}

func countWhile(paragraphs []Paragraph, holds func(Paragraph) bool) int {
	n := 0
	for n < len(paragraphs) && holds(paragraphs[n]) {
		n++
	}
	return n
}

// listsOf gathers the items among paragraphs into lists.
func listsOf(paragraphs []Paragraph) (nodes []Node) {
	for len(paragraphs) > 0 {
		first := paragraphs[0]
		paragraphs = paragraphs[1:]
		list, isItem := listFor(first.Shape)
		list.IsNew = first.Starts == prose.NewItem
		if !isItem {
			nodes = append(nodes, first.Labelled())
			continue
		}
		n := countWhile(paragraphs, func(p Paragraph) bool {
			return p.Shape.Kind == prose.ListItem && (p.Shape.Depth > first.Shape.Depth || p.Shape.Depth == first.Shape.Depth && p.Shape.Label == "")
		})
		first.Shape.Label = ""
		item := append([]Node{first.Labelled()}, listsOf(paragraphs[:n])...)
		paragraphs = paragraphs[n:]
		if last := len(nodes) - 1; last >= 0 {
			if open, ok := nodes[last].(List); ok && open.Label(len(open.Items)) == list.Label(0) && open.IsNew == list.IsNew {
				list, nodes = open, nodes[:last]
			}
		}
		list.Items = append(list.Items, item)
		nodes = append(nodes, list)
	}
	return nodes
}

// listFor returns the empty list that an item would start.
func listFor(shape Shape) (list List, isItem bool) {
	const largest = 999_999_999 // that Markdown allows
	if shape.Kind != prose.ListItem {
		return List{}, false
	}
	if shape.Label == Bullet {
		return List{}, true
	}
	start, err := strconv.Atoi(strings.TrimSuffix(shape.Label, "."))
	list = List{Numbered: true, Start: start}
	return list, err == nil && start >= 0 && start <= largest && list.Label(0) == shape.Label
}

// tableOf lays out the paragraphs of one table. Those of a single column, or of no table, need none.
func tableOf(paragraphs []Paragraph) ([]Node, error) {
	var rows, columns []int
	for _, p := range paragraphs {
		rows = append(rows, p.Shape.Cell.Row)
		columns = append(columns, p.Shape.Cell.Column)
	}
	rows, columns = slices.Compact(slices.Sorted(slices.Values(rows))), slices.Compact(slices.Sorted(slices.Values(columns)))
	if len(columns) == 1 {
		return listsOf(paragraphs), nil
	}
	if len(rows)*len(columns) > MostSpans {
		return nil, ErrTooLarge
	}
	table := Table{Rows: make([][]*TableCell, len(rows))}
	for i := range table.Rows {
		table.Rows[i] = make([]*TableCell, len(columns))
	}
	for len(paragraphs) > 0 {
		place := paragraphs[0].Shape.Cell
		n := countWhile(paragraphs, func(p Paragraph) bool { return p.Shape.Cell == place })
		cell := &TableCell{Cell: Cell{Header: place.Header}, Content: listsOf(paragraphs[:n])}
		cell.Row, cell.Rows = covered(rows, place.Row, place.Rows)
		cell.Column, cell.Columns = covered(columns, place.Column, place.Columns)
		table.put(cell)
		paragraphs = paragraphs[n:]
	}
	for i, row := range table.Rows {
		for j := range row {
			if row[j] == nil {
				row[j] = &TableCell{Cell: Cell{Row: i, Column: j, Rows: 1, Columns: 1}}
			}
		}
	}
	return []Node{table}, nil
}

// covered finds a stretch of rows or columns among those that are used.
func covered(used []int, first, count int) (start, n int) {
	start, _ = slices.BinarySearch(used, first)
	end, _ := slices.BinarySearch(used, first+max(1, count))
	return start, end - start
}

func (t Table) put(cell *TableCell) {
	if other := t.Rows[cell.Row][cell.Column]; other != nil { // the cells overlap
		other.Content = append(other.Content, cell.Content...)
		return
	}
	for _, row := range t.Rows[cell.Row:][:cell.Rows] {
		for j := cell.Column; j < cell.Column+cell.Columns; j++ {
			if row[j] == nil {
				row[j] = cell
			}
		}
	}
}

// Flat returns the paragraphs of a cell with their labels typed, for a format whose cells hold no lists.
func Flat(nodes []Node) (paragraphs []Paragraph) {
	for _, node := range nodes {
		switch node := node.(type) {
		case Paragraph:
			paragraphs = append(paragraphs, node)
		case List:
			for i, item := range node.Items {
				content := Flat(item)
				content[0].Shape.Label = node.Label(i)
				content[0] = content[0].Labelled()
				paragraphs = append(paragraphs, content...)
			}
		}
	}
	return paragraphs
}

// Layout writes nodes as plain text and Markdown do: a blank line between them, and a list's content indented under its label.
type Layout struct {
	Paragraph func(Paragraph) string
	Table     func(Table) string
	// BetweenLists keeps a list from running on from the one before it.
	BetweenLists string
}

// Write returns the text of nodes, with the end of the last line.
func (l Layout) Write(nodes []Node) string { return l.write(nodes, false) }

func (l Layout) write(nodes []Node, inItem bool) string {
	var text strings.Builder
	var previous List
	for i, node := range nodes {
		list, isList := node.(List)
		// In Markdown only a bullet or a 1 can start a list with no blank line before it.
		if tight := inItem && i == 1 && isList && (!list.Numbered || list.Start == 1); i > 0 && !tight {
			text.WriteString("\n")
		}
		if isList && previous.Items != nil && list.Numbered == previous.Numbered {
			text.WriteString(l.BetweenLists)
		}
		previous = list
		switch node := node.(type) {
		case Paragraph:
			text.WriteString(l.Paragraph(node) + "\n")
		case Table:
			text.WriteString(l.Table(node))
		case List:
			for k, item := range node.Items {
				text.WriteString(hang(node.Label(k)+" ", l.write(item, true)))
			}
		}
	}
	return text.String()
}

// hang puts a label before lines, and indents the later ones under the first.
func hang(label, lines string) string {
	var text strings.Builder
	for line := range strings.Lines(lines) {
		if text.Len() == 0 {
			text.WriteString(label)
		} else if line != "\n" {
			text.WriteString(strings.Repeat(" ", len(label)))
		}
		text.WriteString(line)
	}
	return text.String()
}
