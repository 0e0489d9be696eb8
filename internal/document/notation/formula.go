package notation

import (
	"regexp"
	"strings"
)

var (
	wholeNumber = regexp.MustCompile(`^\d+$`)
	oneTerm     = regexp.MustCompile(`^(?:\d+(?:[.,]\d+)?|\pL|\([^()]*\))$`)

	vulgarFractions = map[string]string{
		"1/2": "½", "1/3": "⅓", "2/3": "⅔", "1/4": "¼", "3/4": "¾", "1/5": "⅕", "2/5": "⅖", "3/5": "⅗", "4/5": "⅘",
		"1/6": "⅙", "5/6": "⅚", "1/8": "⅛", "3/8": "⅜", "5/8": "⅝", "7/8": "⅞",
	}
)

// Fraction spells a fraction so that it cannot merge with what is beside it: 1 and ½ must not read as 11/2.
func Fraction(numerator, denominator string) string {
	numerator, denominator = strings.TrimSpace(numerator), strings.TrimSpace(denominator)
	if vulgar, ok := vulgarFractions[numerator+"/"+denominator]; ok {
		return vulgar
	}
	if wholeNumber.MatchString(numerator) && wholeNumber.MatchString(denominator) {
		above, _ := Superscript.Shift(numerator) // digits always can
		below, _ := Subscript.Shift(denominator)
		return above + "⁄" + below
	}
	return "(" + term(numerator) + "/" + term(denominator) + ")"
}

// Scripted spells a base with an index and an exponent, either of which may be "".
func Scripted(base, index, exponent string) string {
	if strings.ContainsAny(base, "+-−·×/ ⁰¹²³⁴⁵⁶⁷⁸⁹") {
		base = term(base)
	}
	return base + scriptOr(Subscript, "_", index) + scriptOr(Superscript, "^", exponent)
}

// Root spells a root, which is square if degree is "".
func Root(degree, radicand string) string {
	if degree == "" {
		return "√(" + radicand + ")"
	}
	return "(" + term(radicand) + "^(1/" + term(degree) + "))"
}

// scriptOr shifts text, or else writes it after a sign, as calculators do.
func scriptOr(script *Script, sign, text string) string {
	if shifted, ok := script.Shift(text); ok && script.Level(text) == text && !strings.ContainsAny(text, ".,") {
		return shifted
	}
	return sign + "(" + text + ")"
}

func term(text string) string {
	if oneTerm.MatchString(text) {
		return text
	}
	return "(" + text + ")"
}
