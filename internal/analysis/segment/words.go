package segment

import (
	"slices"
	"strings"
	"unicode"

	"example.org/llano/internal/analysis/store"
	"example.org/llano/internal/analysis/vocab"
)

// Word is a syntactic word, with what its token shows of its tag.
type Word struct {
	Form string
	Must string // the part of speech or the features, parted by bars, that its tag must have, or ""
	Host int    // for a clitic, how many words back its verb is
}

// Clitics describes the pronouns that are written onto verbs.
type Clitics struct {
	UPOS         string
	Slots        [][]string // in order; a verb takes at most one clitic from each
	Accents      []string   // each is an accented letter and then the plain one
	Elisions     []Elision
	HostFeatures []string
}

// Elision is a letter that a verb loses before a clitic: sentad + os is sentaos.
type Elision struct{ Ending, Becomes, Before string }

// Words appends the words of a token to words. A name is not cut: a form with a capital is one
// unless it is opening a sentence or a quotation, and there if isName says so.
func (s *Segmenter) Words(words []Word, form string, opening bool, isName func(form string) bool) []Word {
	folded := vocab.Fold(form)
	n, known := s.Facts.Get(store.Hash(kindExpansion, folded))
	whole := known && (n == 0 || n > len(s.Expansions))
	var parts []Word
	if !whole {
		parts = s.cutClitics(folded)
	}
	named := unicode.IsUpper(first(form)) && !opening && strings.ToUpper(form) != form
	if known && !whole && (parts == nil || parts[0].Form != s.Expansions[n-1][0]) {
		parts = nil
		for _, part := range s.Expansions[n-1] {
			parts = append(parts, Word{Form: part})
		}
		if named && strings.Join(s.Expansions[n-1], "") != folded { // Al Gore, but not I'm
			parts = nil
		}
	} else if parts != nil && (named || !known && unicode.IsUpper(first(form)) && isName(form)) {
		parts = nil
	}
	if parts == nil {
		parts = s.cutEnding(folded)
	}
	if parts == nil {
		return append(words, Word{Form: form})
	}
	if len(parts) == 2 {
		for _, feature := range s.list(kindAgreement, parts[0].Must+" "+parts[1].Form) {
			parts[0].Must += "|" + feature
		}
	}
	return append(words, withCaseOf(form, parts)...)
}

func (s *Segmenter) cutEnding(folded string) []Word {
	for _, ending := range s.Endings {
		if stem, ok := strings.CutSuffix(folded, ending); ok && stem != "" {
			return []Word{{Form: stem}, {Form: ending}}
		}
	}
	return nil
}

// withCaseOf gives folded words the capitals of their token.
func withCaseOf(form string, parts []Word) []Word {
	letters, spelt := []rune(form), ""
	for _, part := range parts {
		spelt += part.Form
	}
	exact := spelt == vocab.Fold(form) && len([]rune(spelt)) == len(letters)
	for i, part := range parts {
		own := []rune(part.Form)
		switch {
		case exact:
			parts[i].Form, letters = string(letters[:len(own)]), letters[len(own):]
		case isCapitals(form):
			parts[i].Form = strings.ToUpper(part.Form)
		case i == 0 && unicode.IsUpper(letters[0]):
			parts[i].Form = string(unicode.ToUpper(own[0])) + string(own[1:])
		}
	}
	return parts
}

// cutClitics reads a folded form as a known verb and its clitics, or returns nil.
func (s *Segmenter) cutClitics(form string) []Word { return s.cutSlots(form, len(s.Clitics.Slots)) }

func (s *Segmenter) cutSlots(form string, slots int) []Word {
	for slot, clitics := range slices.Backward(s.Clitics.Slots[:slots]) {
		for _, clitic := range clitics {
			stem, ok := strings.CutSuffix(form, clitic)
			if !ok || stem == "" {
				continue
			}
			words := s.cutSlots(stem, slot)
			if words == nil {
				words = s.host(stem, clitic)
			}
			if words != nil {
				return append(words, Word{clitic, s.Clitics.UPOS, len(words)})
			}
		}
	}
	return nil
}

// host finds the verb that is spelt as stem before a clitic, which may give it an accent or take one away.
func (s *Segmenter) host(stem, clitic string) []Word {
	plain := stem
	for _, pair := range s.Clitics.Accents {
		plain = strings.ReplaceAll(plain, string(first(pair)), string(last(pair)))
	}
	var spellings []string
	for _, e := range s.Clitics.Elisions {
		if start, ok := strings.CutSuffix(plain, e.Becomes); ok && e.Before == clitic {
			spellings = append(spellings, start+e.Ending)
		}
	}
	spellings = append(spellings, plain, stem)
	for _, pair := range s.Clitics.Accents {
		if i := strings.LastIndex(plain, string(last(pair))); i >= 0 && plain == stem {
			spellings = append(spellings, plain[:i]+string(first(pair))+plain[i+len(string(last(pair))):])
		}
	}
	for _, spelling := range spellings {
		if n, ok := s.Facts.Get(store.Hash(kindHost, spelling)); ok && n < len(s.Clitics.HostFeatures) {
			return []Word{{Form: spelling, Must: s.Clitics.HostFeatures[n]}}
		}
	}
	// A new verb is mostly a prefix and a known verb. Only a long one, of the first kind of host, is sure enough.
	const longestPrefix, shortestVerb = 6, 7
	for i := 2; i <= min(longestPrefix, len(plain)-shortestVerb); i++ {
		if n, ok := s.Facts.Get(store.Hash(kindHost, plain[i:])); ok && n == 0 && len(s.Clitics.HostFeatures) > 0 {
			return []Word{{Form: plain, Must: s.Clitics.HostFeatures[0]}}
		}
	}
	return nil
}
