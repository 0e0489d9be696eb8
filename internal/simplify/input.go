package simplify

import (
	"context"
	"io"
	"iter"

	"example.org/llano/engine/conllu"
	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/document"
	"example.org/llano/internal/document/prose"
)

// Input is a whole file in any format that simplify reads.
type Input struct {
	document.Source
	Blocks []prose.Block
	// Problems are the parts that could not be read, and that are saved as they came.
	Problems diag.List

	document *document.Document // nil for CoNLL-U
	graphs   []*graph.Graph
}

// Open reads a file.
func Open(data []byte, source document.Source) (*Input, error) {
	in := &Input{Source: source}
	if source.Format == document.CoNLLU {
		return in, in.readGraphs(data)
	}
	var err error
	in.document, err = document.Open(data, source)
	if err != nil {
		return nil, err
	}
	for block, err := range in.document.Prose(func(d diag.Diagnostic) { in.Problems = append(in.Problems, d) }) {
		if err != nil {
			return nil, err
		}
		in.Blocks = append(in.Blocks, block)
	}
	return in, nil
}

func (in *Input) readGraphs(data []byte) error {
	text, err := textfile.DecodeAs(in.Name, data, in.Encoding)
	if err != nil {
		return err
	}
	in.graphs, err = conllu.Parse(in.Name, text)
	for _, g := range in.graphs {
		g.Spell()
		in.Blocks = append(in.Blocks, prose.Block{Text: g.Text, Kind: prose.Paragraph})
	}
	return err
}

// Analyse yields one passage for each block. It is to be called once.
func (in *Input) Analyse(ctx context.Context, s *Simplifier) iter.Seq2[*Passage, error] {
	if in.document == nil {
		return s.Prepare(parallel.Items(in.graphs))
	}
	return s.Analyse(ctx, parallel.Items(in.Blocks))
}

// Document returns the open file. CoNLL-U is a text with a sentence on each line.
func (in *Input) Document() (*document.Document, error) {
	if in.document != nil {
		return in.document, nil
	}
	var sentences []string
	for _, block := range in.Blocks {
		sentences = append(sentences, block.Text)
	}
	return document.OfSentences(in.Name, sentences)
}

// Save writes the file with a result for each block.
func (in *Input) Save(w io.Writer, results []prose.Result, target document.Target) error {
	if in.document == nil {
		return document.WriteSentences(w, in.Name, parallel.Items(results), target)
	}
	return in.document.Save(w, results, target)
}
