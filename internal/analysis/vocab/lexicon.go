package vocab

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"example.org/llano/internal/analysis/store"
)

// Edit turns a form into its lemma by changing its end.
type Edit struct {
	Cut int // bytes
	Add string
}

// NewEdit is the shortest edit from form to lemma.
func NewEdit(form, lemma string) Edit {
	n := 0
	for n < len(form) && n < len(lemma) && form[n] == lemma[n] {
		n++
	}
	for n > 0 && n < len(form) && !utf8.RuneStart(form[n]) {
		n--
	}
	return Edit{len(form) - n, lemma[n:]}
}

// Apply edits a form, unless it is too short.
func (e Edit) Apply(form string) string {
	if e.Cut > len(form) {
		return form
	}
	return form[:len(form)-e.Cut] + e.Add
}

// Entry is a line of a word list. The tag may come from any tag set.
type Entry struct{ Form, Lemma, Tag string }

// Reading is one analysis of a form.
type Reading struct {
	Tag  string
	Edit Edit
}

// Part is the tag's first letter, which in most tag sets is the part of speech.
func (r Reading) Part() string { return r.Tag[:min(1, len(r.Tag))] }

// Lexicon gives each form its ambiguity class: the readings that the word lists allow it.
type Lexicon struct {
	Forms   store.Table
	Classes [][]Reading
}

// NewLexicon learns the classes of the forms of word lists.
func NewLexicon(entries []Entry) Lexicon {
	readings := map[string][]Reading{}
	for _, e := range entries {
		form := Fold(e.Form)
		readings[form] = append(readings[form], Reading{e.Tag, NewEdit(form, Fold(e.Lemma))})
	}
	var l Lexicon
	forms, classes := map[store.Key]int{}, map[string]int{}
	for _, form := range slices.Sorted(maps.Keys(readings)) {
		slices.SortFunc(readings[form], func(a, b Reading) int {
			return cmp.Or(cmp.Compare(a.Tag, b.Tag), cmp.Compare(a.Edit.Cut, b.Edit.Cut), cmp.Compare(a.Edit.Add, b.Edit.Add))
		})
		class := slices.Compact(readings[form])
		name := fmt.Sprint(class)
		if _, ok := classes[name]; !ok {
			classes[name] = len(l.Classes)
			l.Classes = append(l.Classes, class)
		}
		forms[store.Hash(0, form)] = classes[name]
	}
	l.Forms = store.NewTable(forms)
	return l
}

// Readings returns the readings of a folded form.
func (l *Lexicon) Readings(form string) []Reading {
	if class, ok := l.Forms.Get(store.Hash(0, form)); ok && class < len(l.Classes) {
		return l.Classes[class]
	}
	return nil
}

func (l *Lexicon) appendFeatures(keys []store.Key, word string) []store.Key {
	from := len(keys)
	add := func(kind byte, s string) {
		if k := store.Hash(kind, s); !slices.Contains(keys[from:], k) {
			keys = append(keys, k)
		}
	}
	parts := ""
	for _, r := range l.Readings(word) {
		add('t', r.Tag)
		add('b', r.Tag[:min(3, len(r.Tag))]) // its beginning, which a rare tag shares with common ones
		add('l', r.Edit.Apply(word))
		if part := r.Part(); !strings.HasSuffix(parts, part) {
			parts += part
		}
	}
	add('c', parts)
	return keys
}

// IsLemma reports whether a folded form is a dictionary form.
func (l *Lexicon) IsLemma(form string) bool {
	return slices.ContainsFunc(l.Readings(form), func(r Reading) bool { return r.Edit == Edit{} })
}
