package lexicon

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"example.org/llano/lexicon/vectors"
)

// Method is a way to choose a substitute.
type Method string

// The methods.
const (
	Default   Method = "default"
	LexSiS    Method = "lexsis"
	Frequency Method = "frequency"
	Random    Method = "random"
)

// ParseMethod checks a method's name. An empty one is the default.
func ParseMethod(name string) (Method, error) {
	if name == "" {
		return Default, nil
	}
	if !slices.Contains([]Method{Default, LexSiS, Frequency, Random}, Method(name)) {
		return "", fmt.Errorf("unknown method %q: want default, lexsis, frequency or random", name)
	}
	return Method(name), nil
}

// Reason says why a word was or was not replaced.
type Reason string

// The reasons that every method may give. The others are beside their method.
const (
	NotContent  Reason = "it is not a noun, verb, adjective or adverb"
	Protected   Reason = "it is quoted or kept"
	Name        Reason = "it is part of a name"
	Clitic      Reason = "it carries clitics, which may move the substitute's accent"
	Uninflected Reason = "the substitute has no form that is sure to fit here"
)

// Verdict is the decision on one word.
type Verdict struct {
	// Substitute is nil if the word stays.
	Substitute *Substitute `json:"substitute"`
	Reason     Reason      `json:"reason"`
}

// Choose decides on the word at index i.
func (lex *Lexicon) Choose(s Sentence, i int) Verdict {
	switch {
	case s[i].Protected:
		return Verdict{Reason: Protected}
	case s[i].UPOS == "PROPN" || s.isName(i):
		return Verdict{Reason: Name}
	case !s[i].isContent():
		return Verdict{Reason: NotContent}
	case s.movesAccent(i):
		return Verdict{Reason: Clitic}
	}
	lemma, reason := lex.chooseLemma(s, i)
	if lemma == "" {
		return Verdict{Reason: reason}
	}
	substitute, ok := lex.fitToPlace(s, i, lemma)
	if !ok || substitute.Form == s[i].Form {
		return Verdict{Reason: Uninflected}
	}
	return Verdict{&substitute, reason}
}

// Chosen fits the lemma that an editor chose for the word at index i. It is nil if the word must
// stay, if the lemma is the word's own, or if it has no form that is sure to fit.
func (lex *Lexicon) Chosen(s Sentence, i int, lemma string) *Substitute {
	if s[i].Protected || !s[i].isContent() || s.movesAccent(i) || lemma == s[i].lexeme().lemma {
		return nil
	}
	if substitute, ok := lex.fitToPlace(s, i, lemma); ok {
		return &substitute
	}
	return nil
}

func (lex *Lexicon) chooseLemma(s Sentence, i int) (string, Reason) {
	switch lex.method {
	case LexSiS:
		return lex.lexsis(s, i)
	case Frequency, Random:
		return lex.baseline(s, i)
	}
	return lex.chooseByDefault(s, i)
}

// lexeme is a lemma with its part of speech.
type lexeme struct{ lemma, upos string }

func (w Word) lexeme() lexeme { return lexeme{strings.ToLower(w.Lemma), w.UPOS} }

// zipf puts a share of running words on the Zipf scale: 3 is once in a million, and 6 once in a
// thousand. A word that was never seen gets 2.
func zipf(share float64) float64 { return math.Log10(share*1e9 + 100) }

// familiarity is the mean of a lemma's Zipf values in writing and in everyday speech.
func (lex *Lexicon) familiarity(id vectors.ID) float64 {
	return (zipf(lex.vectors.Written(id)) + zipf(lex.vectors.Everyday(id))) / 2
}

func cached[V any](cache *sync.Map, key lexeme, work func() V) V {
	if known, ok := cache.Load(key); ok {
		return known.(V)
	}
	value := work()
	cache.Store(lexeme{strings.Clone(key.lemma), strings.Clone(key.upos)}, value) // or the key would hold on to the whole input
	return value
}
