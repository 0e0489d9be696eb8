// Package engine runs rule files on CoNLL-U, as `llano apply` does, and searches it, as `llano grep` does.
// It knows no language, and links no analyser.
//
// Its subpackages hold the passes, and may change between releases. docs/architecture.md follows a rule through them.
package engine

import (
	"cmp"
	"context"
	"errors"
	"io"
	"iter"

	"example.org/llano/dsl/folder"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/conllu"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/matcher"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/base/textfile"
)

// Options say which rules to load.
type Options struct {
	// Rules are the paths of rule files, in the order in which they run. Dictionaries are those of .dic files.
	Rules, Dictionaries []string
	// Language chooses the morphology of inflect, gender and lemma_of. It defaults to "es", and in any other they have no value.
	Language string
	// Functions are further functions that the rules may call, by name.
	Functions map[string]Function
	// Jobs is the number of cores to use, or 0 for all.
	Jobs int
}

// Grammars are compiled rule files, in the order in which they run. They are safe for concurrent use.
type Grammars struct {
	chain rewrite.Chain
	env   matcher.Env
	// files are those of all the stages, whose patterns a query may use.
	files []*syntax.File
	jobs  int
}

// Load is New for just rule files and dictionaries.
func Load(rules, dictionaries []string) (*Grammars, error) {
	return New(Options{Rules: rules, Dictionaries: dictionaries})
}

// New reads and compiles rule files, with their imports and the dictionaries that they use.
// Its error lists every fault, each with its place.
func New(options Options) (*Grammars, error) {
	language := cmp.Or(options.Language, folder.BuiltinLanguage)
	source, errs := new(folder.Loader).LoadFiles(language, options.Rules, options.Dictionaries)
	g := &Grammars{env: rewrite.EnvOf(source), jobs: options.Jobs}
	if err := addFunctions(g.env, options.Functions); err != nil {
		return nil, err
	}
	for _, stage := range source.Stages {
		grammar, stageErrs := rewrite.Compile(stage.Files, g.env)
		errs = append(errs, stageErrs...)
		g.chain.Stages = append(g.chain.Stages, rewrite.Stage{Name: stage.Name, Grammar: grammar})
		g.files = append(g.files, stage.Files...)
	}
	if err := errs.Err(); err != nil {
		return nil, err
	}
	return g, nil
}

// inputName stands for a reader in messages.
const inputName = "input"

// Apply reads CoNLL-U from r and writes what the rules make of it to w. A sentence on which a rule fails is
// written unchanged. The error at the end then joins a Problem for each message that `llano apply` would
// print, its warnings of ties included. Any other error stops the work.
func (g *Grammars) Apply(ctx context.Context, w io.Writer, r io.Reader) error {
	loop := Loop[byte]{Chain: &g.chain, Jobs: g.jobs, Name: inputName, Append: appendCoNLLU}
	var problems []error
	for output, err := range loop.Run(ctx, batchesOf(r)) {
		if err != nil {
			return err
		}
		for _, problem := range output.Problems {
			problems = append(problems, problem)
		}
		if _, err := w.Write(output.Items); err != nil {
			return err
		}
		if output.Err != nil {
			return output.Err
		}
	}
	return errors.Join(problems...)
}

func appendCoNLLU(out []byte, _ *graph.Graph, outcome *rewrite.Outcome) ([]byte, error) {
	return conllu.Writer{}.Append(out, outcome.Graph)
}

// batchesOf decodes and cuts CoNLL-U.
func batchesOf(r io.Reader) iter.Seq2[Batch, error] {
	return func(yield func(Batch, error) bool) {
		text, err := textfile.NewReader(r, inputName, "")
		if err != nil {
			yield(Batch{}, err)
			return
		}
		parallel.Convert(conllu.Batches(text, inputName), func(b conllu.Batch) Batch { return Batch{CoNLLU: b} })(yield)
	}
}
