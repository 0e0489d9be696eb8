package golden

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
)

// simplifier returns the pipeline with some options.
func (s *Suite) simplifier(o simplify.Options) (simplifier *simplify.Simplifier, err error) {
	o.Jobs = 1
	key := fmt.Sprintf("%q %q %q %q %q %q %t", o.Profile, o.Method, o.Skip, o.Accept, o.Keep, o.Terms, o.NoProfile)
	simplifier = s.simplifiers[key]
	if simplifier == nil {
		simplifier, err = simplify.New(s.pipeline, o)
		if err != nil {
			return nil, err
		}
		s.simplifiers[key] = simplifier
	}
	return simplifier, nil
}

// analyse parses a case's text, which may be several sentences, and corrects the last.
func (s *Suite) analyse(c *Case) (*simplify.Simplifier, []*simplify.Sentence, error) {
	o, block, err := c.options()
	if err != nil {
		return nil, nil, err
	}
	simplifier, err := s.simplifier(o)
	if err != nil {
		return nil, nil, err
	}
	model := s.pipeline.Config.Language + " " + s.pipeline.Config.Model
	if c.parsedBy == model {
		return simplifier, c.parsed, nil
	}
	sentences, err := c.sentences(simplifier, block)
	if err != nil {
		return nil, nil, err
	}
	if len(sentences) == 0 {
		return nil, nil, errors.New("the sentence has no words")
	}
	if err := c.settings.Correct(sentences[len(sentences)-1].Input); err != nil {
		return nil, nil, err
	}
	c.parsed = sentences
	c.parsedBy = model
	return simplifier, sentences, nil
}

// sentences returns what the analyser makes of a case's block, or else the parse that the case gives.
func (c *Case) sentences(simplifier *simplify.Simplifier, block prose.Block) ([]*simplify.Sentence, error) {
	passages := simplifier.Analyse(context.Background(), parallel.Items([]prose.Block{block}))
	if c.parse.rows != nil {
		g, err := thaw(c.Pos.File, c.parse.rows, c.parse.lines)
		if err != nil {
			return nil, err
		}
		if !slices.Equal(strings.Fields(g.Text), strings.Fields(c.Sentence)) {
			return nil, fmt.Errorf("the rows of the parse spell another sentence: %s", g.Text)
		}
		passages = simplifier.Prepare(parallel.Items([]*graph.Graph{g}))
	}
	var sentences []*simplify.Sentence
	for sentence, err := range simplify.Sentences(passages) {
		if err != nil {
			return nil, err
		}
		sentences = append(sentences, sentence)
	}
	if c.parse.rows != nil {
		for i := range sentences[0].Input.Nodes {
			sentences[0].Input.Nodes[i].Set("block", string(block.Kind), 0)
		}
	}
	return sentences, nil
}

// refrozen returns a copy of a case with the input that its rule's stage gets today. A stage may get
// several, in repeats and further attempts, and the one on which the rule fires is taken. If the
// profile leaves none, the kinds that it skips are tried too. Failing that, it is the first.
// A case that names its pass gets that input, whatever the rule does there.
func (s *Suite) refrozen(u *Unit, c *Case) (*Case, error) {
	simplifier, sentences, err := s.analyse(c)
	if err != nil {
		return nil, err
	}
	pass, err := c.pass()
	if err != nil {
		return nil, err
	}
	simplifiers := []*simplify.Simplifier{simplifier}
	if o, _, _ := c.options(); o.Profile == "" && c.Kind == Fires {
		o.NoProfile = true
		simplifier, err = s.simplifier(o)
		if err != nil {
			return nil, err
		}
		simplifiers = append(simplifiers, simplifier)
	}
	var first *Case
	for _, simplifier := range simplifiers {
		inputs, err := stageInputs(simplifier, u.stage, sentences[len(sentences)-1])
		if err != nil {
			return nil, err
		}
		if pass > len(inputs) {
			return nil, fmt.Errorf("there is no pass %d: the stage's last on this sentence is %d", pass, len(inputs))
		} else if pass > 0 {
			return c.withInput(inputs[pass-1])
		}
		for _, input := range inputs {
			frozen, err := c.withInput(input)
			if err != nil {
				return nil, err
			}
			if t := s.try(u, frozen); t.fired || t.err != nil || t.tie != "" {
				return frozen, nil
			}
			if first == nil {
				first = frozen
			}
		}
	}
	return first, nil
}

// withInput returns a copy of a case whose input is a graph, as it will be when it is read back.
func (c *Case) withInput(g *graph.Graph) (_ *Case, err error) {
	frozen := *c
	frozen.rows, err = rowsOf(g)
	if err != nil {
		return nil, err
	}
	frozen.checksum = c.currentChecksum()
	frozen.input, err = thaw(c.Pos.File, frozen.rows, slices.Repeat([]int{c.Pos.Line}, len(frozen.rows)))
	return &frozen, err
}
