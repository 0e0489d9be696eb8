package synonym

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.org/llano/internal/base/table"
	"example.org/llano/internal/morphology"
)

var rankerFormat = table.Format{Kind: "ranker", Version: 1, Sections: []string{"weights"}}

// Weights say how much each signal counts in a candidate's score.
type Weights evidence

func (w *Weights) score(e *evidence) float64 {
	sum := 0.0
	for k := range w {
		sum += w[k] * e[k]
	}
	return sum
}

// Model returns the weights as a file.
func (w *Weights) Model() []byte {
	rows := map[string]string{}
	for k, name := range signalNames {
		rows[name] = strconv.FormatFloat(w[k], 'f', 3, 64)
	}
	return rankerFormat.Join(string(table.Make(rows)))
}

// ReadWeights opens a file made by Model.
func ReadWeights(data string) (w Weights, err error) {
	sections, err := rankerFormat.Split(data)
	if err != nil {
		return w, err
	}
	for k, name := range signalNames {
		value, _ := table.Table(sections[0]).Get(name)
		if w[k], err = strconv.ParseFloat(value, 64); err != nil {
			return w, fmt.Errorf("this ranker model is damaged: it has no weight for %s", name)
		}
	}
	return w, nil
}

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
func (c *Chooser) TrainRanker(name, judgements string) (Weights, error) {
	var choices []choice
	for n, line := range strings.Split(judgements, "\n") {
		if strings.TrimSpace(line) == "" || strings.HasPrefix(line, "#") {
			continue
		}
		ch, err := c.judged(line)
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

func (c *Chooser) judged(line string) (choice, error) {
	columns := strings.Split(line, "\t")
	if len(columns) != 3 {
		return choice{}, errors.New("want a part of speech, a phrase and its substitutes, apart by tabs")
	}
	s, target := c.roughAnalysis(columns[1], columns[0])
	if target < 0 {
		return choice{}, errors.New("the phrase has no [word] in brackets")
	}
	var ch choice
	good, unranked := strings.Fields(columns[2]), c.allOptions(s[target].lexeme())
	for _, o := range unranked {
		ch.evidence = append(ch.evidence, c.inContext(s, target, o))
		ch.credit = append(ch.credit, 0)
		if k := slices.Index(good, o.lemma); k >= 0 {
			ch.credit[len(ch.credit)-1] = 1 / math.Sqrt(float64(k+1))
		}
	}
	return ch, nil
}

// roughAnalysis tells content words by their length, which spares training a parser's errors.
func (c *Chooser) roughAnalysis(phrase, upos string) (s Sentence, target int) {
	target = -1
	for i, form := range strings.Fields(phrase) {
		w := Word{Form: strings.Trim(form, "[]"), Governor: -1}
		readings := c.data.Morphology.Readings(w.Form)
		if len(readings) > 0 && len(w.Form) > 3 {
			w.UPOS = readings[0].UPOS
		}
		if w.Form != form {
			w.UPOS, w.Lemma, target = upos, w.Form, i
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
	odds, total, credited := make([]float64, len(ch.evidence)), 0.0, 0.0
	for j := range ch.evidence {
		odds[j] = math.Exp(w.score(&ch.evidence[j]))
		total, credited = total+odds[j], credited+odds[j]*ch.credit[j]
	}
	for j := range ch.evidence {
		pull := odds[j] * (ch.credit[j]/credited - 1/total)
		for k, x := range ch.evidence[j] {
			gradient[k] += pull * x
		}
	}
}
