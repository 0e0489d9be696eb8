package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"example.org/llano/engine/conllu"
	"example.org/llano/internal/authoring/golden"
	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/document"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
)

// maxExamples bounds what one file adds to a golden, since each result has to be read.
const maxExamples = 200

// examplesOf reads the arguments of --add. Each is a sentence, CoNLL-U, a file or standard input of either, or an address.
func examplesOf(cmd *cobra.Command, p *pipeline.Pipeline, args []string) ([]golden.Example, error) {
	var all []golden.Example
	for _, arg := range args {
		examples := []golden.Example{{Sentence: arg}}
		var err error
		switch {
		case conlluStart.MatchString(arg):
			examples, err = parsedExamples("the argument", arg)
		case isAddress(arg):
			examples, err = exampleAt(cmd, p, arg)
		case isFileOfExamples(arg):
			examples, err = examplesIn(cmd, arg)
		}
		if err != nil {
			return nil, err
		}
		all = append(all, examples...)
	}
	return all, nil
}

// exampleAt reads the sentence at an address. One of a treebank keeps its tree.
func exampleAt(cmd *cobra.Command, p *pipeline.Pipeline, address string) (examples []golden.Example, _ error) {
	reader, err := simplify.New(p, simplify.Options{AnalyseOnly: true})
	if err != nil {
		return nil, err
	}
	for sentence, err := range simplify.Sentences(new(structures).corpus(cmd, reader, address)) {
		if err != nil {
			return nil, err
		}
		if sentence.Input.Raw != "" {
			return parsedExamples(address, sentence.Input.Raw)
		}
		examples = append(examples, golden.Example{Sentence: sentence.Input.Text})
	}
	return examples, nil
}

// isFileOfExamples also holds for the name of a missing file, which is no sentence.
func isFileOfExamples(arg string) bool {
	return arg == "-" || describe(arg, nil) != nil || !strings.Contains(arg, " ") && document.FormatOf(arg) != ""
}

// examplesIn reads a file of CoNLL-U, or of text with a case on each line.
func examplesIn(cmd *cobra.Command, path string) (examples []golden.Example, err error) {
	format := document.FormatOf(path)
	if textfile.IsFolder(path) || format != "" && format != document.CoNLLU && format != document.Text {
		return nil, usagef("--add takes sentences, CoNLL-U, or a text file with a sentence on each line, and %s is none of these", path)
	}
	err = new(inputs).eachText(cmd, []string{path}, func(name string, r io.Reader) error {
		data, err := io.ReadAll(io.LimitReader(r, conllu.MaxSentenceBytes+1))
		text := textfile.Normal(string(data))
		switch {
		case err != nil:
		case len(data) > conllu.MaxSentenceBytes:
			err = tooManyExamples(name)
		case format == document.CoNLLU || conlluStart.MatchString(text):
			examples, err = parsedExamples(name, text)
		default:
			examples = lineExamples(text)
		}
		return err
	})
	switch {
	case err != nil:
		return nil, err
	case len(examples) == 0:
		return nil, fmt.Errorf("%s has no sentence", inputName(path))
	case len(examples) > maxExamples:
		return nil, tooManyExamples(inputName(path))
	}
	return examples, nil
}

func tooManyExamples(name string) error {
	return fmt.Errorf("%s is too long: --add takes up to %d sentences from a file; pick some with llano grep --to conllu", name, maxExamples)
}

func lineExamples(text string) []golden.Example {
	var examples []golden.Example
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) != "" {
			examples = append(examples, golden.Example{Sentence: line})
		}
	}
	return examples
}

func parsedExamples(name, text string) ([]golden.Example, error) {
	graphs, err := conllu.Parse(name, text)
	var examples []golden.Example
	for _, g := range graphs {
		if len(g.Nodes) > 0 {
			g.Spell()
			examples = append(examples, golden.Example{Sentence: g.Text, Parse: g})
		}
	}
	return examples, err
}
