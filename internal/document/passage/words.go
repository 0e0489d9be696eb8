package passage

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// HasWord reports whether text has a letter or a digit.
func HasWord(text string) bool { return strings.ContainsFunc(text, InWord) }

// InWord reports whether a character is part of a word.
func InWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r) }

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

// trimmed returns the place of text less the white space at its ends.
func trimmed(text string) (start, end int) {
	end = len(strings.TrimRightFunc(text, unicode.IsSpace))
	return end - len(strings.TrimLeftFunc(text[:end], unicode.IsSpace)), end
}

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

func lastRune(text string) rune {
	r, _ := utf8.DecodeLastRuneInString(text)
	return r
}

// EndsSentence reports whether a line ends in a stop or a colon, with any quotes and brackets after it.
func EndsSentence(line string) bool {
	last := lastRune(strings.TrimRightFunc(line, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.In(r, unicode.Pe, unicode.Quotation_Mark)
	}))
	return last == '…' || last == ':' || unicode.Is(unicode.Sentence_Terminal, last)
}

// GoesOn reports whether the text after a line break plainly continues the sentence before it.
func GoesOn(before, after string) bool {
	first := firstRune(strings.TrimLeftFunc(after, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.In(r, unicode.Ps, unicode.Quotation_Mark) || r == '—'
	}))
	return unicode.IsLower(first) && !EndsSentence(before)
}

// label is a bullet or a number. U+F0B7 and U+F0A7 are Word's bullets, pasted as text.
var label = regexp.MustCompile(`^(?:[•◦▪▫‣●○■□☐☑☒➢➤►✓✔\x{F0B7}\x{F0A7}][\s\x{A0}]*|` +
	`(?:[-*+–·]|\d{1,3}(?:\.\d{1,3})*\.?[ºª]?(?:[.)]|\.-)|\d{1,3}\.[ºª]|\(?(?:[a-zA-ZñÑ]|[ivx]{2,4}|\d{1,2})\)|[IVX]{2,5}\.)[\s\x{A0}]+)`)

// letterLabel needs a capitalised word after it, which "p. ej." and "a. C." lack.
var letterLabel = regexp.MustCompile(`^((?:[a-zñ]|[ivx]{2,4})\.[ \t\x{A0}]+)\p{Lu}\p{Ll}`)

// TypedLabel returns the bullet or the number with which a line starts, and the space after that.
func TypedLabel(line string) string {
	const longest = 40
	line = line[:min(len(line), longest)]
	if match := letterLabel.FindStringSubmatch(line); match != nil {
		return match[1]
	}
	return label.FindString(line)
}

var pageNumber = regexp.MustCompile(`(?i)^[-–—\[( ]*(?:(?:p[áa]g(?:ina|e|\.)?|p\.) *)?\d{1,6}(?: *(?:de|of|/) *\d{1,6})?[-–—\]) ]*$`)

// IsPageNumber reports whether a line is no more than "12", "- 12 -" or "Página 12 de 30".
func IsPageNumber(line string) bool {
	const longest = 30
	return len(line) <= longest && pageNumber.MatchString(line)
}
