package webpage

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// spans appends the spans of the paragraph's tokens first to end.
func (r *reader) spans(spans []passage.Span, first, end int, styles []*passage.Style) []passage.Span {
	for i := first; i < end; i++ {
		t, last := r.tokens[i], max(i, r.tokens[i].closer)
		span := passage.Span{Role: passage.Mark, Raw: r.Source[t.at:r.tokens[last].end()], Styles: styles, At: t.at}
		switch {
		case t.Type == html.TextToken && r.top().shape.Code:
			span.Role, span.Text = passage.Text, t.Data
		case t.Type == html.TextToken:
			spans = appendText(spans, t, styles)
			continue
		case t.isEnd():
			// Its start is in another paragraph, or crosses another element.
			if first == 0 {
				styles = t.around
				span.Styles = styles
			}
		case !t.isTag(), t.style.Look.Hidden && (last > i || void[t.Data]):
		case t.Data == "br":
			span.Role, span.Text = passage.Break, "\n"
		case t.Data == "wbr":
			span.Role = passage.Joint
		case pictures[t.Data]:
			span.Role, span.Picture = passage.Object, r.picture(i, last)
		case controls[t.Data]:
			span.Role, span.Inner = passage.Object, []passage.Span{{Text: r.value(i, last)}}
		case last == i:
			if inherited := withoutMarkup(*t.style); inherited != nil && t.Type == html.StartTagToken && !void[t.Data] {
				styles = passage.Nest(styles, inherited)
			}
		case last == i+1:
		case codeWords[t.Data]:
			span.Role, span.Inner = passage.Object, r.inner(i, last)
			span.Text = passage.Plain(span.Inner)
		case r.isNote(i, last):
			span.Text = "[" + strings.Trim(r.textOf(i, last), "[] ") + "]"
		default:
			t.style.Close = r.tokens[last].raw
			spans = r.spans(spans, i+1, last, passage.Nest(styles, t.style))
			i = last
			continue
		}
		spans = append(spans, span)
		i = last
	}
	return spans
}

// inner reads the content of an element that stands as one word.
func (r *reader) inner(first, last int) []passage.Span {
	t := r.tokens[first]
	if t.Data == "math" {
		if text, ok := r.formula(first); ok {
			return []passage.Span{{Text: text}}
		}
		return []passage.Span{passage.Unreadable("a formula of this kind", nil)}
	}
	spans := passage.Reading(r.spans(nil, first+1, last, []*passage.Style{{Look: t.style.Look}}))
	if t.Data == "q" {
		return slices.Concat([]passage.Span{{Text: "“"}}, spans, []passage.Span{{Text: "”"}})
	}
	return spans
}

func (r *reader) picture(first, last int) *passage.Picture {
	t := r.tokens[first]
	if image := slices.IndexFunc(r.tokens[first:last], func(t token) bool { return t.Data == "img" && t.isTag() }); image >= 0 {
		t = r.tokens[first+image]
	}
	picture := &passage.Picture{Description: cmp.Or(t.attribute("alt"), t.attribute("aria-label"), t.attribute("title"))}
	picture.Decorative = picture.Description == "" && (t.has("alt") || t.attribute("aria-hidden") == "true")
	if address := t.attribute("src"); t.Data == "img" {
		picture.Address = func() string { return address }
	}
	return picture
}

// value returns what a form's control shows.
func (r *reader) value(first, last int) string {
	t := r.tokens[first]
	switch kind := strings.ToLower(t.attribute("type")); {
	case kind == "password":
		return ""
	case (kind == "checkbox" || kind == "radio") && t.has("checked"):
		return "☑"
	case kind == "checkbox" || kind == "radio":
		return "☐"
	case t.Data != "select":
		return cmp.Or(r.textOf(first, last), t.attribute("value"))
	}
	shown := ""
	for i := first; i < last; i++ {
		if option := r.tokens[i]; option.Type == html.StartTagToken && option.Data == "option" && (shown == "" || option.has("selected")) {
			shown = strings.TrimSpace(r.textOf(i+1, i+1))
		}
	}
	return shown
}

// isNote reports whether an element is the number of a footnote: a link that is raised.
func (r *reader) isNote(first, last int) bool {
	isStart := func(i int, name string) bool {
		return r.tokens[i].Type == html.StartTagToken && r.tokens[i].Data == name
	}
	if isStart(first, "a") {
		return isStart(first+1, "sup") && r.tokens[first+1].closer == last-1
	}
	return isStart(first, "sup") && slices.ContainsFunc(r.tokens[first:last], func(t token) bool { return t.isTag() && t.Data == "a" })
}

// textOf returns the text of tokens first to last, but for what is hidden.
func (r *reader) textOf(first, last int) string {
	var text strings.Builder
	for i := first; i <= last; i++ {
		if t := r.tokens[i]; t.Type == html.TextToken {
			text.WriteString(t.Data)
		} else if t.style != nil && t.style.Look.Hidden {
			i = max(i, t.closer)
		}
	}
	return text.String()
}

// special finds what is not spelled as it is read: runs of white space, entities, and the slots and comments of templates.
var special = regexp.MustCompile(`(?s)[ \t\r\n\f]{2,}|[\t\r\n\f]|&#?\w{1,32};?|\x{FFFC}|\x{FEFF}|\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}`)

func appendText(spans []passage.Span, t token, styles []*passage.Style) []passage.Span {
	at := 0
	add := func(span passage.Span, end int) {
		if end > at {
			span.Raw, span.At = t.raw[at:end], t.at+at
			if span.Styles == nil {
				span.Styles = styles
			}
			spans = append(spans, span)
		}
		at = end
	}
	for _, match := range special.FindAllStringIndex(t.raw, passage.MostSpans/2+1) {
		add(passage.Span{Text: t.raw[at:match[0]]}, match[0])
		last := len(spans) - 1
		switch raw := t.raw[at:match[1]]; {
		case raw[0] == '&':
			add(passage.Span{Text: html.UnescapeString(raw)}, match[1])
		case strings.HasPrefix(raw, "{#"):
			add(passage.Span{Role: passage.Mark}, match[1])
		case raw[0] == '{', raw == string(prose.Object):
			add(passage.Template(raw, styles), match[1])
		case raw == byteOrderMark:
			add(passage.Span{Role: passage.Mark, Tie: passage.Loose}, match[1])
		case last >= 0 && spans[last].Role == passage.Break && len(spans[last].Styles) == len(styles):
			spans[last].Raw += raw
			at = match[1]
		default:
			add(passage.Span{Role: passage.Space, Text: " "}, match[1])
		}
	}
	add(passage.Span{Text: t.raw[at:]}, len(t.raw))
	return spans
}
