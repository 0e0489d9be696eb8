package stored

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// This file describes store 1, and must not follow the grammar or the analyser as they change.

// store1Rules lists, by kind, the rules that opened changes in the built-in grammars that wrote store 1.
var store1Rules = map[string][]string{
	"abbreviation":             {"abbreviation", "set_abbreviation", "unit"},
	"acronym":                  {"acronym"},
	"apposition":               {"name_after_later_title", "name_after_title", "title_after_name"},
	"cause":                    {"cause", "opening_cause"},
	"clause_coordination":      {"addition", "comma_before_link", "coordinated_clauses"},
	"consequence":              {"consequence"},
	"contrast":                 {"comparison", "concession", "contrast"},
	"date":                     {"cut_date"},
	"doubtful_relative":        {"relative_in_doubt"},
	"gerund":                   {"gerund_before_subject", "gerund_of_result", "gerund_of_sequel", "gerund_with_subject"},
	"large_number":             {"large_number"},
	"loaded_reporting_verb":    {"loaded_verb"},
	"nationality":              {"country_for_adjective", "people_of_country"},
	"nationality_group":        {"group_of_country"},
	"number":                   {"small_number"},
	"object_coordination":      {"added_object", "coordinated_infinitives", "coordinated_objects", "coordinated_reports"},
	"parenthesis":              {"drop_parenthesis"},
	"participle":               {"opening_participle", "participle_after_comma"},
	"participle_without_comma": {"participle_without_comma"},
	"passive":                  {"activate", "activate_relative"},
	"period":                   {"period_in_years"},
	"quote":                    {"quote_before_verb"},
	"relative": {
		"relative_object", "relative_of_clause", "relative_of_owner", "relative_of_place", "relative_of_summary",
		"relative_of_summary_with_preposition", "relative_subject", "relative_with_preposition",
	},
	"relative_without_comma": {
		"relative_object_without_comma", "relative_of_place_without_comma",
		"relative_with_preposition_without_comma", "relative_without_comma",
	},
	"reported_relative": {"relative_in_report", "relative_with_preposition_in_report"},
	"reporting_verb":    {"neutral_verb"},
	"roman_numeral":     {"century_in_digits"},
	"semicolon":         {"semicolon"},
	"synonym":           {"lexsis"},
	"verb_coordination": {"coordinated_verbs"},
	"wordy_phrase":      {"empty_verb", "wordy_adverb", "wordy_condition", "wordy_link", "wordy_verb"},
	"year":              {"name_year", "name_years"},
}

// store1ID is the ID of store 1: a sentence's number, a rule's name, and the numbers of the words that its rightside named.
var store1ID = regexp.MustCompile(`^s\d+-(\D.*?)((?:-\d+)*)$`)

// oldID is what such an ID says. Its kind is "" if the rule was a user's own.
type oldID struct {
	kind  string
	words []int // from 1
}

func parseOldID(text string) (id oldID, ok bool) {
	parts := store1ID.FindStringSubmatch(text)
	if parts == nil {
		return id, false
	}
	for kind, rules := range store1Rules {
		if slices.Contains(rules, parts[1]) {
			id.kind = kind
		}
	}
	for number := range strings.SplitSeq(parts[2], "-") {
		if word, err := strconv.Atoi(number); err == nil {
			id.words = append(id.words, word)
		}
	}
	return id, true
}

// oldWord is a word as the IDs of store 1 counted them.
type oldWord struct {
	offset int
	// slack is how far its number may be off, since the analyser decided what some of the words before it were.
	slack int
}

var (
	token = regexp.MustCompile(`\pN+(?:[.,:/]\pN+)+|[\pL\pM\pN]+|\.\.\.|[^\s\pZ]`)
	// withPronouns is what may be a verb with one or two pronouns, each of which was a word.
	withPronouns = regexp.MustCompile(`^(?:.+[aeií]r|.+ndo|.*[áéíóú].+?|d[aei]|haz|pon|ten)(?:me|te|se|nos|os|l[aeo]s?){1,2}$`)
)

// oldWords counts the words of a sentence that starts at an offset, from its text alone.
func oldWords(text string, start int) (words []oldWord) {
	offset, counted, slack := start, 0, 0
	for _, span := range token.FindAllStringIndex(text, -1) {
		offset += utf8.RuneCountInString(text[counted:span[0]])
		counted = span[0]
		word := oldWord{offset: offset, slack: slack}
		words = append(words, word)
		switch form := strings.ToLower(text[span[0]:span[1]]); {
		case form == "al" || form == "del":
			words = append(words, word)
		case withPronouns.MatchString(form), strings.ContainsAny(form, ".-/'’@_%ºª"):
			slack += 2
		}
	}
	return words
}

// distance says how many words lie between an offset and the nearest word of an ID. ok is false if that is too far to be the same word.
func (id oldID) distance(offset int, words []oldWord) (least int, ok bool) {
	for i, word := range words {
		if word.offset != offset {
			continue
		}
		for _, number := range id.words {
			apart := max(number-1-i, i-number+1)
			if apart <= word.slack && (!ok || apart < least) {
				least = apart
				ok = true
			}
		}
	}
	return least, ok
}
