package markdown

import (
	"slices"
	"strings"
	"unicode"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/document/webpage"
)

// Write writes what comes from another format.
func Write(nodes []passage.Node) string {
	return passage.Layout{Paragraph: writeParagraph, Table: writeTable, BetweenLists: listEnd + "\n\n"}.Write(nodes)
}

func writeParagraph(p passage.Paragraph) string {
	switch {
	case p.Shape.Code:
		fence := "```"
		for strings.Contains(p.Plain(), fence) {
			fence += "`"
		}
		return fence + "\n" + p.Plain() + "\n" + fence
	case p.Shape.Kind == prose.Heading && p.Shape.Level > 0:
		return strings.Repeat("#", min(p.Shape.Level, 6)) + " " + writeWords(p, "<br>")
	}
	return writeWords(p, forcedBreak+"\n")
}

// writeWords writes a paragraph's content, with a spelling for its new lines.
func writeWords(p passage.Paragraph, lineEnd string) string {
	// Tildes cannot enclose punctuation that touches a word.
	strike := passage.Style{Open: "~~", Close: "~~"}
	if slices.ContainsFunc(p.Steps, func(s passage.Step) bool {
		return passage.LookOf(s.Styles).Struck && strings.ContainsFunc(s.Text, func(r rune) bool { return !passage.InWord(r) && !unicode.IsSpace(r) })
	}) {
		strike = passage.Style{Open: "<del>", Close: "</del>"}
	}
	spans := passage.Surviving(p.Restyle(func(look passage.Look) []*passage.Style { return styles(look, strike) }))
	for i, span := range spans {
		if span.Picture != nil {
			spans[i].Raw = "![" + escape(span.Picture.Description) + "](" + escapeAddress(span.Picture.Address()) + ")"
		}
	}
	return Spell(passage.WithLineEnds(spans, lineEnd))
}

// writeTable repeats a merged cell in each row and column that it covers, so that each has its value.
func writeTable(table passage.Table) string {
	columns := len(table.Rows[0])
	var lines []string
	for _, row := range table.Rows {
		line := "|"
		for _, cell := range row {
			var paragraphs []string
			for _, p := range passage.Flat(cell.Content) {
				paragraphs = append(paragraphs, writeWords(p, "<br>"))
			}
			line += " " + strings.Join(paragraphs, "<br>") + " |"
		}
		lines = append(lines, line)
	}
	if slices.ContainsFunc(table.Rows[0], func(cell *passage.TableCell) bool { return !cell.Header && cell.Content != nil }) {
		lines = slices.Insert(lines, 0, "|"+strings.Repeat(" |", columns))
	}
	return strings.Join(slices.Insert(lines, 1, "|"+strings.Repeat("---|", columns)), "\n") + "\n"
}

var escapeAddress = strings.NewReplacer(" ", "%20", "(", "%28", ")", "%29", "<", "%3C", ">", "%3E", `\`, "%5C", "|", "%7C", "\n", "", "\r", "").Replace

func styles(look passage.Look, strike passage.Style) (nested []*passage.Style) {
	if look.Link != "" {
		nested = append(nested, &passage.Style{Open: "[", Close: "](" + escapeAddress(look.Link) + ")"})
	}
	if look.Bold {
		nested = append(nested, &passage.Style{Open: "**", Close: "**"})
	}
	if look.Italic {
		nested = append(nested, &passage.Style{Open: "*", Close: "*"})
	}
	if look.Struck {
		nested = append(nested, &strike)
	}
	return append(nested, webpage.ScriptStyles(look)...)
}

var emphasiser = passage.Nesting(func(look passage.Look) []*passage.Style { return styles(look, passage.Style{}) })
