package golden

import (
	"regexp"
	"slices"

	"example.org/llano/dsl/folder"
	"example.org/llano/internal/simplify/pipeline"
)

// ParentPrefix starts the name of each golden that a grammar inherits.
const ParentPrefix = "parent:"

// parent holds the goldens of the grammars that a pipeline extends. They are not the pipeline's to
// pass, since it is meant to differ. A run says which of them it changes.
type parent struct {
	loader *pipeline.Loader
	// before pairs the files with the parent's rules, and after with those of the grammar that extends it.
	before, after *Suite
	// outputs holds what the parent makes of each case's sentence.
	outputs map[*Case]caseRun
}

// loadParent takes over the work of an earlier parent, which may be nil, if the parent's files are the same.
func loadParent(p *pipeline.Pipeline, earlier *parent) (*parent, error) {
	if earlier == nil {
		earlier = &parent{loader: new(pipeline.Loader)}
	}
	grammar, faults := earlier.loader.Load(p.Parent())
	if err := faults.Err(); err != nil {
		return nil, err
	}
	next := &parent{loader: earlier.loader, before: newSuite(grammar), after: newSuite(p), outputs: map[*Case]caseRun{}}
	known := earlier.before.files()
	for _, dir := range p.Ancestors {
		ancestor := grammar.Folder
		if dir != p.Parent() {
			ancestor, _ = new(folder.Loader).Load(dir) // loading its heirs has shown its faults
		}
		if err := next.before.readFiles(ancestor, known); err != nil {
			return nil, err
		}
	}
	if earlier.before != nil && isSameGrammar(earlier.before.pipeline.Folder, grammar.Folder) {
		next.takeOver(earlier.outputs)
	}
	return next, nil
}

func isSameGrammar(a, b *folder.Folder) bool {
	return a.DiffersOnlyInRules(b) && slices.EqualFunc(a.Stages, b.Stages, func(x, y folder.Stage) bool { return slices.Equal(x.Files, y.Files) })
}

// takeOver keeps the outputs of the cases that are still there.
func (p *parent) takeOver(outputs map[*Case]caseRun) {
	for _, u := range p.before.Units {
		for _, c := range u.File.Cases {
			if output, ok := outputs[c]; ok {
				p.outputs[c] = output
			}
		}
	}
}

// run reports the selected goldens that the grammar changes, with each sentence once.
func (p *parent) run(selected *regexp.Regexp, report *Report) {
	defer clear(p.after.revisions)
	p.after.Units = nil
	reported := map[string]bool{}
	for _, old := range p.before.Units {
		name := ParentPrefix + old.Name
		if selected != nil && !selected.MatchString(name) || old.misplaced != "" || old.File.faults != nil {
			continue
		}
		now := p.after.add(old.Name, old.File)
		for _, c := range old.File.Cases {
			result := p.compare(old, now, c)
			result.Golden = name
			if result.Status == Passed {
				report.Inherited++
			} else if !reported[c.Sentence] {
				reported[c.Sentence] = true
				report.add(result)
			}
		}
	}
}

// compare runs a case in both grammars: its sentence through all the stages, and then its rule alone.
func (p *parent) compare(old, now *Unit, c *Case) Result {
	before, known := p.outputs[c]
	if !known {
		before = p.before.tryWhole(c)
		before.firings = nil // they would keep the parent's graphs in memory
		p.outputs[c] = before
	}
	result := Result{Status: Changed, File: c.Pos.File, Line: c.Pos.Line, Kind: c.Kind, Sentence: c.Sentence, Given: c.given()}
	if before.problem() == "" {
		after := p.after.traceWhole(c)
		if problem := after.problem(); problem != "" {
			result.Status = Broken
			result.Notes = []string{problem}
			return result
		}
		if was, is := p.before.resultOf(old, before), p.after.resultOf(now, after); was != is {
			result.WantFinal = was
			result.Final = is
			return result
		}
	}
	if now.Rule == nil || !c.isFrozen() || p.after.passesRule(now, c) || c.statusOf(p.before.try(old, c)) != Passed {
		return Result{Status: Passed}
	}
	result, _ = p.after.checkRule(now, c, false)
	if result.Status != Broken {
		result.Status = Changed
	}
	return result
}
