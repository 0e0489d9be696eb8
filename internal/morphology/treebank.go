package morphology

import (
	"cmp"
	"strings"
)

// AddWord learns from a word of a treebank, for a language that has no word lists. The word is given by its
// attributes: form, lemma, upos and UD's features. Only a noun, adjective or verb counts, and only if it
// is a plain form of its lemma, unlike a typo or a comparative.
func (t *Trainer) AddWord(get func(attribute string) string) {
	form := strings.ToLower(get("form"))
	lemma := strings.ToLower(get("lemma"))
	odd := get("Typo")+get("Abbr")+get("Foreign")+get("Style") != "" || cmp.Or(get("Degree"), "Pos") != "Pos"
	if odd || lemma == "" || strings.ContainsAny(form+lemma, " _") {
		return
	}
	tag, ok := tagOf(get("upos"), FeaturesOf(get))
	if !ok {
		return
	}
	if t.forms == nil {
		t.forms = map[lexeme][]taggedForm{}
	}
	word := lexeme{lemma, get("upos")}
	t.forms[word] = append(t.forms[word], taggedForm{form, tag})
}

// tagOf is the inverse of ParseTag. It is false for features that no tag can hold, such as the neuter.
func tagOf(upos string, f Features) (tag string, ok bool) {
	ok = true
	letter := func(letters map[byte]string, value string) string {
		for letter, meaning := range letters {
			if meaning == value {
				return string(letter)
			}
		}
		ok = ok && value == ""
		return "0"
	}
	gender, number := letter(genders, f.Gender), letter(numbers, f.Number)
	verb := map[string]string{"VERB": "VM", "AUX": "VA"}[upos]
	switch {
	case upos == "NOUN":
		tag = "NC" + gender + number + "000"
	case upos == "ADJ":
		tag = "AQ0" + gender + number + "00"
	case verb == "":
	case f.VerbForm == "Inf" || f.VerbForm == "Ger":
		tag = verb + map[string]string{"Inf": "N", "Ger": "G"}[f.VerbForm] + "0000"
	case f.VerbForm == "Part":
		tag = verb + "P" + letter(tenses, f.Tense) + "0" + number + gender
	case f.Mood == "Cnd":
		tag = verb + "IC" + cmp.Or(f.Person, "0") + number + "0"
	case f.VerbForm == "Fin":
		tag = verb + letter(moods, f.Mood) + letter(tenses, f.Tense) + cmp.Or(f.Person, "0") + number + "0"
	}
	return tag, ok && len(tag) == 7
}
