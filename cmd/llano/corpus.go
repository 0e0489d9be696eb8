package main

import (
	"io"
	"iter"

	"github.com/spf13/cobra"

	"example.org/llano/internal/simplify"
)

// corpusFlags say how watch, diff and profile read and simplify a corpus.
type corpusFlags struct {
	in      structures
	options simplify.Options
	asJSON  bool
}

func (c *corpusFlags) addFlags(cmd *cobra.Command, jsonUsage string) {
	c.in.addFlags(cmd, "by extension or content")
	addOptions(cmd, &c.options)
	cmd.Flags().BoolVar(&c.asJSON, "json", false, jsonUsage)
}

// open loads a grammar with the options.
func (c *corpusFlags) open(cmd *cobra.Command, grammar string) (*simplify.Simplifier, error) {
	c.options.Jobs = c.in.jobs
	return openSimplifier(cmd, grammar, c.options)
}

// read yields the analysed passages of a file of text or CoNLL-U.
func (c *corpusFlags) read(cmd *cobra.Command, simplifier *simplify.Simplifier, path string) iter.Seq2[*simplify.Passage, error] {
	return func(yield func(*simplify.Passage, error) bool) {
		err := c.in.eachDocument(cmd, []string{path}, func(name string, text io.Reader) error {
			for passage, err := range c.in.passages(cmd, simplifier, name, text) {
				if err != nil || !yield(passage, nil) {
					return err
				}
			}
			return nil
		})
		if err != nil {
			yield(nil, err)
		}
	}
}

// print writes a value as JSON if that was asked for, and else as show does.
func (c *corpusFlags) print(cmd *cobra.Command, path string, value any, show func(io.Writer) error) error {
	return output{}.write(cmd, []string{path}, func(w io.Writer) error {
		if c.asJSON {
			return printIndented(w, value)
		}
		return show(w)
	})
}
