// Package engine runs rule files on CoNLL-U, as `llano apply` does. It knows no language.
package engine

import (
	"context"
	"errors"
	"fmt"
	"io"

	"example.org/llano/engine/conllu"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/simplify/pipeline"
)

// Grammars are compiled rule files, in the order in which they run. They are safe for concurrent use.
type Grammars struct{ chain *rewrite.Chain }

// Load reads and compiles rule files, with their imports and the dictionaries that they use.
// Its error lists every fault, each with its place. The functions that need a morphology, such as inflect, use the Spanish one.
func Load(rules, dictionaries []string) (*Grammars, error) {
	p, faults := new(pipeline.Loader).LoadFiles("es", rules, dictionaries)
	if err := faults.Err(); err != nil {
		return nil, err
	}
	return &Grammars{&p.Chain}, nil
}

// Apply reads CoNLL-U from r and writes what the rules make of it to w. A sentence on which a rule fails is
// written unchanged, and the error at the end names each such sentence and rule. Any other error stops the work.
func (g *Grammars) Apply(ctx context.Context, w io.Writer, r io.Reader) error {
	const name = "input"
	text, err := textfile.NewReader(r, name, "")
	if err != nil {
		return err
	}
	runner := g.chain.NewRunner(rewrite.Options{})
	var faults []error
	var out []byte
	for input, err := range conllu.Read(text, name) {
		if err := errors.Join(err, ctx.Err()); err != nil {
			return err
		}
		outcome := runner.Run(input, rewrite.Decisions{})
		if out, err = (conllu.Writer{}).Append(out[:0], outcome.Graph); err != nil {
			out, _ = conllu.Writer{}.Append(out, input) // what was read can be written
		}
		if err := errors.Join(outcome.Err, err); err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", input.Pos, err))
		}
		if _, err := w.Write(out); err != nil {
			return err
		}
		runner.Recycle()
	}
	return errors.Join(faults...)
}
