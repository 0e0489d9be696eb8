package simplify

import (
	"strings"
	"unicode"
)

// CapitalsWarning is given on a sentence in capitals. The analyser takes many of its words for names, so hardly any rule applies.
const CapitalsWarning = "it is in capitals, which hide its structure; write it in small letters to have it simplified"

// inCapitals reports whether a text is a whole sentence in capitals, and no mere title.
func inCapitals(text string) bool {
	const shortestSentence, longestTitle = 5, 12 // in words
	if strings.ContainsFunc(text, unicode.IsLower) {
		return false
	}
	words := 0
	for word := range strings.FieldsSeq(text) {
		if strings.ContainsFunc(word, unicode.IsUpper) {
			words++
		}
	}
	hasStop := strings.TrimRight(text, ".;!?") != text
	return words > longestTitle || hasStop && words >= shortestSentence
}
