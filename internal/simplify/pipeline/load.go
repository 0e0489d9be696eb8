// Package pipeline compiles a grammar folder, and keeps what the next save leaves as it was.
package pipeline

import (
	"maps"
	"reflect"
	"slices"
	"sync"

	"example.org/llano/dsl/folder"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/function"
	"example.org/llano/engine/matcher"
	"example.org/llano/engine/rewrite"
	"example.org/llano/engine/transducer"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/simplify/lexsis"
)

// Pipeline is a compiled grammar folder. It is safe for concurrent use.
type Pipeline struct {
	*folder.Folder
	Builtin bool
	Env     matcher.Env
	// Chain has the lexsis stage with its default options.
	Chain rewrite.Chain
	// Synonyms opens the lexsis stage for other methods. It is nil if there is no such stage.
	Synonyms *lexsis.Stages

	facts func() (*Pipeline, error)
}

// Load loads a built-in grammar by its language, or a folder.
func Load(grammar string) (*Pipeline, error) {
	p, faults := new(Loader).Load(grammar)
	if err := faults.Err(); err != nil {
		return nil, err
	}
	return p, nil
}

// Loader loads folders, and works again only on the files that have changed since its last load.
// Its zero value is ready, and it is for one goroutine.
type Loader struct {
	// Read reads a file that is not built in. It defaults to textfile.Read.
	Read func(path string) (string, error)
	// Functions are those that a program adds to the rule language. They must not change between loads.
	Functions map[string]function.Function

	folders folder.Loader
	// last is the result of the last load, and compiled holds its grammars with their faults.
	last     *Pipeline
	compiled map[*transducer.Grammar]diag.List
}

// IsBuiltin reports whether a grammar's name stands for a built-in one. A grammar folder named es or en comes first.
func IsBuiltin(grammar string) bool { return folder.IsBuiltinPath(folder.Locate("", grammar)) }

// Read returns the text of one of the pipeline's files.
func (p *Pipeline) Read(path string) (string, error) { return folder.ReadFile(path) }

// Load returns as much of a pipeline as it can make, with all its faults. One that has errors must not be run.
func (l *Loader) Load(grammar string) (*Pipeline, diag.List) {
	l.folders.Read = l.Read
	p, faults := l.compile(l.folders.Load(folder.Locate("", grammar)))
	p.Builtin = folder.IsBuiltinPath(p.Dir)
	if faults.Err() == nil {
		faults = append(faults, p.CheckKinds()...)
	}
	return p, faults.Sorted()
}

// LoadFiles is Load for rule files and dictionaries with no folder. Each rule file is a stage.
func (l *Loader) LoadFiles(language string, rules, dictionaries []string) (*Pipeline, diag.List) {
	l.folders.Read = l.Read
	return l.compile(l.folders.LoadFiles(language, rules, dictionaries))
}

// compile makes a pipeline of a folder, and adds the faults of its stages to those of reading it.
func (l *Loader) compile(f *folder.Folder, faults diag.List) (*Pipeline, diag.List) {
	p := &Pipeline{Folder: f}
	p.facts = sync.OnceValues(p.loadFacts)
	p.Env = rewrite.EnvOf(f)
	maps.Copy(p.Env.Functions, l.Functions)
	p.Chain.Scratch = setOf(f.Config.Scratch)
	p.Chain.Lasting = setOf(f.Config.Lasting)

	p.Chain.Stages = make([]rewrite.Stage, len(f.Stages))
	stageFaults := make([]diag.List, len(f.Stages))
	var compiling sync.WaitGroup
	for i, source := range f.Stages {
		stage := &p.Chain.Stages[i]
		*stage = rewrite.Stage{Name: source.Name, Group: source.Group, Repeat: source.Repeat}
		if source.IsBuiltin() {
			stage.Builtin, stageFaults[i] = p.defaultLexsis(l.last)
		} else {
			compiling.Go(func() { stage.Grammar, stageFaults[i] = l.compileStage(p, source.Files) })
		}
	}
	compiling.Wait()

	compiled := map[*transducer.Grammar]diag.List{}
	for i, stage := range p.Chain.Stages {
		if stage.Grammar != nil {
			compiled[stage.Grammar] = stageFaults[i]
		}
		faults = append(faults, stageFaults[i]...)
	}
	l.last = p
	l.compiled = compiled
	return p, faults.Sorted()
}

// compileStage compiles a stage's files, unless a grammar of the last load still serves.
func (l *Loader) compileStage(p *Pipeline, files []*syntax.File) (*transducer.Grammar, diag.List) {
	if l.last == nil || !reflect.DeepEqual(l.last.Config, p.Config) {
		return rewrite.Compile(files, p.Env)
	}
	for g, faults := range l.compiled {
		if !slices.Equal(g.Files, files) {
			continue
		}
		if p.DiffersOnlyInRules(l.last.Folder) || len(faults) == 0 && g.SameWith(p.Dictionaries) {
			return g, faults
		}
	}
	return rewrite.Compile(files, p.Env)
}

func setOf(lists ...[]string) map[string]bool {
	set := map[string]bool{}
	for _, name := range slices.Concat(lists...) {
		set[name] = true
	}
	return set
}
