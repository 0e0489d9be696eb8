package lexicon

import (
	"slices"
	"strings"
	"sync"

	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/pairs"
)

// entries is what a linguist wrote in synonyms.dic and definitions.dic.
type entries struct {
	pairs map[lexeme]*pair
	// substitutes holds the guards of a new word, whichever word it replaces. Those of anyWord hold for all.
	substitutes map[string][]guard
	// definitions lists a word's senses. The first whose guards hold is given.
	definitions map[lexeme][]definition
	// terms are indexed when they are first needed.
	terms func() *TermList
	// expressions lists, for each of their words, the fixed expressions that hold it.
	expressions                                        map[string][][]string
	offensive, blocked, beforeClitic, verbPrepositions *dict.Entry
	reflexives                                         []string
	pronominalSuffix                                   string
	passiveAuxiliaries, agentMarkers                   []string
}

// pair is a safe substitution and the conditions under which it is safe.
type pair struct {
	to, gender string
	ofVerb     bool
	// participle is "yes" or "agent" if the pair also serves a participle with no auxiliary.
	participle string
	guards     []guard
}

// definition is a plain explanation and the conditions under which the word has that sense.
type definition struct {
	text   string
	guards []guard
}

const anyWord = "*"

// readEntries takes dictionaries that pairs.Check has passed.
func readEntries(set dict.Set) *entries {
	pronominal := set["pronominal_verbs"]
	e := &entries{
		pairs:              map[lexeme]*pair{},
		substitutes:        map[string][]guard{},
		definitions:        map[lexeme][]definition{},
		terms:              sync.OnceValue(func() *TermList { return readTerms(set["terms"]) }),
		expressions:        map[string][][]string{},
		offensive:          set["offensive_words"],
		verbPrepositions:   set["verb_prepositions"],
		blocked:            set["blocked_words"],
		beforeClitic:       pronominal.Get("before_clitic"),
		reflexives:         words(pronominal.Get("pronouns")),
		passiveAuxiliaries: words(set["passives"].Get("auxiliaries")),
		agentMarkers:       words(set["passives"].Get("agent")),
	}
	e.pronominalSuffix, _ = pronominal.Get("suffix").Value()
	for expression := range set["fixed_expressions"].All() {
		parts := strings.Fields(expression)
		for _, part := range parts {
			e.expressions[part] = append(e.expressions[part], parts)
		}
	}
	for _, d := range pairs.Dictionaries {
		for lemma, entry := range set[d.Name].All() {
			// An entry with no substitute is there to be inherited from.
			if entry.Get("to") != nil {
				e.pairs[lexeme{lemma, d.UPOS}] = readPair(entry, d.UPOS)
			}
		}
	}
	for lemma, entry := range set["substitutes"].All() {
		e.substitutes[lemma] = readGuards(entry)
	}
	for lemma, entry := range set["definitions"].All() {
		for sense := entry; sense != nil; sense = sense.Get(pairs.NextSense) {
			e.addSense(lemma, sense)
		}
	}
	return e
}

func (e *entries) addSense(lemma string, sense *dict.Entry) {
	guards := readGuards(sense)
	for _, upos := range pairs.ContentTags {
		if text, ok := sense.Get(upos).Value(); ok {
			word := lexeme{lemma, upos}
			e.definitions[word] = append(e.definitions[word], definition{text, guards})
		}
	}
}

func readTerms(dictionary *dict.Entry) *TermList {
	var terms []Term
	for text, entry := range dictionary.All() {
		term := Term{Text: text}
		// A later file adds its definition after the built-in one.
		if n := len(entry.Values); n > 0 {
			term.Definition = entry.Values[n-1]
		}
		terms = append(terms, term)
	}
	list, _ := NewTermList(terms) // of two keys that differ only in case, the first is kept
	return list
}

// words reads a feature whose values are lists of words.
func words(e *dict.Entry) []string {
	if e == nil {
		return nil
	}
	return strings.Fields(strings.Join(e.Values, " "))
}

func readGuards(entry *dict.Entry) []guard {
	var guards []guard
	for name, feature := range entry.All() {
		if test := guardTests[name]; test != nil {
			guards = append(guards, guard{name, words(feature), test})
		}
	}
	return guards
}

func readPair(entry *dict.Entry, upos string) *pair {
	p := &pair{ofVerb: upos == "VERB", guards: readGuards(entry)}
	p.to, _ = entry.Get("to").Value()
	p.gender, _ = entry.Get("gender").Value()
	if participle, _ := entry.Get("participle").Value(); participle != "no" {
		p.participle = participle
	}
	if p.ofVerb && entry.Get("reflexive") == nil {
		p.guards = append(p.guards, guard{"reflexive", []string{"no"}, guardTests["reflexive"]})
	}
	return p
}

// inExpression reports whether the word at index i is part of a listed fixed expression.
func (e *entries) inExpression(s Sentence, i int) bool {
	for _, key := range [...]string{s[i].Lemma, strings.ToLower(s[i].Form)} {
		for _, parts := range e.expressions[key] {
			start := i - slices.Index(parts, key)
			matched := 0
			for matched < len(parts) && s.at(start+matched).is(parts[matched]) {
				matched++
			}
			if matched == len(parts) {
				return true
			}
		}
	}
	return false
}
