// Package llano simplifies Spanish text: it splits long sentences, and replaces hard words with plain ones.
// The models are built in, so it needs no file and no network.
package llano

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"iter"
	"strings"

	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/document"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/pipeline"
	"example.org/llano/internal/simplify"
)

// Options says how to simplify. The zero value makes every change of the Spanish grammar.
type Options struct {
	// Grammar is "es" (the default), "en" or the path of a grammar folder.
	Grammar string
	// Skip lists the stages or kinds of change to leave out.
	Skip []string
	// Profile names one of the grammar's lists of kinds to leave out.
	Profile string
	// Keep lists terms that are never changed.
	Keep []string
	// Jobs is how many cores one call uses. Zero means all.
	Jobs int
}

// Simplifier holds a compiled grammar. Make one and share it: it is safe for concurrent use.
type Simplifier struct{ pipeline *simplify.Simplifier }

// New loads a grammar. Its error lists every fault in the grammar's files, each with its place.
func New(options Options) (*Simplifier, error) {
	grammar, err := pipeline.Load(cmp.Or(options.Grammar, "es"))
	if err != nil {
		return nil, err
	}
	simplifier, err := simplify.New(grammar, simplify.Options{Skip: options.Skip, Profile: options.Profile, Keep: options.Keep, Jobs: options.Jobs})
	if err != nil {
		return nil, err
	}
	return &Simplifier{simplifier}, nil
}

// Result is a simplified text. Its JSON has the keys of `llano simplify --to json`.
type Result struct {
	Text      string     `json:"text"`
	Sentences []Sentence `json:"sentences"`
}

// Sentence is a sentence of the input, and what became of it.
type Sentence struct {
	// Start and End count code points of the input, not bytes.
	Start      int      `json:"start"`
	End        int      `json:"end"`
	Original   string   `json:"original"`
	Simplified string   `json:"simplified"`
	Changes    []Change `json:"changes"`
	// Warnings say why the sentence was left as it is: it is in another language, or a stage failed on it.
	Warnings []string `json:"warnings,omitempty"`
}

// Change is one simplification.
type Change struct {
	// Kind is a name that Options.Skip takes, such as "relative" or "synonym".
	Kind   string `json:"kind"`
	Rule   string `json:"rule"`
	Before string `json:"before"`
	After  string `json:"after"`
}

// Text simplifies plain text. It stops with the context's error if the context ends first.
func (s *Simplifier) Text(ctx context.Context, text string) (Result, error) {
	var encoded bytes.Buffer
	var result Result
	err := s.write(ctx, &encoded, strings.NewReader(text), document.Text, document.Target{Format: document.JSON})
	if err == nil {
		err = json.Unmarshal(encoded.Bytes(), &result)
	}
	return result, err
}

// Document copies a document from r to w with its prose simplified. The format is "text", "jsonl", "markdown",
// "html" or "docx". Text and JSONL stream; a bad line of JSONL is passed through, and the first is the error.
func (s *Simplifier) Document(ctx context.Context, w io.Writer, r io.Reader, format string) error {
	var badLine error
	buffer := bufio.NewWriter(w)
	err := s.write(ctx, buffer, r, document.Format(format), document.Target{Report: func(d diag.Diagnostic) {
		if !d.Warning && badLine == nil {
			badLine = d
		}
	}})
	return cmp.Or(err, buffer.Flush(), badLine)
}

func (s *Simplifier) write(ctx context.Context, w io.Writer, r io.Reader, format document.Format, target document.Target) error {
	d, err := document.Read(r, document.Source{Name: "input", Format: format})
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	return d.Simplify(w, func(blocks iter.Seq2[prose.Block, error]) iter.Seq2[prose.Result, error] {
		return s.pipeline.Blocks(ctx, blocks)
	}, target)
}
