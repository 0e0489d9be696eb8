// Package pairs checks the dictionaries that guide the lexsis stage: those of safe pairs, of
// substitutes and of definitions. docs/synonyms.md describes them, and package lexicon applies them.
//
// This package may change between releases.
package pairs

import (
	"maps"
	"slices"
	"strings"

	"example.org/llano/dsl/dict"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/morphology"
)

// Dictionaries names the dictionary of safe pairs for each part of speech.
var Dictionaries = []struct{ Name, UPOS string }{
	{"safe_nouns", "NOUN"},
	{"safe_verbs", "VERB"},
	{"safe_adjectives", "ADJ"},
	{"safe_adverbs", "ADV"},
}

// ContentTags are the parts of speech that may be replaced or defined.
var ContentTags = []string{"NOUN", "VERB", "ADJ", "ADV"}

// NextSense is the block of a definition that holds the sense to try if its own guards fail.
const NextSense = "otherwise"

// Guards are the features that say where an entry applies.
var Guards = []string{
	"after", "before", "before_tag", "clause", "determiner", "not_after", "not_after_tag", "not_before", "not_before_tag",
	"not_preposition", "number", "object", "passive", "position", "preposition", "reflexive", "unless", "with",
}

// pairFeatures are what a safe pair may have beside guards.
var pairFeatures = []string{"to", "gender", "participle"}

// closedValues lists the values of the features that take only a few.
var closedValues = map[string][]string{
	"gender":     {"Masc", "Fem"},
	"number":     {"Sing", "Plur"},
	"participle": {"yes", "no", "agent"},
	"reflexive":  {"yes", "no", "any"},
	"object":     {"yes", "no", "any"},
	"clause":     {"yes", "no", "any"},
	"passive":    {"yes", "no", "any"},
	"determiner": {"yes", "no", "any"},
	"position":   {"before", "after", "predicate", "not_before"},
}

// Head returns the word of a substitute that inflects. A noun may be a phrase: dolor de cabeza.
func Head(lemma, upos string) string {
	if head, _, isPhrase := strings.Cut(lemma, " "); isPhrase && upos == "NOUN" {
		return head
	}
	return lemma
}

// Without returns the dictionaries less those of safe pairs.
func Without(set dict.Set) dict.Set {
	rest := maps.Clone(set)
	for _, d := range Dictionaries {
		delete(rest, d.Name)
	}
	return rest
}

// Check reports every error in the stage's dictionaries. Any of them may be absent from the set.
func Check(set dict.Set, model *morphology.Model) diag.List {
	var faults diag.List
	for _, d := range Dictionaries {
		for _, entry := range set[d.Name].All() {
			// An entry with no substitute is there to be inherited from.
			if to := entry.Get("to"); to != nil {
				checkFeatures(entry, pairFeatures, &faults)
				checkSubstitute(to, d.UPOS, model, &faults)
			}
		}
	}
	for _, entry := range set["substitutes"].All() {
		checkFeatures(entry, nil, &faults)
	}
	for lemma, entry := range set["definitions"].All() {
		for sense := entry; sense != nil; sense = sense.Get(NextSense) {
			checkFeatures(sense, append([]string{NextSense}, ContentTags...), &faults)
		}
		if len(entry.Values) > 0 {
			faults.Errorf(entry.Pos, `a definition names its part of speech, as in %s { NOUN = "…" }`, lemma)
		}
	}
	return faults
}

// checkFeatures checks an entry whose features are guards, or among some others.
func checkFeatures(entry *dict.Entry, others []string, faults *diag.List) {
	for name, feature := range entry.All() {
		value, _ := feature.Value()
		allowed, closed := closedValues[name]
		switch {
		case !slices.Contains(Guards, name) && !slices.Contains(others, name):
			known := slices.Concat(others, Guards)
			faults.Errorf(feature.Pos, "this entry has no feature %q%s", name, diag.Suggest(name, slices.Values(known)))
		case closed && !slices.Contains(allowed, value):
			faults.Errorf(feature.Pos, "%s must be one of %s", name, strings.Join(allowed, ", "))
		}
	}
}

func checkSubstitute(to *dict.Entry, upos string, model *morphology.Model, faults *diag.List) {
	lemma, _ := to.Value()
	if strings.TrimSpace(lemma) == "" || upos != "ADV" && !model.Knows(Head(lemma, upos), upos) {
		faults.Errorf(to.Pos, "the morphology cannot inflect %q as %s", lemma, upos)
	}
}
