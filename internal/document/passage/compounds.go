package passage

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.org/llano/internal/morphology"
	"example.org/llano/lexicon/vectors"
)

var (
	address = regexp.MustCompile(`[@/_]|\.\pL`)
	// proparoxytone is a word such as "teórico", whose accent is as far from its end as an accent can be.
	proparoxytone = regexp.MustCompile(`[áéíóú]\pL*?[aeiou]\pL*?[^aeiou]o$`)
)

// keepsHyphen reports whether the hyphen between two halves at the end of a line is their own: that of an address,
// or of a compound such as "coste-beneficio". Only the built-in Spanish words can show that one is a compound.
func keepsHyphen(first, second string) bool {
	if address.MatchString(first) {
		return true
	}
	const shortest = 4 // many syllables are words too
	first = strings.ToLower(first[len(strings.TrimRightFunc(first, InWord)):])
	second = strings.ToLower(second[:len(second)-len(strings.TrimLeftFunc(second, InWord))])
	if utf8.RuneCountInString(first) < shortest || utf8.RuneCountInString(second) < shortest || second == "mente" || isWord(first+second) {
		return false
	}
	return proparoxytone.MatchString(first) || isContentWord(first) && isContentWord(second)
}

func isWord(form string) bool {
	counted, err := vectors.Spanish()
	return err == nil && counted.Form(form) != vectors.Unknown || len(readings(form)) > 0
}

// isContentWord is true of a noun or an adjective that is in use, and of a term too long to be a stray part of another word.
func isContentWord(form string) bool {
	const shortestTerm = 6
	counted, err := vectors.Spanish()
	if err != nil || counted.Form(form) == vectors.Unknown {
		return false
	}
	all := readings(form)
	isNominal := func(r morphology.Reading) bool { return r.UPOS == "NOUN" || r.UPOS == "ADJ" }
	return slices.ContainsFunc(all, isNominal) || len(all) == 0 && utf8.RuneCountInString(form) >= shortestTerm
}

func readings(form string) []morphology.Reading {
	model, err := morphology.Spanish()
	if err != nil {
		return nil // the pipeline reports a damaged model
	}
	return model.Readings(form)
}
