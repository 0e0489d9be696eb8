package rewrite

import (
	"slices"
	"time"

	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/diag"
)

// Chain is the stages that a sentence goes through.
type Chain struct {
	Stages []Stage
	// Scratch holds the attributes and links that are cleared before each repeat, and are no change by themselves.
	Scratch map[string]bool
}

// Stage is a grammar or a built-in.
type Stage struct {
	Name    string
	Grammar *Grammar
	Builtin *Builtin
	// On the first stage of a group, Group counts its stages, which run until nothing changes and at most Repeat times.
	Group, Repeat int
}

// Builtin is a stage written in Go, each of whose proposals opens a change.
type Builtin struct {
	rule *Rule
	// propose is given what the editor chose for the change with a key, or "".
	propose func(g *graph.Graph, choice func(key string) string) []Proposal
}

// Proposal sets attributes of one word. Its change's key is ChangeKey of the stage's name and the word's origin.
type Proposal struct {
	Word int
	Set  []graph.Attr
}

// NewBuiltin makes a stage whose changes have that kind.
func NewBuiltin(name, kind string, propose func(g *graph.Graph, choice func(key string) string) []Proposal) *Builtin {
	word := []*variable{{name: "Word", kind: nodeKind}}
	return &Builtin{&Rule{Name: name, Kind: kind, Pos: diag.Pos{File: name}, body: body{named: word}, targets: word}, propose}
}

// Rules returns the stage's rules. A built-in has one.
func (s *Stage) Rules() []*Rule {
	if s.Builtin != nil {
		return []*Rule{s.Builtin.rule}
	}
	return s.Grammar.Rules
}

// groupAt returns the start and the end of the group that a stage is in, which may be that stage alone.
func (c *Chain) groupAt(stage int) (start, end int) {
	for start = range stage + 1 {
		if end = start + c.Stages[start].Group; end > stage {
			return start, end
		}
	}
	return stage, stage + 1
}

// Options adjust a Runner.
type Options struct {
	SkipKinds, SkipStages map[string]bool
	// From is the index of the stage to start at.
	From int
	// Record keeps the firings and changes even if no rule has a kind, and Trace also keeps the graph after each stage.
	Record, Trace bool
	// Forbid returns why an edit must not be made, or "". The change that makes it is taken back.
	Forbid func(input *graph.Graph, e Edit) string
	// Cover is told the place of each of a rule's Alternatives that a match takes, or that makes a `not` fail.
	Cover func(diag.Pos)
	// Timer is told how long each search took.
	Timer func(*Rule, time.Duration)
}

// Wishes are what the editor has said about one sentence. Either may be nil.
type Wishes struct {
	Rejected func(key string) bool
	Choice   func(key string) string
}

// Outcome is what became of a sentence.
type Outcome struct {
	// Graph is the input itself if nothing was applied, or if Err is set.
	Graph *graph.Graph
	// Firings and Steps are those of the last attempt, which took nothing back.
	Firings []*Firing
	Steps   []Step
	Vetoes  []Veto
	// Abandoned are the steps of the attempts before the last.
	Abandoned []Step
	// Ties describes the clashes between rules of equal priority, in any attempt.
	Ties []string
	// Err is a *Fault if a stage failed.
	Err error

	// spent is the steps that it took or, if work was taken over from an older outcome, a bound on them.
	spent int
}

// Step is one run of one stage.
type Step struct {
	Stage string
	// Index is the stage's, and Pass counts the repeats of its group from 0.
	Index, Pass   int
	Before, After *graph.Graph
	Firings       []*Firing
}

// Veto is a change that was taken back, and the firing that brought that about.
type Veto struct {
	Change *Change
	Firing *Firing
	Reason string
}

func (o *Outcome) noteTie(tie string) {
	if !slices.Contains(o.Ties, tie) {
		o.Ties = append(o.Ties, tie)
	}
}

// Changes returns the changes that have an applied firing, in the order of their first.
func (o *Outcome) Changes() []*Change {
	var changes []*Change
	for _, f := range o.Firings {
		if f.Status == Applied && f.Change != nil && !slices.Contains(changes, f.Change) {
			changes = append(changes, f.Change)
		}
	}
	return changes
}
