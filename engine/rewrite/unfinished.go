package rewrite

import (
	"fmt"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
	"example.org/llano/engine/transducer"
)

// unfinishedGroups describes each group that used up its repeats in the last attempt, though one more pass would change the sentence.
func (r *Runner) unfinishedGroups() []string {
	var messages []string
	for i := range r.path {
		last := &r.path[i]
		if !last.changed || last.Pass == 0 {
			continue
		}
		start, end := r.chain.groupAt(last.Index)
		first := &r.chain.Stages[start]
		if last.Index+1 < end || last.Pass+1 < first.Repeat {
			continue
		}
		if changer := r.nextChanger(last.After, start, end); changer != "" {
			const message = "the group that starts with %s stopped at repeat = %d, and %s would still change the sentence"
			messages = append(messages, fmt.Sprintf(message, first.Name, first.Repeat, changer))
		}
	}
	return messages
}

// nextChanger tries one more pass of a group, and names what would change the graph, if anything. The log stays as it is.
func (r *Runner) nextChanger(g *graph.Graph, start, end int) string {
	log := &r.transducer.Log
	entries := log.Entries
	log.Restore(entries)
	defer log.Restore(entries)

	changer := ""
	g = r.transducer.WithoutScratch(g)
	for index := start; index < end; index++ {
		stage := &r.chain.Stages[index]
		if r.options.SkipStages[stage.Name] {
			continue
		}
		firingsBefore := len(log.Firings)
		result, err := r.runStage(stage, transducer.Task{Stage: stage.Name, Source: g})
		if err != nil || log.MustRedo() {
			return "" // what the pass would do fails, or is taken back
		}
		g = result.Graph
		if result.Changed && changer == "" {
			changer = describeChanger(stage, log.Firings[firingsBefore:])
		}
	}
	return changer
}

// describeChanger names a rule that a stage applied or, if no firings were recorded, the stage.
func describeChanger(stage *Stage, firings []*record.Firing) string {
	for _, firing := range firings {
		if firing.Status == record.Applied {
			return record.Cite(firing.Rule)
		}
	}
	return "the stage " + stage.Name
}
