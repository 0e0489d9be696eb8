package readability

import (
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Syllables counts the syllables of a Spanish word by its spelling. An acronym that cannot be read as a
// word is spelt out. A word with no vowel, such as a number, counts as one.
func Syllables(word string) int {
	word = norm.NFC.String(word)
	if acronym.MatchString(word) && !pronounceable.MatchString(word) {
		return speltSyllables(word)
	}
	return max(nuclei(vowelY.ReplaceAllString(strings.ToLower(word), "${1}i${2}")), 1)
}

var (
	acronym = regexp.MustCompile(`^[A-ZÑ]{2,6}$`)
	// pronounceable is what Spanish words may begin and end with, and have between their vowels.
	pronounceable = regexp.MustCompile(`^([BCFGPT][LR]|DR|CH|LL|PS|[^AEIOU])?[AEIOU]+([^AEIOU]{1,4}[AEIOU]+)*[^AEIOU]?S?$`)
	// vowelY is a y after a consonant and before no vowel, as in "whisky" and "pyme".
	vowelY = regexp.MustCompile(`([^aeiouáéíóú])y([^aeiouáéíóú]|$)`)
)

// speltSyllables counts the syllables of the letters' names: de-e-ne-i.
func speltSyllables(letters string) (syllables int) {
	for _, letter := range letters {
		switch {
		case letter == 'W':
			syllables += 4
		case letter == 'Y':
			syllables += 3
		case strings.ContainsRune("FHJLMNÑRSVXZ", letter):
			syllables += 2
		default:
			syllables++
		}
	}
	return syllables
}

// nuclei counts the vowels and diphthongs of a word in lower case.
func nuclei(word string) (count int) {
	inNucleus, hasStrong := false, false
	var last rune
	for _, r := range word {
		strong := strings.ContainsRune("aeoáéóíú", r)
		switch {
		case r == 'h':
			continue // it does not break a diphthong: prohibir
		case !strong && !strings.ContainsRune("iuü", r):
			inNucleus = false
			hasStrong = false
		case !inNucleus, strong && hasStrong, r == last:
			count++
			inNucleus = true
			hasStrong = strong
		default:
			hasStrong = hasStrong || strong
		}
		last = r
	}
	return count
}
