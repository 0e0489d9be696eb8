package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"iter"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"example.org/llano/engine/conllu"
	"example.org/llano/internal/analysis/treebank"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/readability"
	"example.org/llano/internal/simplify"
)

// longSentences is the result of eval long for one argument.
type longSentences struct {
	Text      string `json:"text"`
	Sentences int    `json:"sentences"`
	Long      int    `json:"long"`
	// These count the long sentences that are resolved.
	Unasked   int `json:"unasked"`
	AcceptAll int `json:"accept_all"`
}

// evalLongCommand holds the flags of eval long, and the two simplifiers that it compares.
type evalLongCommand struct {
	*cobra.Command
	corpusFlags
	grammar string
	trees   bool

	unasked, accepting *simplify.Simplifier
}

func newEvalLong() *cobra.Command {
	e := new(evalLongCommand)
	e.Command = &cobra.Command{
		Use:   "long [FILE|FOLDER…]",
		Short: "Count the long sentences that are resolved, unasked and with every suggestion",
		Long: `Count the sentences of more than 25 words that are resolved: every sentence, lead-in and list item
that they become has 25 or fewer, and nothing is deleted. Each argument has a row, in which a repeated sentence
counts once. A treebank counts as its raw text.`,
		Example: "  llano eval long leyes/ prospectos/ es_ancora-dev.conllu\n  llano eval long --grammar mine --trees es_ancora-dev.conllu",
		RunE:    func(_ *cobra.Command, paths []string) error { return e.run(orStdin(paths)) },
	}
	e.addFlags(e.Command, "print JSON")
	addGrammar(e.Command, &e.grammar)
	e.Flags().BoolVar(&e.trees, "trees", false, "use a treebank's own trees, and do not parse its text")
	return e.Command
}

func (e *evalLongCommand) run(paths []string) (err error) {
	if len(e.options.Accept) > 0 {
		return usagef("this counts both without and with --accept all, so leave out --accept")
	}
	e.unasked, err = e.open(e.Command, e.grammar)
	if err != nil {
		return err
	}
	e.accepting, err = e.unasked.WithDecisions(simplify.Decisions{Accept: []string{simplify.All}})
	if err != nil {
		return err
	}
	rows := make([]longSentences, len(paths))
	for i, path := range paths {
		rows[i], err = e.count(path)
		if err != nil {
			return err
		}
	}
	return e.print(e.Command, paths, map[string]any{"texts": rows}, func(w io.Writer) error { return printLong(w, rows) })
}

func (e *evalLongCommand) count(path string) (longSentences, error) {
	row := longSentences{Text: inputName(path)}
	files, err := e.in.files(e.ErrOrStderr(), []string{path})
	if err != nil {
		return row, err
	}
	// Leaflets and forms repeat their standard wording, which would outweigh the rest.
	seen := map[[sha256.Size]byte]bool{}
	isNewAndLong := func(s *simplify.Sentence) bool {
		if !readability.IsLong(s.Input.Text) {
			return false
		}
		key := sha256.Sum256([]byte(strings.Join(strings.Fields(s.Input.Text), " ")))
		isNew := !seen[key]
		seen[key] = true
		return isNew
	}
	err = e.in.eachDocument(e.Command, files, func(name string, text io.Reader) error {
		var batch []*simplify.Passage
		for passage, err := range e.passages(name, text) {
			if err != nil {
				return err
			}
			row.Sentences += len(passage.Sentences)
			long := *passage
			long.Sentences = nil
			for _, sentence := range passage.Sentences {
				if isNewAndLong(sentence) {
					long.Sentences = append(long.Sentences, sentence)
				}
			}
			row.Long += len(long.Sentences)
			batch = append(batch, &long)
			if len(batch) == passagesAtOnce {
				if err := e.addResolved(&row, batch); err != nil {
					return err
				}
				batch = nil
			}
		}
		return e.addResolved(&row, batch)
	})
	return row, err
}

// passagesAtOnce bounds the parses that are held while both simplifiers work on them.
const passagesAtOnce = 256

// passages analyses a file. A treebank is parsed again from its text, unless its trees are asked for.
func (e *evalLongCommand) passages(name string, text io.Reader) iter.Seq2[*simplify.Passage, error] {
	if e.trees || e.in.named(name) != document.CoNLLU {
		return e.in.passages(e.Command, e.unasked, name, text)
	}
	paragraphs := parallel.Convert(treebank.RawText(conllu.Read(text, name)), func(paragraph string) prose.Block {
		return prose.Block{Text: paragraph, Kind: prose.Paragraph}
	})
	return e.unasked.Analyse(e.Context(), paragraphs)
}

func (e *evalLongCommand) addResolved(row *longSentences, passages []*simplify.Passage) error {
	unasked, err := countResolved(e.Context(), e.unasked, passages)
	if err != nil {
		return err
	}
	accepted, err := countResolved(e.Context(), e.accepting, passages)
	row.Unasked += unasked
	row.AcceptAll += accepted
	return err
}

func countResolved(ctx context.Context, s *simplify.Simplifier, passages []*simplify.Passage) (resolved int, _ error) {
	for sentence, err := range simplify.Sentences(s.Rewrite(ctx, parallel.Items(passages))) {
		if err != nil {
			return 0, err
		}
		if readability.IsResolved(sentence) {
			resolved++
		}
	}
	return resolved, nil
}

func printLong(out io.Writer, rows []longSentences) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "\tsentences\tlong\tresolved unasked\twith --accept all")
	for _, row := range rows {
		share := func(resolved int) string {
			if row.Long == 0 {
				return "-"
			}
			return fmt.Sprintf("%.1f%% (%d)", 100*float64(resolved)/float64(row.Long), resolved)
		}
		fmt.Fprintf(w, "%s\t%d\t%d\t%s\t%s\n", diag.Printable(row.Text), row.Sentences, row.Long, share(row.Unasked), share(row.AcceptAll))
	}
	return w.Flush()
}
