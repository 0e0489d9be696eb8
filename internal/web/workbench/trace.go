package workbench

import (
	"cmp"
	"context"
	"fmt"
	"html/template"
	"io"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
	"example.org/llano/internal/authoring/corpus"
	"example.org/llano/internal/authoring/draw"
	"example.org/llano/internal/authoring/explain"
	"example.org/llano/internal/authoring/worddiff"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/web/pages"
)

// TraceRequest is what the linguist is looking at.
type TraceRequest struct {
	// Text is prose, CoNLL-U, or the address of a sentence of the corpus. Address is that of one whose
	// own parse is used while Text is the same as its own.
	Text    string `json:"text"`
	Address string `json:"address"`
	// Sentence counts from 0 in the text.
	Sentence int    `json:"sentence"`
	Step     string `json:"step"`
	Rule     string `json:"rule"`
	Profile  string `json:"profile"`
}

// step is a place on a sentence's way: its input, one run of a stage, or its result with the matches that began a change.
type step struct {
	explain.Step
	Name string
	// Authors gives the rule that edited each word, by the word's ID.
	Authors map[int]string
}

// SVG is the tree, whose text draw has escaped.
func (s step) SVG() template.HTML { return template.HTML(draw.SVG(s.Picture)) }

// Outline is the tree and its attributes as text.
func (s step) Outline() string { return s.Picture.Tree(func(word string) string { return word }) }

type trace struct {
	TraceRequest
	Fault     string
	Sentences []*simplify.Sentence
	Account   explain.Account
	Changes   []worddiff.Piece
	Steps     []step
	Shown     step
	Rules     []ruleView
	RuleFault string
	Golden    string
}

// WriteTrace writes a sentence's stages, one of them drawn, and what one rule did.
func (s *State) WriteTrace(ctx context.Context, w io.Writer, q TraceRequest) error {
	t := &trace{TraceRequest: q}
	if err := s.trace(ctx, t); ctx.Err() != nil {
		return ctx.Err()
	} else if err != nil {
		t.Fault = err.Error()
	}
	return pages.Render(w, "trace", t)
}

func (s *State) trace(ctx context.Context, t *trace) error {
	if s.Pipeline == nil {
		return nil
	}
	simplifier, err := simplify.New(s.Pipeline, simplify.Options{Profile: t.Profile, Trace: true, Jobs: 1})
	if err != nil {
		return err
	}
	t.Sentences, err = s.sentences(ctx, simplifier, t.TraceRequest)
	if err != nil || len(t.Sentences) == 0 {
		return err
	}
	t.Sentence = min(max(t.Sentence, 0), len(t.Sentences)-1)
	for passage, err := range simplifier.Rewrite(ctx, parallel.Items([]*simplify.Passage{corpus.Alone(t.Sentences[t.Sentence])})) {
		if err != nil {
			return err
		}
		s.describe(t, simplifier, passage.Sentences[0])
	}
	return nil
}

// editingRules names the last rule to edit each word, or else the rule that began that edit's change.
func editingRules(firings []*record.Firing, byOpeningRule bool) map[int]string {
	names := map[int]string{}
	for _, f := range firings {
		rule := f.Rule
		if byOpeningRule && f.Change != nil {
			rule = cmp.Or(f.Change.Rule, rule)
		}
		for _, edit := range f.Edits {
			for _, word := range edit.Words {
				if edit.Op != record.Flag {
					names[word.ID] = rule.Name
				}
			}
		}
	}
	return names
}

// conlluRow starts a word's line.
var conlluRow = regexp.MustCompile(`(?m)^[0-9]+\t.*\t`)

func (s *State) sentences(ctx context.Context, simplifier *simplify.Simplifier, q TraceRequest) (all []*simplify.Sentence, err error) {
	if known := s.sentenceAt(q.Address); known != nil && slices.Equal(strings.Fields(known.Input.Text), strings.Fields(q.Text)) {
		return []*simplify.Sentence{known}, nil
	}
	if known := s.sentenceAt(strings.TrimSpace(q.Text)); known != nil {
		return []*simplify.Sentence{known}, nil
	}
	if file, _, ok := corpus.Split(strings.TrimSpace(q.Text)); ok && document.FormatOf(file) != "" && !strings.ContainsAny(file, " \n") {
		return nil, fmt.Errorf("the corpus has no sentence %s", strings.TrimSpace(q.Text))
	}
	source := document.Source{Name: "input", Format: document.Text}
	if conlluRow.MatchString(q.Text) {
		source.Format = document.CoNLLU
	}
	input, err := simplify.Open([]byte(q.Text), source)
	if err != nil {
		return nil, err
	}
	for passage, err := range input.Analyse(ctx, simplifier) {
		if err != nil {
			return nil, err
		}
		all = append(all, passage.Sentences...)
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

func (s *State) describe(t *trace, simplifier *simplify.Simplifier, sentence *simplify.Sentence) {
	a := explain.Sentence(sentence)
	t.Account = a
	t.Changes = worddiff.Diff(graph.Realised{Text: a.Original}.Unwrapped(), sentence.Outcome.Graph.Whole().Unwrapped())
	t.Steps = []step{{Step: explain.Step{Picture: a.Input}, Name: "(input)"}}
	whole := step{explain.Step{Picture: a.Input}, "(result)", editingRules(sentence.Outcome.Firings, true)}
	whole.Picture.Graph = sentence.Outcome.Graph
	whole.Picture.Before = sentence.Input
	whole.Picture.Hidden = maps.Clone(a.Input.Hidden)
	maps.Copy(whole.Picture.Hidden, s.Pipeline.Chain.Scratch)
	for i, run := range a.Steps {
		edited := editingRules(sentence.Outcome.Steps[i].Firings, false)
		for _, match := range run.Matches {
			if match.Status == record.Applied && match.OpenedBy == "" {
				whole.Matches = append(whole.Matches, match)
			}
		}
		if run.Pass == 1 {
			t.Steps = append(t.Steps, step{run, run.Stage, edited})
		} else if len(run.Matches) > 0 {
			t.Steps = append(t.Steps, step{run, fmt.Sprintf("%s, pass %d", run.Stage, run.Pass), edited})
		}
	}
	t.Steps = append(t.Steps, whole)
	t.Shown = whole
	if i := slices.IndexFunc(t.Steps, func(s step) bool { return s.Name == t.Step }); i >= 0 {
		t.Shown = t.Steps[i]
	}
	t.Golden = s.goldenCommand("pipeline", sentence.Report.Original == sentence.Report.Simplified, a.Original)
	if t.Rule == "" {
		return
	}
	var err error
	t.Rules, err = s.rules(simplifier, sentence, t.Rule)
	if err != nil {
		t.RuleFault = err.Error()
	}
}
