// Package score compares an analysis of raw text with a treebank, by the
// measures of the CoNLL 2018 and IWPT 2020 shared tasks, and checks the analyser's confidence.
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
	counts, attachments, err := compare(gold, system)
	report := Report{Measures: counts.Measures()}
	for i := range attachments {
		attachments[i].confidence = confidences[i]
	}
	report.Edges, report.Calibration = edges(attachments), calibration(attachments)
	return report, err
}

// Compare scores one analysis of a text against another.
func Compare(gold, system []treebank.Sentence) (Report, error) {
	counts, _, err := compare(gold, system)
	return Report{Measures: counts.Measures()}, err
}

// Count is Compare for a part of a corpus. If the two are not of the same text, nothing is right.
func Count(gold, system []treebank.Sentence) Counts {
	counts, _, _ := compare(gold, system)
	return counts
}

func compare(goldSentences, systemSentences []treebank.Sentence) (Counts, []attachment, error) {
	gold, system := layOut(goldSentences), layOut(systemSentences)
	var counts Counts
	goldSizes, systemSizes := gold.sizes(), system.sizes()
	for i := range counts {
		counts[i].gold = goldSizes[i]
		counts[i].system = systemSizes[i]
	}
	if gold.characters.String() != system.characters.String() {
		return counts, nil, errDifferentText
	}
	counts[tokens].right = sharedSpans(gold.tokens, system.tokens)
	counts[sentences].right = sharedSpans(gold.sentences, system.sentences)
	partners := align(gold.words, system.words)
	attachments := make([]attachment, len(partners))
	for i, partner := range partners {
		attachments[i].relation = universal(system.words[i].Deprel)
		if partner >= 0 {
			attachments[i].right = counts.countWord(&gold.words[partner], &system.words[i], partners)
		}
	}
	return counts, attachments, nil
}

// countWord counts what is right in a system word, and reports whether its governor and label are.
func (c *Counts) countWord(g, s *word, partners []int) bool {
	sameGovernor := func(gold, system int) bool {
		return gold < 0 && system < 0 || gold >= 0 && system >= 0 && system < len(partners) && partners[system] == gold
	}
	attached := sameGovernor(g.governor, s.governor)
	labelled := attached && universal(s.Deprel) == universal(g.Deprel)
	c[words].right++
	c.countIf(upos, s.UPOS == g.UPOS)
	c.countIf(features, s.Feats == g.Feats || slices.Equal(universalFeatures(s.Feats), universalFeatures(g.Feats)))
	c.countIf(lemmas, s.Lemma == g.Lemma || cmp.Or(g.Lemma, "_") == "_")
	c.countIf(uas, attached)
	c.countIf(las, labelled)
	for _, want := range g.enhanced {
		for _, got := range s.enhanced {
			if sameGovernor(want.governor, got.governor) {
				c.countIf(elas, want.label == got.label)
				c.countIf(eulas, want.label == got.label || sameUniversalPath(want.label, got.label))
			}
		}
	}
	return labelled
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
