package segment

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.org/llano/internal/analysis/store"
	"example.org/llano/internal/analysis/vocab"
)

// The kinds of abbreviation. Models store these numbers.
const (
	notAbbreviation = iota
	mayEnd          // etc.
	neverEnds       // Sr.
	beforeNumber    // also a word, unless a number follows: no.
	beforeName      // ends no sentence before a name, even one like "La Paz": Edif.
)

var (
	roman          = regexp.MustCompile(`^[IVX]{2,6}\b`)
	dotted         = regexp.MustCompile(`^(\pL{1,2}\.)+\pL{1,2}$`)
	twoCapitalised = regexp.MustCompile(`^\p{Lu}\pL*\s+\p{Lu}`)
	numberedItem   = regexp.MustCompile(`^\d+(\.\d+)*(\.?[ºª]|[.)]-?)\s+\p{Lu}`)
)

// takesDot reports whether the dot between a word and the rest of the text belongs to the word.
func (s *Segmenter) takesDot(word, rest string) bool {
	next := first(rest)
	switch s.fact(kindAbbreviation, vocab.Fold(word)+".") {
	case mayEnd, neverEnds, beforeName:
		return true
	case beforeNumber:
		if unicode.IsDigit(next) || roman.MatchString(rest) {
			return true
		}
	}
	letters := utf8.RuneCountInString(word)
	if letters == 1 && unicode.IsLetter(first(word)) && isInitial(rest[:min(len(rest), utf8.RuneLen(next)+1)]) {
		return true
	}
	if letters == 1 && unicode.IsUpper(first(word)) {
		// An initial, unless the sentence ends: "vitamina C. La dosis…"
		return next == ',' || unicode.IsLetter(next) && !s.opensSentence(rest)
	}
	goesOn := next == ',' || unicode.IsLower(next) && !s.LowerStarts && !strings.HasPrefix(rest[utf8.RuneLen(next):], ")")
	unknown := letters <= 5 && unicode.IsLetter(last(word)) && (letters == 1 || !s.isKnown(word))
	return goesOn && unknown || strings.Contains(word, ".") && dotted.MatchString(word) || s.seemsAbbreviation(word, rest, goesOn)
}

// seemsAbbreviation guesses at a short word that no source lists as an abbreviation. It needs two signs:
// the word is no common one, and what follows its dot hardly starts a sentence.
func (s *Segmenter) seemsAbbreviation(word, rest string, goesOn bool) bool {
	letters := utf8.RuneCountInString(word)
	if s.fact(kindHasCorpus, "") == 0 || letters < 2 || letters > longestAbbreviation || skip(word, 0, unicode.IsLetter) < len(word) {
		return false
	}
	listed, clipped := s.Facts.Get(store.Hash(kindClipping, vocab.Fold(word)))
	unknown := !s.isKnown(word) && listed == 0
	capitalised := vocab.Shape(word) == "Xx"
	switch next := first(rest); {
	case goesOn:
		return clipped
	case unicode.IsDigit(next):
		mayEndBeforeItem := numberedItem.MatchString(rest) && (listed == 1 || !clipped)
		return (clipped || unknown && letters <= 4 && !isCapitals(word)) && !mayEndBeforeItem
	case !unicode.IsUpper(next) || isCapitals(word):
		return false
	case unknown && capitalised:
		return clipped || letters <= 3 && (!s.opensSentence(rest) || twoCapitalised.MatchString(rest))
	}
	return clipped && (capitalised || unknown) && !s.opensSentence(rest)
}

// opensSentence reports whether a text begins with a word whose capital shows that a sentence starts.
func (s *Segmenter) opensSentence(text string) bool {
	end := skip(text, 0, isWordPart)
	return !strings.HasPrefix(text[end:], ".") && s.isStarter(norm.NFC.String(text[:end]))
}

// isKnown reports whether the treebank or the corpus has a word without a dot.
func (s *Segmenter) isKnown(word string) bool {
	return s.Facts.Has(store.Hash(kindStarter, vocab.Fold(word)))
}

// isStarter reports whether a word has a capital that only the start of a sentence explains.
func (s *Segmenter) isStarter(word string) bool {
	if !unicode.IsUpper(first(word)) || isCapitals(word) {
		return false
	}
	folded := vocab.Fold(word)
	if starts, known := s.Facts.Get(store.Hash(kindStarter, folded)); known {
		return starts == 1
	}
	// A rare word is a verb, and no name, if it takes clitics or has them.
	return s.Facts.Has(store.Hash(kindHost, folded)) || s.cutClitics(folded) != nil
}

// endsAtAbbreviation reports whether a sentence starts with the tokens that follow an abbreviation.
func (s *Segmenter) endsAtAbbreviation(abbreviation string, following []Token) bool {
	if !s.isStarter(following[0].Form) {
		return false
	}
	kind := s.fact(kindAbbreviation, vocab.Fold(abbreviation))
	introducesName := vocab.Shape(strings.TrimSuffix(abbreviation, ".")) == "Xx" && (kind == beforeName || kind == notAbbreviation)
	return !introducesName || len(following) > 1 && unicode.IsLower(first(following[1].Form))
}
