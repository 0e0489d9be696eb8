package document

import (
	"io"
	"path/filepath"
	"strings"

	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/document/docx"
	"example.org/llano/internal/document/markdown"
	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/plain"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/document/webpage"
)

// converter writes a document in another format. It writes nothing until it knows that the format can show all of it.
type converter struct {
	w          io.Writer
	d          *Document
	target     Target
	display    display
	paragraphs []passage.Paragraph
	glossary   glossary
}

func (d *Document) newConverter(w io.Writer, target Target) *converter {
	shown := display{name: d.Name, format: target.Format, report: target.Report}
	shown.images = &images{files: target.Images, byAddress: map[string]*passage.Image{}}
	return &converter{w: w, d: d, target: target, display: shown}
}

func (c *converter) add(u unit) error {
	c.glossary.add(u, c.target)
	for p, results := range u.each {
		if p.Vanishes(results) && !c.target.TrackChanges {
			continue
		}
		paragraph, err := c.display.show(p, c.steps(p, results))
		if err != nil {
			return err
		}
		if len(paragraph.Steps) > 0 {
			c.paragraphs = append(c.paragraphs, paragraph.Split()...)
		}
	}
	return nil
}

// steps returns those that the new format shows.
func (c *converter) steps(p *passage.Passage, results []prose.Result) []passage.Step {
	switch {
	case c.target.Format != DOCX:
		return passage.Kept(p.Result(results))
	case c.target.TrackChanges:
		return p.CommentedSteps(results)
	}
	return passage.Kept(passage.Surviving(p.CommentedSteps(results)))
}

func (c *converter) finish() error {
	nodes, err := passage.Outline(append(c.paragraphs, c.glossary.paragraphs()...))
	if err != nil {
		return diag.Errorf(diag.Pos{File: c.d.Name}, "%v", err)
	}
	if c.target.Format == DOCX {
		return docx.New(c.w, nodes, c.target.Language, c.target.wordOutput())
	}
	body := c.d.writeBody(c.target.Format, nodes)
	if c.target.Format == HTML {
		body = c.d.newPage(body, c.target)
	}
	_, err = io.WriteString(c.w, body)
	return err
}

// writeBody writes text, Markdown or the body of a page.
func (d *Document) writeBody(format Format, nodes []passage.Node) string {
	switch format {
	case Markdown:
		return markdown.Write(nodes)
	case HTML:
		return d.page.Write(nodes)
	}
	return plain.Write(nodes)
}

func (d *Document) newPage(body string, target Target) string {
	if body == "" {
		return ""
	}
	name := filepath.Base(d.Name)
	return webpage.Page(strings.TrimSuffix(name, filepath.Ext(name)), target.Language, body)
}

// newMarkdownPage converts Markdown to HTML by rendering it, which keeps its HTML too.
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
