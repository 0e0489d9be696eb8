package segment

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.org/llano/internal/analysis/store"
	"example.org/llano/internal/analysis/vocab"
)

// numbering is what may number an item of a list.
var numbering = regexp.MustCompile(`^(\d[\d.]*[ºª°]?|[IVX]+|[ivx]+|\pL)$`)

// sectionNumber is a number that can only be a label, if a capital follows: 2.1, 1.º
var sectionNumber = regexp.MustCompile(`^\d{1,3}((\.\d{1,2})+|\.?[ºª°])$`)

// Label counts the tokens that number, name or adorn a sentence without being part of it: a bullet,
// an emoji, "3.", "2.1", "b)", "(iv)", a note's mark, or a few words before a stop and a dash, as in "Primero.-".
func (s *Segmenter) Label(tokens []Token) int {
	const longest = 16
	length := 0
	for length < longest {
		next := length + s.labelPiece(tokens[length:])
		if next == length || !hasWord(tokens[next:min(len(tokens), next+longest)]) {
			break
		}
		length = next
	}
	return length
}

// labelPiece measures one number, sign or title at the start of the tokens.
func (s *Segmenter) labelPiece(tokens []Token) int {
	if n := titleLength(tokens); n > 0 {
		return n
	}
	head, second, third := formAt(tokens, 0), formAt(tokens, 1), formAt(tokens, 2)
	switch {
	case isOrnament(head):
		return 1
	case (second == "." || second == ")") && numbering.MatchString(head):
		return 2
	case (head == "(" && third == ")" || head == "[" && third == "]") && numbering.MatchString(second):
		return 3
	}
	// These may also be a sentence's first word, so the sentence must show that it starts after them.
	after := 1
	for after < 4 && (isOpener(formAt(tokens, after)) || isOrnament(formAt(tokens, after)) || strings.Contains("¿¡:", formAt(tokens, after))) {
		after++
	}
	word := formAt(tokens, after)
	opensQuestion := strings.Contains("¿¡", formAt(tokens, after-1))
	switch {
	case head == vocab.Placeholder, sectionNumber.MatchString(head), unicode.Is(unicode.No, first(head)):
		return store.Ballot(unicode.IsUpper(first(word)) && !isCapitals(word))
	case unicode.IsDigit(first(head)):
		return store.Ballot(numbering.MatchString(head) && (s.isStarter(word) || opensQuestion && unicode.IsUpper(first(word))))
	case head == ":", isDash(head), !isAlphanumeric(first(head)) && !isOpener(head) && !isStop(head) && !strings.Contains("¿¡", head):
		spaced := len(tokens) > 1 && tokens[0].End < tokens[1].Start
		return store.Ballot(spaced && unicode.IsUpper(first(word)))
	}
	return 0
}

// formAt is the form of a token, or a space past the last.
func formAt(tokens []Token, i int) string {
	if i < len(tokens) {
		return tokens[i].Form
	}
	return " "
}

// isOrnament holds for bullets, arrows, emoji and other pictures, which are never read out.
func isOrnament(form string) bool {
	r := first(form)
	arrow := r >= '←' && r <= '⇿' || r >= '⟰' && r <= '⟿' || r >= '⤀' && r <= '⥿'
	emoji := strings.ContainsAny(form, "\uFE0F\u20E3") // these make a picture of the sign before them
	return isBullet(form) || arrow || emoji || unicode.Is(unicode.So, r) && form != vocab.Placeholder && r != '°'
}

// titleLength measures a few words before a stop and a dash.
func titleLength(tokens []Token) int {
	const longest = 7
	for i := 1; i < min(len(tokens)-1, longest+1); i++ {
		if tokens[i].Form != "." {
			continue
		}
		numbered := unicode.IsDigit(first(tokens[i-1].Form)) || i > 2 && unicode.IsDigit(first(tokens[i-2].Form))
		// In a dialogue the dash stands apart from the stop, and touches the next word.
		apart := i+2 < len(tokens) && tokens[i+1].End < tokens[i+2].Start
		if isDash(tokens[i+1].Form) && (tokens[i].End == tokens[i+1].Start || numbered && apart) {
			return i + 2
		}
		break
	}
	return 0
}

func hasWord(tokens []Token) bool {
	return slices.ContainsFunc(tokens, func(t Token) bool { return isAlphanumeric(first(t.Form)) || t.Form == vocab.Placeholder })
}

// Notes counts the tokens that trail after a sentence's stop: references to notes, as in "Fin.[1][2]", and ornaments.
func Notes(tokens []Token) int {
	n := len(tokens)
	for n > 1 {
		form := tokens[n-1].Form
		if n > 3 && tokens[n-3].Form == "[" && strings.HasPrefix(form, "]") {
			n -= 3
		} else if isOrnament(form) || form == vocab.Placeholder || unicode.Is(unicode.No, first(form)) {
			n--
		} else {
			break
		}
	}
	if end := tokens[max(n, 1)-1].Form; !isStop(end) && last(end) != '.' {
		return 0
	}
	return len(tokens) - n
}
