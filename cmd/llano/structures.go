package main

import (
	"bufio"
	"cmp"
	"io"
	"iter"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"example.org/llano/engine/conllu"
	"example.org/llano/engine/mate"
	"example.org/llano/internal/document"
	"example.org/llano/internal/simplify"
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
	if extension(name) == string(strFormat) {
		return cmp.Or(s.from.Format, strFormat)
	}
	return cmp.Or(s.from.Format, readableFormat(name))
}

var (
	conlluStart = regexp.MustCompile(`\A(\s*#.*\n)*\s*[0-9]+([-.][0-9]+)?\t.*\t`)
	strStart    = regexp.MustCompile(`\A(\s*//.*\n)*\s*structure\s+("[^"]*"|\S+)\s+\S+\s*\{`)
)

// passages yields an input's sentences after the pass over their document. What has no named format
// is CoNLL-U or MATE's structures if it starts as they do, and else text.
func (s *structures) passages(cmd *cobra.Command, simplifier *simplify.Simplifier, name string, text io.Reader) iter.Seq2[*simplify.Passage, error] {
	buffered := bufio.NewReaderSize(text, 1<<16)
	format := s.named(name)
	if format == "" {
		start, err := buffered.Peek(buffered.Size())
		switch {
		case err != nil && err != io.EOF:
			return func(yield func(*simplify.Passage, error) bool) { yield(nil, err) }
		case conlluStart.Match(start):
			format = document.CoNLLU
		case strStart.Match(start):
			format = strFormat
		}
	}
	switch format {
	case document.CoNLLU:
		return simplifier.Prepare(conllu.Read(buffered, name))
	case strFormat:
		return simplifier.Prepare(mate.Read(buffered, name))
	}
	return simplifier.Analyse(cmd.Context(), proseOf(name, format, buffered, s.lines))
}

// extension returns a file's extension under any .gz, in lower case and without its dot.
func extension(name string) string {
	return strings.TrimPrefix(filepath.Ext(strings.TrimSuffix(strings.ToLower(name), ".gz")), ".")
}

func isRuleFile(name string) bool { return extension(name) == "rl" }

var lineBreak = regexp.MustCompile(`[ \t]*[\r\n]\s*`)

// unwrap puts a sentence that was wrapped by hand on one line.
func unwrap(text string) string { return lineBreak.ReplaceAllString(text, " ") }
