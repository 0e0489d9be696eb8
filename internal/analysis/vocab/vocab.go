// Package vocab is what a model knows of a word out of context: its features,
// its readings in the word lists, and its vector from a raw corpus.
package vocab

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/llano/internal/analysis/store"
)

// Vocabulary holds the word lists and the corpus's vectors, both as hash tables.
type Vocabulary struct {
	Lexicon Lexicon
	Vectors Vectors
}

// Placeholder stands in a text for inline code or an image, and is analysed as a name.
const Placeholder = "\uFFFC"

// Fold is a form in lower case, with one spelling for each kind of quote and
// dash, and without the invisible characters that typesetting leaves in words.
func Fold(form string) string {
	if form == "…" {
		return "..."
	}
	return strings.Map(func(r rune) rune {
		switch r {
		case '«', '»', '“', '”', '„', '‟':
			return '"'
		case '‘', '’', '‹', '›':
			return '\''
		case '‐', '‑', '‒', '–', '—', '―', '−':
			return '-'
		}
		if r >= utf8.RuneSelf && unicode.Is(unicode.Cf, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, form)
}

// normal is Fold with every digit made a zero.
func normal(form string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return '0'
		}
		return r
	}, Fold(form))
}

// Shape outlines a form: "Xx" for Ana, "X" for A, "XX" for ONU, "0,0" for 3,5.
func Shape(form string) string {
	const longest = 6
	shape := make([]byte, 0, longest)
	for _, r := range form {
		c := class(r)
		n := len(shape)
		if n == longest {
			break
		}
		if n == 0 || shape[n-1] != c || c == 'X' && (n == 1 || shape[n-2] != c) {
			shape = append(shape, c)
		}
	}
	return string(shape)
}

func class(r rune) byte {
	switch {
	case unicode.IsUpper(r):
		return 'X'
	case unicode.IsLetter(r), unicode.IsMark(r):
		return 'x'
	case unicode.IsDigit(r):
		return '0'
	case strings.ContainsRune(".,-/:%@", r):
		return byte(r)
	case r == '–', r == '—':
		return '-'
	case unicode.IsPunct(r):
		return '!'
	}
	return '$'
}

// Features appends the keys of a form's features to keys, the shape first.
// It also returns the form's row among the vectors, or -1.
func (v *Vocabulary) Features(keys []store.Key, form string) ([]store.Key, int) {
	if form == Placeholder {
		return append(keys, store.Hash('S', "Xx"), store.Hash('C', string(rune('0'+capitalSteps)))), -1
	}
	word := normal(form)
	keys = append(keys, store.Hash('S', Shape(form)), store.Hash('w', word))
	keys = appendAffixes(keys, word)
	keys = v.Lexicon.appendFeatures(keys, word)
	row, capitals := v.Vectors.find(word)
	if row >= 0 {
		keys = append(keys, store.Hash('C', string(rune('0'+capitals))))
	}
	return keys, row
}

func appendAffixes(keys []store.Key, word string) []store.Key {
	start := len(word)
	for range 5 {
		_, size := utf8.DecodeLastRuneInString(word[:start])
		if start -= size; start == 0 {
			break
		}
		keys = append(keys, store.Hash('s', word[start:]))
	}
	letters := 0
	for end := range word {
		if letters == 3 {
			return append(keys, store.Hash('p', word[:end]))
		}
		letters++
	}
	return keys
}
