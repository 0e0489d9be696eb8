package lexicon

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/llano/internal/morphology"
)

// Replace fits a term's replacement to the place where the term is used. The first word of each is taken for its head.
// It declines if the two differ in part of speech or in number, since no rule could then make the sentence agree.
func (lex *Lexicon) Replace(s Sentence, use Use) (Substitute, bool) {
	old := s[use.First]
	words := strings.Fields(use.Replacement)
	if startsWithCapital(use.Text) && !old.isCapitalised() && !strings.ContainsFunc(words[0][1:], unicode.IsUpper) && lex.isCommonWord(words[0]) {
		words[0] = strings.ToLower(words[0]) // the spreadsheet starts each cell with a capital
	}
	sub, ok := lex.replaceHead(s, use, words[0])
	if !ok || s.movesAccent(use.First) && old.UPOS == "VERB" {
		return sub, false
	}
	if old.UPOS == "NOUN" && !strings.EqualFold(sub.Form, words[0]) {
		lex.inflectModifiers(words[1:], morphology.Features{Gender: sub.Gender, Number: lex.features(s, use.First).Number})
	}
	words[0] = sub.Form
	sub.Form = strings.Join(words, " ")
	isAcronym := old.Form == strings.ToUpper(old.Form)
	if old.isCapitalised() && (use.First == 0 || !isAcronym) {
		sub.Form = Capitalise(sub.Form)
	}
	return sub, true
}

func (lex *Lexicon) isCommonWord(form string) bool {
	return len(lex.morphology.Readings(strings.ToLower(form))) > 0 || lex.usable(strings.ToLower(form), "ADV")
}

// replaceHead gives the replacement's first word the form of the term's.
func (lex *Lexicon) replaceHead(s Sentence, use Use, head string) (Substitute, bool) {
	old := s[use.First]
	listed := strings.Fields(use.Text)[0]
	isAsListed := strings.HasPrefix(Fold(listed), Fold(old.Form)) && !lex.isOtherNumber(old, listed)
	verbatim := Substitute{Lemma: head, Form: head}
	readings := lex.morphology.Readings(strings.ToLower(head))
	switch old.UPOS {
	case "NOUN", "PROPN":
		noun, isNoun := readingAs(readings, "NOUN")
		if !isNoun {
			return verbatim, isAsListed
		}
		if own, known := readingAs(lex.morphology.Readings(Fold(listed)), "NOUN"); known && differ(own.Number, noun.Number) {
			return verbatim, false
		}
		sub, ok := lex.fitNoun(s, use.First, noun.Lemma)
		if gender, _ := lex.morphology.FormGender(strings.ToLower(head)); isAsListed && (!ok || gender == sub.Gender) {
			sub.Form = head // with the list's own capitals
			sub.Gender = gender
			return sub, true
		}
		return sub, ok
	case "ADJ":
		if adjective, ok := readingAs(readings, "ADJ"); ok {
			return lex.fitToPlace(s, use.First, adjective.Lemma)
		}
		if participle, ok := lex.participle(head); ok && old.VerbForm == "Part" {
			return lex.fitToPlace(s, use.First, participle)
		}
		_, isNoun := readingAs(readings, "NOUN")
		return verbatim, !isNoun || strings.Contains(use.Replacement, " ") // such as "de la piel"
	case "VERB", "AUX":
		if Fold(listed) == old.lexeme().lemma && !isAsListed {
			return lex.fitToPlace(s, use.First, strings.ToLower(head))
		}
		_, isVerb := readingAs(readings, "VERB")
		return verbatim, isAsListed && (isVerb || old.VerbForm == "Inf")
	}
	return verbatim, true
}

// fitNoun keeps a person's gender if it can (la solicitante, la interesada), and else takes the new noun's own (la persona).
func (lex *Lexicon) fitNoun(s Sentence, i int, lemma string) (Substitute, bool) {
	noun := slices.Clone(s)
	noun[i].UPOS = "NOUN"
	sub, ok := lex.fitToPlace(noun, i, lemma)
	if gender, isFixed := lex.morphology.Gender(lemma); !ok && isFixed {
		sub.Gender = gender
		sub.Form, ok = lex.morphology.Inflect(lemma, "NOUN", morphology.Features{Gender: gender, Number: lex.features(noun, i).Number}.Get)
	}
	return sub, ok
}

// isOtherNumber finds a word that is the singular of the listed one.
func (lex *Lexicon) isOtherNumber(w Word, listed string) bool {
	return !strings.EqualFold(w.Form, listed) && slices.Contains(lex.spellings(w), Fold(listed))
}

func differ(a, b string) bool { return a != "" && b != "" && a != b }

// readingAs returns a form's reading as one part of speech. A form of both numbers, such as crisis, has none.
func readingAs(readings []morphology.Reading, upos string) (first morphology.Reading, found bool) {
	for _, r := range readings {
		switch {
		case r.UPOS != upos:
		case !found:
			first = r
			found = true
		case r.Number != first.Number:
			first.Number = ""
		}
	}
	return first, found
}

// inflectModifiers makes the adjectives after a noun agree with it, up to the first other word.
func (lex *Lexicon) inflectModifiers(words []string, want morphology.Features) {
	for i, word := range words {
		adjective, ok := readingAs(lex.morphology.Readings(word), "ADJ")
		if !ok {
			return
		}
		if form, ok := lex.morphology.Inflect(adjective.Lemma, "ADJ", want.Get); ok {
			words[i] = form
		}
	}
}

// Capitalise puts a text's first letter in upper case.
func Capitalise(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}
