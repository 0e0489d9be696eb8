package synonym

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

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
func (c *Chooser) Explain(analyser *analysis.Model, sentence, word string) (Report, error) {
	sentence, word = norm.NFC.String(sentence), norm.NFC.String(strings.TrimSpace(word))
	analysed := analyser.AnalyseSentence(sentence)
	s, i := FromAnalysis(analysed), 0
	for _, token := range analysed.Tokens {
		if strings.EqualFold(sentence[token.Start:token.End], word) {
			return c.report(s, i, token.Words, word), nil
		}
		i += token.Words
	}
	return Report{}, fmt.Errorf("the sentence has no word %q", word)
}

func (c *Chooser) report(s Sentence, i, members int, word string) Report {
	verdict := c.Choose(s, i)
	candidates := c.rankAnyReading(s, i)
	// The verdict may rest on evidence other than the score, and its substitute still comes first.
	if sub := verdict.Substitute; sub != nil {
		candidates = putFirst(candidates, Candidate{Lemma: sub.Lemma, Form: sub.Form})
	}
	clitics := ""
	for _, w := range s[i+1 : i+members] {
		clitics += w.Form
	}
	for k := range candidates {
		candidates[k].Form = c.rules.withClitics(candidates[k].Form, clitics)
	}
	if verdict.Substitute != nil {
		verdict.Substitute.Form = c.rules.withClitics(verdict.Substitute.Form, clitics)
	}
	return Report{
		Word: word, Lemma: s[i].Lemma, UPOS: s[i].UPOS, Method: c.method, Verdict: verdict,
		Senses: append([]Sense{}, c.Senses(s, i)...), Candidates: append([]Candidate{}, candidates...),
		Definition: c.Definition(s, i),
	}
}

// rankAnyReading ranks the word as it was analysed. Rare words are where a tagger errs, so if that
// gives nothing, it tries the form's other readings, and leaves the one that worked in the sentence.
func (c *Chooser) rankAnyReading(s Sentence, i int) []Candidate {
	if candidates := c.Rank(s, i); len(candidates) > 0 {
		return candidates
	}
	tagged := s[i]
	readings := c.data.Morphology.Readings(strings.ToLower(tagged.Form))
	alike := slices.DeleteFunc(slices.Clone(readings), func(r morphology.Reading) bool { return r.UPOS != tagged.UPOS })
	for _, r := range append(alike, readings...) {
		s[i].Lemma, s[i].UPOS = r.Lemma, r.UPOS
		if candidates := c.Rank(s, i); len(candidates) > 0 {
			return candidates
		}
	}
	s[i] = tagged
	return nil
}

// withClitics writes clitics onto a verb, with the change of ending that the dictionary gives.
func (r *rules) withClitics(form, clitics string) string {
	if clitics == "" {
		return form
	}
	for _, ending := range keys(r.beforeClitic) {
		if stem, ok := strings.CutSuffix(form, ending); ok {
			changed, _ := r.beforeClitic.Get(ending).Value()
			return stem + changed + clitics
		}
	}
	return form + clitics
}
