package markdown

import (
	"html"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	extended "github.com/yuin/goldmark/extension/ast"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// inlineReader cuts a paragraph's source into spans. All that lies between the nodes of markup is text.
type inlineReader struct {
	source   string
	consumed extents
	at       int
	spans    []passage.Span
}

func (r *inlineReader) children(parent ast.Node, styles []*passage.Style, end int) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		place := prose.Range{Start: r.start(node), End: r.end(node)}
		if node.Kind() == ast.KindText || place.Start < r.at || place.End > end || place.End < place.Start {
			continue
		}
		r.text(place.Start, styles)
		switch node := node.(type) {
		case *ast.Emphasis:
			r.styled(node, styles, passage.Style{Look: passage.Look{Italic: node.Level == 1, Bold: node.Level == 2}}, place.End-node.Level)
		case *ast.Link:
			r.link(node, styles)
		case *ast.RawHTML:
			r.html(node, styles, end)
		case *extended.TaskCheckBox, *extended.FootnoteLink:
			r.add(passage.Mark, r.source[place.Start:place.End], place.End, styles)
		case *ast.Image:
			r.add(passage.Object, "", place.End, styles)
		default: // code, an address, or struck text
			r.add(passage.Object, strings.Trim(r.source[place.Start:place.End], "`<>"), place.End, styles)
		}
	}
	r.text(end, styles)
}

// delimiter is the width of the markup on either side of emphasis or struck text, or 0 for other nodes.
func (r *inlineReader) delimiter(node ast.Node) int {
	if emphasis, ok := node.(*ast.Emphasis); ok && node.HasChildren() {
		return emphasis.Level
	}
	if node.Kind() == extended.KindStrikethrough && node.HasChildren() {
		return max(1, strings.Count(r.source[node.Pos():node.Pos()+2], "~"))
	}
	return 0
}

func (r *inlineReader) start(node ast.Node) int {
	if width := r.delimiter(node); width > 0 {
		return r.start(node.FirstChild()) - width
	}
	switch node := node.(type) {
	case *ast.Text:
		return node.Segment.Start
	case *ast.Link, *ast.Image:
		return node.Pos()
	}
	return r.consumed[node].Start
}

func (r *inlineReader) end(node ast.Node) int {
	if width := r.delimiter(node); width > 0 {
		return r.end(node.LastChild()) + width
	}
	if text, ok := node.(*ast.Text); ok {
		return text.Segment.Stop
	}
	return r.consumed[node].End
}

// styled reads a node whose content ends at an offset.
func (r *inlineReader) styled(node ast.Node, styles []*passage.Style, style passage.Style, contentEnd int) {
	contentStart := r.at + max(1, r.delimiter(node))
	style.Open, style.Close = r.source[r.at:contentStart], r.source[contentEnd:r.end(node)]
	r.at = contentStart
	r.children(node, passage.Nest(styles, &style), contentEnd)
	r.at = r.end(node)
}

func (r *inlineReader) link(node *ast.Link, styles []*passage.Style) {
	tail := r.consumed[node]
	// In [label] and [label][] the text is the link's name, so that not even a capital may change.
	if tail.End-tail.Start <= len("][]") || !node.HasChildren() {
		r.add(passage.Object, r.source[r.at+1:tail.Start], tail.End, passage.Nest(styles, &passage.Style{Look: passage.Look{Link: string(node.Destination)}}))
		return
	}
	r.styled(node, styles, passage.Style{Unique: true, Kept: true, Look: passage.Look{Link: string(node.Destination)}}, tail.Start)
}

var (
	tagName = regexp.MustCompile(`^<([a-zA-Z][\w-]*)`)
	anyTag  = regexp.MustCompile(`<[^>]*>`)
)

// html reads a tag. An element, from its tag to its end tag, is one object.
func (r *inlineReader) html(node ast.Node, styles []*passage.Style, limit int) {
	name := tagName.FindStringSubmatch(r.source[r.at:r.end(node)])
	switch {
	case name == nil:
	case strings.EqualFold(name[1], "br"):
		r.add(passage.Break, "\n", r.end(node), styles)
		return
	case strings.EqualFold(name[1], "img"):
		r.add(passage.Object, "", r.end(node), styles)
		return
	default:
		for next := node.NextSibling(); next != nil && r.end(next) <= limit; next = next.NextSibling() {
			if next.Kind() == ast.KindRawHTML && strings.EqualFold(r.source[r.start(next):r.end(next)], "</"+name[1]+">") {
				r.add(passage.Object, anyTag.ReplaceAllString(r.source[r.at:r.end(next)], ""), r.end(next), styles)
				return
			}
		}
	}
	r.add(passage.Mark, "", r.end(node), styles)
}

// special finds what is not spelled as it is read: the end of a line, an escape, an entity,
// and the templates, alerts, wiki links and formulas of site generators.
var special = regexp.MustCompile(`(?s)(?:[ \t]*|\\)(?:\r\n|\r|\n)[ \t>]*|\\[[:punct:]]|&#?\w{1,32};|\x{FFFC}|` +
	`\{\{.*?\}\}|\{%.*?%\}|\{[#.:][^}]*\}|\[[!^][\w-]+\]|\[\[.*?\]\]|\$\$.*?\$\$|\$[a-zA-Z\\](?:[^$\n]*[^$\s])?\$|:::+[^\r\n]*`)

// text reads the text up to an offset.
func (r *inlineReader) text(end int, styles []*passage.Style) {
	base := r.at
	for _, match := range special.FindAllStringIndex(r.source[base:max(base, end)], -1) {
		r.add(passage.Text, r.source[r.at:base+match[0]], base+match[0], styles)
		role, text := reading(r.source[r.at : base+match[1]])
		r.add(role, text, base+match[1], styles)
	}
	if r.at < end {
		r.add(passage.Text, r.source[r.at:end], end, styles)
	}
}

func reading(raw string) (passage.Role, string) {
	switch lineEnd := strings.IndexAny(raw, "\r\n"); {
	case strings.HasPrefix(raw, "[!"), strings.HasPrefix(raw, "[^"), strings.HasPrefix(raw, ":::"), strings.HasPrefix(raw, "{#"):
		return passage.Mark, raw
	case strings.ContainsAny(raw[:1], "{[$"), raw == string(prose.Object):
		return passage.Object, raw
	case lineEnd >= 2, lineEnd == 1 && raw[0] == '\\':
		return passage.Break, "\n"
	case lineEnd >= 0:
		return passage.Space, " "
	case raw[0] == '\\':
		return passage.Text, raw[1:]
	}
	return passage.Text, html.UnescapeString(raw)
}

// add makes a span of the source up to an offset.
func (r *inlineReader) add(role passage.Role, text string, end int, styles []*passage.Style) {
	if end > r.at {
		r.spans = append(r.spans, passage.Span{Role: role, Text: text, Raw: r.source[r.at:end], Styles: styles, At: r.at})
		r.at = end
	}
}
