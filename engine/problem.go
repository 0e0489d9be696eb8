package engine

import (
	"errors"

	"example.org/llano/engine/conllu"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
	"example.org/llano/engine/rewrite"
)

// Problem is something that went wrong in one sentence, and did not stop the others.
type Problem struct {
	// Line is the sentence's first in the input, from 1.
	Line    int
	Message string
	// Warning marks what `llano apply` prints without failing: a tie between two rules, or a sentence that is over its budget.
	Warning bool

	place string
}

// Error gives the problem as "input:line: message".
func (p Problem) Error() string {
	if p.Warning {
		return p.place + ": warning: " + p.Message
	}
	return p.place + ": " + p.Message
}

func newProblem(inputName string, input *graph.Graph, message string, warning bool) Problem {
	return Problem{Line: input.Pos.Line, Message: message, Warning: warning, place: conllu.Place(inputName, input)}
}

// problemsOf lists the ties and the failure of a sentence. written says whether it is in the output.
func problemsOf(inputName string, input *graph.Graph, outcome *rewrite.Outcome, written bool) []Problem {
	var problems []Problem
	for _, warning := range outcome.Warnings() {
		problems = append(problems, newProblem(inputName, input, warning, true))
	}
	if outcome.Err == nil {
		return problems
	}
	consequence := "; the sentence is unchanged"
	if !written {
		consequence = "; the structure is left out"
	}
	fault, isFault := errors.AsType[*record.Fault](outcome.Err)
	return append(problems, newProblem(inputName, input, outcome.Err.Error()+consequence, isFault && fault.OverBudget))
}
