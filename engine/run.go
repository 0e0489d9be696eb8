package engine

import (
	"context"
	"io"
	"iter"

	"example.org/llano/engine/conllu"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
	"example.org/llano/engine/rewrite"
)

// Sentence is one of the input.
type Sentence struct {
	// ID is its sent_id, if it has one, and Line is its first line, from 1.
	ID   string
	Line int
	Text string
}

func sentenceOf(input *graph.Graph) Sentence {
	return Sentence{ID: conllu.Comment(input, "sent_id"), Line: input.Pos.Line, Text: input.InputText()}
}

// Result is what the rules made of a sentence.
type Result struct {
	Input Sentence
	// Text and CoNLLU are the result, which may be several sentences.
	Text, CoNLLU string
	// Firings has every match, in the order of the stages. If a Problem left the sentence unchanged, it has none.
	Firings  []Firing
	Problems []Problem
}

// Firing is one match of a rule.
type Firing struct {
	// Stage is the name of the rule file, without .rl.
	Stage, Rule string
	// Bindings gives the form or the value that each variable stood for, by its name without the question mark.
	Bindings map[string]string
	// Applied says whether it took effect. If not, Reason says why, such as a clash or a missing value.
	Applied bool
	Reason  string
	// Edits says what it did, in the words of `llano explain`.
	Edits []string
}

// Run reads CoNLL-U from r, and yields for each sentence what the rules make of it and which of them fired.
// An error ends the sequence.
func (g *Grammars) Run(ctx context.Context, r io.Reader) iter.Seq2[Result, error] {
	loop := Loop[Result]{Chain: &g.chain, Options: rewrite.Options{Record: true}, Jobs: g.jobs, Name: inputName, Append: appendResult}
	return func(yield func(Result, error) bool) {
		for output, err := range loop.Run(ctx, batchesOf(r)) {
			if err != nil {
				yield(Result{}, err)
				return
			}
			for _, result := range output.Items {
				if !yield(result, nil) {
					return
				}
			}
			if output.Err != nil {
				yield(Result{}, output.Err)
				return
			}
		}
	}
}

func appendResult(results []Result, input *graph.Graph, outcome *rewrite.Outcome) ([]Result, error) {
	written, err := conllu.Writer{}.Append(nil, outcome.Graph)
	if err != nil {
		return results, err
	}
	result := Result{Input: sentenceOf(input), CoNLLU: string(written), Problems: problemsOf(inputName, input, outcome, true)}
	result.Text = result.Input.Text
	if outcome.Graph.Changed&(graph.Forms|graph.Order) != 0 {
		result.Text = outcome.Graph.String()
	}
	if outcome.Err == nil {
		for _, firing := range outcome.Firings {
			result.Firings = append(result.Firings, firingOf(firing))
		}
	}
	return append(results, result), nil
}

func firingOf(source *record.Firing) Firing {
	firing := Firing{
		Stage:    source.Stage,
		Rule:     source.Rule.Name,
		Bindings: map[string]string{},
		Applied:  source.Status == record.Applied,
		Reason:   source.Reason,
	}
	for _, binding := range source.Bindings {
		firing.Bindings[binding.Name] = binding.Text()
	}
	for _, edit := range source.Edits {
		firing.Edits = append(firing.Edits, edit.String())
	}
	return firing
}
