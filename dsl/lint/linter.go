package lint

import (
	"reflect"
	"slices"

	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/folder"
	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// Linter lints a folder after each save, and analyses only the files that its loader has parsed anew.
// Its zero value is ready, and it is for one goroutine at a time.
type Linter struct {
	// The analysis of a stage holds for the declarations with which it was made. Its key is the stage's own file.
	declarations folder.Declarations
	stages       map[*syntax.File]*stageAnalysis
	files        map[*syntax.File]*fileAnalysis
}

// Lint adds its findings to the faults of reading and resolving a folder. It reads no file.
func (l *Linter) Lint(f *folder.Folder, faults diag.List) *Grammar {
	previous := *l
	if !reflect.DeepEqual(previous.declarations, f.Config.Declarations) {
		previous.stages = nil
	}
	*l = Linter{
		declarations: f.Config.Declarations,
		stages:       map[*syntax.File]*stageAnalysis{},
		files:        map[*syntax.File]*fileAnalysis{},
	}

	g := newGrammar(f.Dictionaries)
	g.Folder = f
	g.Found = slices.Clone(faults)
	for _, path := range f.Config.Dictionaries {
		g.noteDictionary(path)
	}
	own := g.Vocabulary.declare(f.Config.Declarations)
	isLasting := func(name string) bool { return slices.Contains(f.Config.Lasting, name) }
	flow := newFlow(own, slices.DeleteFunc(slices.Clone(f.Config.Scratch), isLasting))
	for stages := f.Stages; len(stages) > 0; {
		group := stages[:max(1, stages[0].Group)]
		var uses [][]use
		for _, stage := range group {
			if !stage.IsBuiltin() {
				analysis := l.stage(previous, stage.Files)
				g.addStage(analysis, true, func(file *syntax.File) *fileAnalysis { return l.file(previous, file) })
				uses = append(uses, analysis.uses)
			}
		}
		flow.step(uses, group[0].Repeat > 1)
		stages = stages[len(group):]
	}
	if !slices.ContainsFunc(faults, g.mayHideRules) {
		flow.report(&g.Found)
	}
	// Nobody can mend a built-in file, whose rules may wait in vain for one that the folder has switched off.
	g.Found = slices.DeleteFunc(g.Found, func(d diag.Diagnostic) bool { return d.Warning && folder.IsBuiltinPath(d.Pos.File) })
	g.Found = g.Found.Sorted()
	return g
}

func (l *Linter) stage(previous Linter, files []*syntax.File) *stageAnalysis {
	analysis := previous.stages[files[0]]
	if analysis == nil || !slices.Equal(analysis.files, files) {
		analysis = analyseStage(files)
	}
	l.stages[files[0]] = analysis
	return analysis
}

func (l *Linter) file(previous Linter, file *syntax.File) *fileAnalysis {
	analysis := previous.files[file]
	if analysis == nil {
		analysis = analyseFile(file)
	}
	l.files[file] = analysis
	return analysis
}

// mayHideRules tells an error that kept rules from being read, which may be those that set an attribute.
func (g *Grammar) mayHideRules(d diag.Diagnostic) bool {
	if d.Warning || dict.IsFile(d.Pos.File) {
		return false
	}
	insideRule := func(r *syntax.Rule) bool { return r.Pos.Compare(d.Pos) <= 0 && d.Pos.Compare(r.Body.End) <= 0 }
	return !slices.ContainsFunc(g.File(d.Pos.File).Rules, insideRule)
}
