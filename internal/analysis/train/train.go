// Package train builds an analyser from a Universal Dependencies treebank and,
// if there are any, word lists and a raw corpus. The same input gives the same bytes.
package train

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"example.org/llano/internal/analysis"
	"example.org/llano/internal/analysis/lemma"
	"example.org/llano/internal/analysis/network"
	"example.org/llano/internal/analysis/score"
	"example.org/llano/internal/analysis/segment"
	"example.org/llano/internal/analysis/store"
	"example.org/llano/internal/analysis/treebank"
	"example.org/llano/internal/analysis/vocab"
)

// Options are the sources and settings of a training run.
type Options struct {
	Treebanks, WordLists, Corpora []string
	Dev                           string // for progress and calibration
	LearnDev                      bool   // also learn from four fifths of Dev
	Spelling                      string // a file of segment.Spelling, or ""

	// Teachers are CoNLL-U files of a stronger parser's trees, or models whose parses of the corpora count where they agree.
	Teachers []string
	// Corrections are small treebanks that count several times.
	Corrections []string

	Epochs, Layers, Hidden, Vectors int
	Convolutional                   bool
	Dropout, Rate                   float32

	Checkpoint string // written after each epoch, and taken up if it is there
	Progress   io.Writer
}

// Defaults suit a treebank of a few hundred thousand words.
var Defaults = Options{Epochs: 22, Layers: 3, Hidden: 128, Vectors: 90000, Dropout: 0.25, Rate: 0.005}

// Check reports a setting that is out of range.
func (o Options) Check() error {
	switch {
	case o.Epochs < 1:
		return errors.New("there must be at least one epoch")
	case o.Layers < 1 || o.Layers > 16:
		return errors.New("there must be from 1 to 16 layers")
	case o.Hidden < 32 || o.Hidden > 1024 || o.Hidden%32 != 0:
		return errors.New("the hidden width must be a multiple of 32, up to 1024")
	case len(o.Corpora) == 0 && slices.ContainsFunc(o.Teachers, func(path string) bool { return !isTreebank(path) }):
		return errors.New("teachers need a corpus to parse")
	case o.Vectors < 0:
		return errors.New("the number of vectors cannot be negative")
	case !(o.Dropout >= 0 && o.Dropout < 1):
		return errors.New("the dropout must be at least 0 and under 1")
	case !(o.Rate > 0 && o.Rate <= 0.1):
		return errors.New("the rate must be over 0 and at most 0.1")
	}
	return nil
}

// run is a training run.
type run struct {
	Options
	sentences, extra, heldOut []treebank.Sentence // extra is the learned part of the dev file
	spelling                  segment.Spelling
	parts                     analysis.Parts // all but the network
	inventory                 *inventory
	projective                bool
	committee                 committee
	taught, corrections       []treebank.Sentence
	learner                   *network.Learner
}

// Run trains an analyser.
func Run(ctx context.Context, o Options) (*analysis.Model, error) {
	r := &run{Options: o}
	if err := r.prepare(); err != nil {
		return nil, err
	}
	if err := r.learn(ctx); err != nil {
		return nil, err
	}
	m := r.model()
	m.Calibrate(r.heldOut)
	return m, nil
}

func (r *run) model() *analysis.Model {
	parts := r.parts
	parts.Network = r.learner.Network()
	return analysis.New(parts)
}

func (r *run) say(format string, args ...any) {
	if r.Progress != nil {
		_, _ = fmt.Fprintf(r.Progress, format+"\n", args...)
	}
}

// prepare builds everything but the network.
func (r *run) prepare() (err error) {
	if r.Spelling != "" {
		if r.spelling, err = segment.ReadSpelling(r.Spelling); err != nil {
			return err
		}
	}
	if err := r.readTreebanks(); err != nil {
		return err
	}
	entries, err := readWordLists(r.WordLists, r.spelling.Tags)
	if err != nil {
		return err
	}
	if err := r.readTeachers(); err != nil {
		return err
	}
	corpus, usage, err := r.readCorpora()
	if err != nil {
		return err
	}
	v := &vocab.Vocabulary{
		Lexicon: vocab.NewLexicon(entries),
		Vectors: vocab.NewVectors(corpus, r.Vectors),
	}
	all := slices.Concat(r.sentences, r.extra)
	r.projective = untangle(all)
	r.inventory = newInventory(v, all)
	if err := r.readCorrections(); err != nil {
		return err
	}
	labelled := slices.Concat(all, r.corrections)
	r.parts = analysis.Parts{
		Segmenter: segment.Learn(usage, all, entries, r.spelling), Lemmatiser: lemma.Learn(labelled, &v.Lexicon),
		Vocabulary: v, Relations: r.inventory.relations,
	}
	if err := r.fitTaught(); err != nil {
		return err
	}
	r.inventory.numberFeatures(labelled, r.taught)
	r.parts.Features = store.NewTable(r.inventory.features)
	for _, tag := range r.inventory.tags {
		upos, feats, _ := strings.Cut(tag, "\t")
		r.parts.Tags = append(r.parts.Tags, analysis.Tag{UPOS: upos, Feats: feats})
	}
	r.learner = network.NewLearner(r.shape())
	r.say("%d sentences, %d features, %d tags, %d relations, %d word vectors", len(all),
		len(r.inventory.counts), len(r.inventory.tags), len(r.inventory.relations), len(v.Vectors.Rows)/max(1, v.Vectors.Width))
	return nil
}

func (r *run) shape() network.Shape {
	return network.Shape{
		Features: len(r.inventory.counts), VectorWidth: r.inventory.vocabulary.Vectors.Width,
		Tags: len(r.inventory.tags), Relations: len(r.inventory.relations),
		Layers: r.Layers, Hidden: r.Hidden, Convolutional: r.Convolutional, Projective: r.projective,
	}
}

// epoch passes once over the sentences, and returns the mean loss of a word.
func (r *run) epoch(ctx context.Context, epoch int) (float64, error) {
	random := rand.New(rand.NewPCG(uint64(epoch), 0))
	r.learner.StartEpoch(random, r.Dropout)
	extra := lessons(r.extra, false)
	sentences := slices.Concat(lessons(r.sentences, r.LearnDev), extra, lessons(r.corrections, false))
	if 4*epoch >= 3*r.Epochs {
		// A dev file is often annotated with more care, so it has the last word.
		sentences = slices.Concat(sentences, extra)
	}
	taught, err := r.taughtLessons(ctx, epoch, random)
	if err != nil {
		return 0, err
	}
	sentences = append(sentences, taught...)
	all := r.inventory.batches(sentences, random)
	loss, words := 0.0, 0
	for i, batch := range all {
		if err := context.Cause(ctx); err != nil {
			return 0, err
		}
		examples := make([][]network.Example, len(batch))
		for s := range batch {
			examples[s] = r.inventory.examples(batch[s], random)
			words += len(examples[s])
		}
		// The rate climbs for a tenth of an epoch, holds, and falls to nothing over the last two thirds.
		done := float32(epoch) + (float32(i)+0.5)/float32(len(all))
		loss += r.learner.Learn(examples, r.Rate*min(done*10, 1, 1.5*(1-done/float32(r.Epochs))))
	}
	return loss / float64(words), nil
}

func (r *run) learn(ctx context.Context) error {
	first, err := r.resume()
	if err != nil {
		return err
	}
	for epoch := first; epoch < r.Epochs; epoch++ {
		start := time.Now()
		loss, err := r.epoch(ctx, epoch)
		if err != nil {
			return err
		}
		if err := r.save(epoch + 1); err != nil {
			return err
		}
		report, err := score.Model(r.model(), r.heldOut)
		if err != nil {
			return err
		}
		r.say("epoch %d of %d: loss %.3f; dev UPOS %.2f, UAS %.2f, LAS %.2f; %s", epoch+1, r.Epochs, loss,
			report.F1("UPOS"), report.F1("UAS"), report.F1("LAS"), time.Since(start).Round(time.Second))
	}
	return nil
}
