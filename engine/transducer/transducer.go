package transducer

import (
	"slices"
	"time"

	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/budget"
	"example.org/llano/engine/clash"
	"example.org/llano/engine/edit"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/matcher"
	"example.org/llano/engine/record"
	"example.org/llano/internal/base/diag"
)

// Options adjust a Transducer.
type Options struct {
	// Record keeps firings and changes in the Log. Without it no change is ever taken back.
	Record bool
	// The changes of SuggestKinds are doubted, each under the name of its kind.
	SkipKinds, SuggestKinds map[string]bool
	// Scratch holds the attributes and links that are no change by themselves, and Lasting those of them that are never cleared.
	Scratch, Lasting map[string]bool
	// Forbid returns why an edit must not be made, or "". The change that makes it is taken back.
	Forbid func(input *graph.Graph, e record.Edit) string
	// Cover and Timer are those of matcher.Searcher.
	Cover func(diag.Pos)
	Timer func(*resolve.Rule, time.Duration)
}

// Transducer runs the stages of one sentence after another. It is for one goroutine.
type Transducer struct {
	// Log is the record of the current sentence.
	Log record.Log
	// Pool has the graphs that the transducer makes.
	Pool graph.Pool

	options  Options
	searcher matcher.Searcher
	draft    draft
	arbiter  clash.Arbiter

	// newWords counts those of the current attempt.
	newWords int
	// task and changed are about the current stage.
	task    Task
	changed bool

	// Rounds use this memory again.
	candidates  []candidate
	accepted    []*edit.Script
	signature   []byte
	bySignature map[string]*candidate
}

// Task is one run of one stage.
type Task struct {
	// Stage is its name, for the record.
	Stage  string
	Source *graph.Graph
	// Only, if it is set, is the one rule whose accepted matches are applied, even if their change is
	// taken back. The other rules still win and lose clashes. It is not for a grammar that runs in rounds.
	Only *resolve.Rule
	// SkipRule is that of matcher.Searcher.
	SkipRule func(*resolve.Rule) bool
	// Matches, if it is not nil, are those of an earlier Result for the same source, and spare the search.
	Matches []matcher.Match
}

// Result is what a stage made. If the Log says MustRedo, it is of no use.
type Result struct {
	// Graph is the source itself if nothing was applied to a copy of it.
	Graph *graph.Graph
	// Changed says that more than scratch has changed.
	Changed bool
	// Matches are those of the first round. They are kept only if one opens a change, since only then may the stage run again.
	Matches []matcher.Match
}

// New makes a transducer.
func New(options Options) *Transducer {
	t := &Transducer{options: options, bySignature: map[string]*candidate{}}
	t.searcher.SkipKinds = options.SkipKinds
	t.searcher.Cover = options.Cover
	t.searcher.Timer = options.Timer
	t.searcher.Draft = &t.draft
	t.draft.Matcher = &t.searcher.Matcher
	return t
}

// StartSentence starts a new budget and a new Log.
func (t *Transducer) StartSentence(decisions record.Decisions) {
	t.searcher.StartSentence()
	t.Log.StartSentence(decisions)
	t.Pool.Forget()
	t.newWords = 0
}

// State is where a sentence stands between two stages.
type State struct {
	record.Entries
	newWords int
	spent    budget.Budget
}

// State returns where the sentence stands now.
func (t *Transducer) State() State {
	return State{Entries: t.Log.Entries, newWords: t.newWords, spent: t.searcher.Budget}
}

// Rewind starts another attempt from a state of this one, with the vetoes, the doubts and the budget as they are now.
func (t *Transducer) Rewind(to State) {
	entries := t.Log.Entries
	entries.Firings = to.Firings
	t.Restore(State{Entries: entries, newWords: to.newWords, spent: t.searcher.Budget})
}

// Restore goes back to any earlier state of the sentence, as if nothing had happened since.
func (t *Transducer) Restore(to State) {
	t.Log.Restore(to.Entries)
	t.newWords = to.newWords
	t.searcher.Budget = to.spent
}

// Spent returns what the sentence has cost so far.
func (t *Transducer) Spent() budget.Budget { return t.searcher.Budget }

func (t *Transducer) start(task Task) {
	t.task = task
	t.changed = false
	t.searcher.SkipRule = task.SkipRule
	// Most stages hand on the graph that they were given, and what the searcher has worked out about it still holds.
	if t.searcher.Graph(resolve.Source) != task.Source {
		t.searcher.SetGraph(resolve.Source, task.Source)
	}
	t.draft.copies = nil
}

// Run runs a grammar. The error is a *record.Fault.
func (t *Transducer) Run(grammar *Grammar, task Task) (Result, error) {
	if grammar.Traits.UsesEnhanced {
		return t.runUnfolded(grammar, task)
	}
	return t.run(grammar, task)
}

func (t *Transducer) run(grammar *Grammar, task Task) (Result, error) {
	t.start(task)
	matches, kept := task.Matches, task.Matches
	var err error
	if matches == nil {
		matches, err = t.search(&grammar.first)
		if err != nil {
			return Result{}, err
		}
		kept = keepOpeners(&grammar.first, matches)
	}
	g := task.Source
	if !grammar.OneRound() {
		g, err = newTransduction(t, grammar).run(matches)
	} else if len(matches) > 0 {
		g, err = t.round(g, &grammar.first, matches, nil)
	}
	return Result{Graph: g, Changed: t.changed, Matches: kept}, err
}

// keepOpeners returns a copy of some matches that outlasts the next search, if any is of a rule with a kind.
func keepOpeners(rules *ruleSet, matches []matcher.Match) []matcher.Match {
	if !slices.ContainsFunc(matches, func(m matcher.Match) bool { return rules.rules[m.Rank].Kind != "" }) {
		return nil
	}
	kept := slices.Clone(matches)
	for i := range kept {
		kept[i].Nodes = slices.Clone(kept[i].Nodes)
		kept[i].Values = slices.Clone(kept[i].Values)
	}
	return kept
}

func (t *Transducer) search(rules *ruleSet) ([]matcher.Match, error) {
	matches := t.searcher.Search(&rules.index)
	if t.searcher.Budget.Exhausted() {
		return nil, t.overBudget(t.searcher.LastRule())
	}
	return matches, nil
}

func (t *Transducer) overBudget(rule *resolve.Rule) error {
	return &record.Fault{Rule: rule, OverBudget: true, Message: "ran out of the sentence's budget of " + t.searcher.Budget.Limit()}
}

// Proposal sets attributes of one word.
type Proposal struct {
	Word int
	Set  []graph.Attr
}

// NewProposer returns the rule that stands in the record for a stage that is written in Go.
func NewProposer(name, kind string) *resolve.Rule {
	word := []*resolve.Variable{{Name: "Word", Kind: resolve.NodeKind}}
	return &resolve.Rule{Name: name, Kind: kind, Pos: diag.Pos{File: name}, Body: resolve.Body{Variables: word}, Targets: word}
}

// Propose runs a round in which each proposal is a match of the proposer.
func (t *Transducer) Propose(proposer *resolve.Rule, proposals []Proposal, task Task) (Result, error) {
	t.start(task)
	t.draft.nextNew = len(task.Source.Nodes)
	t.candidates = t.candidates[:0]
	for _, proposal := range proposals {
		c := candidate{match: matcher.Match{Nodes: []int{proposal.Word}}}
		c.Rule = proposer
		for _, attr := range proposal.Set {
			c.Effects = append(c.Effects, edit.Effect{Op: record.Set, Node: proposal.Word, Name: attr.Name, Value: attr.Value})
		}
		t.candidates = append(t.candidates, c)
	}
	g, err := t.settle(task.Source, nil)
	return Result{Graph: g, Changed: t.changed}, err
}

// WithoutScratch returns a copy of a graph that has no scratch attributes or links, but for the lasting ones.
func (t *Transducer) WithoutScratch(g *graph.Graph) *graph.Graph {
	isCleared := func(name string) bool { return t.options.Scratch[name] && !t.options.Lasting[name] }
	isScratch := func(attr graph.Attr) bool { return isCleared(attr.Name) }
	g = t.Pool.Copy(g)
	for i := range g.Nodes {
		if node := &g.Nodes[i]; slices.ContainsFunc(node.Attrs, isScratch) {
			node.Attrs = slices.DeleteFunc(slices.Clone(node.Attrs), isScratch)
		}
	}
	g.Edges = slices.DeleteFunc(g.Edges, func(e graph.Edge) bool { return e.Kind == graph.Link && isCleared(e.Label) })
	return g
}
