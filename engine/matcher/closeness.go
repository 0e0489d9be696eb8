package matcher

import (
	"slices"

	"example.org/llano/dsl/resolve"
	"example.org/llano/dsl/syntax"
)

// The weights of tests, by how much each says that a rule is meant for some words. A `not` says least,
// since it holds on almost any word. A test of a form, a lemma or a mark says most, since few words pass it.
const (
	guardWeight   = 0
	usualWeight   = 1
	labelWeight   = 2
	lexicalWeight = 4
)

// A failed test costs failurePenalty, and its weight so many times.
const (
	failurePenalty    = 2
	weightsPerFailure = 2
)

func weightOf(a atom) int {
	info := a.about()
	_, isNegation := a.(*negation)
	_, isEdge := a.(*edge)
	switch {
	case info.Syntax == nil, isNegation:
		return guardWeight
	case needsEntry(a), testsWord(info.Syntax), info.hint != nil && rarity(info.hint.key) > rarity(labelKey):
		return lexicalWeight
	case isEdge && info.need != nil:
		return labelWeight
	}
	return usualWeight
}

// needsEntry reports whether an atom holds only of words that a dictionary has.
func needsEntry(a atom) bool {
	switch a := a.(type) {
	case *span:
		return true
	case *assignment:
		_, isLookup := a.value.Syntax.(*syntax.Lookup)
		return isLookup
	}
	return false
}

// testsWord reports whether a test asks for some forms or lemmas. One with a regexp gives no hint.
func testsWord(test syntax.Part) bool {
	attribute, ok := test.(*syntax.Attribute)
	return ok && attribute.Op != syntax.NotEqual && (attribute.Name == "form" || attribute.Name == "lemma")
}

// score weighs the tests that held against those that failed. Of two dead ends that are as close, one with
// its whole leftside goes first, and then the one that got further before it failed.
func (t *tracer) score(failures []Failure, allBound bool) int {
	score := 0
	for _, a := range t.passed {
		score += weightOf(a)
	}
	if len(failures) == 0 {
		return score
	}
	for _, failure := range failures {
		score -= failurePenalty + weightsPerFailure*failure.weight
	}
	score *= 2
	leftsideFailed := slices.ContainsFunc(failures, func(f Failure) bool { return !t.inConditions[f.Pos] })
	if allBound && !leftsideFailed {
		score++
	}
	return score*resolve.MaxConstraints + failures[0].reached
}
