package markdown

import (
	"html"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	extended "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/util"

	"example.org/llano/internal/document/notation"
	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/document/webpage"
)

// inlineReader cuts a paragraph's source into spans. All that lies between the nodes of markup is text.
type inlineReader struct {
	source   string
	consumed extents
	html     webpage.Embedded
	at       int
	spans    []passage.Span
}

// siblings reads the nodes from first to before stop, and the text up to an offset.
func (r *inlineReader) siblings(first, stop ast.Node, styles []*passage.Style, end int) {
	for node := first; node != stop; node = node.NextSibling() {
		place := prose.Range{Start: r.start(node), End: r.end(node)}
		if node.Kind() == ast.KindText || place.Start < r.at || place.End > end || place.End < place.Start {
			continue
		}
		r.text(place.Start, styles)
		raw := r.source[place.Start:place.End]
		switch node := node.(type) {
		case *ast.Emphasis:
			r.styled(node, styles, passage.Style{Look: passage.Look{Italic: node.Level == 1, Bold: node.Level == 2}}, place.End-node.Level)
		case *extended.Strikethrough:
			r.styled(node, styles, passage.Style{Look: passage.Look{Struck: true}}, place.End-r.delimiter(node))
		case *marked:
			isKeys := raw[0] == '+' && strings.Contains(strings.Trim(raw, "+"), "+") // ++Ctrl+C++
			r.styled(node, styles, passage.Style{Kept: isKeys}, place.End-markedWidth)
		case *ast.Link:
			r.link(node, styles)
		case *ast.RawHTML:
			r.tag(node, stop, styles)
		case *atom:
			r.atom(node, styles)
		case *extended.TaskCheckBox:
			r.add(passage.Mark, raw, place.End, styles)
		case *extended.FootnoteLink:
			r.add(passage.Mark, strings.Replace(raw, "^", "", 1), place.End, styles)
		case *ast.Image:
			picture := &passage.Picture{Description: r.source[place.Start+len("![") : r.consumed[node].Start], Address: func() string { return address(node.Destination) }}
			r.addSpan(passage.Span{Role: passage.Object, Picture: picture, Styles: styles}, place.End)
		case *ast.AutoLink:
			r.add(passage.Object, strings.Trim(raw, "<>"), place.End, styles)
		default: // code
			r.add(passage.Object, lineEnd.ReplaceAllString(strings.Trim(raw, "`"), " "), place.End, styles)
		}
	}
	r.text(end, styles)
}

func address(destination []byte) string {
	return html.UnescapeString(string(util.UnescapePunctuations(destination)))
}

var (
	inRevision  = &passage.Style{Lock: passage.OthersRevision}
	bracketSpan = &passage.Style{Lock: "it holds words in brackets with attributes, which must stay together"}
)

func (r *inlineReader) atom(node *atom, styles []*passage.Style) {
	end := r.end(node)
	switch node.kind {
	case template:
		r.addSpan(passage.Template(node.raw, styles), end)
	case attributes:
		if last := len(r.spans) - 1; last >= 0 && r.spans[last].Role == passage.Text && strings.HasSuffix(r.spans[last].Raw, "]") {
			styles = passage.Nest(styles, bracketSpan)
		}
		r.add(passage.Mark, "", end, styles)
	case comment:
		r.add(passage.Mark, "", end, styles)
	case note:
		r.add(passage.Mark, " "+node.raw[1:], end, styles)
	case revision:
		r.add(passage.Object, node.raw, end, passage.Nest(styles, inRevision))
	case superscript, subscript:
		style := &passage.Style{Open: node.raw[:1], Close: node.raw[:1], Look: passage.Look{Script: notation.Superscript}}
		if node.kind == subscript {
			style.Look.Script = notation.Subscript
		}
		r.at++
		r.text(end-1, passage.Nest(styles, style))
		r.at = end
	case formula:
		r.add(passage.Object, node.raw, end, styles)
	}
}

// delimiter is the width of the markup on either side of emphasis or struck text, or 0 for other nodes.
func (r *inlineReader) delimiter(node ast.Node) int {
	if emphasis, ok := node.(*ast.Emphasis); ok && node.HasChildren() {
		return emphasis.Level
	}
	if node.Kind() == kindMarked && node.HasChildren() {
		return markedWidth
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
	r.siblings(node.FirstChild(), nil, passage.Nest(styles, &style), contentEnd)
	r.at = r.end(node)
}

func (r *inlineReader) link(node *ast.Link, styles []*passage.Style) {
	tail := r.consumed[node]
	// In [label] and [label][] the text is the link's name, so that not even a capital may change.
	if tail.End-tail.Start <= len("][]") || !node.HasChildren() {
		r.add(passage.Object, r.source[r.at+1:tail.Start], tail.End, passage.Nest(styles, &passage.Style{Look: passage.Look{Link: address(node.Destination)}}))
		return
	}
	r.styled(node, styles, passage.Style{Unique: true, Kept: true, Look: passage.Look{Link: address(node.Destination)}}, tail.Start)
}

var tagName = regexp.MustCompile(`^<(/?)([a-zA-Z][\w-]*)`)

var unpairedTag = &passage.Style{Lock: "it holds an HTML tag whose partner is elsewhere"}

// tag reads a tag of HTML and, if its end tag comes before a sibling, the element that it starts.
func (r *inlineReader) tag(node, stop ast.Node, styles []*passage.Style) {
	opening := r.source[r.at:r.end(node)]
	closer := r.closerOf(node, stop)
	if closer == nil {
		word := r.html.Word(opening)
		if word.Role == passage.Mark && tagName.MatchString(opening) && !strings.HasSuffix(opening, "/>") {
			styles = passage.Nest(styles, unpairedTag)
		}
		word.Styles = styles
		r.addSpan(word, r.end(node))
		return
	}
	style := r.html.Style(opening, r.source[r.start(closer):r.end(closer)])
	if style == nil || r.start(closer) == r.end(node) {
		word := r.html.Word(r.source[r.at:r.end(closer)])
		word.Styles = styles
		r.addSpan(word, r.end(closer))
		return
	}
	r.at = r.end(node)
	r.siblings(node.NextSibling(), closer, passage.Nest(styles, style), r.start(closer))
	r.at = r.end(closer)
}

// closerOf finds the end tag of a start tag among the siblings before stop, or returns nil.
func (r *inlineReader) closerOf(node, stop ast.Node) ast.Node {
	const farthest = 2000 // bounds the search from each of many tags
	start := tagName.FindStringSubmatch(r.source[r.start(node):r.end(node)])
	if start == nil || start[1] == "/" || strings.EqualFold(start[2], "br") {
		return nil
	}
	depth, next := 1, node.NextSibling()
	for i := 0; next != stop && i < farthest; i, next = i+1, next.NextSibling() {
		if next.Kind() != ast.KindRawHTML {
			continue
		}
		switch tag := tagName.FindStringSubmatch(r.source[r.start(next):r.end(next)]); {
		case tag == nil || !strings.EqualFold(tag[2], start[2]):
		case tag[1] == "":
			depth++
		case depth == 1:
			return next
		default:
			depth--
		}
	}
	return nil
}

const lineEndPattern = `(?:[ \t]*|\\)(?:\r\n|\r|\n)[ \t>]*`

var (
	lineEnd = regexp.MustCompile(lineEndPattern)
	// special finds what is not spelled as it is read: the end of a line, an escape, an entity,
	// a note that has no text, a wiki link, a citation and an emoji.
	special = regexp.MustCompile(lineEndPattern + `|\\[[:punct:]]|&#?\w{1,32};|\x{FFFC}|\[\^[\w-]+\]|!?\[\[.*?\]\]|\[-?@[^\]]+\]|\B:[a-z][a-z0-9_+-]+:\B`)
)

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
	switch before := strings.IndexAny(raw, "\r\n"); {
	case strings.HasPrefix(raw, "[^"):
		return passage.Mark, raw
	case strings.ContainsAny(raw[:1], "![:"), raw == string(prose.Object):
		return passage.Object, raw
	case before >= 2, before == 1 && raw[0] == '\\':
		return passage.Break, "\n"
	case before >= 0:
		return passage.Space, " "
	case raw[0] == '\\':
		return passage.Text, raw[1:]
	}
	return passage.Text, html.UnescapeString(raw)
}

// add makes a span of the source up to an offset.
func (r *inlineReader) add(role passage.Role, text string, end int, styles []*passage.Style) {
	r.addSpan(passage.Span{Role: role, Text: text, Styles: styles}, end)
}

func (r *inlineReader) addSpan(span passage.Span, end int) {
	if end > r.at {
		span.Raw, span.At = r.source[r.at:end], r.at
		r.spans = append(r.spans, span)
		r.at = end
	}
}
