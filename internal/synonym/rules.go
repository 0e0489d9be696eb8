package synonym

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.org/llano/internal/dict"
	"example.org/llano/internal/morph"
)

// rules is what a linguist wrote in synonyms.dic and definitions.dic.
type rules struct {
	pairs map[lexeme]*pair
	// expressions lists, for each of their words, the fixed expressions that hold it.
	expressions                      map[string][][]string
	offensive                        *dict.Entry
	blocked                          *dict.Entry
	definitions                      *dict.Entry
	beforeClitic                     *dict.Entry
	reflexives                       []string
	pronominalSuffix                 string
	passiveAuxiliaries, agentMarkers []string
}

// pair is a safe substitution and the conditions under which it is safe.
type pair struct {
	to, gender string
	ofVerb     bool
	// participle is "yes" or "agent" if the pair also serves a participle with no auxiliary.
	participle string
	guards     []guard
}

// pairDictionaries names the dictionary of safe pairs for each part of speech.
var pairDictionaries = [...]struct{ name, upos string }{
	{"safe_nouns", "NOUN"}, {"safe_verbs", "VERB"}, {"safe_adjectives", "ADJ"}, {"safe_adverbs", "ADV"},
}

// WithoutPairs returns the dictionaries less those of safe pairs.
func WithoutPairs(dictionaries dict.Set) dict.Set {
	rest := maps.Clone(dictionaries)
	for _, d := range pairDictionaries {
		delete(rest, d.name)
	}
	return rest
}

func readRules(set dict.Set, m *morph.Model) (*rules, error) {
	r := &rules{
		pairs: map[lexeme]*pair{}, expressions: map[string][][]string{},
		offensive: set["offensive_words"], blocked: set["blocked_words"], definitions: set["definitions"],
		reflexives: words(set["pronominal_verbs"].Get("pronouns")), beforeClitic: set["pronominal_verbs"].Get("before_clitic"),
		passiveAuxiliaries: words(set["passives"].Get("auxiliaries")), agentMarkers: words(set["passives"].Get("agent")),
	}
	r.pronominalSuffix, _ = set["pronominal_verbs"].Get("suffix").Value()
	for _, expression := range keys(set["fixed_expressions"]) {
		parts := strings.Fields(expression)
		for _, part := range parts {
			r.expressions[part] = append(r.expressions[part], parts)
		}
	}
	var errs []error
	for _, d := range pairDictionaries {
		for _, lemma := range keys(set[d.name]) {
			// An entry with no substitute is there to be inherited from.
			if entry := set[d.name].Get(lemma); entry.Get("to") != nil {
				p, err := readPair(entry, d.upos, m)
				r.pairs[lexeme{lemma, d.upos}], errs = p, append(errs, err)
			}
		}
	}
	return r, errors.Join(errs...)
}

func keys(e *dict.Entry) []string {
	if e == nil {
		return nil
	}
	return e.Keys
}

// words reads a feature whose values are lists of words.
func words(e *dict.Entry) []string {
	if e == nil {
		return nil
	}
	return strings.Fields(strings.Join(e.Values, " "))
}

func readPair(entry *dict.Entry, upos string, m *morph.Model) (*pair, error) {
	p := &pair{ofVerb: upos == "VERB"}
	for _, name := range entry.Keys {
		feature := entry.Get(name)
		value, _ := feature.Value()
		if allowed, closed := featureValues[name]; closed && !slices.Contains(allowed, value) {
			return nil, fmt.Errorf("%s: %s must be one of %s", feature.Pos, name, strings.Join(allowed, ", "))
		}
		switch test := guardTests[name]; {
		case name == "to":
			if p.to = value; value == "" || upos != "ADV" && !m.Knows(value, upos) {
				return nil, fmt.Errorf("%s: the morphology cannot inflect %q as %s", feature.Pos, value, upos)
			}
		case name == "gender":
			p.gender = value
		case name == "participle":
			if value != "no" {
				p.participle = value
			}
		case test != nil:
			p.guards = append(p.guards, guard{name, words(feature), test})
		default:
			return nil, fmt.Errorf("%s: a safe pair has no feature %q", feature.Pos, name)
		}
	}
	if upos == "VERB" && entry.Get("reflexive") == nil {
		p.guards = append(p.guards, guard{"reflexive", []string{"no"}, guardTests["reflexive"]})
	}
	return p, nil
}

// inExpression reports whether the word at index i is part of a listed fixed expression.
func (r *rules) inExpression(s Sentence, i int) bool {
	for _, key := range [...]string{s[i].Lemma, strings.ToLower(s[i].Form)} {
		for _, parts := range r.expressions[key] {
			start, matched := i-slices.Index(parts, key), 0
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
