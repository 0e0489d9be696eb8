package workbench

import (
	"context"
	"errors"
	"fmt"
	"html/template"
	"io"
	"maps"
	"slices"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
	"example.org/llano/engine/treediff"
	"example.org/llano/internal/authoring/draw"
	"example.org/llano/internal/authoring/explain"
	"example.org/llano/internal/authoring/worddiff"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/web/pages"
)

// The names of the steps that are no stage.
const (
	inputStep  = "(input)"
	resultStep = "(result)"
)

// step is a place on a sentence's way: its input, one run of a stage, or its result with the matches that began a change.
type step struct {
	explain.Step
	Name string
	// firings are those that made its graph of the one that it is compared with.
	firings []*record.Firing
}

// IsInput reports whether the step is the parse, which can be mended.
func (s step) IsInput() bool { return s.Name == inputStep }

// SVG is the tree, whose text draw has escaped.
func (s step) SVG() template.HTML { return template.HTML(draw.SVG(s.Picture)) }

// Outline is the tree and its attributes as text.
func (s step) Outline() string {
	return s.Picture.Unfolded().Tree(func(word string) string { return word })
}

type trace struct {
	Question
	Fault     string
	Sentences []*simplify.Sentence
	// Here is the sentence's address in the corpus, and Previous and Next are its neighbours there. Each may be missing.
	Here           string
	Previous, Next *simplify.Sentence
	Account        explain.Account
	Changes        []worddiff.Piece
	// TreeChanges are those of a treebank's sentence whose text stays.
	TreeChanges []string
	Steps       []step
	Shown       step
	CoNLLU      string
	Words       wordsView
	Goldens     []offer
	Rules       []ruleView
	RuleFault   string
	// Declaration is nil unless a source has been asked for.
	Declaration *declarationView
}

// Result returns the last step.
func (t *trace) Result() step { return t.Steps[len(t.Steps)-1] }

// WriteTrace writes a sentence's stages, one of them drawn, what one rule did, and one declaration's source.
func (s *State) WriteTrace(ctx context.Context, w io.Writer, q Question) error {
	t := &trace{Question: q}
	found, sentence, err := s.answer(ctx, q)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err == nil:
		s.describe(t, found, sentence)
	case !errors.Is(err, errNoSentence):
		t.Fault = err.Error()
	}
	if s.Pipeline != nil {
		s.describeRule(t, found, sentence)
	}
	return pages.Render(w, "trace", t)
}

// answer takes a question's sentence through the stages. With an error it returns nothing else.
func (s *State) answer(ctx context.Context, q Question) (*subject, *simplify.Sentence, error) {
	found, err := s.subjectOf(ctx, q)
	if err != nil {
		return nil, nil, err
	}
	sentence, err := found.rewrite(ctx)
	if err != nil {
		return nil, nil, err
	}
	return found, sentence, nil
}

func (s *State) describe(t *trace, found *subject, sentence *simplify.Sentence) {
	t.Sentences = found.all
	t.Sentence = found.index
	t.Account = explain.Sentence(sentence)
	t.Changes = worddiff.Diff(graph.Realised{Text: t.Account.Original}.Unwrapped(), sentence.Outcome.Graph.Whole().Unwrapped())
	if sentence.Input.Raw != "" || t.Frozen != "" {
		t.TreeChanges = treediff.Lines(sentence.TreeChanges())
	}
	t.Steps = s.steps(t.Account, found, sentence)
	t.Shown = t.Result()
	if i := slices.IndexFunc(t.Steps, func(s step) bool { return s.Name == t.Step }); i >= 0 {
		t.Shown = t.Steps[i]
	}
	t.CoNLLU = s.asCoNLLU(t.Shown.Picture.Graph)
	t.Words = s.describeWords(t.Shown, t.Word, sentence.Input)
	if t.Frozen == "" {
		t.Goldens = s.pipelineOffers(found, sentence)
	}
	if i := slices.Index(s.Sentences, found.parsed()); i >= 0 {
		t.Here = sentence.Address
		if i > 0 {
			t.Previous = s.Sentences[i-1]
		}
		if i+1 < len(s.Sentences) {
			t.Next = s.Sentences[i+1]
		}
	}
}

// steps lists the input, each stage, each later pass of one in which a rule matched, and the result.
func (s *State) steps(account explain.Account, found *subject, sentence *simplify.Sentence) []step {
	input := step{Name: inputStep}
	input.Picture = account.Input
	input.Picture.Before = found.parsed().Input
	steps := []step{input}

	result := step{Name: resultStep, firings: sentence.Outcome.Firings}
	result.Picture = draw.Picture{Graph: sentence.Outcome.Graph, Before: sentence.Input, Hidden: maps.Clone(account.Input.Hidden)}
	maps.Copy(result.Picture.Hidden, s.Pipeline.Chain.Scratch)
	for i, run := range account.Steps {
		firings := sentence.Outcome.Steps[i].Firings
		for k, match := range run.Matches {
			if match.Status == record.Applied && match.OpenedBy == "" && (match.Kind != "" || slices.ContainsFunc(firings[k].Edits, lasts)) {
				result.Matches = append(result.Matches, match)
			}
		}
		if run.Pass == 1 {
			steps = append(steps, step{run, run.Stage, firings})
		} else if len(run.Matches) > 0 {
			steps = append(steps, step{run, fmt.Sprintf("%s, pass %d", run.Stage, run.Pass), firings})
		}
	}
	return append(steps, result)
}

func lasts(edit record.Edit) bool { return !edit.Scratch }

// asCoNLLU spells a graph, or says why that cannot be done.
func (s *State) asCoNLLU(g *graph.Graph) string {
	var edited graph.Graph
	edited.Derive(g)
	edited.Changed |= graph.Attributes // or else a corrected sentence would be written as it was read
	text, err := s.Pipeline.Writer().Append(nil, &edited)
	if err != nil {
		return err.Error()
	}
	return string(text)
}
