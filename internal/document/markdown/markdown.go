// Package markdown finds the prose of a Markdown file, and writes it back with the rest untouched.
package markdown

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	extended "github.com/yuin/goldmark/extension/ast"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// Read returns the passages of a Markdown text.
func Read(source string) []*passage.Passage {
	data := parseable(source)
	root, consumed := parse(data)
	b := passage.Builder{Source: source}
	at := 0
	for _, node := range leaves(root) {
		lines := node.Lines()
		start, end := lines.At(0).Start, lines.At(lines.Len()-1).Stop
		if start < at || end < start {
			continue
		}
		shape := shapeOf(node)
		spans := passage.Verbatim(string(lines.Value(data)))
		if !shape.Code {
			r := inlineReader{source: source, consumed: consumed, at: start}
			// Should the tree and the source ever disagree, the paragraph is left alone.
			if r.children(node, nil, end); passage.Spell(r.spans, escape) == source[start:end] {
				spans = r.spans
			}
		}
		b.Add(start, end, shape, spans)
		at = end
	}
	return b.Finish(len(source))
}

var frontMatter = regexp.MustCompile(`(?s)\A(?:---[ \t\r]*\n(?:#[^\n]*\n|\s)*[\pL_"][^\n]*:.*?\n(?:---|\.\.\.)|\+\+\+[ \t\r]*\n.*?\n\+\+\+)[ \t\r]*(?:\n|\z)`)

// parseable returns source with the same offsets, but without what goldmark misreads: bare CRs and front matter.
func parseable(source string) []byte {
	data := []byte(source)
	for i, c := range data {
		if c == '\r' && !strings.HasPrefix(source[i:], "\r\n") {
			data[i] = '\n'
		}
	}
	copy(data, bytes.Repeat([]byte{'\n'}, len(frontMatter.Find(data))))
	return data
}

// leaves returns the blocks that hold text, in the source's order, which is not the tree's for footnotes.
func leaves(root ast.Node) (nodes []ast.Node) {
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // this walker never fails
		switch node.(type) {
		case *ast.Paragraph, *ast.TextBlock, *ast.Heading, *extended.TableCell, *ast.CodeBlock, *ast.FencedCodeBlock, *ast.HTMLBlock:
			if entering && node.Lines().Len() > 0 {
				nodes = append(nodes, node)
			}
			return ast.WalkSkipChildren, nil
		}
		return ast.WalkContinue, nil
	})
	slices.SortFunc(nodes, func(a, b ast.Node) int { return a.Lines().At(0).Start - b.Lines().At(0).Start })
	return nodes
}

func shapeOf(node ast.Node) passage.Shape {
	if heading, ok := node.(*ast.Heading); ok {
		return passage.Shape{Kind: prose.Heading, Level: heading.Level}
	}
	if node.IsRaw() {
		return passage.Shape{Code: true}
	}
	switch parent := node.Parent().(type) {
	case *extended.TableHeader:
		return passage.Shape{Kind: prose.Heading}
	case *ast.ListItem:
		list, ok := parent.Parent().(*ast.List)
		return passage.Shape{Kind: prose.ListItem, Numbered: ok && list.IsOrdered()}
	}
	return passage.Shape{Kind: prose.Paragraph}
}
