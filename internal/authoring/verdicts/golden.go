package verdicts

import (
	"context"
	"errors"
	"fmt"

	"example.org/llano/engine/conllu"
	"example.org/llano/engine/graph"
	"example.org/llano/internal/authoring/golden"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
)

// goldenName is that of the file of goldens that come from verdicts.
const goldenName = golden.PipelineFolder + "/judged"

// AddGolden turns a verdict into a golden of the whole pipeline, and says what it did. A right result
// must stay. The sentence of a wrong one must be left alone, so its golden fails until a rule is mended.
func AddGolden(ctx context.Context, p *pipeline.Pipeline, c Case, answer Answer) (string, error) {
	if c.Question != "" {
		return "", errors.New("a pipeline's golden holds no finding or line break; add one to its rule with llano test --add")
	}
	if c.Suggested {
		return "", errors.New("a pipeline's golden holds what is made unasked, and this is a suggestion")
	}
	example := golden.Example{Sentence: c.Original}
	if err := checkStandsAlone(ctx, p, c); err != nil {
		return "", err
	}
	if c.Parse != nil {
		example.Parse = asRead(c.Parse)
	}
	expected := golden.ExpectChange
	if answer == Wrong {
		expected = golden.ExpectNoChange
	}
	suite, err := golden.Load(p, nil)
	if err != nil {
		return "", err
	}
	if _, err := suite.AddExamples(goldenName, []golden.Example{example}, expected); err != nil {
		return "", err
	}
	if answer == Wrong {
		return fmt.Sprintf("the golden %s now fails until %s is left as it is", goldenName, c.Address), nil
	}
	return fmt.Sprintf("the golden %s now holds the result of %s", goldenName, c.Address), nil
}

// checkStandsAlone makes sure that a golden, which starts from the bare sentence, would hold the result that was judged.
func checkStandsAlone(ctx context.Context, p *pipeline.Pipeline, c Case) error {
	simplifier, err := simplify.New(p, simplify.Options{Jobs: 1})
	if err != nil {
		return err
	}
	passages := simplifier.Analyse(ctx, parallel.Items([]prose.Block{{Text: oneLine(c.Original)}}))
	if c.Parse != nil {
		passages = simplifier.Prepare(parallel.Items([]*graph.Graph{asRead(c.Parse)}))
	}
	for sentence, err := range simplify.Sentences(simplifier.Rewrite(ctx, passages)) {
		if err != nil || ResultID(sentence) == c.ID {
			return err
		}
	}
	return fmt.Errorf("%s has another result when it stands alone with the default profile, so its golden would not test this verdict", c.Address)
}

// asRead returns a treebank's sentence without what the pass over its document has added.
func asRead(input *graph.Graph) *graph.Graph {
	g := new(graph.Graph)
	batch := conllu.Batch{Pos: input.Pos, Text: input.Raw}
	_, _ = batch.Next(g) // it has been read before
	return g
}
