package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"example.org/llano/engine/conllu"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/mate"
	"example.org/llano/engine/record"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/authoring/draw"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
)

// The formats that draw.
const (
	treeFormat document.Format = "tree"
	svgFormat  document.Format = "svg"
)

// maxPictures is how many structures one SVG may hold.
const maxPictures = 500

type applyCommand struct {
	*cobra.Command
	in                  structures
	out                 output
	to                  formatFlag
	analyser            analyserFlags
	rules, dictionaries []string

	pipeline *pipeline.Pipeline
	pictures []draw.Picture
	faulty   bool
	spare    sync.Pool // of *applied
}

func newApply() *cobra.Command {
	a := &applyCommand{to: formatFlag{known: []document.Format{document.CoNLLU, strFormat, document.Text, treeFormat, svgFormat}}}
	a.Command = &cobra.Command{
		Use:   "apply -g FILE.rl [-g …] [-d FILE.dic …] [FILE…]",
		Short: "Run rule files in order on structures",
		Long: `Run rule files in order on structures. With no -g it only converts or draws them.
A sentence on which a rule fails passes unchanged, with a message that names the rule.`,
		Example: `  llano apply -g split.rl -d verbs.dic corpus.conllu
  echo 'Ana compra pan.' | llano apply --from text --to tree`,
		RunE: func(_ *cobra.Command, paths []string) error { return a.run(paths) },
	}
	a.in.addFlags(a.Command, "by its extension, else conllu")
	a.out.addFlags(a.Command)
	a.analyser.add(a.Command)
	a.to.addTo(a.Command, "to", "the output's `FORMAT`: %s (default: svg or str if -o ends so, str for str, else conllu)")
	a.Flags().StringArrayVarP(&a.rules, "grammar", "g", nil, "run the rules in `FILE`; may be repeated")
	a.Flags().StringArrayVarP(&a.dictionaries, "dictionary", "d", nil, "load the dictionaries in `FILE`; may be repeated")
	return a.Command
}

func (a *applyCommand) run(paths []string) error {
	if i := slices.IndexFunc(paths, isRuleFile); i >= 0 {
		return usagef("%s is a rule file; write -g before it", paths[i])
	}
	if format := document.Format(extension(a.out.path)); a.to.Format == "" && (format == svgFormat || format == strFormat) {
		a.to.Format = format
	}
	var faults diag.List
	a.pipeline, faults = new(pipeline.Loader).LoadFiles(a.analyser.lang, a.rules, a.dictionaries)
	if err := showFaults(a.Command, nil, faults); err != nil {
		return err
	}
	defer a.in.showProgress(a.Command, paths, a.out)()
	err := a.out.write(a.Command, append(orStdin(paths), a.pipeline.Files...), func(w io.Writer) error {
		err := a.in.eachDocument(a.Command, paths, func(name string, text io.Reader) error { return a.file(w, name, text) })
		if err == nil && a.to.Format == svgFormat {
			_, err = io.WriteString(w, draw.SVG(a.pictures...))
		}
		return err
	})
	if err == nil && a.faulty {
		return errFindings
	}
	return err
}

func (a *applyCommand) file(w io.Writer, name string, text io.Reader) error {
	from, to := a.in.named(name), document.CoNLLU
	if from == strFormat {
		to = strFormat
	}
	newWorker := func() func(sentenceBatch) (*applied, error) { return a.newWorker(name, cmp.Or(a.to.Format, to)).apply }
	started := false
	for done, err := range parallel.Map(a.Context(), a.in.jobs, a.batches(from, name, text), newWorker) {
		if err != nil {
			return err
		}
		for _, message := range done.messages {
			a.in.warn(a.Command, message)
		}
		if a.pictures = append(a.pictures, done.pictures...); len(a.pictures) > maxPictures {
			return fmt.Errorf("an SVG holds at most %d structures; use --to tree, or pick some with llano grep --to conllu", maxPictures)
		}
		if !started && from == "" && done.err != nil && len(done.text) == 0 {
			return fmt.Errorf("%w; for other input, add --from text or --from str", done.err)
		}
		started = true
		if _, err := w.Write(done.text); err != nil || done.err != nil {
			return cmp.Or(err, done.err)
		}
		a.faulty = a.faulty || done.faulty
		a.spare.Put(done)
	}
	return nil
}

// sentenceBatch is some sentences: the text of CoNLL-U, which a worker parses, or else graphs.
type sentenceBatch struct {
	conllu.Batch
	graphs []*graph.Graph
}

func (a *applyCommand) batches(from document.Format, name string, text io.Reader) iter.Seq2[sentenceBatch, error] {
	switch from {
	case strFormat:
		return mapped(mate.Read(text, name), func(g *graph.Graph) sentenceBatch { return sentenceBatch{graphs: []*graph.Graph{g}} })
	case "", document.CoNLLU:
		return mapped(conllu.Batches(text, name), func(b conllu.Batch) sentenceBatch { return sentenceBatch{Batch: b} })
	}
	return mapped(simplify.Parse(a.Context(), a.in.jobs, a.analyser.once(a.Command), proseOf(name, from, text, a.in.lines)), func(p *simplify.Passage) (b sentenceBatch) {
		for _, sentence := range p.Sentences {
			b.graphs = append(b.graphs, sentence.Input)
		}
		return b
	})
}

func mapped[In, Out any](items iter.Seq2[In, error], convert func(In) Out) iter.Seq2[Out, error] {
	return func(yield func(Out, error) bool) {
		for item, err := range items {
			if err != nil {
				yield(*new(Out), err)
				return
			}
			if !yield(convert(item), nil) {
				return
			}
		}
	}
}

// applied is what came of a batch, up to the error that ended it, if one did.
type applied struct {
	text     []byte
	pictures []draw.Picture
	messages []string
	faulty   bool
	err      error
}

type applyWorker struct {
	*applyCommand
	file    string
	format  document.Format
	runner  *rewrite.Runner
	changed func(string) string
	input   *graph.Graph
}

func (a *applyCommand) newWorker(file string, format document.Format) *applyWorker {
	w := &applyWorker{a, file, format, a.pipeline.Chain.NewRunner(rewrite.Options{}), style(nil, boldAmber), new(graph.Graph)}
	if a.out.isStdout() {
		w.changed = style(a.OutOrStdout(), boldAmber)
	}
	return w
}

func (w *applyWorker) apply(b sentenceBatch) (*applied, error) {
	done := new(applied)
	if old, ok := w.spare.Get().(*applied); ok {
		done.text = old.text[:0]
	}
	for _, g := range b.graphs {
		w.sentence(done, g)
	}
	for {
		var found bool
		if found, done.err = b.Next(w.input); !found {
			return done, nil
		}
		if w.sentence(done, w.input); w.format == svgFormat {
			w.input = new(graph.Graph)
		} else {
			w.runner.Recycle()
		}
	}
}

func (w *applyWorker) sentence(done *applied, input *graph.Graph) {
	outcome := w.runner.Run(input, rewrite.Decisions{})
	for _, tie := range outcome.Ties {
		done.messages = append(done.messages, sentenceName(w.file, input)+": warning: "+tie)
	}
	err := outcome.Err
	if err == nil {
		err = w.write(done, outcome.Graph, input)
	}
	if err == nil {
		return
	}
	var fault *record.Fault
	level := ": warning: "
	if !errors.As(err, &fault) || !fault.OverBudget {
		level, done.faulty = ": ", true
	}
	result := "; the sentence is unchanged"
	if w.write(done, input, input) != nil {
		result = "; the structure is left out"
	}
	done.messages = append(done.messages, sentenceName(w.file, input)+level+err.Error()+result)
}

func (w *applyWorker) write(done *applied, g, input *graph.Graph) (err error) {
	picture := draw.Picture{Graph: g}
	if g.Free == input.Free {
		picture.Before = input
	}
	switch w.format {
	case strFormat:
		done.text = mate.Append(done.text, g, nil)
	case document.Text:
		done.text = append(append(done.text, unwrap(g.String())...), '\n')
	case treeFormat:
		done.text = fmt.Appendf(done.text, "%s\n%s\n", diag.Printable(unwrap(g.String())), picture.Tree(w.changed))
	case svgFormat:
		done.pictures = append(done.pictures, picture)
	default:
		done.text, err = conllu.Writer{}.Append(done.text, g)
	}
	return err
}
