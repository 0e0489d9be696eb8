// Package segment cuts text into sentences, tokens and words. Its rules know
// only Unicode's classes of characters; what depends on the language is learned
// from a treebank, or stated in a file of Spelling.
package segment

import (
	"unicode"
	"unicode/utf8"

	"example.org/llano/internal/analysis/store"
	"example.org/llano/internal/analysis/vocab"
)

// Segmenter is the trained tokeniser and sentence splitter.
type Segmenter struct {
	Facts       store.Table // keyed by the kinds below
	LowerStarts bool        // sentences often start in lower case
	Expansions  [][]string
	Endings     []string // words that are written onto any other, such as 's
	Clitics     Clitics
}

// The kinds of fact, and what each holds.
const (
	kindAbbreviation = 'a' // of a folded form with its dot: an abbreviation
	kindJoint        = 'j' // of a mark and the classes around it: a cut
	kindJointAfter   = 'k' // of a folded word and the mark after it: a cut
	kindStarter      = 's' // of a folded word: 1 if its capital shows that a sentence starts
	kindExpansion    = 'e' // of a folded token: 0 if it is one word, else 1 + an index of Expansions
	kindHost         = 'h' // of a folded form that takes clitics: an index of Clitics.HostFeatures
	kindLike         = 'l' // of a folded word: 1 + an index of Expansions, which holds a commoner word that is parsed alike
	kindWholeQuotes  = 'q' // of nothing: 1 if a short quotation stays in one sentence
	kindHasCorpus    = 'r' // of nothing: 1 if a raw corpus was counted, so that a word which is not known is rare
	kindClipping     = 'c' // of a folded beginning of common words: 1 if the word lists have it as a word
	kindAgreement    = 'g' // of a host's feature and its only clitic: 1 + an index of Expansions, which holds a feature of that host
	kindReading      = 't' // of a tag of the word lists: 1 + an index of Expansions, which holds what the tag says
)

// A cut says where a mark between two words is cut from them. Zero is nowhere.
const (
	cutBefore = 1 << iota
	cutAfter
)

func (s *Segmenter) fact(kind byte, key string) int {
	n, _ := s.Facts.Get(store.Hash(kind, key))
	return n
}

// list returns the list that a fact points to, or nil.
func (s *Segmenter) list(kind byte, key string) []string {
	if n := s.fact(kind, key); n > 0 && n <= len(s.Expansions) {
		return s.Expansions[n-1]
	}
	return nil
}

// Meaning returns the parts of speech and the features that the spelling gives a tag of the word lists.
func (s *Segmenter) Meaning(tag string) []string { return s.list(kindReading, tag) }

// StandIn returns the word that the network should see for a form: nearly always the form itself.
func (s *Segmenter) StandIn(form string) string {
	if like := s.list(kindLike, vocab.Fold(form)); len(like) > 0 {
		return withCaseOf(form, []Word{{Form: like[0]}})[0].Form
	}
	return form
}

// Token is a stretch of text, with its form in NFC.
type Token struct {
	Start, End int
	Form       string
}

func first(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}

func last(s string) rune {
	r, _ := utf8.DecodeLastRuneInString(s)
	return r
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// isInvisible holds for soft hyphens, zero-width spaces and the like, which stay with their neighbours.
func isInvisible(r rune) bool { return r >= utf8.RuneSelf && unicode.Is(unicode.Cf, r) }

func isWordPart(r rune) bool {
	return isAlphanumeric(r) || r >= utf8.RuneSelf && (unicode.IsMark(r) || isInvisible(r) || unicode.IsNumber(r))
}

func isCapitals(form string) bool { return vocab.Shape(form) == "XX" }
