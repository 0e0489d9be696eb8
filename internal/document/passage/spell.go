package passage

import (
	"slices"
	"strings"
)

// Spell writes spans as source, opening and closing their styles. Text that has no spelling yet goes through escape.
func Spell(spans []Span, escape func(text string) string) string {
	var source strings.Builder
	var open []*Style
	for _, span := range append(slices.Clip(spans), Span{}) {
		shared := Shared(open, span.Styles)
		for _, style := range slices.Backward(open[shared:]) {
			source.WriteString(style.Close)
		}
		for _, style := range span.Styles[shared:] {
			source.WriteString(style.Open)
		}
		open = span.Styles
		if span.Raw == "" && span.typed() != "" {
			span.Raw = escape(span.typed())
		}
		source.WriteString(span.Raw)
	}
	return source.String()
}

// Shared counts the outer styles that two spans have in common.
func Shared(a, b []*Style) int {
	n := 0
	for n < len(a) && n < len(b) && (a[n] == b[n] || !a[n].Unique && *a[n] == *b[n]) {
		n++
	}
	return n
}

// Plain returns what a reader sees of spans.
func Plain(spans []Span) string {
	var text strings.Builder
	for _, span := range spans {
		text.WriteString(span.Text)
	}
	return text.String()
}
