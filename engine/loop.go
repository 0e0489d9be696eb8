package engine

import (
	"context"
	"iter"
	"runtime"
	"sync"

	"example.org/llano/engine/conllu"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/base/parallel"
)

// Loop runs rules on a stream of sentences, on several cores and in order. It is what `llano apply`,
// Apply and Run share. T is what the output is made of, such as bytes.
//
// Loop, Batch and Output use the types of the subpackages, and like those may change between releases.
type Loop[T any] struct {
	Chain *rewrite.Chain
	// Options are those of each core's runner.
	Options rewrite.Options
	// Jobs is the number of cores to use, or 0 for all.
	Jobs int
	// Name is that of the input, for messages about sentences that have no line in it.
	Name string
	// Append adds what became of a sentence to the output, and is called on any core. If it fails, it
	// adds nothing, and is called again with the outcome of a sentence that stays unchanged.
	Append func(out []T, input *graph.Graph, outcome *rewrite.Outcome) ([]T, error)
	// KeepsGraphs says that the output points to the graphs. Otherwise their memory is used again.
	KeepsGraphs bool
}

// Batch is some sentences: graphs, or CoNLL-U that is parsed on the core that runs it.
type Batch struct {
	Graphs []*graph.Graph
	CoNLLU conllu.Batch
}

// Output is what came of a batch. It is valid until the loop goes on.
type Output[T any] struct {
	Items    []T
	Problems []Problem
	// Err says why the rest of the batch could not be read. It ends the loop.
	Err error
}

// Run yields the output of each batch.
func (l Loop[T]) Run(ctx context.Context, batches iter.Seq2[Batch, error]) iter.Seq2[*Output[T], error] {
	return func(yield func(*Output[T], error) bool) {
		outputs := &sync.Pool{New: func() any { return new(Output[T]) }}
		newWorker := func() func(Batch) (*Output[T], error) {
			w := &worker[T]{Loop: l, runner: l.Chain.NewRunner(l.Options), input: new(graph.Graph)}
			return func(batch Batch) (*Output[T], error) {
				output := outputs.Get().(*Output[T])
				*output = Output[T]{Items: output.Items[:0]}
				// On one core the collector would wait 10 ms for its turn, and every pointer that is written meanwhile costs more.
				runtime.Gosched()
				return output, w.runBatch(ctx, batch, output)
			}
		}
		for output, err := range parallel.Map(ctx, l.Jobs, batches, newWorker) {
			if err != nil {
				yield(nil, err)
				return
			}
			if !yield(output, nil) || output.Err != nil {
				return
			}
			outputs.Put(output)
		}
	}
}

// worker is the part of a loop that runs on one core.
type worker[T any] struct {
	Loop[T]
	runner *rewrite.Runner
	// input is the memory into which the next sentence is parsed.
	input *graph.Graph
}

// runBatch returns an error only if the context has ended.
func (w *worker[T]) runBatch(ctx context.Context, batch Batch, output *Output[T]) error {
	for _, input := range batch.Graphs {
		if err := ctx.Err(); err != nil {
			return err
		}
		w.runSentence(input, output)
	}
	for ctx.Err() == nil {
		found, err := batch.CoNLLU.Next(w.input)
		if !found {
			output.Err = err
			return nil
		}
		w.runSentence(w.input, output)
		if w.KeepsGraphs {
			w.input = new(graph.Graph)
		}
	}
	return ctx.Err()
}

// runSentence loses no sentence that can be written: one whose result cannot be passes unchanged.
func (w *worker[T]) runSentence(input *graph.Graph, output *Output[T]) {
	outcome := w.runner.Run(input, rewrite.Decisions{})
	items, err := w.Append(output.Items, input, outcome)
	if err != nil && outcome.Err == nil {
		outcome.Graph = input
		outcome.Err = err
		items, err = w.Append(output.Items, input, outcome)
	}
	if err == nil {
		output.Items = items
	}
	output.Problems = append(output.Problems, problemsOf(w.Name, input, outcome, err == nil)...)
	if !w.KeepsGraphs {
		w.runner.Recycle()
	}
}
