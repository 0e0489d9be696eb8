package golden

import (
	"slices"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/rewrite"
	"example.org/llano/engine/transducer"
	"example.org/llano/internal/simplify"
)

// stageInputs returns every graph that a stage is given on a sentence's way: in each pass of its group, and
// in each attempt, even one that is taken back, and then in the trial of each suggestion.
// The stages after its group do not run.
func stageInputs(simplifier *simplify.Simplifier, index int, sentence *simplify.Sentence) ([]*graph.Graph, error) {
	var inputs []*graph.Graph
	recorder := rewrite.NewBuiltin("", "", func(g *graph.Graph, _ func(int) string) []transducer.Proposal {
		inputs = append(inputs, g)
		return nil
	})
	chain := simplifier.Chain()
	chain.Stages = upToWith(chain.Stages, index, rewrite.Stage{Builtin: recorder})
	// A rule is tested even on a sentence that seems to be in another language.
	tried := *sentence
	tried.Foreign = false
	outcome := simplifier.Run(simplifier.WithChain(chain).NewRunner(rewrite.Options{Suggest: true, FromParse: true}), &tried)
	if len(inputs) == 0 {
		return nil, outcome.Err
	}
	return inputs, nil
}

// upToWith puts a stage before the one at index, and drops the stages from that one on. If that one is in a
// group, the new stage joins the group, and only the stages after the group are dropped.
func upToWith(stages []rewrite.Stage, index int, added rewrite.Stage) []rewrite.Stage {
	for first, head := range stages[:index+1] {
		if first+head.Group <= index {
			continue
		}
		// A group's size and count are on its first stage, which the new one may become.
		stages[first].Group, stages[first].Repeat = 0, 0
		stages = slices.Insert(stages[:first+head.Group], index, added)
		stages[first].Group = head.Group + 1
		stages[first].Repeat = head.Repeat
		return stages
	}
	return append(stages[:index], added)
}
