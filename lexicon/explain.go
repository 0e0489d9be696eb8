package lexicon

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.org/llano/dsl/folder"
	"example.org/llano/internal/analysis"
	"example.org/llano/internal/morphology"
)

// Report is all that is known of one word in its sentence.
type Report struct {
	Word       string      `json:"word"`
	Lemma      string      `json:"lemma"`
	UPOS       string      `json:"upos"`
	Method     Method      `json:"method"`
	Senses     []Sense     `json:"senses"`
	Candidates []Candidate `json:"candidates"`
	Definition string      `json:"definition,omitempty"`
	Verdict
}

// Explain analyses a sentence, and reports on the first place where it has the word.
func (lex *Lexicon) Explain(sentence, word string) (Report, error) {
	analyser := lex.analyser
	if analyser == nil {
		var err error
		analyser, err = analysis.Embedded(folder.BuiltinLanguage)
		if err != nil {
			return Report{}, err
		}
	}
	sentence = norm.NFC.String(sentence)
	word = norm.NFC.String(strings.TrimSpace(word))
	analysed := analyser.AnalyseSentence(sentence)
	s := fromAnalysis(analysed)
	i := 0
	for _, token := range analysed.Tokens {
		if strings.EqualFold(sentence[token.Start:token.End], word) {
			return lex.report(s, i, token.Words, word), nil
		}
		i += token.Words
	}
	return Report{}, fmt.Errorf("the sentence has no word %q", word)
}

func (lex *Lexicon) report(s Sentence, i, members int, word string) Report {
	verdict := lex.Choose(s, i)
	candidates := lex.rankAnyReading(s, i)
	// The verdict may rest on evidence other than the score, and its substitute still comes first.
	if sub := verdict.Substitute; sub != nil {
		candidates = putFirst(candidates, Candidate{Lemma: sub.Lemma, Form: sub.Form})
	}
	clitics := ""
	for _, w := range s[i+1 : i+members] {
		clitics += w.Form
	}
	for k := range candidates {
		candidates[k].Form = lex.entries.withClitics(candidates[k].Form, clitics)
	}
	if verdict.Substitute != nil {
		verdict.Substitute.Form = lex.entries.withClitics(verdict.Substitute.Form, clitics)
	}
	return Report{
		Word: word, Lemma: s[i].Lemma, UPOS: s[i].UPOS, Method: lex.method, Verdict: verdict,
		Senses: append([]Sense{}, lex.senses(s, i)...), Candidates: append([]Candidate{}, candidates...),
		Definition: lex.Definition(s, i),
	}
}

// rankAnyReading ranks the word as it was analysed. Rare words are where a tagger errs, so if that
// gives nothing, it tries the form's other readings, and leaves the one that worked in the sentence.
func (lex *Lexicon) rankAnyReading(s Sentence, i int) []Candidate {
	if candidates := lex.rank(s, i); len(candidates) > 0 {
		return candidates
	}
	tagged := s[i]
	readings := lex.morphology.Readings(strings.ToLower(tagged.Form))
	alike := slices.DeleteFunc(slices.Clone(readings), func(r morphology.Reading) bool { return r.UPOS != tagged.UPOS })
	for _, r := range append(alike, readings...) {
		s[i].Lemma = r.Lemma
		s[i].UPOS = r.UPOS
		if candidates := lex.rank(s, i); len(candidates) > 0 {
			return candidates
		}
	}
	s[i] = tagged
	return nil
}

// withClitics writes clitics onto a verb, with the change of ending that the dictionary gives.
func (e *entries) withClitics(form, clitics string) string {
	if clitics == "" {
		return form
	}
	for ending, entry := range e.beforeClitic.All() {
		if stem, ok := strings.CutSuffix(form, ending); ok {
			changed, _ := entry.Value()
			return stem + changed + clitics
		}
	}
	return form + clitics
}
