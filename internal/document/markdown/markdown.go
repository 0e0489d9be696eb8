// Package markdown finds the prose of a Markdown file, and writes it back with the rest untouched.
package markdown

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	extended "github.com/yuin/goldmark/extension/ast"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/document/webpage"
)

type reader struct {
	passage.Builder
	data     []byte
	consumed extents
	html     webpage.Embedded
	// places gives the index of each item, row and cell among its siblings.
	places  map[ast.Node]int
	at      int
	lineEnd string
}

// Read returns the passages of a Markdown text.
func Read(source string) ([]*passage.Passage, error) {
	// Each line and each sign of markup may become a node of the tree, which is built whole.
	nodes := 0
	for _, sign := range "\n*_~[<|`" {
		nodes += strings.Count(source, string(sign))
	}
	if nodes > passage.MostSpans {
		return nil, passage.ErrTooLarge
	}
	r := reader{Builder: passage.Builder{Source: source, Emphasiser: emphasiser}, data: parseable(source), html: webpage.NewEmbedded(), places: map[ast.Node]int{}}
	r.lineEnd = passage.LineEndOf(source)
	var root ast.Node
	root, r.consumed = parse(r.data)
	for _, node := range leaves(root) {
		if err := r.leaf(node); err != nil {
			return nil, err
		}
	}
	return r.Finish(len(source))
}

var (
	ownAnchor = regexp.MustCompile(`\{[^}]*#[^}]+\}\s*$|<a\s[^>]*\b(?:id|name)=`)
	// Other files may link to a heading too, so all are locked, and not only those that this one names.
	linkTarget = &passage.Style{Lock: "links find a heading by its words; give it an ID such as {#plazos} to let it change"}
)

func (r *reader) leaf(node ast.Node) error {
	lines := node.Lines()
	start, end := lines.At(0).Start, lines.At(lines.Len()-1).Stop
	if start < r.at || end < start || r.IsFull() {
		return nil
	}
	r.at = end
	around, styles := r.html.Around()
	shape := r.shapeOf(node, around)
	switch node := node.(type) {
	case *ast.HTMLBlock:
		return r.htmlBlock(node, start)
	case *verbatim:
		if node.hidden {
			return nil
		}
	case *ast.Heading:
		if !ownAnchor.MatchString(r.Source[start:end]) {
			styles = passage.Nest(styles, linkTarget)
		}
	}
	spans := []passage.Span{{Role: passage.Object, Text: string(lines.Value(r.data)), Styles: styles}}
	if !shape.Code {
		inline := inlineReader{source: r.Source, consumed: r.consumed, html: r.html, at: start}
		inline.siblings(node.FirstChild(), nil, styles, end)
		spans = inline.spans
		// Should the tree and the source ever disagree, the paragraph is left alone.
		shape.Protected = shape.Protected || passage.Spell(spans, escape) != r.Source[start:end]
	}
	if len(spans) > 0 {
		r.Add(start, end, shape, r.frame(node, prose.Range{Start: start, End: end}), spans)
	}
	return nil
}

// htmlBlock adds what a reader sees of a block of HTML, for a change of format to write.
func (r *reader) htmlBlock(node *ast.HTMLBlock, start int) error {
	source := string(node.Lines().Value(r.data))
	if node.HasClosure() {
		source += string(node.ClosureLine.Value(r.data))
	}
	passages, err := r.html.Block(source)
	for _, p := range passages {
		r.AddAside(start, p.Shape, p.Spans)
	}
	return err
}

var (
	// frontMatter is settings between two rules. Paragraphs may be there too, so yamlLine must hold of each line.
	frontMatter = regexp.MustCompile(`(?s)\A(?:---[ \t\r]*\n(.*?\n)??(?:---|\.\.\.)|\+\+\+[ \t\r]*\n.*?\n\+\+\+)[ \t\r]*(?:\n|\z)`)
	yamlKey     = regexp.MustCompile(`^(?:[\pL_$@][\pL\pN_.:@-]*(?: [\pL\pN_-]+){0,2}|"[^"]*"|'[^']*') *:(?:\s|$)`)
	yamlLine    = regexp.MustCompile(`^(?:[\s#\]}]|-\s|$)`)
)

// frontMatterEnd returns where a file's settings end, or 0 if it has none.
func frontMatterEnd(data []byte) int {
	if !bytes.HasPrefix(data, []byte("---")) && !bytes.HasPrefix(data, []byte("+++")) {
		return 0
	}
	match := frontMatter.FindSubmatch(data)
	if match == nil {
		return 0
	}
	if data[0] == '+' {
		return len(match[0])
	}
	// After a rule and a blank line, "Aviso: …" is a paragraph, and only a key in lower case is a setting.
	afterBlank := len(bytes.TrimSpace(bytes.SplitN(match[1], []byte("\n"), 2)[0])) == 0
	keys := 0
	for line := range strings.Lines(string(match[1])) {
		switch {
		case yamlKey.MatchString(line) && (!afterBlank || passage.GoesOn("", line)):
			keys++
		case !yamlLine.MatchString(line):
			return 0
		}
	}
	if keys == 0 {
		return 0
	}
	return len(match[0])
}

// parseable returns source with the same offsets, but without what goldmark misreads: bare CRs and front matter.
func parseable(source string) []byte {
	data := []byte(source)
	for i, c := range data {
		if c == '\r' && !strings.HasPrefix(source[i:], "\r\n") {
			data[i] = '\n'
		}
	}
	copy(data, bytes.Repeat([]byte{'\n'}, frontMatterEnd(data)))
	return data
}

// leaves returns the blocks that hold text, in the source's order, which is not the tree's for footnotes.
func leaves(root ast.Node) (nodes []ast.Node) {
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // this walker never fails
		switch node.(type) {
		case *ast.Paragraph, *ast.TextBlock, *ast.Heading, *extended.TableCell, *extended.DefinitionTerm,
			*ast.CodeBlock, *ast.FencedCodeBlock, *ast.HTMLBlock, *verbatim:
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

// shapeOf says what a leaf is, inside HTML elements of some shape.
func (r *reader) shapeOf(node ast.Node, around passage.Shape) passage.Shape {
	shape := passage.Shape{Kind: prose.Paragraph, Protected: around.Protected, Language: around.Language, Cell: around.Cell}
	isFirst := node.PreviousSibling() == nil
	switch parent := node.Parent().(type) {
	case *extended.TableHeader, *extended.TableRow:
		isHeader := parent.Kind() == extended.KindTableHeader
		// The tables of embedded HTML count upwards.
		shape.Cell = passage.Cell{Table: -1 - r.place(parent.Parent()), Row: r.place(parent), Column: r.place(node), Header: isHeader}
		if isHeader {
			shape.Kind = prose.Heading
		}
	case *extended.Footnote:
		if isFirst {
			shape.Label = "[" + string(parent.Ref) + "]"
		}
	case *ast.ListItem:
		shape.Kind = prose.ListItem
		if isFirst {
			shape.Label = r.label(parent)
		}
		for outer := parent.Parent(); outer != nil; outer = outer.Parent() {
			if outer.Kind() == ast.KindListItem {
				shape.Depth++
			}
		}
	}
	if heading, ok := node.(*ast.Heading); ok {
		shape.Kind, shape.Level = prose.Heading, heading.Level
	}
	if isOneLine(node) && shape.Kind != prose.Heading {
		shape.Limit = prose.OneParagraph
	}
	shape.Code = node.IsRaw()
	shape.Protected = shape.Protected || shape.Code
	return shape
}

func (r *reader) label(item *ast.ListItem) string {
	if list, ok := item.Parent().(*ast.List); ok && list.IsOrdered() {
		return strconv.Itoa(list.Start+r.place(item)) + "."
	}
	return passage.Bullet
}

// place returns a node's index among its siblings.
func (r *reader) place(node ast.Node) int {
	if _, known := r.places[node]; !known {
		i := 0
		for sibling := node.Parent().FirstChild(); sibling != nil; sibling = sibling.NextSibling() {
			r.places[sibling] = i
			i++
		}
	}
	return r.places[node]
}
