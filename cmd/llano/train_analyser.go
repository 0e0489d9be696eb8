package main

import (
	"io"
	"slices"

	"github.com/spf13/cobra"

	"example.org/llano/internal/analysis/train"
)

func newTrainAnalyser() *cobra.Command {
	o := train.Defaults
	var out output
	cmd := &cobra.Command{
		Use:   "analyser TREEBANK... --dev FILE -o MODEL",
		Short: "Train a tokeniser, tagger, lemmatiser and parser on a UD treebank",
		Long: `Train a tokeniser, tagger, lemmatiser and parser on Universal Dependencies treebanks.
Any file may be gzipped. Each epoch is scored on the dev file, which also calibrates the
confidences. The same input gives the same model. With --checkpoint, the same command
takes up an interrupted run.`,
		Example: `  llano train analyser ca-train.conllu --dev ca-dev.conllu -o ca.model
  llano train analyser ca-train.conllu --dev ca-dev.conllu --corpus wiki.txt.gz --checkpoint ca.ckpt -o ca.model`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			o.Treebanks = args
			o.Progress = cmd.ErrOrStderr()
			if o.Dev == "" || out.path == "" {
				return usagef("both --dev and -o are needed")
			}
			if err := o.Check(); err != nil {
				return usagef("%v", err)
			}
			// Training inside write finds out first, not last, that the output cannot be written.
			sources := slices.Concat(args, o.Corpora, o.WordLists, o.Teachers, o.Corrections, []string{o.Dev, o.Spelling, o.Checkpoint})
			return out.write(cmd, sources, func(w io.Writer) error {
				model, err := train.Run(cmd.Context(), o)
				if err == nil {
					_, err = w.Write(model.Bytes())
				}
				return err
			})
		},
	}
	f := cmd.Flags()
	f.StringVarP(&out.path, "output", "o", "", "the model `FILE` to write")
	f.StringVar(&o.Dev, "dev", "", "a treebank `FILE` for scoring and calibration")
	f.BoolVar(&o.LearnDev, "learn-dev", false, "learn from four fifths of the dev file too, and prefer its conventions")
	f.StringArrayVar(&o.Corpora, "corpus", nil, "a `FILE` of raw text for word vectors and abbreviations, a paragraph on each line (repeatable)")
	f.StringArrayVar(&o.WordLists, "words", nil, "a `FILE` with a form, a lemma and a tag on each line (repeatable)")
	f.StringArrayVar(&o.Teachers, "teacher", nil, "a `FILE` to learn from too: a stronger parser's trees (.conllu), or a model, which parses the corpus (repeatable)")
	f.StringArrayVar(&o.Corrections, "corrections", nil, "a small treebank `FILE` that counts four times (repeatable)")
	f.StringVar(&o.Spelling, "spelling", "", "a TOML `FILE` of abbreviations and clitics")
	f.StringVar(&o.Checkpoint, "checkpoint", "", "a `FILE` to save after each epoch, and to go on from")
	f.IntVar(&o.Epochs, "epochs", o.Epochs, "passes over the treebank")
	f.IntVar(&o.Layers, "layers", o.Layers, "layers of the encoder")
	f.IntVar(&o.Hidden, "hidden", o.Hidden, "half the width of a layer, a multiple of 32")
	f.BoolVar(&o.Convolutional, "convolutional", false, "use convolutions instead of LSTMs")
	f.IntVar(&o.Vectors, "vectors", o.Vectors, "the most words of the corpus that get a vector")
	f.Float32Var(&o.Dropout, "dropout", o.Dropout, "the share of units dropped in training")
	f.Float32Var(&o.Rate, "rate", o.Rate, "the highest learning rate")
	return cmd
}
