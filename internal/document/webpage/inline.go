package webpage

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// spans appends the spans of tokens first to end, which hold no boundary.
func (r *reader) spans(spans []passage.Span, first, end int, styles []*passage.Style) []passage.Span {
	for i := first; i < end; i++ {
		t, last := r.tokens[i], r.lastOf(i)
		if t.Type == html.TextToken {
			spans = appendText(spans, t, styles)
			continue
		}
		// A tag whose partner is in another paragraph, or crosses another element, just stays where it is.
		if last >= end {
			last = i
		}
		span := passage.Span{Role: passage.Mark, Raw: r.Source[t.at:r.tokens[last].end()], Styles: styles, At: t.at}
		switch {
		case !t.isTag(), unseen[t.Data], last == i+1 && !pictures[t.Data]:
		case t.Data == "br":
			span.Role, span.Text = passage.Break, "\n"
		case pictures[t.Data]:
			span.Role = passage.Object
		case last == i:
		case codeWords[t.Data]:
			span.Role, span.Text = passage.Object, r.textOf(i, last)
		case r.isNote(i, last):
			span.Text = r.textOf(i, last)
		case len(styles) < deepest:
			spans, i = r.spans(spans, i+1, last, passage.Nest(styles, r.styleOf(t, r.tokens[last]))), last
			continue
		}
		spans, i = append(spans, span), last
	}
	return spans
}

// isNote reports whether an element is the number of a footnote: a raised link, or raised brackets.
func (r *reader) isNote(first, last int) bool {
	name := r.tokens[first].Data
	if name == "a" {
		return r.tokens[first+1].isTag() && r.tokens[first+1].Data == "sup" && r.lastOf(first+1) == last-1
	}
	return name == "sup" && (strings.HasPrefix(r.textOf(first, last), "[") ||
		slices.ContainsFunc(r.tokens[first:last], func(t token) bool { return t.isTag() && t.Data == "a" }))
}

// special finds what is not spelled as it is read: runs of white space, entities, and the slots of templates.
var special = regexp.MustCompile(`(?s)[ \t\r\n\f]{2,}|[\t\r\n\f]|&#?\w{1,32};?|\x{FFFC}|\x{FEFF}|\{\{.*?\}\}|\{%.*?%\}`)

func appendText(spans []passage.Span, t token, styles []*passage.Style) []passage.Span {
	at := 0
	add := func(role passage.Role, text string, end int) {
		if end > at {
			spans = append(spans, passage.Span{Role: role, Text: text, Raw: t.raw[at:end], Styles: styles, At: t.at + at})
		}
		at = end
	}
	for _, match := range special.FindAllStringIndex(t.raw, -1) {
		add(passage.Text, t.raw[at:match[0]], match[0])
		switch raw := t.raw[at:match[1]]; {
		case raw[0] == '&':
			add(passage.Text, html.UnescapeString(raw), match[1])
		case raw[0] == '{', raw == string(prose.Object):
			add(passage.Object, raw, match[1])
		case raw == byteOrderMark:
			add(passage.Mark, "", match[1])
		case len(spans) > 0 && spans[len(spans)-1].Role == passage.Break && len(spans[len(spans)-1].Styles) == len(styles):
			spans[len(spans)-1].Raw, at = spans[len(spans)-1].Raw+raw, match[1]
		default:
			add(passage.Space, " ", match[1])
		}
	}
	add(passage.Text, t.raw[at:], len(t.raw))
	return spans
}
