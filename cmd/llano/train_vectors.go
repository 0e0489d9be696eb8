package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.org/llano/internal/base/modelfile"
	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/morphology"
	"example.org/llano/lexicon/vectors"
)

func newTrainVectors() *cobra.Command {
	var output, everyday, morphologyPath string
	var options vectors.Options
	cmd := &cobra.Command{
		Use:     "vectors CORPUS… -o FILE",
		Short:   "Count word frequencies and contexts in text with a paragraph on each line",
		Example: "  llano train vectors parliament.txt.gz wikipedia.txt.gz --everyday frequency.csv -o vectors.model",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, corpus []string) (err error) {
			if output == "" {
				return usagef("name the model's file with -o")
			}
			if min(options.MinCount, options.MaxPairs, options.MaxContexts) < 1 {
				return usagef("--min-count, --max-pairs and --max-contexts must be at least 1")
			}
			options.Morphology, err = modelfile.Open(morphologyPath, morphology.Spanish, morphology.Read)
			if err != nil {
				return err
			}
			if everyday != "" {
				if err := textfile.Use(everyday, func(r io.Reader) (err error) {
					options.Everyday, err = vectors.ReadEveryday(everyday, r)
					return err
				}); err != nil {
					return err
				}
			}
			options.Progress = func(step string) { fmt.Fprintln(cmd.ErrOrStderr(), step) }
			model, err := vectors.Train(corpus, options)
			if err != nil {
				return err
			}
			return writeModel(cmd, output, append(corpus, everyday, morphologyPath), model)
		},
	}
	flags := cmd.Flags()
	flags.StringVarP(&output, "output", "o", "", "write the model to `FILE`")
	flags.StringVar(&everyday, "everyday", "", "a frequency list of everyday speech, as a CSV `FILE`")
	flags.StringVar(&morphologyPath, "morphology", "", "find lemmas with this `FILE`, made by train morphology (default: the Spanish one)")
	flags.IntVar(&options.MinCount, "min-count", 3, "leave out lemmas that occur less often")
	flags.IntVar(&options.MaxPairs, "max-pairs", 20_000_000, "bound memory: forget the rarest pairs of lemmas past this many")
	flags.IntVar(&options.MaxContexts, "max-contexts", 200, "keep this many of each lemma's commonest contexts")
	return cmd
}
