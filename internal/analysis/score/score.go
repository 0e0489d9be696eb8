// Package score compares an analysis of raw text with a treebank, by the
// measures of the CoNLL 2018 shared task, and checks the analyser's confidence.
package score

import (
	"cmp"
	"slices"
	"strings"

	"example.org/llano/internal/analysis"
	"example.org/llano/internal/analysis/treebank"
)

// Measure is one row of the scores, in percent.
type Measure struct {
	Name      string  `json:"name"`
	Precision float64 `json:"precision"`
	Recall    float64 `json:"recall"`
	F1        float64 `json:"f1"`
}

// Report is the result of a comparison. Only Model fills in Edges and Calibration.
type Report struct {
	Measures    []Measure `json:"measures"`
	Edges       []Edge    `json:"edges,omitempty"`
	Calibration []Band    `json:"calibration,omitempty"`
}

// F1 returns one measure's F1.
func (r Report) F1(name string) float64 {
	return r.Measures[slices.IndexFunc(r.Measures, func(m Measure) bool { return m.Name == name })].F1
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(max(whole, 1)) }

func measure(name string, right, gold, system int) Measure {
	return Measure{name, percent(right, system), percent(right, gold), percent(2*right, gold+system)}
}

// Model analyses a treebank's raw text and scores the result.
func Model(m *analysis.Model, gold []treebank.Sentence) (Report, error) {
	var system []treebank.Sentence
	var confidences []int
	for _, paragraph := range treebank.Paragraphs(gold) {
		for _, s := range m.Analyse(paragraph) {
			var t treebank.Sentence
			for _, token := range s.Tokens {
				t.Tokens = append(t.Tokens, treebank.Token{Form: paragraph[token.Start:token.End], Words: token.Words})
			}
			for _, w := range s.Words {
				t.Words = append(t.Words, treebank.Word{Form: w.Form, Lemma: w.Lemma, UPOS: w.UPOS, Feats: w.Feats, Head: w.Head, Deprel: w.Deprel})
				confidences = append(confidences, w.Confidence)
			}
			system = append(system, t)
		}
	}
	report, attachments, err := compare(gold, system)
	for i := range attachments {
		attachments[i].confidence = confidences[i]
	}
	report.Edges, report.Calibration = edges(attachments), calibration(attachments)
	return report, err
}

// Compare scores one analysis of a text against another.
func Compare(gold, system []treebank.Sentence) (Report, error) {
	report, _, err := compare(gold, system)
	return report, err
}

func compare(goldSentences, systemSentences []treebank.Sentence) (Report, []attachment, error) {
	gold, system := layOut(goldSentences), layOut(systemSentences)
	if gold.characters.String() != system.characters.String() {
		return Report{}, nil, errDifferentText
	}
	partner := align(gold.words, system.words)
	names := []string{"Words", "UPOS", "UFeats", "Lemmas", "UAS", "LAS"}
	right, attachments := make([]int, len(names)), make([]attachment, len(partner))
	for i, s := range system.words {
		attachments[i].relation = universal(s.Deprel)
		if partner[i] < 0 {
			continue
		}
		g := gold.words[partner[i]]
		attached := s.governor < 0 && g.governor < 0 || s.governor >= 0 && g.governor >= 0 && partner[s.governor] == g.governor
		attachments[i].right = attached && universal(s.Deprel) == universal(g.Deprel)
		for k, ok := range []bool{
			true, s.UPOS == g.UPOS, slices.Equal(universalFeatures(s.Feats), universalFeatures(g.Feats)),
			s.Lemma == g.Lemma || cmp.Or(g.Lemma, "_") == "_", attached, attachments[i].right,
		} {
			if ok {
				right[k]++
			}
		}
	}
	report := Report{Measures: []Measure{
		measure("Tokens", sharedSpans(gold.tokens, system.tokens), len(gold.tokens), len(system.tokens)),
		measure("Sentences", sharedSpans(gold.sentences, system.sentences), len(gold.sentences), len(system.sentences)),
	}}
	for k, name := range names {
		report.Measures = append(report.Measures, measure(name, right[k], len(gold.words), len(system.words)))
	}
	return report, attachments, nil
}

// universal drops a relation's subtype, as the shared task does.
func universal(relation string) string {
	relation, _, _ = strings.Cut(relation, ":")
	return relation
}

// scoredFeatures are the features that the shared task compares.
var scoredFeatures = strings.Fields(`PronType NumType Poss Reflex Foreign Abbr Gender Animacy Number Case
	Definite Degree VerbForm Mood Tense Aspect Voice Evident Polarity Person Polite`)

func universalFeatures(feats string) (kept []string) {
	for feature := range strings.SplitSeq(feats, "|") {
		if name, _, _ := strings.Cut(feature, "="); slices.Contains(scoredFeatures, name) {
			kept = append(kept, feature)
		}
	}
	slices.Sort(kept)
	return kept
}
