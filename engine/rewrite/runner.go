package rewrite

import (
	"fmt"
	"slices"
	"time"

	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
	"example.org/llano/engine/transducer"
	"example.org/llano/internal/base/diag"
)

// Options adjust a Runner.
type Options struct {
	SkipKinds, SkipStages map[string]bool
	// Record keeps the firings and changes even if no rule has a kind, and Trace also keeps the graph after each stage.
	Record, Trace bool
	// Forbid returns why an edit must not be made, or "". The change that makes it is taken back.
	Forbid func(input *graph.Graph, e record.Edit) string
	// Cover is told the place of each of a rule's Alternatives that a match takes, or that makes a `not` fail.
	Cover func(diag.Pos)
	// Timer is told how long each search took.
	Timer func(*resolve.Rule, time.Duration)
}

// Decisions are what the editor has said about the changes of one sentence, by their keys. Either may be nil.
type Decisions struct {
	Rejected func(key string) bool
	Choice   func(key string) string
}

// Runner takes sentences through a chain, one at a time.
type Runner struct {
	chain      *Chain
	options    Options
	transducer *transducer.Transducer

	// The rest is about the current sentence.
	decisions Decisions
	outcome   *Outcome
	stage     *Stage
}

// NewRunner makes a runner, which is for one goroutine.
func (c *Chain) NewRunner(options Options) *Runner {
	t := transducer.New(transducer.Options{
		Record:    options.Record || options.Trace || c.opensChanges(),
		SkipKinds: options.SkipKinds,
		Scratch:   c.Scratch,
		Forbid:    options.Forbid,
		Cover:     options.Cover,
		Timer:     options.Timer,
	})
	return &Runner{chain: c, options: options, transducer: t}
}

// Options returns those that the runner was made with.
func (r *Runner) Options() Options { return r.options }

// Run takes a sentence through the stages. It never changes the input.
func (r *Runner) Run(input *graph.Graph, decisions Decisions) *Outcome {
	return r.run(input, decisions, nil)
}

// Resume is Run for a sentence that has been traced through a chain with the same stages before
// the one at index from. It does their work again only if a change is, or was, taken back.
func (r *Runner) Resume(old *Outcome, input *graph.Graph, from int) *Outcome {
	if old.Err != nil || len(old.Vetoes) > 0 || len(old.Ties) > 0 {
		return r.Run(input, Decisions{})
	}
	if from < len(r.chain.Stages) {
		from, _ = r.chain.groupAt(from)
	}
	kept := 0
	for kept < len(old.Steps) && old.Steps[kept].Index < from {
		kept++
	}
	return r.run(input, Decisions{}, old.Steps[:kept])
}

// Recycle lets the runner use the memory of the last outcome's graphs again.
func (r *Runner) Recycle() { r.transducer.Pool.Recycle(nil) }

// RecycleDrafts is Recycle for all but the last outcome's final graph.
func (r *Runner) RecycleDrafts() { r.transducer.Pool.Recycle(r.outcome.Graph) }

// run makes attempts until one takes nothing back. The first takes over some steps that are done.
func (r *Runner) run(input *graph.Graph, decisions Decisions, done []Step) (outcome *Outcome) {
	outcome = new(Outcome)
	r.outcome = outcome
	r.decisions = decisions
	r.transducer.StartSentence(decisions.Rejected)
	defer r.finish(input)
	log := &r.transducer.Log
	for {
		outcome.Graph, outcome.Err = r.attempt(input, done)
		if outcome.Err != nil || log.MustRedo() && log.WhyVetoed(record.Earlier) != "" {
			outcome.Graph = input
			return outcome
		}
		if !log.MustRedo() {
			return outcome
		}
		outcome.Abandoned = append(outcome.Abandoned, outcome.Steps...)
		done = nil
	}
}

// finish completes the outcome from the log. It is deferred, since one sentence must not cost a whole
// document, even through a fault of the engine or of a host's function.
func (r *Runner) finish(input *graph.Graph) {
	outcome, log := r.outcome, &r.transducer.Log
	outcome.Spent = r.transducer.Spent()
	outcome.Vetoes = log.Vetoes
	outcome.Ties = log.Ties
	// The firings of a sentence that used up its budget hold all that it made, and only a trace wants them.
	if r.options.Trace || !outcome.Spent.Exhausted() {
		outcome.Firings = log.Firings
	}
	if cause := recover(); cause != nil {
		outcome.Graph = input
		outcome.Err = fmt.Errorf("llano itself failed in the stage %s (%v); please report this sentence", r.stage.Name, cause)
		r.transducer = r.chain.NewRunner(r.options).transducer
	}
}

// attempt runs the stages that are not done, until the end or until a change is taken back.
func (r *Runner) attempt(input *graph.Graph, done []Step) (*graph.Graph, error) {
	r.transducer.StartAttempt()
	r.outcome.Steps = nil
	g, next := input, 0
	for _, step := range done {
		r.replay(step)
		g = step.After
		_, next = r.chain.groupAt(step.Index)
	}
	for next < len(r.chain.Stages) {
		start, end := r.chain.groupAt(next)
		var err error
		g, err = r.runGroup(g, start, end)
		if err != nil || r.transducer.Log.MustRedo() {
			return g, err
		}
		next = end
	}
	return g, nil
}

func (r *Runner) replay(step Step) {
	r.outcome.Steps = append(r.outcome.Steps, step)
	for _, firing := range step.Firings {
		r.transducer.Log.Replay(firing)
	}
}

// runGroup runs the stages from start up to end, and again while they change something and may repeat.
func (r *Runner) runGroup(g *graph.Graph, start, end int) (*graph.Graph, error) {
	for pass := range max(1, r.chain.Stages[start].Repeat) {
		if pass > 0 {
			g = r.transducer.WithoutScratch(g)
		}
		changed := false
		for index := start; index < end; index++ {
			result, err := r.step(g, index, pass)
			if err != nil || r.transducer.Log.MustRedo() {
				return result.Graph, err
			}
			g = result.Graph
			changed = changed || result.Changed
		}
		if !changed {
			break
		}
	}
	return g, nil
}

func (r *Runner) step(g *graph.Graph, index, pass int) (transducer.Result, error) {
	stage, log := &r.chain.Stages[index], &r.transducer.Log
	if r.options.SkipStages[stage.Name] {
		return transducer.Result{Graph: g}, nil
	}
	firingsBefore := len(log.Firings)
	result, err := r.runStage(stage, transducer.Task{Stage: stage.Name, Source: g})
	if r.options.Trace && err == nil {
		firings := slices.Clip(log.Firings[firingsBefore:])
		r.outcome.Steps = append(r.outcome.Steps, Step{Stage: stage.Name, Index: index, Pass: pass, Before: g, After: result.Graph, Firings: firings})
	}
	return result, err
}

func (r *Runner) runStage(stage *Stage, task transducer.Task) (transducer.Result, error) {
	r.stage = stage
	builtin := stage.Builtin
	if builtin == nil {
		return r.transducer.Run(stage.Grammar, task)
	}
	if r.options.SkipKinds[builtin.Rule.Kind] {
		return transducer.Result{Graph: task.Source}, nil
	}
	choice := r.decisions.Choice
	if choice == nil {
		choice = NoChoice
	}
	return r.transducer.Propose(builtin.Rule, builtin.Propose(task.Source, choice), task)
}
