package rewrite

import (
	"fmt"
	"slices"

	"example.org/llano/engine/graph"
)

// firstAuthor is the number of a run's first firing. The one before it stands for all that preceded a frozen input.
const firstAuthor graph.Author = 2

// Earlier is the change that wrote whatever a frozen input marks as changed. If it is taken back,
// there is no parse to run again from, and the outcome is the input with that veto.
var Earlier = &Change{Key: "earlier", Kind: "earlier"}

// Runner takes sentences through a chain, one at a time.
type Runner struct {
	searcher
	chain     *Chain
	options   Options
	recording bool

	// Of the sentence:
	input   *graph.Graph
	wishes  Wishes
	outcome *Outcome
	changes map[string]*Change
	// Of the attempt:
	stage              *Stage
	newNodes           int
	changed, takenBack bool
	// Memory that rounds use again:
	arbiter    arbiter
	matches    []match
	accepted   []*match
	signature  []byte
	signatures map[string]*match
	made, free []*graph.Graph
	// matched names the rule of each match in the last isolated stage.
	matched []string
}

// NewRunner makes a runner, which is for one goroutine.
func (c *Chain) NewRunner(options Options) *Runner {
	r := &Runner{chain: c, options: options, changes: map[string]*Change{}, signatures: map[string]*match{}}
	r.skipKinds, r.timer, r.cover = options.SkipKinds, options.Timer, options.Cover
	r.recording = options.Record || options.Trace || slices.ContainsFunc(c.Stages, func(s Stage) bool {
		return slices.ContainsFunc(s.Rules(), func(rule *Rule) bool { return rule.Kind != "" })
	})
	return r
}

// Run takes a sentence through the stages. It never changes the input.
func (r *Runner) Run(input *graph.Graph, wishes Wishes) *Outcome {
	return r.run(input, wishes, nil)
}

// Resume is Run for a sentence that has been traced through a chain with the same stages before
// the one at index from. It does their work again only if a change is, or was, taken back.
func (r *Runner) Resume(old *Outcome, input *graph.Graph, from int) *Outcome {
	if old.Err != nil || len(old.Vetoes)+len(old.Ties) > 0 {
		return r.run(input, Wishes{}, nil)
	}
	if from < len(r.chain.Stages) {
		from, _ = r.chain.groupAt(from)
	}
	kept := 0
	for kept < len(old.Steps) && old.Steps[kept].Index < from {
		kept++
	}
	return r.run(input, Wishes{}, old.Steps[:kept])
}

// Recycle lets the runner use the memory of the last outcome's graphs again.
func (r *Runner) Recycle() {
	r.free, r.made = append(r.free, r.made...), r.made[:0]
}

// RecycleDrafts is Recycle for all but the last outcome's final graph.
func (r *Runner) RecycleDrafts() {
	r.made = slices.DeleteFunc(r.made, func(g *graph.Graph) bool { return g == r.outcome.Graph })
	r.Recycle()
}

func (r *Runner) derive(from *graph.Graph) *graph.Graph {
	g := new(graph.Graph)
	if n := len(r.free); n > 0 {
		g, r.free = r.free[n-1], r.free[:n-1]
	}
	g.Derive(from)
	r.made = append(r.made, g)
	return g
}

func (r *Runner) run(input *graph.Graph, wishes Wishes, done []Step) (outcome *Outcome) {
	outcome = new(Outcome)
	// One sentence must not cost a whole document, even through a fault of the engine or of a host's function.
	defer func() {
		outcome.spent = r.steps
		if cause := recover(); cause != nil {
			outcome.Graph, outcome.Err = input, fmt.Errorf("llano itself failed in the stage %s (%v); please report this sentence", r.stage.Name, cause)
			*r = *r.chain.NewRunner(r.options)
		}
	}()
	r.input, r.wishes, r.outcome, r.made, r.steps = input, wishes, outcome, r.made[:0], 0
	r.sifter.input = nil // a caller may have used its memory again
	clear(r.changes)
	for {
		outcome.Firings, outcome.Steps, r.newNodes, r.takenBack = nil, nil, 0, false
		g, from := r.replay(done)
		outcome.Graph, outcome.Err = r.attempt(g, from)
		if outcome.Err != nil || r.takenBack && r.whyVetoed(Earlier.Key) != "" {
			outcome.Graph = input
			return outcome
		}
		if !r.takenBack {
			return outcome
		}
		done, outcome.Abandoned = nil, append(outcome.Abandoned, outcome.Steps...)
	}
}

// replay takes over steps that were made before, and returns where to go on.
func (r *Runner) replay(done []Step) (*graph.Graph, int) {
	g, from := r.input, r.options.From
	for _, step := range done {
		r.outcome.Steps, r.outcome.Firings = append(r.outcome.Steps, step), append(r.outcome.Firings, step.Firings...)
		for _, f := range step.Firings {
			if f.Change != nil {
				r.changes[f.Change.Key] = f.Change
			}
		}
		_, from = r.chain.groupAt(step.Index)
		g = step.After
	}
	return g, from
}

// attempt runs the stages from one on, until the end or until a change is taken back.
func (r *Runner) attempt(g *graph.Graph, from int) (*graph.Graph, error) {
	for from < len(r.chain.Stages) {
		start, end := r.chain.groupAt(from)
		for pass := range max(1, r.chain.Stages[start].Repeat) {
			if pass > 0 {
				g = r.withoutScratch(g)
			}
			r.changed = from > start // a frozen input inside a group stands for a pass that did something
			for ; from < end; from++ {
				var err error
				if g, err = r.step(g, from, pass); err != nil || r.takenBack {
					return g, err
				}
			}
			if from = start; !r.changed {
				break
			}
		}
		from = end
	}
	return g, nil
}

func (r *Runner) step(g *graph.Graph, index, pass int) (after *graph.Graph, err error) {
	r.stage = &r.chain.Stages[index]
	if r.options.SkipStages[r.stage.Name] {
		return g, nil
	}
	firings := len(r.outcome.Firings)
	if r.stage.Builtin != nil {
		after, err = r.builtin(r.stage.Builtin, g)
	} else {
		after, err = r.transduce(r.stage.Grammar, g)
	}
	if r.options.Trace && err == nil {
		r.outcome.Steps = append(r.outcome.Steps, Step{r.stage.Name, index, pass, g, after, slices.Clip(r.outcome.Firings[firings:])})
	}
	return after, err
}

func (r *Runner) builtin(b *Builtin, g *graph.Graph) (*graph.Graph, error) {
	if r.skipKinds[b.rule.Kind] {
		return g, nil
	}
	choice := r.wishes.Choice
	if choice == nil {
		choice = func(string) string { return "" }
	}
	r.sides[sourceSide].look(g)
	r.matches, r.draft.nextNew = r.matches[:0], len(g.Nodes)
	for _, p := range b.propose(g, choice) {
		x := match{binding: binding{rule: b.rule, nodes: []int{p.Word}}}
		for _, a := range p.Set {
			x.effects = append(x.effects, effect{op: Set, node: p.Word, name: a.Name, value: a.Value})
		}
		r.matches = append(r.matches, x)
	}
	return r.settle(g, nil)
}

func (r *Runner) withoutScratch(g *graph.Graph) *graph.Graph {
	isScratch := func(a graph.Attr) bool { return r.chain.Scratch[a.Name] }
	g = r.derive(g)
	for i := range g.Nodes {
		if n := &g.Nodes[i]; slices.ContainsFunc(n.Attrs, isScratch) {
			n.Attrs = slices.DeleteFunc(slices.Clone(n.Attrs), isScratch)
		}
	}
	g.Edges = slices.DeleteFunc(g.Edges, func(e graph.Edge) bool { return e.Kind == graph.Link && r.chain.Scratch[e.Label] })
	return g
}

// changeBy returns the change of an author, or nil for the input.
func (r *Runner) changeBy(author graph.Author) *Change {
	switch {
	case author == 0:
		return nil
	case author < firstAuthor:
		return Earlier
	}
	return r.outcome.Firings[author-firstAuthor].Change
}

// veto takes back a firing's change, so that the sentence runs again without it.
func (r *Runner) veto(f *Firing, reason string) {
	r.takenBack = true
	r.steps += MaxSteps / 1000 // which bounds the number of attempts
	if r.whyVetoed(f.Change.Key) == "" {
		r.outcome.Vetoes = append(r.outcome.Vetoes, Veto{f.Change, f, reason})
	}
}

// whyVetoed returns why the change with a key may not be made, or "".
func (r *Runner) whyVetoed(key string) string {
	for _, v := range r.outcome.Vetoes {
		if v.Change.Key == key {
			return fmt.Sprintf("its change was taken back by %s (%s): %s", v.Firing.Rule.Name, v.Firing.Rule.Pos.Short(), v.Reason)
		}
	}
	if r.wishes.Rejected != nil && r.wishes.Rejected(key) {
		return "its change was rejected"
	}
	return ""
}

// enforce takes back the change of a firing that made a forbidden edit.
func (r *Runner) enforce(f *Firing) {
	if r.options.Forbid == nil || f.Change == nil {
		return
	}
	for _, e := range f.Edits {
		if reason := r.options.Forbid(r.input, e); reason != "" {
			r.veto(f, reason)
			return
		}
	}
}
