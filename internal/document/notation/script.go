// Package notation spells in Unicode what documents show by position or by font: exponents,
// indices, fractions, symbols and the numbers of clauses. The value then survives in any format.
package notation

import (
	"strings"
	"unicode"
)

// Script is a position off the line, with the characters that Unicode has for it.
type Script struct{ shifted, level map[rune]rune }

// The scripts.
var (
	Superscript = newScript(
		"0123456789+−-–=()/abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUVW",
		"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᐟªᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿºᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂ")
	Subscript = newScript(
		"0123456789+−-–=()aehijklmnoprstuvx",
		"₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ")
)

func newScript(level, shifted string) *Script {
	s := &Script{shifted: map[rune]rune{}, level: map[rune]rune{}}
	shiftedRunes := []rune(shifted)
	for i, r := range []rune(level) {
		s.shifted[r] = shiftedRunes[i]
		if _, known := s.level[shiftedRunes[i]]; !known {
			s.level[shiftedRunes[i]] = r
		}
	}
	return s
}

// Shift spells text in the script: "-6" gives "⁻⁶". It reports false if some letter or digit has no such form.
func (s *Script) Shift(text string) (shifted string, ok bool) {
	lacksForm := func(r rune) bool {
		return (unicode.IsLetter(r) || unicode.IsNumber(r)) && s.shifted[r] == 0 && s.level[r] == 0
	}
	return translate(text, s.shifted), !strings.ContainsFunc(text, lacksForm)
}

// Level undoes Shift, for a format that has its own markup for the script.
func (s *Script) Level(text string) string { return translate(text, s.level) }

func translate(text string, table map[rune]rune) string {
	return strings.Map(func(r rune) rune {
		if other, ok := table[r]; ok {
			return other
		}
		return r
	}, text)
}
