package readability

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Syllables counts the syllables of a Spanish word by its spelling. A word with no vowel, such as
// a number, counts as one.
func Syllables(word string) int {
	syllables := 0
	inNucleus, hasStrong := false, false
	var last rune
	for _, r := range norm.NFC.String(strings.ToLower(word)) {
		strong := strings.ContainsRune("aeoáéóíú", r)
		switch {
		case r == 'h':
			continue // it does not break a diphthong: prohibir
		case !strong && !strings.ContainsRune("iuü", r):
			inNucleus, hasStrong = false, false
		case !inNucleus, strong && hasStrong, r == last:
			syllables++
			inNucleus, hasStrong = true, strong
		default:
			hasStrong = hasStrong || strong
		}
		last = r
	}
	return max(syllables, 1)
}
