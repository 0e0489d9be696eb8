package main

import (
	"bufio"
	"cmp"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.org/llano/internal/conllu"
	"example.org/llano/internal/document"
	"example.org/llano/internal/document/plain"
	"example.org/llano/internal/graph"
	"example.org/llano/internal/mate"
	"example.org/llano/internal/pipeline"
	"example.org/llano/internal/prose"
)

// strFormat is MATE's structure file.
const strFormat document.Format = "str"

// structures are the inputs of a command that works on graphs.
type structures struct {
	inputs
	from  formatFlag
	lines bool
	jobs  int
}

// addFlags declares --from, --lines, --encoding and -j. fallback says what is read if --from is not given.
func (s *structures) addFlags(cmd *cobra.Command, fallback string) {
	s.inputs.addFlags(cmd)
	s.from.known = []document.Format{document.CoNLLU, document.Text, strFormat}
	s.from.addTo(cmd, "from", "the input's `FORMAT`: %s (default: "+fallback+")")
	cmd.Flags().BoolVar(&s.lines, "lines", false, "take each line of text as one sentence")
	addJobs(cmd, &s.jobs)
}

// named returns the format that --from or a file's extension names, or "".
func (s *structures) named(name string) document.Format {
	if strings.HasSuffix(strings.TrimSuffix(strings.ToLower(name), ".gz"), ".str") {
		return cmp.Or(s.from.Format, strFormat)
	}
	if format := document.FormatOf(name); slices.Contains(s.from.known, format) {
		return cmp.Or(s.from.Format, format)
	}
	return s.from.Format
}

var conlluStart = regexp.MustCompile(`\A(\s*#.*\n)*\s*[0-9]+([-.][0-9]+)?\t.*\t`)

// passages yields an input's sentences after the pass over their document. What has no named format
// is CoNLL-U if it starts as CoNLL-U does, and else text.
func (s *structures) passages(cmd *cobra.Command, simplifier *pipeline.Simplifier, name string, text io.Reader) iter.Seq2[*pipeline.Passage, error] {
	buffered := bufio.NewReaderSize(text, 1<<16)
	format := s.named(name)
	if format == "" {
		start, err := buffered.Peek(buffered.Size())
		if err != nil && err != io.EOF {
			return func(yield func(*pipeline.Passage, error) bool) { yield(nil, err) }
		}
		if conlluStart.Match(start) {
			format = document.CoNLLU
		}
	}
	switch format {
	case document.CoNLLU:
		return simplifier.Prepare(conllu.Read(buffered, name))
	case strFormat:
		return simplifier.Prepare(mate.Read(buffered, name))
	}
	return simplifier.Analyse(cmd.Context(), textBlocks(buffered, s.lines))
}

// textBlocks yields the paragraphs of a plain text, or its lines.
func textBlocks(text io.Reader, lines bool) iter.Seq2[prose.Block, error] {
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

// sentenceName says where a sentence is, for a message.
func sentenceName(file string, g *graph.Graph) string {
	if g.Pos.Line > 0 {
		return g.Pos.String()
	}
	return file + ": sentence " + conllu.Comment(g, "sent_id")
}
