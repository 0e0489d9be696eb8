package segment

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.org/llano/internal/analysis/vocab"
)

// numbering is what may number an item of a list.
var numbering = regexp.MustCompile(`^(\d[\d.]*[ºª°]?|[IVX]+|[ivx]+|\pL)$`)

// Label counts the tokens that number or name a sentence without being part of it: a bullet,
// "3.", "b)", "(iv)", or a few words before a stop and a dash, as in "Primero.-".
func Label(tokens []Token) int {
	if n := labelLength(tokens); hasWord(tokens[n:min(len(tokens), n+6)]) {
		return n
	}
	return 0
}

func labelLength(tokens []Token) int {
	form := func(i int) string {
		if i < len(tokens) {
			return tokens[i].Form
		}
		return " "
	}
	const longest = 7
	numbered := false
	for i := 1; i < min(len(tokens)-1, longest+1); i++ {
		numbered = numbered || unicode.IsDigit(first(form(i-1)))
		if form(i) != "." {
			continue
		}
		// In a dialogue the dash stands apart from the stop, and touches the next word.
		apart := i+2 < len(tokens) && tokens[i+1].End < tokens[i+2].Start
		if vocab.Fold(form(i+1)) == "-" && (tokens[i].End == tokens[i+1].Start || numbered && apart) {
			return i + 2
		}
		break
	}
	switch {
	case len(tokens) > 0 && isBullet(form(0)):
		return 1
	case (form(1) == "." || form(1) == ")") && numbering.MatchString(form(0)):
		return 2
	case form(0) == "(" && form(2) == ")" && numbering.MatchString(form(1)):
		return 3
	}
	return 0
}

func hasWord(tokens []Token) bool {
	return slices.ContainsFunc(tokens, func(t Token) bool { return isAlphanumeric(first(t.Form)) || t.Form == vocab.Placeholder })
}

// Notes counts the tokens of the references to notes after a sentence's stop, as in "Fin.[1][2]".
func Notes(tokens []Token) int {
	n := len(tokens)
	for n > 3 && tokens[n-3].Form == "[" && strings.HasPrefix(tokens[n-1].Form, "]") {
		n -= 3
	}
	if n == len(tokens) || !isStop(tokens[n-1].Form) {
		return 0
	}
	return len(tokens) - n
}
