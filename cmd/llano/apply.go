package main

import (
	"fmt"
	"io"
	"iter"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"example.org/llano/engine"
	"example.org/llano/engine/conllu"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/mate"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/authoring/draw"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/document"
	"example.org/llano/internal/simplify"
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
	inPlace             bool

	chain  *rewrite.Chain
	writer conllu.Writer
	// simplifier is nil unless the rules are those of a grammar folder.
	simplifier *simplify.Simplifier
	// pictures are gathered from all inputs for one SVG.
	pictures []draw.Picture
	// failed says that a sentence had a problem that is more than a warning.
	failed bool
}

func newApply() *cobra.Command {
	a := &applyCommand{to: formatFlag{known: []document.Format{document.CoNLLU, strFormat, document.Text, treeFormat, svgFormat}}}
	a.Command = &cobra.Command{
		Use:   "apply -g RULES [-g …] [-d FILE.dic …] [FILE|DIR…]",
		Short: "Run rule files in order on structures",
		Long: `Run rule files in order, or one grammar folder, on structures. With no -g it only converts or draws them.
A sentence on which a rule fails passes unchanged, with a message that names the rule.`,
		Example: `  llano apply -g split.rl -d verbs.dic corpus.conllu
  llano apply -g mi-gramatica --write treebank/
  echo 'Ana compra pan.' | llano apply --from text --to tree`,
		RunE: func(_ *cobra.Command, paths []string) error { return a.run(paths) },
	}
	a.in.addFlags(a.Command, "by its extension, else conllu")
	a.out.addFlags(a.Command)
	a.analyser.add(a.Command)
	a.to.addTo(a.Command, "to", "the output's `FORMAT`: %s (default: svg or str if -o ends so, str for str, else conllu)")
	a.Flags().StringArrayVarP(&a.rules, "grammar", "g", nil, "run these `RULES`: a grammar folder, es, en, or a rule file, which may be repeated")
	a.Flags().BoolVarP(&a.inPlace, "write", "w", false, "rewrite each CoNLL-U file in place, whole or not at all")
	a.Flags().StringArrayVarP(&a.dictionaries, "dictionary", "d", nil, "load the dictionaries in `FILE`; may be repeated")
	return a.Command
}

func (a *applyCommand) run(paths []string) error {
	if i := slices.IndexFunc(paths, isRuleFile); i >= 0 {
		return usagef("%s is a rule file; write -g before it", paths[i])
	}
	paths, err := a.in.files(a.ErrOrStderr(), paths)
	if err != nil {
		return err
	}
	if format := document.Format(extension(a.out.path)); a.to.Format == "" && (format == svgFormat || format == strFormat) {
		a.to.Format = format
	}
	if err := a.checkInPlace(paths); err != nil {
		return err
	}
	if err := a.loadRules(); err != nil {
		return err
	}
	defer a.in.showProgress(a.Command, paths, a.out)()
	if a.inPlace {
		err = a.rewriteFiles(paths)
	} else {
		err = a.out.write(a.Command, paths, func(w io.Writer) error { return a.write(w, paths) })
	}
	if err == nil && a.failed {
		return errFindings
	}
	return err
}

func (a *applyCommand) write(w io.Writer, paths []string) error {
	if a.to.Format == svgFormat {
		return a.writeSVG(w, paths)
	}
	return a.in.eachDocument(a.Command, paths, func(name string, text io.Reader) error { return a.writeText(w, name, text) })
}

// checkInPlace refuses --write wherever the result would not be the same kind of file as the input.
func (a *applyCommand) checkInPlace(paths []string) error {
	if !a.inPlace {
		return nil
	}
	if a.out.path != "" || a.to.Format != "" && a.to.Format != document.CoNLLU {
		return usagef("--write puts CoNLL-U back in its own file, so it goes with neither -o nor another --to")
	}
	for i, path := range orStdin(paths) {
		info := describe(path, nil)
		if path == "-" || a.in.named(path) != document.CoNLLU {
			return usagef("--write takes CoNLL-U files, and %s is not one", inputName(path))
		}
		if slices.ContainsFunc(paths[:i], func(earlier string) bool { return os.SameFile(describe(earlier, nil), info) }) {
			return usagef("%s is named twice, so the rules would run on it twice", path)
		}
	}
	return nil
}

// rewriteFiles stops at the first file that cannot be read or written, which stays as it was.
func (a *applyCommand) rewriteFiles(paths []string) error {
	for _, path := range paths {
		produce := func(w io.Writer) error { return a.write(w, []string{path}) }
		if err := textfile.Write(path, textfile.Pack(path, produce)); err != nil {
			return err
		}
	}
	return nil
}

// writeText runs the rules on one input, and writes the results in any format but SVG.
func (a *applyCommand) writeText(w io.Writer, name string, text io.Reader) error {
	loop := engine.Loop[byte]{Append: a.textEncoder(name)}
	return applyTo(a, loop, name, text, func(encoded []byte) error {
		_, err := w.Write(encoded)
		return err
	})
}

// textEncoder returns what writes one sentence of an input.
func (a *applyCommand) textEncoder(name string) func([]byte, *graph.Graph, *rewrite.Outcome) ([]byte, error) {
	format := a.to.Format
	if format == "" && a.in.named(name) == strFormat {
		format = strFormat
	}
	markChanged := style(nil, boldAmber)
	if a.out.isStdout() {
		markChanged = style(a.OutOrStdout(), boldAmber)
	}
	return func(out []byte, input *graph.Graph, outcome *rewrite.Outcome) ([]byte, error) {
		g := outcome.Graph
		switch format {
		case strFormat:
			return mate.Append(out, g, nil), nil
		case document.Text:
			if a.in.lines {
				return fmt.Appendln(out, unwrap(g.Realise(g.Trees()...).Text)), nil
			}
			return fmt.Appendln(out, g.Whole().Unwrapped()), nil
		case treeFormat:
			return fmt.Appendf(out, "%s\n%s\n", diag.Printable(g.Whole().OneLine()), pictureOf(input, g).Tree(markChanged)), nil
		}
		return a.writer.Append(out, g)
	}
}

// writeSVG runs the rules on all inputs, and draws the results in one picture.
func (a *applyCommand) writeSVG(w io.Writer, paths []string) error {
	loop := engine.Loop[draw.Picture]{Append: appendPicture, KeepsGraphs: true}
	err := a.in.eachDocument(a.Command, paths, func(name string, text io.Reader) error {
		return applyTo(a, loop, name, text, a.keepPictures)
	})
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, draw.SVG(a.pictures...))
	return err
}

func appendPicture(pictures []draw.Picture, input *graph.Graph, outcome *rewrite.Outcome) ([]draw.Picture, error) {
	return append(pictures, pictureOf(input, outcome.Graph)), nil
}

func (a *applyCommand) keepPictures(pictures []draw.Picture) error {
	a.pictures = append(a.pictures, pictures...)
	if len(a.pictures) > maxPictures {
		return fmt.Errorf("an SVG holds at most %d structures; use --to tree, or pick some with llano grep --to conllu", maxPictures)
	}
	return nil
}

// pictureOf marks what has changed, unless the result is another kind of structure than the input.
func pictureOf(input, result *graph.Graph) draw.Picture {
	picture := draw.Picture{Graph: result}
	if result.Free == input.Free {
		picture.Before = input
	}
	return picture
}

// applyTo runs a loop on one input. It prints the problems, and gives the output to use.
func applyTo[T any](a *applyCommand, loop engine.Loop[T], name string, text io.Reader, use func([]T) error) error {
	loop.Chain = a.chain
	if a.simplifier != nil {
		loop.Options = a.simplifier.RunnerOptions(rewrite.Options{})
	}
	loop.Jobs = a.in.jobs
	loop.Name = name
	from := a.in.named(name)
	mayBeOtherFormat := from == ""
	for output, err := range loop.Run(a.Context(), a.batches(from, name, text)) {
		if err != nil {
			return err
		}
		for _, problem := range output.Problems {
			a.in.warn(a.Command, problem.Error())
			a.failed = a.failed || !problem.Warning
		}
		if mayBeOtherFormat && output.Err != nil && len(output.Items) == 0 {
			return fmt.Errorf("%w; for other input, add --from text or --from str", output.Err)
		}
		mayBeOtherFormat = false
		if err := use(output.Items); err != nil {
			return err
		}
		if output.Err != nil {
			return output.Err
		}
	}
	return nil
}

func (a *applyCommand) batches(from document.Format, name string, text io.Reader) iter.Seq2[engine.Batch, error] {
	if a.simplifier != nil {
		return parallel.Convert(a.in.passages(a.Command, a.simplifier, name, text), batchOf)
	}
	switch from {
	case strFormat:
		return parallel.Convert(mate.Read(text, name), func(g *graph.Graph) engine.Batch { return engine.Batch{Graphs: []*graph.Graph{g}} })
	case "", document.CoNLLU:
		return parallel.Convert(conllu.Batches(text, name), func(b conllu.Batch) engine.Batch { return engine.Batch{CoNLLU: b} })
	}
	passages := simplify.Parse(a.Context(), a.in.jobs, a.analyser.once(a.Command), proseOf(name, from, text, a.in.lines))
	return parallel.Convert(passages, batchOf)
}

func batchOf(passage *simplify.Passage) engine.Batch {
	var batch engine.Batch
	for _, sentence := range passage.Sentences {
		batch.Graphs = append(batch.Graphs, sentence.Input)
	}
	return batch
}
