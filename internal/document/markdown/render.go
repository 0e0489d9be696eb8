package markdown

import (
	"fmt"
	"html"
	"io"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	markup "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// HTML renders a Markdown text as the body of a page. HTML that the text holds is part of it, and passes through.
func HTML(w io.Writer, source string) error {
	converter := goldmark.New(
		goldmark.WithExtensions(extension.GFM, extension.Footnote, extension.DefinitionList),
		goldmark.WithParserOptions(parser.WithBlockParsers(addedBlocks()...), parser.WithInlineParsers(addedInlines()...)),
		goldmark.WithRendererOptions(markup.WithUnsafe(), renderer.WithNodeRenderers(util.Prioritized(additions{}, 0))),
	)
	data := parseable(source)
	root := converter.Parser().Parse(text.NewReader(data))
	nameHeadings(root, data)
	return converter.Renderer().Render(w, data, root)
}

var (
	givenID   = regexp.MustCompile(`\{[^}]*#([^\s}]+)[^}]*\}\s*$`)
	notInSlug = regexp.MustCompile(`<[^>]*>|\]\([^)]*\)|[^\pL\pM\pN _-]`)
)

// nameHeadings gives each heading the ID that links to it expect: its own, or the one that GitHub makes of its words.
func nameHeadings(root ast.Node, source []byte) {
	uses := map[string]int{}
	for _, node := range leaves(root) {
		if node.Kind() != ast.KindHeading {
			continue
		}
		title := string(node.Lines().Value(source))
		id := strings.ReplaceAll(notInSlug.ReplaceAllString(strings.ToLower(strings.TrimSpace(title)), ""), " ", "-")
		if given := givenID.FindStringSubmatch(title); given != nil {
			id = given[1]
		}
		if uses[id]++; uses[id] > 1 {
			id = fmt.Sprint(id, "-", uses[id]-1)
		}
		node.SetAttributeString("id", []byte(id))
	}
}

// additions renders the nodes that CommonMark lacks. Formulas and templates stay as they are typed.
type additions struct{}

func (additions) RegisterFuncs(register renderer.NodeRendererFuncRegisterer) {
	render := func(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
		opening, closing := tagsOf(node, source)
		if !entering {
			opening = closing
		}
		_, err := w.WriteString(opening)
		return ast.WalkContinue, err
	}
	for _, kind := range []ast.NodeKind{kindVerbatim, kindAdmonition, kindAtom, kindMarked} {
		register.Register(kind, render)
	}
}

// tagsOf returns the HTML before and after a node's children.
func tagsOf(node ast.Node, source []byte) (opening, closing string) {
	switch node := node.(type) {
	case *admonition:
		return "<aside>\n", "</aside>\n"
	case *marked:
		return "<" + node.tag + ">", "</" + node.tag + ">"
	case *verbatim:
		if !node.hidden {
			return "<pre>" + html.EscapeString(string(node.Lines().Value(source))), "</pre>\n"
		}
	case *atom:
		switch inner := html.EscapeString(node.raw[1 : len(node.raw)-1]); node.kind {
		case comment, attributes:
		case superscript:
			return "<sup>" + inner, "</sup>"
		case subscript:
			return "<sub>" + inner, "</sub>"
		default:
			return html.EscapeString(node.raw), ""
		}
	}
	return "", ""
}
