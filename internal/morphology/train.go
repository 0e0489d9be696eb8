package morphology

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.org/llano/internal/base/table"
)

// Trainer gathers word lists and learns their paradigms. The zero value is ready.
type Trainer struct {
	forms map[lexeme][]taggedForm
	// usual holds the forms that a list marks to come before the others of their lemma and tag.
	usual map[usualForm]bool
}

type usualForm struct {
	lemma string
	taggedForm
}

// usualMark is the optional fourth field of a line.
const usualMark = "usual"

type lexeme struct{ lemma, upos string }

type taggedForm struct{ form, tag string }

// Add reads lines of form, lemma and EAGLES tag. Tags that ParseTag declines are passed over.
// A fourth field, "usual", prefers the form to others with its tag, however regular they are: apuesta to aposta.
func (t *Trainer) Add(name string, list io.Reader) error {
	if t.forms == nil {
		t.forms = map[lexeme][]taggedForm{}
		t.usual = map[usualForm]bool{}
	}
	lines := bufio.NewScanner(list)
	for n := 1; lines.Scan(); n++ {
		fields := strings.Fields(lines.Text())
		if len(fields) == 0 {
			continue
		}
		if len(fields) == 4 && fields[3] == usualMark {
			t.usual[usualForm{fields[1], taggedForm{fields[0], fields[2]}}] = true
		} else if len(fields) != 3 {
			return fmt.Errorf("%s:%d: want a form, a lemma and a tag, found %d fields", name, n, len(fields))
		}
		if upos, _, ok := ParseTag(fields[2]); ok {
			word := lexeme{fields[1], upos}
			t.forms[word] = append(t.forms[word], taggedForm{fields[0], fields[2]})
		}
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// Lemmas returns how many lemmas have been read, counting one for each part of speech.
func (t *Trainer) Lemmas() int { return len(t.forms) }

// Model returns the model's file: the same bytes for the same lists, in any order.
func (t *Trainer) Model() []byte {
	words := slices.SortedFunc(maps.Keys(t.forms), func(a, b lexeme) int {
		return cmp.Or(cmp.Compare(a.lemma, b.lemma), cmp.Compare(a.upos, b.upos))
	})
	edits := t.countEdits()
	var paradigms strings.Builder
	numbers, lemmas := map[string]int{}, map[string]string{}
	for _, word := range words {
		line := paradigmLine(word.lemma, t.preferredFirst(word.lemma, t.forms[word], edits))
		if _, seen := numbers[line]; !seen {
			numbers[line] = len(numbers)
			paradigms.WriteString(line + "\n")
		}
		lemmas[word.lemma] = strings.TrimSpace(lemmas[word.lemma] + " " + strconv.Itoa(numbers[line]))
	}
	return format.Join(paradigms.String(), string(table.Make(lemmas)))
}

// edit is the least change that makes a tagged form of its lemma.
type edit struct{ tag, cut, added string }

func editOf(lemma string, f taggedForm) edit {
	n := len(commonPrefix(lemma, f.form))
	return edit{f.tag, lemma[n:], f.form[n:]}
}

func (t *Trainer) countEdits() map[edit]int {
	counts := map[edit]int{}
	for word, forms := range t.forms {
		for _, f := range forms {
			counts[editOf(word.lemma, f)]++
		}
	}
	return counts
}

// preferredFirst orders forms by tag and, where a tag has several, puts the usual one first, or else
// the most regular: bueno before buen, and elegido before electo.
func (t *Trainer) preferredFirst(lemma string, forms []taggedForm, edits map[edit]int) []taggedForm {
	slices.SortFunc(forms, func(a, b taggedForm) int {
		if a.tag != b.tag {
			return cmp.Compare(a.tag, b.tag)
		}
		if aIsUsual := t.usual[usualForm{lemma, a}]; aIsUsual != t.usual[usualForm{lemma, b}] {
			if aIsUsual {
				return -1
			}
			return 1
		}
		// Counts within a factor of two are a tie, or twin series (cantara, cantase) would mix.
		if x, y := edits[editOf(lemma, a)], edits[editOf(lemma, b)]; x > 2*y || y > 2*x {
			return cmp.Compare(y, x)
		}
		return cmp.Or(cmp.Compare(len(a.form), len(b.form)), cmp.Compare(a.form, b.form))
	})
	return slices.Compact(slices.Clone(forms))
}

func paradigmLine(lemma string, forms []taggedForm) string {
	stem := lemma
	for _, f := range forms {
		stem = commonPrefix(stem, f.form)
	}
	fields := []string{lemma[len(stem):]}
	for _, f := range forms {
		fields = append(fields, f.tag, f.form[len(stem):])
	}
	return strings.Join(fields, "\t")
}

func commonPrefix(a, b string) string {
	for i, r := range a {
		if other, _ := utf8.DecodeRuneInString(b[i:]); other != r || i == len(b) {
			return a[:i]
		}
	}
	return a
}
