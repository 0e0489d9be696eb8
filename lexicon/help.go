package lexicon

import (
	"regexp"
	"strings"
)

// Help is what there is to offer for a hard word.
type Help struct {
	Candidates []string
	Definition string
	// Headword is the lemma that is defined, which for a participle may be its verb's.
	Headword string
}

// Help returns help for the word at index i, if it is hard and there is any. A word is hard if it
// has a definition, or is rare both in writing and in speech. One that must stay gets no candidates.
func (lex *Lexicon) Help(s Sentence, i int) (Help, bool) {
	var help Help
	help.Headword, help.Definition = lex.Defined(s, i)
	if !s[i].isContent() || s.isName(i) {
		return help, help.Definition != ""
	}
	if (help.Definition != "" || lex.isRare(s[i], hard)) && !s[i].Protected && !s.movesAccent(i) && !lex.isFixed(s, i) {
		help.Candidates = lex.Candidates(s, i)
	}
	return help, help.Definition != "" || len(help.Candidates) > 0
}

// plainWord is no code, symbol or abbreviation, which are rare for other reasons.
var plainWord = regexp.MustCompile(`^\pL\p{Ll}{4,}$`)

// IsHard is Help without the search for candidates, which is most of its work. A word with no
// definition must be rarer than for Help, and needs no candidate.
func (lex *Lexicon) IsHard(s Sentence, i int) (definition string, isHard bool) {
	if !s[i].isContent() || s.isName(i) {
		return "", false
	}
	if definition := lex.Definition(s, i); definition != "" {
		return definition, true
	}
	return "", plainWord.MatchString(s[i].Form) && lex.isRare(s[i], surelyHard) && !s.movesAccent(i) && !lex.isFixed(s, i)
}

// isRare looks at the form too, since a lemmatiser may cite a common word in a rare way.
func (lex *Lexicon) isRare(w Word, limit float64) bool {
	return lex.familiarity(lex.vectors.Lemma(w.lexeme().lemma)) < limit && lex.familiarity(lex.vectors.Form(w.Form)) < limit
}

// Definition returns the plain definition of the word at index i, or "" if none holds there.
func (lex *Lexicon) Definition(s Sentence, i int) string {
	_, text := lex.Defined(s, i)
	return text
}

// Defined is Definition, with the lemma that is defined.
func (lex *Lexicon) Defined(s Sentence, i int) (headword, text string) {
	for _, l := range lex.headwords(s, i) {
		senses := lex.entries.definitions[l]
		for _, sense := range senses {
			if lex.occurrence(s, i).failing(sense.guards) == "" {
				return l.lemma, sense.text
			}
		}
		if len(senses) > 0 {
			break
		}
	}
	return "", ""
}

// headwords lists where a word's definition may be, the likeliest first. Of a name, only
// a common noun that opens it after a determiner has one: la Consejería de Salud.
func (lex *Lexicon) headwords(s Sentence, i int) []lexeme {
	w := s[i]
	own := w.lexeme()
	switch {
	case w.UPOS == "PROPN" || s.isName(i):
		if noun, ok := lex.morphology.Lemma(strings.ToLower(w.Form), "NOUN"); ok && s.at(i-1).UPOS == "DET" {
			return []lexeme{{noun, "NOUN"}}
		}
		return nil
	case !w.isContent():
		return nil
	case w.UPOS == "ADJ" && w.VerbForm == "Part":
		verb, _ := lex.verbOf(own)
		return []lexeme{own, {verb, "VERB"}}
	case w.UPOS == "ADV" || lex.morphology.Knows(own.lemma, own.upos):
		return []lexeme{own}
	}
	// The word lists have no such lexeme, so its tag and lemma are only a guess.
	all := []lexeme{own}
	for _, r := range lex.morphology.Readings(strings.ToLower(w.Form)) {
		all = append(all, lexeme{r.Lemma, r.UPOS})
	}
	return append(all, lexeme{own.lemma, "NOUN"}, lexeme{own.lemma, "ADJ"})
}
