package passage

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/llano/internal/document/notation"
)

// Reading gives spans the text that a reader sees in their looks. Hidden text has none, struck-out
// words and the raised number of a note leave the sentence, and other characters are spelled in Unicode.
// Cut does it, but not for the Inner of a span.
func Reading(spans []Span) []Span {
	if !slices.ContainsFunc(spans, func(s Span) bool { return LookOf(s.Styles).altersValue() }) {
		return spans
	}
	read := make([]Span, 0, len(spans))
	for _, span := range spans {
		switch look := LookOf(span.Styles); {
		case len(read) > MostSpans:
			return read // the file is refused
		case look.Hidden:
			read = append(read, Span{Role: Mark, Tie: span.Tie, Range: span.Range, Raw: span.Raw, Typed: span.typed(), Styles: span.Styles, At: span.At})
		case span.Role == Text && span.Typed == "" && (look.Script != nil || look.Font != nil):
			read = append(read, respell(span, look)...)
		default:
			read = append(read, span)
		}
	}
	markNotes(read)
	for i, span := range read {
		if span.Role != Break && LookOf(span.Styles).Struck {
			read[i].Role = Mark
		}
	}
	return read
}

// respell makes a span of each character, since its text is no longer what was typed and so cannot be cut.
func respell(span Span, look Look) (characters []Span) {
	const longest = 256 // no exponent is longer, and spans take memory
	if n := utf8.RuneCountInString(span.Text); n > 1 && n <= longest && span.isLiteral() {
		for at, r := range span.Text {
			characters = append(characters, respell(span.cut(at, at+utf8.RuneLen(r)), look)...)
		}
		return characters
	}
	span.Typed = span.Text
	if look.Font != nil {
		drawn, known := look.Font.Read(span.Text)
		if !known {
			object := Unreadable("a symbol of the font "+look.Font.Name, nil)
			span.Role, span.Text, span.Inner = Object, object.Text, []Span{object}
			return []Span{span}
		}
		span.Text = drawn
	}
	if look.Script != nil {
		if shifted, ok := look.Script.Shift(span.Text); ok {
			span.Text = shifted
		} else {
			span.Role = Object
		}
	}
	return []Span{span}
}

var (
	noteNumber = regexp.MustCompile(`^ ?(?:\[[^\]]*\]|\(\d+\)|\d+(?:[,−] ?\d+)*\)?|[*†‡]+) ?$`)
	// base is what a raised number is the exponent of, or the start of: a number, a unit, a bracket or a space.
	base = regexp.MustCompile(`(?i)(?:[\pN)]|(?:^|\PL)(?:\pL{1,2}|dam|mol|seg|min|cos|sen|sin|pies?|feet|pulgadas?|inch(?:es)?|segundos?|seconds?)|` +
		`(?:metro|metre|meter)s?|[^.!?:…\s]\s+)$`)
)

// markNotes makes marks of the raised numbers that refer to notes, or number a verse or a paragraph.
func markNotes(spans []Span) {
	const context = 32
	isRaised := func(s Span) bool { return s.Role == Text && LookOf(s.Styles).Script == notation.Superscript }
	before := ""
	for i := 0; i < len(spans); {
		end := i
		for end < len(spans) && isRaised(spans[end]) {
			end++
		}
		raised := notation.Superscript.Level(Plain(spans[i:end]))
		isNumerator := end < len(spans) && strings.IndexAny(spans[end].Text, "/⁄") == 0
		isExponent := strings.IndexAny(raised, "[*†‡") != 0 && base.MatchString(before[max(0, len(before)-context):])
		if end > i && noteNumber.MatchString(raised) && !isNumerator && !isExponent {
			for k := i; k < end; k++ {
				// A raised space still parts two words.
				if edge := k == i || k == end-1; !edge || !unicode.IsSpace(firstRune(spans[k].Text)) {
					spans[k].Role = Mark
				}
				if strings.Contains(raised, "[") {
					spans[k].Text = notation.Superscript.Level(spans[k].Text)
				}
			}
		}
		for end = max(end, i+1); i < end; i++ {
			before = before[max(0, len(before)-context):] + spans[i].spelling()
		}
	}
}

// typed returns the characters that spell the span in its own styles.
func (s Span) typed() string { return cmp.Or(s.Typed, s.Text) }
