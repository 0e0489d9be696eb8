package train

import (
	"context"
	"math/rand/v2"
	"slices"

	"example.org/llano/internal/analysis"
	"example.org/llano/internal/analysis/treebank"
)

// school turns raw text into sentences to learn from. They show the network words and
// kinds of text that the treebank lacks, and pass on what several models know together.
type school struct {
	teachers []*analysis.Model
	corpora  [][]string // the paragraphs of each file
}

const (
	// leastAgreement is the share of a sentence's attachments, in percent, that all teachers must give alike.
	leastAgreement = 88
	// leastConfidence is the lowest mean confidence of a sentence that is learned from.
	leastConfidence = 80
)

func (s *school) hire(paths []string) error {
	for _, path := range paths {
		teacher, err := analysis.Open(path)
		if err != nil {
			return err
		}
		s.teachers = append(s.teachers, teacher)
	}
	return nil
}

// taught draws about as many words as the treebanks have, an equal share from each corpus.
func (r *run) taught(ctx context.Context, random *rand.Rand) (all []lesson, err error) {
	share := 0
	for _, s := range r.sentences {
		share += len(s.Words)
	}
	share /= len(r.school.corpora)
	for _, paragraphs := range r.school.corpora {
		words := 0
		for _, i := range random.Perm(len(paragraphs)) {
			if err := context.Cause(ctx); err != nil {
				return nil, err
			}
			for _, sentence := range r.school.agreed(paragraphs[i]) {
				if r.learnable(sentence) == nil {
					all, words = append(all, lesson{words: sentence}), words+len(sentence)
				}
			}
			if words >= share {
				break
			}
		}
	}
	return all, nil
}

// agreed returns the sentences of a paragraph that the teachers parse nearly alike, each as the surest of them does.
func (s *school) agreed(paragraph string) (sentences [][]treebank.Word) {
	parses := map[int][][]analysis.Word{} // by the sentence's offset
	var starts []int
	for i, teacher := range s.teachers {
		for _, sentence := range teacher.Analyse(paragraph) {
			start := sentence.Tokens[0].Start
			if parses[start] = append(parses[start], sentence.Words); i == 0 {
				starts = append(starts, start)
			}
		}
	}
	for _, start := range starts {
		if len(parses[start]) < len(s.teachers) {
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
