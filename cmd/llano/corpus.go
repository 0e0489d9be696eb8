package main

import (
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/spf13/cobra"

	"example.org/llano/internal/authoring/corpus"
	"example.org/llano/internal/document"
	"example.org/llano/internal/simplify"
)

// corpusFlags say how watch, diff, judge and profile read and simplify a corpus.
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

// addGold declares --gold.
func addGold(cmd *cobra.Command, path *string) {
	cmd.Flags().StringVar(path, "gold", "", "score the results against the treebank in `FILE`; with no corpus, start from its basic trees")
}

// open loads a grammar with the options.
func (c *corpusFlags) open(cmd *cobra.Command, grammar string) (*simplify.Simplifier, error) {
	c.options.Jobs = c.in.jobs
	return openSimplifier(cmd, grammar, c.options)
}

// read yields the analysed passages of some files, folders and addresses. Each sentence has its address.
func (c *corpusFlags) read(cmd *cobra.Command, simplifier *simplify.Simplifier, paths ...string) iter.Seq2[*simplify.Passage, error] {
	return c.in.corpus(cmd, simplifier, paths...)
}

// corpus is corpusFlags.read for a command that has other flags. With no path it reads standard input.
func (s *structures) corpus(cmd *cobra.Command, simplifier *simplify.Simplifier, paths ...string) iter.Seq2[*simplify.Passage, error] {
	return func(yield func(*simplify.Passage, error) bool) {
		files, err := s.files(cmd.ErrOrStderr(), orStdin(paths))
		for i := 0; err == nil && i < len(files); i++ {
			err = s.yieldFile(cmd, simplifier, files[i], yield)
		}
		if err != nil && !errors.Is(err, errEnough) {
			yield(nil, err)
		}
	}
}

// errEnough says that the reader of some passages wants no more.
var errEnough = errors.New("enough")

// yieldFile yields the passages of a file, or the one sentence at an address.
func (s *structures) yieldFile(cmd *cobra.Command, simplifier *simplify.Simplifier, path string, yield func(*simplify.Passage, error) bool) error {
	file, number, _ := corpus.Split(path)
	oneSentence := isAddress(path)
	if !oneSentence {
		file = path
	}
	return s.eachDocument(cmd, []string{file}, func(name string, text io.Reader) error {
		passages := s.passages(cmd, simplifier, name, text)
		if oneSentence {
			passages = corpus.At(name, number, passages)
		} else {
			passages = corpus.Addressed(name, passages)
		}
		for passage, err := range passages {
			if err != nil {
				return err
			}
			if !yield(passage, nil) {
				return errEnough
			}
		}
		return nil
	})
}

// isAddress reports whether an argument is one such as ley.txt#197, and neither a sentence nor a file of that very name.
func isAddress(argument string) bool {
	file, _, ok := corpus.Split(argument)
	return ok && describe(argument, nil) == nil && namesFile(file)
}

// namesFile reports whether an argument is a file or a folder, or is surely meant as one.
func namesFile(argument string) bool {
	return describe(argument, nil) != nil || document.FormatOf(argument) != "" && !strings.Contains(argument, " ")
}

// filesIn lists the files that some paths lead to, so that no output takes the place of one.
func (s *structures) filesIn(paths []string) []string {
	files, _ := s.files(io.Discard, paths) // reading them reports the error and the warnings
	return files
}

// print writes a value as JSON if that was asked for, and else as show does.
func (c *corpusFlags) print(cmd *cobra.Command, paths []string, value any, show func(io.Writer) error) error {
	return output{}.write(cmd, c.in.filesIn(paths), func(w io.Writer) error {
		if c.asJSON {
			return printIndented(w, value)
		}
		return show(w)
	})
}
