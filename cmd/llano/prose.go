package main

import (
	"errors"
	"io"
	"iter"

	"github.com/spf13/cobra"

	"example.org/llano/engine/conllu"
	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document"
	"example.org/llano/internal/document/plain"
	"example.org/llano/internal/document/prose"
)

type blocks = iter.Seq2[prose.Block, error]

// readableFormat returns the format that a file's extension names, or "" if it names none that can be read.
func readableFormat(name string) document.Format {
	if format := document.FormatOf(name); format != document.JSON {
		return format
	}
	return ""
}

// eachDocument is eachText, but passes a DOCX file on as it is.
func (in *inputs) eachDocument(cmd *cobra.Command, paths []string, use func(name string, data io.Reader) error) (err error) {
	for _, path := range orStdin(paths) {
		if document.FormatOf(path) == document.DOCX {
			err = in.useBytes(cmd, path, func(data io.Reader) error { return use(path, data) })
		} else {
			err = in.eachText(cmd, []string{path}, use)
		}
		if err != nil {
			break
		}
	}
	return err
}

// blocks yields the prose of files as one stream, each read as its extension says.
func (in *inputs) blocks(cmd *cobra.Command, paths []string, lines bool) blocks {
	return func(yield func(prose.Block, error) bool) {
		err := in.eachDocument(cmd, paths, func(name string, data io.Reader) error {
			for block, err := range proseOf(name, readableFormat(name), data, lines) {
				if err != nil {
					return err
				}
				if !yield(block, nil) {
					return io.EOF
				}
			}
			return nil
		})
		if err != nil && !errors.Is(err, io.EOF) {
			yield(prose.Block{}, err)
		}
	}
}

// proseOf yields the prose of what eachDocument has opened, without its markup or annotation.
func proseOf(name string, format document.Format, data io.Reader, lines bool) blocks {
	switch format {
	case "", document.Text:
		return textBlocks(data, lines)
	case document.CoNLLU:
		return parallel.Convert(conllu.Read(data, name), func(g *graph.Graph) prose.Block {
			g.Spell()
			return prose.Block{Text: g.Text, Kind: prose.Paragraph, OneSentence: true}
		})
	}
	return func(yield func(prose.Block, error) bool) {
		d, err := document.Read(data, document.Source{Name: name, Format: format, Encoding: "utf-8", Lines: lines})
		if err != nil {
			yield(prose.Block{}, err)
			return
		}
		var badLine error
		for block, err := range d.Prose(func(d diag.Diagnostic) {
			if badLine == nil && !d.Warning {
				badLine = d
			}
		}) {
			if !yield(block, err) {
				return
			}
		}
		if badLine != nil {
			yield(prose.Block{}, badLine)
		}
	}
}

// textBlocks yields the paragraphs of a plain text, or its lines.
func textBlocks(text io.Reader, lines bool) blocks {
	return func(yield func(prose.Block, error) bool) {
		for passage, err := range plain.Read(text, lines) {
			if err != nil {
				yield(prose.Block{}, err)
				return
			}
			for _, block := range passage.Blocks {
				if !yield(block, nil) {
					return
				}
			}
		}
	}
}
