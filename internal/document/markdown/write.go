package markdown

import (
	"io"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// Write writes paragraphs that come from another format.
func Write(paragraphs []passage.Paragraph) string {
	return passage.Join(paragraphs, func(p passage.Paragraph) string {
		if p.Shape.Code {
			return "    " + strings.ReplaceAll(p.Plain(), "\n", "\n    ")
		}
		text := Spell(passage.Surviving(p.Restyle(styles)))
		if p.Shape.Kind == prose.Heading && p.Shape.Level > 0 {
			return strings.Repeat("#", min(p.Shape.Level, 6)) + " " + text
		}
		return text
	})
}

var escapeAddress = strings.NewReplacer(" ", "%20", "(", "%28", ")", "%29", "<", "%3C", ">", "%3E", `\`, "%5C").Replace

func styles(look passage.Look) (nested []*passage.Style) {
	if look.Link != "" {
		nested = append(nested, &passage.Style{Open: "[", Close: "](" + escapeAddress(look.Link) + ")"})
	}
	if look.Bold {
		nested = append(nested, &passage.Style{Open: "**", Close: "**"})
	}
	if look.Italic {
		nested = append(nested, &passage.Style{Open: "*", Close: "*"})
	}
	return nested
}

// HTML renders a Markdown text as the body of a page. HTML that the text holds is part of it, and passes through.
func HTML(w io.Writer, source string) error {
	return goldmark.New(
		goldmark.WithExtensions(extension.GFM, extension.Footnote),
		goldmark.WithRendererOptions(html.WithUnsafe()),
	).Convert(parseable(source), w)
}
