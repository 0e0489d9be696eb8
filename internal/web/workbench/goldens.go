package workbench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.org/llano/dsl/folder"
	"example.org/llano/engine/conllu"
	"example.org/llano/internal/authoring/golden"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/annotate"
)

// offer is a golden that could be made of the sentence. It has been tried, and has a command only if it passes.
type offer struct {
	golden.Offer
	// Name and Expected are what Keep takes.
	Name     string
	Expected golden.Expectation
	Command  string
	// Note says why there is none, or how its result differs from the one that is shown.
	Note string
}

// pipelineOffers returns the golden of the whole result and, if there are suggestions, theirs.
func (s *State) pipelineOffers(found *subject, sentence *simplify.Sentence) []offer {
	if s.Pipeline.Builtin {
		return nil
	}
	expected := golden.ExpectNoChange
	if sentence.IsChanged() {
		expected = golden.ExpectChange
	}
	whole := s.tryGolden(found, golden.PipelineFolder, expected)
	if text := whole.Got.Text; whole.Command != "" && text != "" && !slices.Equal(strings.Fields(text), strings.Fields(sentence.Report.OneLine())) {
		whole.Note = "Without its context, the sentence gives another result, which the golden would hold: " + text
	}
	offers := []offer{whole}
	if len(sentence.Report.Suggestions) > 0 {
		offers = append(offers, s.tryGolden(found, golden.PipelineFolder+"/suggestions", golden.ExpectSuggestion))
	}
	return offers
}

// ruleOffer returns the case on which a rule fires or, if it does not, its near miss. A golden also counts
// a match whose change was taken back, so only trying tells which it is.
func (s *State) ruleOffer(found *subject, name string) *offer {
	if s.Pipeline.Builtin {
		return nil
	}
	fires := s.tryGolden(found, name, golden.ExpectChange)
	if fires.Exists || fires.Status != golden.Missing {
		return &fires
	}
	return new(s.tryGolden(found, name, golden.ExpectNoChange))
}

func (s *State) tryGolden(found *subject, name string, expected golden.Expectation) offer {
	o := offer{Name: name, Expected: expected}
	example, err := found.example()
	if err == nil {
		o.Offer, err = golden.Try(s.Pipeline, name, example, expected)
	}
	switch {
	case err != nil:
		o.Note = "No golden can be made of it: " + err.Error()
	case o.Exists:
	case o.Passes():
		o.Command = s.goldenCommand(o, example, found.parsed())
	default:
		o.Note = fmt.Sprintf("No golden is offered, since alone the sentence would fail as %s. %s", o.Status, strings.Join(o.Notes, "; "))
	}
	return o
}

// example returns the sentence as a golden's case.
func (s *subject) example() (golden.Example, error) {
	input := s.parsed().Input
	example := golden.Example{Sentence: strings.Join(strings.Fields(input.Text), " "), Settings: s.settings}
	if input.Raw != "" {
		// It is read again, to be without what the pass over its document has added.
		graphs, err := conllu.Parse(inputName, input.Raw)
		if err != nil {
			return example, err
		}
		example.Parse = graphs[0]
		example.Parse.Spell()
		example.Sentence = example.Parse.Text
		return example, nil
	}
	_, asked, _ := s.settings.Options("") // subjectOf has checked them
	if kind := annotate.BlockOf(&input.Nodes[0]).Kind; kind != prose.Paragraph && asked.Kind == prose.Paragraph {
		block, err := golden.ParseSettings("block", []string{"block: " + string(kind)})
		example.Settings = slices.Concat(block, s.settings)
		return example, err
	}
	return example, nil
}

// KeepRequest adds the sentence of a question to a golden.
type KeepRequest struct {
	Question Question           `json:"question"`
	Name     string             `json:"name"`
	Expected golden.Expectation `json:"expected"`
}

// Keep adds a golden, unless it would fail: the grammar may have been saved since it was offered.
func (s *State) Keep(ctx context.Context, q KeepRequest) error {
	found, err := s.subjectOf(ctx, q.Question)
	if err != nil {
		return err
	}
	if o := s.tryGolden(found, q.Name, q.Expected); o.Command == "" {
		return errors.New(cmp.Or(o.Note, "The sentence is in that golden already."))
	}
	example, _ := found.example() // it has been tried
	_, err = golden.Add(s.Pipeline, q.Name, example, q.Expected)
	return err
}

// goldenCommand is for a POSIX shell in the folder where the server was started.
func (s *State) goldenCommand(o offer, example golden.Example, sentence *simplify.Sentence) string {
	words := []string{"llano", "test", s.Grammar, "--add", o.Name}
	switch o.Expected {
	case golden.ExpectNoChange:
		words = append(words, "--near-miss")
	case golden.ExpectSuggestion:
		words = append(words, "--suggests")
	case golden.ExpectChange:
	}
	for _, setting := range example.Settings.Lines() {
		words = append(words, "--set", setting)
	}
	argument := example.Sentence
	if example.Parse != nil {
		argument = cmp.Or(sentence.Address, sentence.Input.Raw)
	}
	if strings.HasPrefix(argument, "-") {
		words = append(words, "--")
	}
	return commandLine(append(words, argument)...)
}

var plainArgument = regexp.MustCompile(`^[\pL\pN_./-]+$`)

func commandLine(words ...string) string {
	quoted := slices.Clone(words)
	for i, word := range words {
		if !plainArgument.MatchString(word) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}

// failedCase is a golden that failed, with the question that opens it.
type failedCase struct {
	golden.Result
	Question Question
	// FrozenInput is the input of its rule's stage, as CoNLL-U, or "". InputStage is that stage.
	FrozenInput, InputStage string
}

func (s *State) failedCaseOf(result golden.Result) failedCase {
	c := failedCase{Result: result, FrozenInput: result.Given.Frozen.CoNLLU()}
	c.Question = Question{Text: cmp.Or(result.Given.Parse.CoNLLU(), result.Sentence), Profile: defaultProfile}
	stage, rule, _ := strings.Cut(strings.TrimPrefix(result.Golden, golden.ParentPrefix), "/")
	if stage != golden.PipelineFolder {
		c.InputStage = stage
		c.Question.Rule = rule
	}
	if stage == folder.LexsisStage {
		c.Question.Rule = stage // its files have any name
	}
	if slices.Contains(s.Pipeline.Config.Optional, stage) {
		c.Question.Profile = stage
	}
	var settings []string
	for _, line := range result.Given.Settings {
		if profile, ok := strings.CutPrefix(line, "profile: "); ok {
			c.Question.Profile = profile
		} else {
			settings = append(settings, line)
		}
	}
	c.Question.Settings = strings.Join(settings, "\n")
	return c
}
