package rewrite

import (
	"slices"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/matcher"
	"example.org/llano/engine/transducer"
)

// position is a sentence on its way into a stage.
type position struct {
	graph *graph.Graph
	// index is the stage's, and pass counts the repeats of its group from 0.
	index, pass int
	// changed says that this pass has changed something, so that the group may repeat.
	changed bool
	// matches are the stage's, if they are known from an earlier attempt.
	matches []matcher.Match
}

// visit is a step with all that it takes to run it again.
type visit struct {
	Step
	from  position
	state transducer.State
	// replayed says that the step is from an older run, so that to run it again is to start from the parse.
	replayed bool
	// changed says that the step's pass has changed something so far.
	changed bool
}

// replay takes over the steps of an older run, which end with a whole group. It returns the position after them.
func (r *Runner) replay(done []Step) position {
	start := visit{from: position{graph: r.input}, replayed: true}
	next := start.from
	for _, step := range done {
		start.Step = step
		r.path = append(r.path, start)
		for _, firing := range step.Firings {
			r.transducer.Log.Replay(firing)
		}
		next.graph = step.After
		_, next.index = r.chain.groupAt(step.Index)
	}
	return next
}

// attempt runs the stages from a position, until the end or until a change is taken back.
func (r *Runner) attempt(at position) (*graph.Graph, error) {
	log := &r.transducer.Log
	for at.index < len(r.chain.Stages) {
		stage := &r.chain.Stages[at.index]
		if r.options.SkipStages[stage.Name] {
			at = r.after(at, transducer.Result{Graph: at.graph})
			continue
		}
		state := r.transducer.State()
		result, err := r.runStage(stage, transducer.Task{Stage: stage.Name, Source: at.graph, SkipRule: stage.SkipRule, Matches: at.matches})
		if err != nil {
			return nil, err
		}
		at.matches = result.Matches
		firings := slices.Clip(log.Firings[len(state.Firings):])
		step := Step{Stage: stage.Name, Index: at.index, Pass: at.pass, Before: at.graph, After: result.Graph, Firings: firings}
		r.path = append(r.path, visit{Step: step, from: at, state: state, changed: at.changed || result.Changed})
		if log.MustRedo() {
			return nil, nil
		}
		at = r.after(at, result)
	}
	return at.graph, nil
}

// after returns the position that follows a stage's result. A group runs again while it changes something and may repeat.
func (r *Runner) after(at position, result transducer.Result) position {
	start, end := r.chain.groupAt(at.index)
	changed := at.changed || result.Changed
	switch {
	case at.index+1 < end:
		return position{graph: result.Graph, index: at.index + 1, pass: at.pass, changed: changed}
	case changed && at.pass+1 < r.chain.Stages[start].Repeat:
		return position{graph: r.transducer.WithoutScratch(result.Graph), index: start, pass: at.pass + 1}
	}
	return position{graph: result.Graph, index: end}
}

// rewind goes back to the first step that the latest vetoes and doubts touch. A run from the parse would repeat those before it.
func (r *Runner) rewind() position {
	firing := r.transducer.Log.FirstUnsettled()
	first := len(r.path) - 1
	for first > 0 && (r.options.FromParse || r.path[first].replayed || len(r.path[first].state.Firings) > firing) {
		first--
	}
	back := r.path[first]
	r.path = r.path[:first]
	r.transducer.Rewind(back.state)
	return back.from
}

// steps returns those of the current attempt, if they are to be kept.
func (r *Runner) steps() []Step {
	if !r.options.Trace {
		return nil
	}
	steps := make([]Step, len(r.path))
	for i := range r.path {
		steps[i] = r.path[i].Step
	}
	return steps
}
