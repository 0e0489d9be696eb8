package webpage

import (
	"fmt"
	"html"
	"strings"
	"unicode/utf8"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// Writer writes new text into one page. The zero value writes UTF-8.
type Writer struct{ entities bool }

// WriterFor returns the writer that suits a page's encoding.
func WriterFor(page string) Writer { return Writer{needsEntities(page)} }

var escapeMarkup = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "\n", "<br/>", "\r", "").Replace

func (w Writer) escape(text string) string {
	if text = escapeMarkup(text); !w.entities {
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

// Write writes paragraphs that come from another format.
func (w Writer) Write(paragraphs []passage.Paragraph) string {
	var body strings.Builder
	for i, p := range paragraphs {
		tag, list, text := "p", "ul", w.Spell(passage.Surviving(p.Restyle(styles)))
		if p.Shape.Numbered {
			list = "ol"
		}
		switch {
		case p.Shape.Code:
			tag, text = "pre", html.EscapeString(p.Plain())
		case p.Shape.Kind == prose.Heading && p.Shape.Level > 0:
			tag = fmt.Sprint("h", min(p.Shape.Level, 6))
		case p.Shape.Kind == prose.ListItem:
			tag = "li"
		}
		if tag == "li" && (i == 0 || !passage.SameList(paragraphs[i-1], p)) {
			fmt.Fprintf(&body, "<%s>\n", list)
		}
		fmt.Fprintf(&body, "<%s>%s</%[1]s>\n", tag, text)
		if tag == "li" && (i+1 == len(paragraphs) || !passage.SameList(p, paragraphs[i+1])) {
			fmt.Fprintf(&body, "</%s>\n", list)
		}
	}
	return body.String()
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
	return nested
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
