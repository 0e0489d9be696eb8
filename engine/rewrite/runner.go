package rewrite

import (
	"fmt"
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
	// SuggestKinds doubts every change of some kinds, and Suggest works each doubted change through, in a trial.
	SuggestKinds map[string]bool
	Suggest      bool
	// Record keeps the firings and changes even if no rule has a kind, and Trace also keeps the graph after each stage.
	Record, Trace bool
	// FromParse starts each attempt from the parse, for a caller that counts the runs of a stage.
	FromParse bool
	// Forbid returns why an edit must not be made, or "". The change that makes it is taken back.
	Forbid func(input *graph.Graph, e record.Edit) string
	// Cover is told the place of each of a rule's Alternatives that a match takes, or that makes a `not` fail.
	Cover func(diag.Pos)
	// Timer is told how long each search took.
	Timer func(*resolve.Rule, time.Duration)
}

// Decisions are what the editor has said about the changes of one sentence.
type Decisions = record.Decisions

// AcceptAll makes every change that is doubted.
var AcceptAll = Decisions{Trusted: func(record.Identity) bool { return true }}

// Runner takes sentences through a chain, one at a time.
type Runner struct {
	chain      *Chain
	options    Options
	transducer *transducer.Transducer

	// The rest is about the current sentence.
	input   *graph.Graph
	outcome *Outcome
	stage   *Stage
	// path has the steps of the current attempt.
	path []visit
}

// NewRunner makes a runner, which is for one goroutine.
func (c *Chain) NewRunner(options Options) *Runner {
	t := transducer.New(transducer.Options{
		Record:       options.Record || options.Trace || c.opensChanges(),
		SkipKinds:    options.SkipKinds,
		SuggestKinds: options.SuggestKinds,
		Scratch:      c.Scratch,
		Lasting:      c.Lasting,
		Forbid:       options.Forbid,
		Cover:        options.Cover,
		Timer:        options.Timer,
	})
	return &Runner{chain: c, options: options, transducer: t}
}

// Options returns those that the runner was made with.
func (r *Runner) Options() Options { return r.options }

// Run takes a sentence through the stages. It never changes the input.
func (r *Runner) Run(input *graph.Graph, decisions Decisions) *Outcome {
	return r.run(input, decisions, nil, r.options.Suggest)
}

// Probe is Run with no trials.
func (r *Runner) Probe(input *graph.Graph, decisions Decisions) *Outcome {
	return r.run(input, decisions, nil, false)
}

// Resume is Run for a sentence that has been traced through a chain with the same stages before
// the one at index from. It does their work again only if a change is, or was, taken back.
func (r *Runner) Resume(old *Outcome, input *graph.Graph, from int) *Outcome {
	if old.Err != nil || len(old.Vetoes) > 0 || len(old.Doubts) > 0 || len(old.Warnings()) > 0 {
		return r.Run(input, Decisions{})
	}
	if from < len(r.chain.Stages) {
		from, _ = r.chain.groupAt(from)
	}
	kept := 0
	for kept < len(old.Steps) && old.Steps[kept].Index < from {
		kept++
	}
	return r.run(input, Decisions{}, old.Steps[:kept], r.options.Suggest)
}

// Recycle lets the runner use the memory of the last outcome's graphs again.
func (r *Runner) Recycle() { r.transducer.Pool.Recycle(nil) }

// RecycleDrafts is Recycle for all but the last outcome's final graph.
func (r *Runner) RecycleDrafts() { r.transducer.Pool.Recycle(r.outcome.Graph) }

// run takes over some steps that are done, and goes on from there.
func (r *Runner) run(input *graph.Graph, decisions Decisions, done []Step, withTrials bool) *Outcome {
	r.input = input
	r.path = r.path[:0]
	unasked := decisions
	unasked.Accepted = nil
	r.transducer.StartSentence(unasked)
	outcome := r.complete(r.replay(done))
	if outcome.Err == nil && len(outcome.Doubts) > 0 && (withTrials || decisions.Accepted != nil) {
		outcome = r.followDoubts(outcome, decisions, withTrials)
	}
	r.outcome = outcome
	return outcome
}

// complete makes attempts from a position, until one takes nothing back.
func (r *Runner) complete(from position) (outcome *Outcome) {
	outcome = &Outcome{Graph: r.input}
	defer r.finish(outcome)
	if r.input.Fault != nil {
		outcome.Err = r.input.Fault
		return outcome
	}
	log := &r.transducer.Log
	for {
		g, err := r.attempt(from)
		if err != nil || log.MustRedo() && log.Bar(record.Earlier) != "" {
			outcome.Err = err
			return outcome
		}
		if !log.MustRedo() {
			outcome.Graph = g
			outcome.Unfinished = r.unfinishedGroups()
			return outcome
		}
		outcome.Abandoned = append(outcome.Abandoned, r.steps()...)
		from = r.rewind()
	}
}

// finish completes the outcome from the log. It is deferred, since one sentence must not cost a whole
// document, even through a fault of the engine or of a host's function.
func (r *Runner) finish(outcome *Outcome) {
	log := &r.transducer.Log
	outcome.Steps = r.steps()
	outcome.Spent = r.transducer.Spent()
	outcome.Vetoes = log.Vetoes
	outcome.Doubts = log.Doubts
	outcome.Ties = log.Ties
	// The firings of a sentence that used up its budget hold all that it made, and only a trace wants them.
	if r.options.Trace || !outcome.Spent.Exhausted() {
		outcome.Firings = log.Firings
	}
	if cause := recover(); cause != nil {
		outcome.Graph = r.input
		outcome.Err = fmt.Errorf("llano itself failed in the stage %s (%v); please report this sentence", r.stage.Name, cause)
		r.transducer = r.chain.NewRunner(r.options).transducer
	}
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
	choice := r.transducer.Log.Decisions.Choice
	if choice == nil {
		choice = NoChoice
	}
	return r.transducer.Propose(builtin.Rule, builtin.Propose(task.Source, choice), task)
}
