// Package explain tells what the stages did to a sentence, and why a rule did or did not fire.
// It reads the outcome of a run with Trace.
package explain

import (
	"fmt"

	"example.org/llano/engine/record"
	"example.org/llano/internal/authoring/draw"
	"example.org/llano/internal/simplify"
)

// Account is the way of one sentence through the stages.
type Account struct {
	Original   string       `json:"original"`
	Simplified string       `json:"simplified"`
	Input      draw.Picture `json:"-"`
	Steps      []Step       `json:"steps"`
	// TakenBack lists the matches that made the sentence run again without their change.
	TakenBack []Match  `json:"taken_back"`
	Warnings  []string `json:"warnings"`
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
	return account
}

func describe(f *record.Firing) Match {
	pos := f.Rule.Pos
	m := Match{Rule: f.Rule.Name, Source: pos.Short(), File: pos.File, Line: pos.Line, Status: f.Status, Reason: f.Reason, Bindings: texts(f.Bindings), Edits: texts(f.Edits)}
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
	return m
}

func texts[T fmt.Stringer](items []T) []string {
	all := make([]string, len(items))
	for i, item := range items {
		all[i] = item.String()
	}
	return all
}
