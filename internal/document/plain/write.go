package plain

import (
	"strings"

	"example.org/llano/internal/document/passage"
)

// Write writes what comes from another format. A table's row is a line, with tabs between its cells.
func Write(nodes []passage.Node) string {
	return passage.Layout{Paragraph: passage.Paragraph.Plain, Table: writeTable}.Write(nodes)
}

// writeTable repeats a merged cell in each row and column that it covers, so that each has its value.
func writeTable(table passage.Table) string {
	var text strings.Builder
	for _, row := range table.Rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = onOneLine(cell.Content)
		}
		text.WriteString(strings.Join(cells, "\t") + "\n")
	}
	return text.String()
}

func onOneLine(content []passage.Node) string {
	var text strings.Builder
	separator := ""
	for _, paragraph := range passage.Flat(content) {
		for line := range strings.FieldsFuncSeq(paragraph.Plain(), func(r rune) bool { return r == '\n' || r == '\t' }) {
			text.WriteString(separator + line)
			if separator = "; "; passage.EndsSentence(line) {
				separator = " "
			}
		}
	}
	return text.String()
}

// Rewrite returns the source of a passage after some steps.
func Rewrite(p *passage.Passage, steps []passage.Step) string {
	spell := func(spans []passage.Span) string {
		return passage.Spell(spans, func(text string) string { return text })
	}
	return passage.Lines{Spell: spell}.Rewrite(p, steps)
}
