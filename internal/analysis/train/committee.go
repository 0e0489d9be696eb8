package train

import (
	"context"
	"math/rand/v2"
	"slices"

	"example.org/llano/internal/analysis"
	"example.org/llano/internal/analysis/treebank"
)

// committee is some models that parse raw text, and pass on what they know together.
type committee struct {
	models  []*analysis.Model
	corpora [][]string // the paragraphs of each file
}

const (
	// leastAgreement is the share of a sentence's attachments, in percent, that all teachers must give alike.
	leastAgreement = 88
	// leastConfidence is the lowest mean confidence of a sentence that is learned from.
	leastConfidence = 80
)

// draw returns agreed sentences of about so many words, an equal share from each corpus.
func (c *committee) draw(ctx context.Context, wanted int, random *rand.Rand) (all [][]treebank.Word, err error) {
	for _, paragraphs := range c.corpora {
		words := 0
		for _, i := range random.Perm(len(paragraphs)) {
			if err := context.Cause(ctx); err != nil {
				return nil, err
			}
			for _, sentence := range c.agreed(paragraphs[i]) {
				all = append(all, sentence)
				words += len(sentence)
			}
			if words >= wanted/len(c.corpora) {
				break
			}
		}
	}
	return all, nil
}

// agreed returns the sentences of a paragraph that the teachers parse nearly alike, each as the surest of them does.
func (c *committee) agreed(paragraph string) (sentences [][]treebank.Word) {
	parses := map[int][][]analysis.Word{} // by the sentence's offset
	var starts []int
	for i, teacher := range c.models {
		for _, sentence := range teacher.Analyse(paragraph) {
			start := sentence.Tokens[0].Start
			parses[start] = append(parses[start], sentence.Words)
			if i == 0 {
				starts = append(starts, start)
			}
		}
	}
	for _, start := range starts {
		if len(parses[start]) < len(c.models) {
			continue
		}
		if words := consensus(parses[start]); words != nil {
			sentences = append(sentences, words)
		}
	}
	return sentences
}

// consensus returns the surest of several parses of a sentence, or nil if they differ too much or it is doubtful.
func consensus(parses [][]analysis.Word) (words []treebank.Word) {
	surest := slices.MaxFunc(parses, func(a, b []analysis.Word) int { return confidence(a) - confidence(b) })
	if slices.ContainsFunc(parses, func(p []analysis.Word) bool { return len(p) != len(surest) }) {
		return nil
	}
	alike := 0
	for i, w := range surest {
		if w.Confidence == 0 { // it joins pieces that were parsed apart
			return nil
		}
		if !slices.ContainsFunc(parses, func(p []analysis.Word) bool { return p[i].Head != w.Head || p[i].Deprel != w.Deprel }) {
			alike++
		}
		words = append(words, treebank.Word{Form: w.Form, UPOS: w.UPOS, Feats: w.Feats, Head: w.Head, Deprel: w.Deprel})
	}
	if 100*alike < leastAgreement*len(words) || confidence(surest) < leastConfidence*len(words) {
		return nil
	}
	return words
}

func confidence(words []analysis.Word) (sum int) {
	for _, w := range words {
		sum += w.Confidence
	}
	return sum
}
