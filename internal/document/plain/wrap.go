package plain

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/llano/internal/document/passage"
)

const (
	// lookahead is how many lines on either side show the width to which a text was wrapped.
	lookahead = 4
	// Nobody wraps text outside these widths.
	narrowest, widest = 24, 140
)

// continues decides whether the first of the lines ahead belongs to the paragraph so far.
// It knows no language: it goes by capitals, stops and the lengths of lines.
func continues(paragraph, ahead []line) bool {
	last, next := paragraph[len(paragraph)-1], ahead[0]
	if !next.isProse() || next.standsAlone || strings.Contains(last.trail+next.indent, "\f") || isRow(last) && isRow(next) {
		return false
	}
	near := slices.Concat(paragraph[max(0, len(paragraph)-lookahead):], ahead)
	full, stops := isFull(last, next, near), passage.EndsSentence(last.text)
	wrapped := len(paragraph) > 1 || isWrapped(near)
	switch {
	case next.marker != "":
		// A number that ends a sentence, or the dash of an aside, may have been wrapped to the start of a line.
		return full && !stops && paragraph[0].marker == "" && (isLaterNumber(next.marker) || isDashOfAside(last, next)) && wrapped
	case stops:
		return full && len(next.indent) <= len(last.indent)+len(last.marker) && (wrapped || mayBeAbbreviation(lastWord(last)))
	case passage.GoesOn(last.text, next.text):
		return true
	case passage.EndsInHyphen(last.text) && passage.HasWord(lastWord(last)) && !strings.HasSuffix(last.text, ".-"):
		return true
	case hangs(last):
		return last.width >= narrowest || full
	case len(paragraph) > 1, last.marker != "" && len(next.indent) > len(last.indent):
		return full
	}
	// A first line with no stop, before a capital: a title, or a line wrapped before a name.
	ends := func(l line) bool { return passage.EndsSentence(l.text) }
	return full && (partsName(last, next) || !opensSentence(next, near)) && (wrapped || slices.ContainsFunc(ahead, ends))
}

// partsName reports whether a line ends amid capitalised words, as in "Servicios de Comunicación⏎Audiovisual".
func partsName(last, next line) bool {
	const longestArticle = 4
	isName := func(word string) bool {
		first, _ := utf8.DecodeRuneInString(word)
		return unicode.IsUpper(first) && len(word) > longestArticle && strings.ToUpper(word) != word
	}
	return isName(lastWord(last)) && isName(firstWord(next))
}

// isRow is true of a line of a table.
func isRow(l line) bool { return strings.ContainsAny(l.text, "\t|") }

// isFull reports whether a line ends because the next word would not fit, as far as a person would judge.
func isFull(last, next line, near []line) bool {
	width := slices.MaxFunc(near, func(a, b line) int { return a.width - b.width }).width
	needed := last.width + 1 + utf8.RuneCountInString(firstWord(next))
	return width >= narrowest && width <= widest && needed*5 > width*4
}

// isWrapped reports whether some sentence plainly runs from one of the lines to the next.
func isWrapped(lines []line) bool {
	for i := 1; i < len(lines); i++ {
		if lines[i].marker == "" && passage.GoesOn(lines[i-1].text, lines[i].text) {
			return true
		}
	}
	return false
}

func isLaterNumber(marker string) bool {
	marker = strings.TrimPrefix(marker, "(")
	return unicode.IsDigit(rune(marker[0])) && strings.Trim(marker, ".)- \t") != "1"
}

// isDashOfAside reports whether a line starts with a dash whose partner is in it, or in the line before, amid a sentence.
func isDashOfAside(last, next line) bool {
	dash := " " + next.marker
	return strings.ContainsAny(dash, "-–") && !passage.HasWord(dash) && passage.GoesOn(last.text, next.text) &&
		strings.Count(last.text+"\n"+next.text, dash) == 1
}

// hangs reports whether a line ends as no title does: in a comma, or a very short word in lower case.
func hangs(l line) bool {
	word := lastWord(l)
	return strings.HasSuffix(word, ",") || len(word) <= 2 && !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLower(r) })
}

func mayBeAbbreviation(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(first) && utf8.RuneCountInString(word) <= len("Excmo.")
}

// opensSentence reports whether a line starts with a word that is no name: a very short one,
// or one that the lines near it have in lower case.
func opensSentence(l line, near []line) bool {
	word := firstWord(l)
	lower := strings.ToLower(word)
	if lower == word || strings.ToUpper(word) == word && len(word) > 1 {
		return strings.HasPrefix(word, "¿") || strings.HasPrefix(word, "¡")
	}
	return len(word) <= 3 || slices.ContainsFunc(near, func(other line) bool { return slices.Contains(strings.Fields(other.text), lower) })
}

func firstWord(l line) string {
	for word := range strings.FieldsSeq(l.marker + l.text) {
		return word
	}
	return ""
}

func lastWord(l line) string {
	return strings.TrimSpace(l.text[max(0, strings.LastIndexFunc(l.text, unicode.IsSpace)):])
}
