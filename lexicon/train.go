package lexicon

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"example.org/llano/internal/morphology"
)

// choice is one judged word: the evidence for each of its candidates, and the credit each deserves.
type choice struct {
	evidence []evidence
	credit   []float64
}

// isUseful reports whether any candidate is right, without which there is nothing to learn.
func (ch choice) isUseful() bool {
	return slices.ContainsFunc(ch.credit, func(x float64) bool { return x > 0 })
}

// TrainRanker learns weights from lines of part of speech, a phrase with one [word] in brackets,
// and the lemmas that can replace it there, the best first. The columns are apart by tabs.
func (lex *Lexicon) TrainRanker(name, judgements string) (Weights, error) {
	var choices []choice
	for n, line := range strings.Split(judgements, "\n") {
		if strings.TrimSpace(line) == "" || strings.HasPrefix(line, "#") {
			continue
		}
		ch, err := lex.judged(line)
		if err != nil {
			return Weights{}, fmt.Errorf("%s:%d: %w", name, n+1, err)
		}
		if ch.isUseful() {
			choices = append(choices, ch)
		}
	}
	if len(choices) == 0 {
		return Weights{}, fmt.Errorf("%s: no judgement names a synonym that the thesaurus has", name)
	}
	return fit(choices), nil
}

func (lex *Lexicon) judged(line string) (choice, error) {
	columns := strings.Split(line, "\t")
	if len(columns) != 3 {
		return choice{}, errors.New("want a part of speech, a phrase and its substitutes, apart by tabs")
	}
	s, target := lex.roughAnalysis(columns[1], columns[0])
	if target < 0 {
		return choice{}, errors.New("the phrase has no [word] in brackets")
	}
	var ch choice
	good := strings.Fields(columns[2])
	unranked := lex.allOptions(s[target].lexeme())
	for _, o := range unranked {
		ch.evidence = append(ch.evidence, lex.inContext(s, target, o))
		ch.credit = append(ch.credit, 0)
		if k := slices.Index(good, o.lemma); k >= 0 {
			ch.credit[len(ch.credit)-1] = 1 / math.Sqrt(float64(k+1))
		}
	}
	return ch, nil
}

// roughAnalysis tells content words by their length, which spares training a parser's errors.
func (lex *Lexicon) roughAnalysis(phrase, upos string) (s Sentence, target int) {
	target = -1
	for i, form := range strings.Fields(phrase) {
		w := Word{Form: strings.Trim(form, "[]"), Governor: -1}
		readings := lex.morphology.Readings(w.Form)
		if len(readings) > 0 && len(w.Form) > 3 {
			w.UPOS = readings[0].UPOS
		}
		if w.Form != form {
			w.UPOS = upos
			w.Lemma = w.Form
			target = i
			if k := slices.IndexFunc(readings, func(r morphology.Reading) bool { return r.UPOS == upos }); k >= 0 {
				w.Lemma = readings[k].Lemma
			}
		}
		s = append(s, w)
	}
	return s, target
}

// fit maximises the credit that a softmax over each word's candidates expects, by gradient ascent.
func fit(choices []choice) Weights {
	const steps, rate, decay = 2000, 0.3, 0.002
	var w Weights
	for range steps {
		var gradient evidence
		for _, ch := range choices {
			ch.addGradient(&gradient, &w)
		}
		for k := range w {
			w[k] += rate * (gradient[k]/float64(len(choices)) - decay*w[k])
		}
	}
	return w
}

func (ch choice) addGradient(gradient *evidence, w *Weights) {
	odds := make([]float64, len(ch.evidence))
	total := 0.0
	credited := 0.0
	for j := range ch.evidence {
		odds[j] = math.Exp(w.score(&ch.evidence[j]))
		total = total + odds[j]
		credited = credited + odds[j]*ch.credit[j]
	}
	for j := range ch.evidence {
		pull := odds[j] * (ch.credit[j]/credited - 1/total)
		for k, x := range ch.evidence[j] {
			gradient[k] += pull * x
		}
	}
}
