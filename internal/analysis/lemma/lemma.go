// Package lemma finds the lemma of a tagged word. It trusts the treebank first,
// then the word lists, and guesses from the ending only for a word in neither.
package lemma

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/llano/internal/analysis/store"
	"example.org/llano/internal/analysis/vocab"
)

// Lemmatiser is the trained lemmatiser.
type Lemmatiser struct {
	Facts store.Table // keyed by the kinds below
	Edits []vocab.Edit
}

// The kinds of fact. A tag is a part of speech with its features, or alone.
const (
	kindWord      = 'w' // of a tag and a form: an edit
	kindEnding    = 'e' // of a tag and an ending: an edit
	kindSeparator = 'n' // of a mark in a number: an edit whose Add replaces it
	kindTrust     = 't' // of a tag and a word list's tag: how often, in percent, its lemma was the treebank's
	kindCased     = 'c' // of a part of speech: 1 if its lemmas keep their capitals
)

const longestEnding = 7

// IsClosedClass reports whether a part of speech has so few words that a treebank shows them all.
func IsClosedClass(upos string) bool { return slices.Contains(closedClasses, upos) }

var closedClasses = []string{"ADP", "CCONJ", "DET", "INTJ", "PART", "PRON", "SCONJ"}

func key(kind byte, tag, s string) store.Key { return store.Hash(kind, tag+"\t"+s) }

func (l *Lemmatiser) edit(k store.Key) (vocab.Edit, bool) {
	if n, ok := l.Facts.Get(k); ok && n < len(l.Edits) {
		return l.Edits[n], true
	}
	return vocab.Edit{}, false
}

// Knows reports whether the treebank has a folded word as a part of speech.
func (l *Lemmatiser) Knows(word, upos string) bool { return l.Facts.Has(key(kindWord, upos, word)) }

// IsPronoun reports whether the treebank has a folded word as a pronoun or a determiner.
func (l *Lemmatiser) IsPronoun(word string) bool {
	return l.Knows(word, "PRON") || l.Knows(word, "DET")
}

// Lemma returns the lemma of a form.
func (l *Lemmatiser) Lemma(v *vocab.Vocabulary, form, upos, feats string) string {
	if lemma := l.find(v, form, upos, upos+"|"+feats); lemma != "" {
		return lemma
	}
	return form
}

func (l *Lemmatiser) find(v *vocab.Vocabulary, form, upos, tag string) string {
	if isNumber(form) {
		return l.number(form)
	}
	if cased, _ := l.Facts.Get(key(kindCased, upos, "")); cased == 1 {
		e, _ := l.edit(key(kindWord, tag, form))
		return e.Apply(form)
	}
	word := vocab.Fold(form)
	for _, t := range []string{tag, upos} {
		if e, ok := l.edit(key(kindWord, t, word)); ok {
			return e.Apply(word)
		}
		if lemma := l.listed(v, word, t); lemma != "" {
			return lemma
		}
	}
	if strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && r != '-' }) {
		return form // an address, a code or an abbreviation has no inflection
	}
	if IsClosedClass(upos) {
		return word // the endings of so few words say nothing of a new one
	}
	return l.guess(v, word, tag, upos)
}

// listed chooses the reading that suits the tag best, and among equals the commonest lemma.
func (l *Lemmatiser) listed(v *vocab.Vocabulary, word, tag string) string {
	best, most := "", 50
	for _, r := range v.Lexicon.Readings(word) {
		trust, seen := l.Facts.Get(key(kindTrust, tag, r.Tag))
		if !seen && !strings.Contains(tag, "|") {
			// News has few second persons or imperatives, and a listed lemma is better than a guess.
			trust, _ = l.Facts.Get(key(kindTrust, tag, r.Part()))
			trust = min(trust, 50)
		}
		if trust < 50 {
			continue
		}
		const alike = 15
		if lemma := r.Edit.Apply(word); best == "" || trust > most+alike || trust > most-alike && v.Vectors.Rank(lemma) < v.Vectors.Rank(best) {
			best, most = lemma, trust
		}
	}
	return best
}

// guess edits a word as the treebank edits words that end alike, preferring a result that the word lists know.
func (l *Lemmatiser) guess(v *vocab.Vocabulary, word string, tags ...string) string {
	likeliest := ""
	for _, tag := range tags {
		for _, ending := range endings(word) {
			if e, ok := l.edit(key(kindEnding, tag, ending)); ok && e.Cut < len(word) {
				lemma := e.Apply(word)
				if v.Lexicon.IsLemma(lemma) {
					return lemma
				}
				if likeliest == "" {
					likeliest = lemma
				}
			}
		}
		if likeliest != "" {
			return likeliest
		}
	}
	return word
}

// endings lists a word's endings from the longest to the empty one.
func endings(word string) (all []string) {
	for i := max(1, len(word)-longestEnding); i < len(word); i++ {
		if utf8.RuneStart(word[i]) {
			all = append(all, word[i:])
		}
	}
	return append(all, "")
}

var separator = regexp.MustCompile(`[.,%]\d*`)

func isNumber(form string) bool {
	return form != "" && form[0] >= '0' && form[0] <= '9' && strings.Trim(form, "0123456789.,%") == ""
}

// separatorKey tells "1.000" from "17.30": the digits after the mark show what it means.
func separatorKey(markAndDigits string) store.Key {
	return key(kindSeparator, markAndDigits[:1], strconv.FormatBool(len(markAndDigits) == 4))
}

// number rewrites each mark in a number as the treebank does.
func (l *Lemmatiser) number(form string) string {
	return separator.ReplaceAllStringFunc(form, func(part string) string {
		if e, ok := l.edit(separatorKey(part)); ok {
			return e.Add + part[1:]
		}
		return part
	})
}
