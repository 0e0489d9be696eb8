package workbench

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.org/llano/engine/conllu"
	"example.org/llano/internal/authoring/corpus"
	"example.org/llano/internal/authoring/golden"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/document"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/report"
)

// Question is what the linguist is looking at. Its sentence, profile and settings are those of a golden's case,
// so that any case can be opened, and whatever is shown can be kept as one.
type Question struct {
	// Text is prose, CoNLL-U, or the address of a sentence of the corpus. Address is that of one whose
	// own parse is used while Text is the same as its own.
	Text    string `json:"text"`
	Address string `json:"address"`
	// Sentence counts from 0 in the text, and -1 is the last.
	Sentence int    `json:"sentence"`
	Profile  string `json:"profile"`
	// Settings has a golden's on each line. Its corrections are of the chosen sentence.
	Settings string `json:"settings"`
	// Frozen names a stage if Text is a golden's frozen input of it. No other stage runs then.
	Frozen string `json:"frozen"`

	Step string `json:"step"`
	// Word is the ID of the chosen node, or "".
	Word string `json:"word"`
	Rule string `json:"rule"`
	// Source is a place in a rule file, such as "split.rl:12", or "".
	Source string `json:"source"`
}

// subject is the sentence that a question is about.
type subject struct {
	simplifier *simplify.Simplifier
	// settings include the profile.
	settings golden.Settings
	// all are the sentences of the text, and index is that of the chosen one.
	all   []*simplify.Sentence
	index int
	// corrected is a copy of that one with its corrections.
	corrected *simplify.Sentence
}

// parsed returns the chosen sentence without its corrections.
func (s *subject) parsed() *simplify.Sentence { return s.all[s.index] }

// errNoSentence is no fault to show: the linguist has not typed yet, or the folder has never had a good grammar.
var errNoSentence = errors.New("there is no sentence")

func (s *State) subjectOf(ctx context.Context, q Question) (*subject, error) {
	if s.Pipeline == nil || strings.TrimSpace(q.Text) == "" {
		return nil, errNoSentence
	}
	settings, err := q.settings()
	if err != nil {
		return nil, err
	}
	options, block, err := settings.Options(textfile.Normal(strings.TrimSpace(q.Text)))
	if err != nil {
		return nil, err
	}
	options.Trace = true
	options.Jobs = 1
	if q.Frozen != "" {
		options = s.onlyStage(q.Frozen, options)
	}
	found := &subject{settings: settings}
	found.simplifier, err = simplify.New(s.Pipeline, options)
	if err != nil {
		return nil, err
	}
	found.all, err = s.sentences(ctx, found.simplifier, q, block)
	if err != nil {
		return nil, err
	}
	if len(found.all) == 0 {
		return nil, errNoSentence
	}
	found.index = len(found.all) - 1
	if 0 <= q.Sentence && q.Sentence < found.index {
		found.index = q.Sentence
	}
	found.corrected = withOwnParse(found.parsed())
	return found, settings.Correct(found.corrected.Input)
}

func (q Question) settings() (golden.Settings, error) {
	typed, err := golden.ParseSettings("settings", strings.Split(q.Settings, "\n"))
	if err != nil || q.Profile == "" || q.Profile == defaultProfile {
		return typed, err
	}
	profile, err := golden.ParseSettings("profile", []string{"profile: " + q.Profile})
	return slices.Concat(profile, typed), err
}

// Corrections are the lines of the settings that mend the parse.
func (q Question) Corrections() []string { return q.settingLines(true) }

// Options are the other lines, which outlast the sentence.
func (q Question) Options() []string { return q.settingLines(false) }

func (q Question) settingLines(corrections bool) []string {
	typed, _ := golden.ParseSettings("settings", strings.Split(q.Settings, "\n")) // the trace tells its error
	return slices.DeleteFunc(typed.Lines(), func(line string) bool { return strings.HasPrefix(line, "correct:") != corrections })
}

// onlyStage returns the options under which a golden runs one stage.
func (s *State) onlyStage(name string, o simplify.Options) simplify.Options {
	o.NoProfile = true
	o.Skip = nil
	for _, stage := range s.Pipeline.Chain.Stages {
		if stage.Name != name {
			o.Skip = append(o.Skip, stage.Name)
		}
	}
	return o
}

// withOwnParse copies a sentence, since the corpus's are shared.
func withOwnParse(sentence *simplify.Sentence) *simplify.Sentence {
	input := *sentence.Input
	input.Nodes = slices.Clone(input.Nodes)
	own := *sentence
	own.Input = &input
	return &own
}

// rewrite takes the sentence through the stages.
func (s *subject) rewrite(ctx context.Context) (*simplify.Sentence, error) {
	alone := parallel.Items([]*simplify.Passage{corpus.Alone(s.corrected)})
	for sentence, err := range simplify.Sentences(s.simplifier.Rewrite(ctx, alone)) {
		return sentence, err
	}
	return nil, errNoSentence
}

// sentences returns those of a question's text. block is that text as a golden would take it.
func (s *State) sentences(ctx context.Context, simplifier *simplify.Simplifier, q Question, block prose.Block) (all []*simplify.Sentence, err error) {
	if known := s.sentenceAt(q.Address); known != nil && slices.Equal(strings.Fields(known.Input.Text), strings.Fields(q.Text)) {
		return []*simplify.Sentence{known}, nil
	}
	if known := s.sentenceAt(block.Text); known != nil {
		return []*simplify.Sentence{known}, nil
	}
	if file, _, ok := corpus.Split(block.Text); ok && document.FormatOf(file) != "" && !strings.ContainsAny(file, " \n") {
		return nil, fmt.Errorf("the corpus has no sentence %s", block.Text)
	}
	if q.Frozen != "" {
		input, err := conllu.Thaw(diag.Pos{File: inputName, Line: 1}, q.Text)
		return []*simplify.Sentence{{Source: report.Source{Input: input, Number: 1}}}, err
	}
	passages := simplifier.Analyse(ctx, parallel.Items([]prose.Block{block}))
	if isCoNLLU(q.Text) || strings.Contains(block.Text, "\n") {
		input, err := openPasted(q.Text)
		if err != nil {
			return nil, err
		}
		passages = input.Analyse(ctx, simplifier)
	}
	for sentence, err := range simplify.Sentences(passages) {
		if err != nil {
			return nil, err
		}
		all = append(all, sentence)
	}
	return all, nil
}

// sentenceAt returns the first sentence of the corpus with an address, which may go without its folders, or nil.
func (s *State) sentenceAt(address string) *simplify.Sentence {
	if _, _, ok := corpus.Split(address); !ok {
		return nil
	}
	withinFolder := string(filepath.Separator) + address
	var found *simplify.Sentence
	for _, sentence := range s.Sentences {
		if sentence.Address == address {
			return sentence
		}
		if found == nil && strings.HasSuffix(sentence.Address, withinFolder) {
			found = sentence
		}
	}
	return found
}
