package synonym

import (
	"maps"
	"slices"
	"strings"

	"example.org/llano/dsl/dict"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/morphology"
)

// rules is what a linguist wrote in synonyms.dic and definitions.dic.
type rules struct {
	pairs map[lexeme]*pair
	// substitutes holds the guards of a new word, whichever word it replaces. Those of anyWord hold for all.
	substitutes map[string][]guard
	definitions map[lexeme]definition
	// expressions lists, for each of their words, the fixed expressions that hold it.
	expressions                      map[string][][]string
	offensive                        *dict.Entry
	blocked                          *dict.Entry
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

// definition is a plain explanation and the conditions under which the word has that sense.
type definition struct {
	text   string
	guards []guard
}

const anyWord = "*"

var contentTags = []string{"NOUN", "VERB", "ADJ", "ADV"}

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

func readRules(set dict.Set, m *morphology.Model) (*rules, diag.List) {
	r := &rules{
		pairs: map[lexeme]*pair{}, substitutes: map[string][]guard{}, definitions: map[lexeme]definition{}, expressions: map[string][][]string{},
		offensive: set["offensive_words"], blocked: set["blocked_words"],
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
	var faults diag.List
	for _, d := range pairDictionaries {
		for _, lemma := range keys(set[d.name]) {
			// An entry with no substitute is there to be inherited from.
			if entry := set[d.name].Get(lemma); entry.Get("to") != nil {
				r.pairs[lexeme{lemma, d.upos}] = readPair(entry, d.upos, m, &faults)
			}
		}
	}
	for _, lemma := range keys(set["substitutes"]) {
		r.substitutes[lemma] = readGuards(set["substitutes"].Get(lemma), nil, &faults)
	}
	for _, lemma := range keys(set["definitions"]) {
		entry := set["definitions"].Get(lemma)
		guards := readGuards(entry, contentTags, &faults)
		for _, upos := range contentTags {
			if text, ok := entry.Get(upos).Value(); ok {
				r.definitions[lexeme{lemma, upos}] = definition{text, guards}
			}
		}
		if len(entry.Values) > 0 {
			faults.Errorf(entry.Pos, `a definition names its part of speech, as in %s { NOUN = "…" }`, lemma)
		}
	}
	return r, faults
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

// readGuards reads an entry's features as guards, but for the others that it may have.
func readGuards(entry *dict.Entry, others []string, faults *diag.List) (guards []guard) {
	for _, name := range entry.Keys {
		feature := entry.Get(name)
		value, _ := feature.Value()
		switch allowed, closed := featureValues[name]; {
		case guardTests[name] == nil && !slices.Contains(others, name):
			known := slices.AppendSeq(slices.Clone(others), maps.Keys(guardTests))
			faults.Errorf(feature.Pos, "this entry has no feature %q%s", name, diag.Suggest(name, slices.Values(known)))
		case closed && !slices.Contains(allowed, value):
			faults.Errorf(feature.Pos, "%s must be one of %s", name, strings.Join(allowed, ", "))
		case guardTests[name] != nil:
			guards = append(guards, guard{name, words(feature), guardTests[name]})
		}
	}
	return guards
}

func readPair(entry *dict.Entry, upos string, m *morphology.Model, faults *diag.List) *pair {
	p := &pair{ofVerb: upos == "VERB", guards: readGuards(entry, []string{"to", "gender", "participle"}, faults)}
	p.to, _ = entry.Get("to").Value()
	p.gender, _ = entry.Get("gender").Value()
	if p.participle, _ = entry.Get("participle").Value(); p.participle == "no" {
		p.participle = ""
	}
	if strings.TrimSpace(p.to) == "" || upos != "ADV" && !m.Knows(headOf(p.to, upos), upos) {
		faults.Errorf(entry.Get("to").Pos, "the morphology cannot inflect %q as %s", p.to, upos)
	}
	if p.ofVerb && entry.Get("reflexive") == nil {
		p.guards = append(p.guards, guard{"reflexive", []string{"no"}, guardTests["reflexive"]})
	}
	return p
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
