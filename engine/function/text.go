package function

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

func ofText(convert func(string) string) OfValues {
	return func(arguments []string) (string, bool) { return convert(arguments[0]), true }
}

func concat(arguments []string) (string, bool) { return strings.Join(arguments, ""), true }

func lowerFirst(text string) string { return mapFirst(text, unicode.ToLower) }
func upperFirst(text string) string { return mapFirst(text, unicode.ToTitle) }

func mapFirst(text string, convert func(rune) rune) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(convert(first)) + text[size:]
}

// casedLike gives a text the capitals of a model: all of them, the first, or no more than it has.
func casedLike(text, model string) string {
	first, size := utf8.DecodeRuneInString(model)
	rest := model[size:]
	switch {
	case !unicode.IsUpper(first):
		return text
	case strings.ContainsFunc(rest, unicode.IsUpper) && !strings.ContainsFunc(rest, unicode.IsLower):
		return strings.ToUpper(text)
	}
	return upperFirst(text)
}

// Replace returns `replace(text, /pattern/, with)` as a function of the text and what to replace with.
// It has no value if the pattern does not match.
func Replace(pattern *regexp.Regexp) OfValues {
	return func(arguments []string) (string, bool) {
		text, with := arguments[0], arguments[1]
		if !pattern.MatchString(text) || growsTooMuch(pattern, text, with) {
			return "", false
		}
		return pattern.ReplaceAllString(text, with), true
	}
}

// growsTooMuch tells, without making it, a result that may be far past MaxResult. Its length can be
// the product of the arguments' lengths.
func growsTooMuch(pattern *regexp.Regexp, text, with string) bool {
	const limit = 16 * MaxResult
	references := int64(strings.Count(with, "$"))
	tooLong := func(matches, matchedBytes int) bool {
		return int64(matches)*int64(len(with))+references*int64(matchedBytes) > limit
	}
	if !tooLong(len(text)+1, len(text)) {
		return false
	}
	matches, matchedBytes := 0, 0
	pattern.ReplaceAllStringFunc(text, func(match string) string {
		matches++
		matchedBytes += len(match)
		return ""
	})
	return tooLong(matches, matchedBytes)
}
