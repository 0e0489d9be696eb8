// Package explain tells what the stages did to a sentence, and why a rule did or did not fire.
// It reads the outcome of a run with Trace.
package explain

import (
	"fmt"
	"slices"
	"strings"

	"example.org/llano/engine/record"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/authoring/draw"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
)

// Account is the way of one sentence through the stages.
type Account struct {
	Original   string       `json:"original"`
	Simplified string       `json:"simplified"`
	Input      draw.Picture `json:"-"`
	Steps      []Step       `json:"steps"`
	// TakenBack lists the matches that made the sentence run again without their change.
	TakenBack []Match `json:"taken_back"`
	// Doubted has an entry for each change that is left to the editor.
	Doubted  []Doubted `json:"doubted,omitempty"`
	Warnings []string  `json:"warnings"`
	// Nearest is what the function of that name gives, if the caller has asked it.
	Nearest []Verdict `json:"nearest,omitempty"`
}

// Doubted is the match that first doubted a change, and what accepting that change gives.
type Doubted struct {
	Match
	ID string `json:"id"`
	// Suggestion is the sentence with it, if it is offered. NotOffered says why it is not.
	Suggestion string `json:"suggestion,omitempty"`
	NotOffered string `json:"not_offered,omitempty"`
}

// Step is one run of one stage.
type Step struct {
	Stage string `json:"stage"`
	// Pass counts the repeats of the stage's group from 1.
	Pass int `json:"pass"`
	// Text and Picture are of the graph after the stage.
	Text    string       `json:"text"`
	Picture draw.Picture `json:"-"`
	// Changed says that a match edited more than scratch attributes and flags.
	Changed bool    `json:"changed"`
	Matches []Match `json:"matches"`
}

// Match is one match of a rule, and what became of it.
type Match struct {
	Rule   string        `json:"rule"`
	Source string        `json:"source"`
	File   string        `json:"file"`
	Line   int           `json:"line"`
	Status record.Status `json:"status"`
	Reason string        `json:"reason,omitempty"`
	// Kind is that of the change that it opened or joined, and OpenedBy names the rule if it joined.
	Kind     string   `json:"kind,omitempty"`
	OpenedBy string   `json:"opened_by,omitempty"`
	Bindings []string `json:"bindings"`
	Edits    []string `json:"edits"`
	// Actions are the named actions that made some of the edits.
	Actions []ActionEdits `json:"actions,omitempty"`
}

// ActionEdits is a named action, with the edits that it made in one match.
type ActionEdits struct {
	Name   string   `json:"name"`
	Source string   `json:"source"`
	Edits  []string `json:"edits"`
}

// OwnEdits returns those that no named action made.
func (m Match) OwnEdits() []string {
	own := slices.Clone(m.Edits)
	for _, action := range m.Actions {
		for _, edit := range action.Edits {
			i := slices.Index(own, edit)
			own = slices.Delete(own, i, i+1)
		}
	}
	return own
}

// hidden are the attributes that say nothing about one word.
var hidden = map[string]bool{"block": true, "layout_limit": true, "SpaceAfter": true, "SpaceBefore": true}

// Sentence gives the account of a sentence that has been rewritten.
func Sentence(s *simplify.Sentence) Account {
	account := Account{
		Original: s.Report.Original, Simplified: s.Report.OneLine(), Input: draw.Picture{Graph: s.Input, Hidden: hidden},
		Steps: []Step{}, TakenBack: []Match{}, Warnings: append([]string{}, s.Report.Warnings...),
	}
	for _, run := range s.Outcome.Steps {
		step := Step{
			Stage: run.Stage, Pass: run.Pass + 1, Text: run.After.Whole().OneLine(), Matches: []Match{},
			Picture: draw.Picture{Graph: run.After, Before: run.Before, Hidden: hidden},
		}
		for _, f := range run.Firings {
			step.Matches = append(step.Matches, describe(f))
			for _, e := range f.Edits {
				step.Changed = step.Changed || !e.Scratch && e.Op != record.Flag
			}
		}
		account.Steps = append(account.Steps, step)
	}
	for _, veto := range s.Outcome.Vetoes {
		account.TakenBack = append(account.TakenBack, describeVeto(veto))
	}
	for _, trial := range s.Outcome.Trials {
		account.Doubted = append(account.Doubted, describeTrial(s, trial))
	}
	return account
}

func describeTrial(s *simplify.Sentence, trial rewrite.Trial) Doubted {
	isAbout := func(veto record.Veto) bool { return veto.Change.Identity == trial.Change.Identity }
	doubt := s.Outcome.Doubts[slices.IndexFunc(s.Outcome.Doubts, isAbout)]
	d := Doubted{Match: describe(doubt.Firing), ID: s.ID(trial.Change.Identity).String()}
	offered := slices.IndexFunc(s.Report.Suggestions, func(suggestion prose.Suggestion) bool { return suggestion.ID == d.ID })
	vetoed := slices.IndexFunc(trial.Outcome.Vetoes, isAbout)
	switch {
	case offered >= 0:
		d.Suggestion = s.Report.Suggestions[offered].OneLine()
	case trial.Outcome.Err != nil:
		d.NotOffered = trial.Outcome.Err.Error()
	case vetoed >= 0:
		veto := trial.Outcome.Vetoes[vetoed]
		d.NotOffered = "it would be taken back by " + record.Cite(veto.Firing.Rule) + ": " + veto.Reason
	default:
		d.NotOffered = "it would give no new text, or none that the document can take"
	}
	return d
}

func describe(f *record.Firing) Match {
	pos := f.Rule.Pos
	m := Match{Rule: f.Rule.Name, Source: f.Rule.Source(), File: pos.File, Line: pos.Line, Status: f.Status, Reason: f.Reason, Bindings: texts(f.Bindings), Edits: texts(f.Edits)}
	m.Actions = actionsOf(f)
	if f.Status == record.Applied && f.Doubts != nil {
		m.Edits = append(m.Edits, "accepted in spite of the doubt "+strings.Join(f.Doubts, ", "))
	}
	if c := f.Change; c != nil {
		m.Kind = c.Kind
		if c.Rule != nil && c.Rule != f.Rule {
			m.OpenedBy = c.Rule.Name
		}
	}
	return m
}

func describeVeto(veto record.Veto) Match {
	m := describe(veto.Firing)
	m.Status = record.Refused
	m.Reason = veto.Reason + ", so the whole change was taken back"
	m.Edits = []string{}
	m.Actions = nil
	return m
}

func actionsOf(f *record.Firing) (actions []ActionEdits) {
	for _, edit := range f.Edits {
		if edit.Action == nil {
			continue
		}
		i := slices.IndexFunc(actions, func(action ActionEdits) bool { return action.Name == edit.Action.Name })
		if i < 0 {
			i = len(actions)
			actions = append(actions, ActionEdits{Name: edit.Action.Name, Source: f.Rule.Place(edit.Action.Pos)})
		}
		actions[i].Edits = append(actions[i].Edits, edit.String())
	}
	return actions
}

func texts[T fmt.Stringer](items []T) []string {
	all := make([]string, len(items))
	for i, item := range items {
		all[i] = item.String()
	}
	return all
}
