package webpage

import (
	"fmt"
	"html"
	"strings"
	"unicode/utf8"

	"example.org/llano/internal/document/notation"
	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// Writer writes new text into one page. The zero value writes UTF-8.
type Writer struct{ entities bool }

// WriterFor returns the writer that suits a page's encoding.
func WriterFor(page string) Writer { return Writer{needsEntities(page)} }

var escapeMarkup = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "\n", "<br/>", "\r", "").Replace

func (w Writer) escape(text string) string { return w.encode(escapeMarkup(text)) }

// encode spells as entities the characters that the page's encoding may lack.
func (w Writer) encode(text string) string {
	if !w.entities {
		return text
	}
	var ascii strings.Builder
	for _, r := range text {
		if r < utf8.RuneSelf {
			ascii.WriteRune(r)
		} else {
			fmt.Fprintf(&ascii, "&#%d;", r)
		}
	}
	return ascii.String()
}

// Spell writes a paragraph's spans.
func (w Writer) Spell(spans []passage.Span) string { return passage.Spell(spans, w.escape) }

// Write writes what comes from another format.
func (w Writer) Write(nodes []passage.Node) string {
	var body strings.Builder
	for _, node := range nodes {
		switch node := node.(type) {
		case passage.Paragraph:
			body.WriteString(w.paragraph(node) + "\n")
		case passage.List:
			body.WriteString(w.list(node))
		case passage.Table:
			body.WriteString(w.table(node))
		}
	}
	return body.String()
}

func (w Writer) paragraph(p passage.Paragraph) string {
	switch {
	case p.Shape.Code:
		return "<pre>" + html.EscapeString(p.Plain()) + "</pre>"
	case p.Shape.Kind == prose.Heading && p.Shape.Level > 0:
		return fmt.Sprintf("<h%d>%s</h%[1]d>", min(p.Shape.Level, 6), w.words(p))
	}
	return "<p>" + w.words(p) + "</p>"
}

func (w Writer) words(p passage.Paragraph) string {
	spans := passage.Surviving(p.Restyle(styles))
	for i, span := range spans {
		if span.Picture != nil {
			spans[i].Raw = `<img src="` + html.EscapeString(span.Picture.Address()) + `" alt="` + html.EscapeString(span.Picture.Description) + `"/>`
		}
	}
	return w.Spell(spans)
}

// content writes that of an item or a cell, where a lone paragraph needs no tags.
func (w Writer) content(nodes []passage.Node) string {
	if len(nodes) == 1 {
		if p, ok := nodes[0].(passage.Paragraph); ok && !p.Shape.Code && p.Shape.Level == 0 {
			return w.words(p)
		}
	}
	return w.Write(nodes)
}

func (w Writer) list(list passage.List) string {
	tag, start := "ul", ""
	if list.Numbered {
		tag = "ol"
	}
	if list.Numbered && list.Start != 1 {
		start = fmt.Sprintf(` start="%d"`, list.Start)
	}
	var items strings.Builder
	for _, item := range list.Items {
		items.WriteString("<li>" + w.content(item) + "</li>\n")
	}
	return fmt.Sprintf("<%s%s>\n%s</%[1]s>\n", tag, start, items.String())
}

func (w Writer) table(table passage.Table) string {
	var rows strings.Builder
	for i, row := range table.Rows {
		rows.WriteString("<tr>")
		for j, cell := range row {
			if cell.Row != i || cell.Column != j {
				continue
			}
			tag, extent := "td", ""
			if cell.Header {
				tag = "th"
			}
			if cell.Rows > 1 {
				extent += fmt.Sprintf(` rowspan="%d"`, cell.Rows)
			}
			if cell.Columns > 1 {
				extent += fmt.Sprintf(` colspan="%d"`, cell.Columns)
			}
			fmt.Fprintf(&rows, "<%s%s>%s</%[1]s>", tag, extent, w.content(cell.Content))
		}
		rows.WriteString("</tr>\n")
	}
	return "<table>\n" + rows.String() + "</table>\n"
}

func styles(look passage.Look) (nested []*passage.Style) {
	if look.Link != "" {
		nested = append(nested, &passage.Style{Open: `<a href="` + html.EscapeString(look.Link) + `">`, Close: "</a>"})
	}
	if look.Bold {
		nested = append(nested, &passage.Style{Open: "<strong>", Close: "</strong>"})
	}
	if look.Italic {
		nested = append(nested, &passage.Style{Open: "<em>", Close: "</em>"})
	}
	if look.Struck {
		nested = append(nested, &passage.Style{Open: "<del>", Close: "</del>"})
	}
	return append(nested, ScriptStyles(look)...)
}

// ScriptStyles returns the tags that raise or lower text in a look.
func ScriptStyles(look passage.Look) []*passage.Style {
	switch look.Script {
	case notation.Superscript:
		return []*passage.Style{{Open: "<sup>", Close: "</sup>"}}
	case notation.Subscript:
		return []*passage.Style{{Open: "<sub>", Close: "</sub>"}}
	}
	return nil
}

// Page puts a body into a page of its own.
func Page(title, language, body string) string {
	return fmt.Sprintf(`<!DOCTYPE html>
<html lang="%s">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%s</title>
</head>
<body>
%s</body>
</html>
`, html.EscapeString(language), html.EscapeString(title), body)
}
