// Package verdicts keeps what judges have said of a grammar's results, and counts its precision.
//
// A case is a sentence with one result, and a verdict says that the result is right or wrong. A verdict
// names no rule, so it holds for any grammar that gives that result.
package verdicts

import (
	"crypto/sha256"
	"encoding/hex"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
	"example.org/llano/engine/treediff"
	"example.org/llano/internal/authoring/corpus"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
)

// ID is the hash of a sentence, a hyphen, and the hash of its case's two texts.
type ID string

// The lengths of the two hashes, in hexadecimal digits. They are part of the file's format.
const sentenceDigits, resultDigits = 12, 8

var idShape = regexp.MustCompile(`^[0-9a-f]{12}-[0-9a-f]{8}$`)

// IDOf returns the ID of a result. White space and the encoding of accents make no difference.
func IDOf(original, simplified string) ID { return idOf(original, original, simplified) }

// idOf is for a case whose judge compares the result with another text than the input.
func idOf(input, original, simplified string) ID {
	return ID(hash(oneLine(input), sentenceDigits) + "-" + hash(oneLine(original)+"\n"+oneLine(simplified), resultDigits))
}

func (id ID) sentence() string { return string(id[:sentenceDigits]) }

func hash(text string, digits int) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:digits/2])
}

func oneLine(text string) string { return norm.NFC.String(strings.Join(strings.Fields(text), " ")) }

// Case is one thing to judge.
type Case struct {
	ID      ID
	Address string
	// Original is the input. For a suggestion it is the sentence with the changes that are made
	// unasked, so that the suggestion answers only for itself.
	Original, Simplified string
	Suggested            bool
	// LaidOut says that the line ends of Simplified are meant, as in a list.
	LaidOut bool
	// Kinds are those of its changes. Rules opened them, and are named as in "mark/relative".
	Kinds, Rules []string
	// Parse is the input if that came from a treebank, and else nil.
	Parse *graph.Graph
	// Tree lists the changes to such a sentence whose text stays as it is.
	Tree []string
	// Question is set if the case is a finding or a line break. Simplified then has that place marked.
	Question string
	// Elsewhere is the sentence of the document that a finding disagrees with, if there is one.
	Elsewhere string
}

// File returns the file of the corpus that the case comes from.
func (c Case) File() string {
	file, _, _ := corpus.Split(c.Address)
	return file
}

// Lines returns those of the result. One that was only wrapped in the input is one line.
func (c Case) Lines() []string {
	if c.LaidOut {
		return strings.Split(c.Simplified, "\n")
	}
	return []string{oneLine(c.Simplified)}
}

// CasesOf returns the cases of a rewritten sentence: one for all the changes that are made, and one for each suggestion.
func CasesOf(s *simplify.Sentence) (cases []Case) {
	report := &s.Report
	if id := ResultID(s); id != "" {
		c := Case{ID: id, Address: s.Address, Original: report.Original, Simplified: report.Simplified, LaidOut: report.LaidOut}
		if s.Input.Raw != "" {
			c.Parse = s.Input
			c.Tree = treediff.Lines(s.TreeChanges())
		}
		for _, change := range report.Changes {
			c.Kinds = appendNew(c.Kinds, change.Kind)
			c.Suggested = c.Suggested || change.Doubt != "" // it has been accepted
		}
		c.Rules = openingRules(s.Outcome.Firings, report.Changes)
		if c.Tree != nil {
			c.Kinds, c.Rules = editingRules(s.Outcome.Firings)
		}
		cases = append(cases, c)
	}
	for _, suggestion := range report.Suggestions {
		cases = append(cases, caseOfSuggestion(s, suggestion))
	}
	return cases
}

// ResultID returns the ID of what has been made of a sentence unasked, or "" if that is nothing. A tree is
// a result only if the input was one: the analyser's is a means to a text.
func ResultID(s *simplify.Sentence) ID {
	report := &s.Report
	switch {
	case report.Simplified != report.Original:
		return IDOf(report.Original, report.Simplified)
	case s.Input.Raw != "" && s.TreeChanges() != nil:
		return IDOf(report.Original, strings.Join(treediff.Lines(s.TreeChanges()), " "))
	}
	return ""
}

// editingRules names the rules that edited more than scratch, and their kinds.
func editingRules(firings []*record.Firing) (kinds, rules []string) {
	lasts := func(edit record.Edit) bool { return !edit.Scratch && edit.Op != record.Flag }
	for _, firing := range firings {
		if !slices.ContainsFunc(firing.Edits, lasts) {
			continue
		}
		rules = appendNew(rules, firing.Stage+"/"+firing.Rule.Name)
		if firing.Rule.Kind != "" {
			kinds = appendNew(kinds, firing.Rule.Kind)
		}
	}
	return kinds, rules
}

func caseOfSuggestion(s *simplify.Sentence, suggestion prose.Suggestion) Case {
	c := Case{
		ID: idOf(s.Report.Original, s.Report.Simplified, suggestion.Simplified), Address: s.Address,
		Original: s.Report.Simplified, Simplified: suggestion.Simplified, LaidOut: suggestion.LaidOut,
		Suggested: true, Kinds: []string{suggestion.Kind},
	}
	for _, doubt := range s.Outcome.Doubts {
		if change := doubt.Change; change.Rule != nil && s.ID(change.Identity).String() == suggestion.ID {
			c.Rules = []string{change.Stage + "/" + change.Rule.Name}
		}
	}
	return c
}

// openingRules names the rules that opened the changes which show in the text.
func openingRules(firings []*record.Firing, shown []prose.Change) (rules []string) {
	for _, firing := range firings {
		change := firing.Change
		if change == nil || change.Rule == nil || !slices.ContainsFunc(firing.Edits, record.Edit.Visible) {
			continue
		}
		if slices.ContainsFunc(shown, func(c prose.Change) bool { return c.Kind == change.Kind }) {
			rules = appendNew(rules, change.Stage+"/"+change.Rule.Name)
		}
	}
	return rules
}

func appendNew(list []string, item string) []string {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// Distinct keeps the first of each case, since a corpus may repeat a sentence.
func Distinct(cases []Case) []Case {
	seen := make(map[ID]bool, len(cases))
	distinct := make([]Case, 0, len(cases))
	for _, c := range cases {
		if !seen[c.ID] {
			seen[c.ID] = true
			distinct = append(distinct, c)
		}
	}
	return distinct
}

// Grouping is a way to sort cases into groups.
type Grouping string

// The groupings.
const (
	ByKind   Grouping = "kind"
	ByRule   Grouping = "rule"
	ByFile   Grouping = "file"
	ByFolder Grouping = "folder"
)

// Groupings lists them all.
var Groupings = []Grouping{ByKind, ByRule, ByFile, ByFolder}

// groups names those that a case is in. With no grouping, all cases are in one.
func (c Case) groups(by Grouping) []string {
	switch by {
	case ByKind:
		return c.Kinds
	case ByRule:
		return c.Rules
	case ByFile:
		return []string{c.File()}
	case ByFolder:
		return []string{filepath.Dir(c.File())}
	}
	return []string{""}
}

// Has reports whether a name is that of one of the case's kinds or rules. A rule may go without its stage.
func (c Case) Has(name string) bool {
	isRule := func(rule string) bool { return rule == name || strings.HasSuffix(rule, "/"+name) }
	return slices.Contains(c.Kinds, name) || slices.ContainsFunc(c.Rules, isRule)
}
