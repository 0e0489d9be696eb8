package document

import (
	"io"
	"path/filepath"
	"regexp"
	"strings"

	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/document/docx"
	"example.org/llano/internal/document/markdown"
	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/webpage"
)

// converter writes a document in another format, which keeps its text, headings, lists, emphasis and links.
type converter struct {
	w          io.Writer
	d          *Document
	target     Target
	paragraphs []passage.Paragraph
	glossary   glossary
}

func (c *converter) add(u unit) error {
	c.glossary.add(u, c.target)
	for p, results := range u.each {
		paragraph := passage.Paragraph{Shape: p.Shape}
		if c.target.TrackChanges && p.Changed(results) {
			paragraph.Steps = p.Steps(results)
		} else {
			paragraph.Steps = passage.Kept(p.Result(results))
		}
		paragraph.Trim()
		for i := 0; i < len(paragraph.Steps) && (c.d.Format == Text || c.d.Format == JSONL); i++ {
			paragraph.Steps[i].Text = wrap.ReplaceAllString(paragraph.Steps[i].Text, " ")
		}
		if len(paragraph.Steps) > 0 {
			c.paragraphs = append(c.paragraphs, paragraph)
		}
	}
	return nil
}

// wrap is the end of a line inside a paragraph of plain text.
var wrap = regexp.MustCompile(`[ \t]*[\r\n]\s*`)

func (c *converter) finish() error {
	if from := c.d.Format; c.target.Report != nil && c.target.Format != Text && from != Text && from != JSONL {
		c.target.Report(diag.Diagnostic{Pos: diag.Pos{File: c.d.Name}, Warning: true,
			Message: "a change of format keeps text, headings, lists, emphasis and links, but not images, the layout of tables or other styles"})
	}
	paragraphs := append(c.paragraphs, c.glossary.paragraphs()...)
	if c.target.Format == DOCX {
		return docx.New(c.w, paragraphs, c.target.Language, c.target.revisionDate())
	}
	body := c.d.writeBody(c.target.Format, paragraphs)
	if c.target.Format == HTML {
		body = c.d.newPage(body, c.target)
	}
	_, err := io.WriteString(c.w, body)
	return err
}

// writeBody writes paragraphs as text, Markdown or the body of a page.
func (d *Document) writeBody(format Format, paragraphs []passage.Paragraph) string {
	switch format {
	case Markdown:
		return markdown.Write(paragraphs)
	case HTML:
		return d.page.Write(paragraphs)
	}
	return passage.Join(paragraphs, passage.Paragraph.Plain)
}

func (d *Document) newPage(body string, target Target) string {
	if body == "" {
		return ""
	}
	name := filepath.Base(d.Name)
	return webpage.Page(strings.TrimSuffix(name, filepath.Ext(name)), target.Language, body)
}

// newMarkdownPage converts Markdown to HTML, which alone among conversions loses nothing.
func (d *Document) newMarkdownPage(w io.Writer, target Target) sink {
	var simplified, body strings.Builder
	return finisher{&rewriter{w: &simplified, d: d, target: target}, func() error {
		if err := markdown.HTML(&body, simplified.String()); err != nil {
			return err
		}
		_, err := io.WriteString(w, d.newPage(body.String(), target))
		return err
	}}
}
