package train

import (
	"errors"
	"fmt"
	"slices"

	"example.org/llano/internal/analysis/network"
	"example.org/llano/internal/analysis/segment"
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

// readCorpora counts the raw text, each paragraph once.
func (r *run) readCorpora() (*vocab.Corpus, *segment.Usage, error) {
	corpus, usage := vocab.NewCorpus(), segment.NewUsage()
	for _, path := range r.Corpora {
		var paragraphs []string
		err := eachLine([]string{path}, func(line string) error {
			if !corpus.Add(line) {
				return nil
			}
			usage.Add(line)
			if len(r.committee.models) > 0 {
				paragraphs = append(paragraphs, line)
			}
			return nil
		})
		if err != nil {
			return nil, nil, err
		}
		r.committee.corpora = append(r.committee.corpora, paragraphs)
	}
	return corpus, usage, nil
}

// readCorrections reads the small treebanks. They may add tags to the large one's, but no relations.
func (r *run) readCorrections() error {
	for _, path := range r.Corrections {
		sentences, err := treebank.Read(path)
		if err != nil {
			return err
		}
		r.inventory.addTags(sentences)
		for i, s := range sentences {
			if err := r.learnable(s.Words); err != nil {
				return fmt.Errorf("%s: sentence %d: %w", path, i+1, err)
			}
		}
		r.corrections = append(r.corrections, slices.Repeat(sentences, correctionWeight)...)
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
