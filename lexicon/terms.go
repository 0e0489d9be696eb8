package lexicon

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Term is a word or a phrase that stands for one thing. With no replacement, its words are kept.
type Term struct {
	Text        string `json:"term"`
	Replacement string `json:"replacement,omitempty"`
	Definition  string `json:"definition,omitempty"`
	// Source is where it was read, such as "terms.csv:4", for messages.
	Source string `json:"-"`
}

// TermList is terms in the order of their spellings, so that a search can grow word by word.
type TermList struct {
	spellings []string
	terms     map[string]Term
}

// NewTermList indexes terms. Two rows for one term are merged, and it is an error if they disagree.
func NewTermList(terms []Term) (*TermList, error) {
	list := &TermList{terms: make(map[string]Term, len(terms))}
	var faults []error
	for i, t := range terms {
		if t.Source == "" {
			t.Source = fmt.Sprintf("term %d", i+1)
		}
		t.Replacement = strings.Join(strings.Fields(norm.NFC.String(t.Replacement)), " ")
		spelling := Fold(t.Text)
		earlier, repeated := list.terms[spelling]
		switch {
		case spelling == "":
			faults = append(faults, fmt.Errorf("%s: the row has no term", t.Source))
		case !repeated:
			list.spellings = append(list.spellings, spelling)
			list.terms[spelling] = t
		case earlier.Replacement != t.Replacement, earlier.Definition != "" && t.Definition != "" && earlier.Definition != t.Definition:
			faults = append(faults, fmt.Errorf("%s: %q has another replacement or definition at %s", t.Source, t.Text, earlier.Source))
		default:
			earlier.Definition = cmp.Or(earlier.Definition, t.Definition)
			list.terms[spelling] = earlier
		}
	}
	slices.Sort(list.spellings)
	return list, errors.Join(faults...)
}

// Fold drops what does not tell one term from another: case, spaces, invisible characters and the way that accents are encoded.
func Fold(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return text
	}
	visible := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, text)
	return strings.ToLower(norm.NFC.String(visible))
}

func (list *TermList) hasPrefix(prefix string) bool {
	i, _ := slices.BinarySearch(list.spellings, prefix)
	return i < len(list.spellings) && strings.HasPrefix(list.spellings[i], prefix)
}

// Use is a term in a sentence, from the word at index First to that at Last.
type Use struct {
	Term
	First, Last int
}

// Covers reports whether the word at index i is part of the term.
func (u Use) Covers(i int) bool { return u.First <= i && i <= u.Last }

// Uses finds a list's terms in any of their forms, from left to right. The longest at a word wins. The list may be nil.
func (lex *Lexicon) Uses(s Sentence, list *TermList) []Use {
	return lex.usesBefore(s, list, len(s))
}

// usesBefore finds those that start before the word at index end.
func (lex *Lexicon) usesBefore(s Sentence, list *TermList, end int) []Use {
	if list == nil || len(list.spellings) == 0 {
		return nil
	}
	var uses []Use
	for i := 0; i < end; i++ {
		if use, found := lex.longestTerm(s, list, Use{First: i, Last: i - 1}, ""); found {
			uses = append(uses, use)
			i = use.Last
		}
	}
	return uses
}

// longestTerm grows the words that have been read, which spell prefix, into a term.
func (lex *Lexicon) longestTerm(s Sentence, list *TermList, read Use, prefix string) (best Use, found bool) {
	if t, ok := list.terms[prefix]; ok && matchesCase(t.Text, s[read.First].Form) {
		best = Use{t, read.First, read.Last}
		found = true
	}
	next := read.Last + 1
	if next == len(s) {
		return best, found
	}
	grow := func(spelling string, words int) {
		if spelling == "" || !list.hasPrefix(prefix+spelling) {
			return
		}
		longer, ok := lex.longestTerm(s, list, Use{First: read.First, Last: read.Last + words}, prefix+spelling)
		if ok && (!found || longer.Last > best.Last) {
			best = longer
			found = true
		}
	}
	grow(Fold(s[next].Token), s[next].TokenWords)
	for _, spelling := range lex.spellings(s[next]) {
		grow(spelling, 1)
	}
	return best, found
}

// matchesCase keeps an acronym apart from a word: IRA is not ira.
func matchesCase(term, form string) bool {
	isAcronym := len(term) <= len("UNESCO") && term == strings.ToUpper(term)
	return !isAcronym || form == strings.ToUpper(form)
}

// spellings lists how a term may cite a word: by its form, its lemma, its other number or, for a participle, its verb.
// The list must not be changed.
func (lex *Lexicon) spellings(w Word) []string {
	key := strings.Join([]string{w.Form, w.Lemma, w.UPOS, w.Gender, w.Number, w.VerbForm}, "\t")
	return lex.spelled.Get(key, func(string) []string {
		// Or the cache would hold on to the whole input.
		w.Form = strings.Clone(w.Form)
		w.Lemma = strings.Clone(w.Lemma)
		return lex.findSpellings(w)
	})
}

func (lex *Lexicon) findSpellings(w Word) []string {
	all := []string{Fold(w.Form), Fold(w.Lemma)}
	if w.UPOS == "NOUN" || w.UPOS == "ADJ" {
		other := w.Features
		other.Number = "Plur"
		if w.Number == "Plur" {
			other.Number = "Sing"
		}
		form, _ := lex.morphology.Inflect(w.lexeme().lemma, w.UPOS, other.Get)
		all = append(all, form)
	}
	if w.UPOS == "ADJ" && w.VerbForm == "Part" {
		verb, _ := lex.verbOf(w.lexeme())
		all = append(all, verb)
	}
	var distinct []string
	for _, spelling := range all {
		if !slices.Contains(distinct, spelling) {
			distinct = append(distinct, spelling)
		}
	}
	return distinct
}

// BuiltinUses finds the terms of the dictionary `terms`.
func (lex *Lexicon) BuiltinUses(s Sentence) []Use { return lex.Uses(s, lex.entries.terms()) }

func (lex *Lexicon) inTerm(s Sentence, i int) bool {
	return slices.ContainsFunc(lex.usesBefore(s, lex.entries.terms(), i+1), func(use Use) bool { return use.Covers(i) && use.First < use.Last })
}
