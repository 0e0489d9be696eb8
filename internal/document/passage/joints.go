package passage

import (
	"slices"
	"strings"
	"unicode"
)

const softHyphen = "\u00AD"

// joinHalves makes joints of the soft hyphens, and of the hyphens and line ends that part a word, so that the parser sees it whole.
func joinHalves(spans []Span) []Span {
	hasJoint := false
	for i, span := range spans {
		hasJoint = hasJoint || strings.Contains(span.Text, softHyphen) || i > 0 && span.endsLine() && EndsInHyphen(spans[i-1].Text)
	}
	if !hasJoint {
		return spans
	}
	var joined []Span
	for i, span := range spans {
		switch {
		case span.Role == Text:
			joined = append(joined, cutAtSoftHyphens(span)...)
		case span.endsLine() && span.Text != "\t" && span.Text != PageBreak && len(joined) > 0:
			joined = joinAcross(joined, span, spans[i+1:])
		default:
			joined = append(joined, span)
		}
	}
	return joined
}

// EndsInHyphen reports whether text ends as the first half of a word does.
func EndsInHyphen(text string) bool { return strings.ContainsRune("-‐"+softHyphen, lastRune(text)) }

func joint(span Span) Span {
	return Span{Role: Joint, Raw: span.Raw, Typed: span.typed(), Styles: span.Styles, At: span.At}
}

// lineJoint keeps the end of a line as its Inner, which takes its place if the word changes.
func lineJoint(lineEnd Span) Span {
	j := joint(lineEnd)
	j.Inner = []Span{lineEnd}
	j.Pinned = lineEnd.Pinned
	return j
}

func cutAtSoftHyphens(span Span) (parts []Span) {
	if span.Text == softHyphen {
		return []Span{joint(span)}
	}
	for span.isLiteral() {
		at := strings.Index(span.Text, softHyphen)
		if at < 0 {
			break
		}
		if at > 0 {
			parts = append(parts, span.cut(0, at))
		}
		parts = append(parts, joint(span.cut(at, at+len(softHyphen))))
		if at+len(softHyphen) == len(span.Text) {
			return parts
		}
		span = span.cut(at+len(softHyphen), len(span.Text))
	}
	return append(parts, span)
}

// joinAcross appends the end of a line to the spans before it, as a joint if it parts a word.
func joinAcross(before []Span, lineEnd Span, after []Span) []Span {
	const near = 4 // spans that may hold the halves
	last := len(before) - 1
	rest := Plain(after[:min(near, len(after))])
	// Careful typesetters repeat the hyphen of a compound at the start of the next line.
	rest, isRepeated := strings.CutPrefix(rest, "-")
	second := firstRune(rest)
	if before[last].Role == Joint && InWord(second) && !isRepeated {
		return append(before, lineJoint(lineEnd))
	}
	text := before[last].Text
	if before[last].Role != Text || !EndsInHyphen(text) || !InWord(second) {
		return append(before, lineEnd)
	}
	hyphen := len(string(lastRune(text)))
	first := Plain(before[max(0, last-near):])
	first = first[strings.LastIndexAny(first, " \n\t")+1 : len(first)-hyphen]
	if first == "" || !InWord(lastRune(first)) {
		return append(before, lineEnd) // a dash
	}
	sameCase := unicode.IsLower(second) && unicode.IsLower(lastRune(first)) || isAmidCapitals(before[last].Text, second)
	if (isRepeated || sameCase && !keepsHyphen(first, rest)) && before[last].isLiteral() {
		parts := []Span{before[last].cut(0, len(text)-hyphen), joint(before[last].cut(len(text)-hyphen, len(text)))}
		before = append(before[:last], slices.DeleteFunc(parts, func(s Span) bool { return s.typed() == "" })...)
	}
	return append(before, lineJoint(lineEnd))
}

// isAmidCapitals tells a word of a line in capitals from two acronyms with a hyphen between them.
func isAmidCapitals(line string, next rune) bool {
	return unicode.IsUpper(next) && unicode.IsUpper(lastRune(strings.TrimRight(line, "-‐"))) &&
		strings.Contains(line, " ") && !strings.ContainsFunc(line, unicode.IsLower)
}
