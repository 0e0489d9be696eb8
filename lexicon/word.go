package lexicon

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/llano/dsl/pairs"
	"example.org/llano/internal/analysis"
	"example.org/llano/internal/morphology"
)

// Word is a word of an analysed sentence, with Universal Dependencies tags.
type Word struct {
	Form, Lemma, UPOS, Deprel string
	morphology.Features
	// Governor is the index of the word that this one depends on, or -1.
	Governor int
	// Protected is set for a word that is quoted or kept.
	Protected bool
	// Referred is set for a noun that a pronoun of the next sentence may stand for.
	Referred bool
	// Fused is set for a member of a multiword token, such as a verb with its clitic.
	Fused bool
	// Token is that token as typed and TokenWords the number of its members, on the first of them.
	Token      string
	TokenWords int
	// Held is set for a noun that must stay elsewhere in its document.
	Held bool
}

// Sentence is words in their order.
type Sentence []Word

// fromAnalysis converts what the analyser gives.
func fromAnalysis(analysed analysis.Sentence) Sentence {
	s := make(Sentence, 0, len(analysed.Words))
	for _, token := range analysed.Tokens {
		for _, w := range analysed.Words[len(s):][:token.Words] {
			s = append(s, Word{
				Form: w.Form, Lemma: w.Lemma, UPOS: w.UPOS, Deprel: w.Deprel,
				Features: morphology.ParseFeatures(w.Feats), Governor: w.Head - 1, Fused: token.Words > 1,
			})
		}
	}
	return s
}

func (w Word) isContent() bool {
	return slices.Contains(pairs.ContentTags, w.UPOS)
}

func (w Word) isCapitalised() bool { return startsWithCapital(w.Form) }

func startsWithCapital(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(first)
}

// is reports whether text is the word's lemma or form.
func (w Word) is(text string) bool { return w.Lemma == text || strings.EqualFold(w.Form, text) }

func (w Word) isAny(texts []string) bool { return slices.ContainsFunc(texts, w.is) }

// at returns a word, or an empty one beyond the sentence's ends.
func (s Sentence) at(i int) Word {
	if i < 0 || i >= len(s) {
		return Word{Governor: -1}
	}
	return s[i]
}

func (s Sentence) dependents(governor int) iter.Seq2[int, Word] {
	return func(yield func(int, Word) bool) {
		for i := range s {
			if s[i].Governor == governor && !yield(i, s[i]) {
				return
			}
		}
	}
}

// root returns the root of a word's tree. A number before the sentence has a tree of its own.
func (s Sentence) root(i int) int {
	for steps := 0; s[i].Governor >= 0 && steps < len(s); steps++ {
		i = s[i].Governor
	}
	return i
}

// isName takes a capital for a name, except on a first word that no other capital follows: at once
// or, for a noun, after function words (Convenio sobre los Derechos).
func (s Sentence) isName(i int) bool {
	if !s[i].isCapitalised() {
		return false
	}
	for k, before := range s[:i] {
		if before.UPOS != "PUNCT" && s.root(k) == s.root(i) {
			return true
		}
	}
	next := i + 1
	for s[i].UPOS == "NOUN" && (s.at(next).UPOS == "ADP" || s.at(next).UPOS == "DET") {
		next++
	}
	return s.at(next).isCapitalised() || s[i].Form == strings.ToUpper(s[i].Form)
}

// movesAccent finds a verb whose clitics change its spelling (dándolo, dárselo). An infinitive with one keeps it.
func (s Sentence) movesAccent(i int) bool {
	return s[i].Fused && (s[i].VerbForm != "Inf" || s.at(i+2).Fused && s.at(i+2).UPOS == "PRON")
}

// window yields up to n words on each side of a word, nearest first, passing over punctuation.
func (s Sentence) window(i, n int) iter.Seq2[int, Word] {
	return func(yield func(int, Word) bool) {
		for _, step := range [...]int{-1, 1} {
			left := n
			for j := i + step; j >= 0 && j < len(s) && left > 0; j += step {
				if s[j].UPOS == "PUNCT" {
					continue
				}
				left--
				if !yield(j, s[j]) {
					return
				}
			}
		}
	}
}

// neighbour finds the nearest content word on one side (step is -1 or 1), unless a pause comes first.
func (s Sentence) neighbour(i, step int) (int, bool) {
	for j := i + step; j >= 0 && j < len(s) && (j-i)*step <= 3 && s[j].UPOS != "PUNCT"; j += step {
		if s[j].isContent() {
			return j, true
		}
	}
	return 0, false
}
