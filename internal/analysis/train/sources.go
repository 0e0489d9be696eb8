package train

import (
	"errors"
	"fmt"
	"slices"

	"example.org/llano/internal/analysis/network"
	"example.org/llano/internal/analysis/treebank"
	"example.org/llano/internal/analysis/vocab"
)

// correctionWeight is how many times an epoch holds each corrected sentence.
const correctionWeight = 4

func (r *run) readTreebanks() (err error) {
	for _, path := range r.Treebanks {
		sentences, err := treebank.Read(path)
		if err != nil {
			return err
		}
		r.sentences = append(r.sentences, sentences...)
	}
	dev, err := treebank.Read(r.Dev)
	// Runs of sentences stay together, since neighbours share their names and topics.
	run := max(1, min(20, len(dev)/5))
	for i, s := range dev {
		if r.LearnDev && i/run%5 != 0 {
			r.extra = append(r.extra, s)
		} else {
			r.heldOut = append(r.heldOut, s)
		}
	}
	return err
}

func (r *run) readCorpora() (*vocab.Corpus, error) {
	corpus := vocab.NewCorpus()
	for _, path := range r.Corpora {
		var paragraphs []string
		err := eachLine([]string{path}, func(line string) error {
			if corpus.Add(line) && len(r.Teachers) > 0 {
				paragraphs = append(paragraphs, line)
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
		r.school.corpora = append(r.school.corpora, paragraphs)
	}
	return corpus, nil
}

func (r *run) readCorrections() error {
	for _, path := range r.Corrections {
		sentences, err := treebank.Read(path)
		if err != nil {
			return err
		}
		for i, s := range sentences {
			if err := r.learnable(s.Words); err != nil {
				return fmt.Errorf("%s: sentence %d: %w", path, i+1, err)
			}
		}
		r.corrections = append(r.corrections, lessons(sentences, false)...)
	}
	return nil
}

// learnable checks that the network has the tags, the relations and the kind of tree that a sentence needs.
func (r *run) learnable(words []treebank.Word) error {
	if len(words) > network.LongestChart {
		return errors.New("it is too long to be parsed whole")
	}
	for i, w := range words {
		if _, ok := slices.BinarySearch(r.inventory.tags, tagOf(w)); !ok {
			return fmt.Errorf("%s: no word of the treebank is a %s with the features %q", w.Form, w.UPOS, w.Feats)
		}
		if _, ok := slices.BinarySearch(r.inventory.relations, w.Deprel); !ok && w.Head != 0 {
			return fmt.Errorf("%s: the treebank has no relation %s", w.Form, w.Deprel)
		}
		if r.projective && crosses(words, i) {
			return fmt.Errorf("%s: its edge crosses another, which the treebank's hardly ever do", w.Form)
		}
	}
	return nil
}
