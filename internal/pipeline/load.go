// Package pipeline compiles a grammar folder, and keeps what the next save leaves as it was.
package pipeline

import (
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"

	"example.org/llano/dictionaries"
	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/rewrite"
	"example.org/llano/grammars"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/simplify/lexsis"
)

// maxRepeat limits a group's repeat count.
const maxRepeat = 100

// Pipeline is a loaded grammar folder. It is safe for concurrent use.
type Pipeline struct {
	// Dir is the folder. A built-in one is named as in llano's source, such as grammars/es.
	Dir     string
	Builtin bool
	Config  Config
	Env     rewrite.Env
	// Chain has the lexsis stage with its default options.
	Chain rewrite.Chain
	// Files lists every file that loading read or looked for, in that order.
	Files []string
	// Synonyms opens the lexsis stage for other methods. It is nil if there is no such stage.
	Synonyms *lexsis.Stages

	// setting is the text of the files that all stages depend on.
	setting []string
	// skippable returns the names of the stages and kinds, once all are loaded.
	skippable func() map[string]bool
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
	// Read reads a file of a folder that is not built in. It defaults to textfile.Read.
	Read func(path string) (string, error)

	rules        map[string]parsed[*syntax.File]
	dictionaries map[string]parsed[dict.Set]
	last         *Pipeline
	compiled     map[*rewrite.Grammar]diag.List
}

type parsed[T any] struct {
	text   string
	result T
	faults diag.List
}

// loading is one load.
type loading struct {
	*Pipeline
	previous, next Loader
	faults         diag.List
	skipped        map[string]diag.Pos
}

// IsBuiltin reports whether a grammar's name is that of a built-in one.
func IsBuiltin(grammar string) bool {
	_, err := fs.Stat(grammars.Files, grammar+"/"+ConfigName)
	return err == nil
}

// ReadBuiltin reads a file of a built-in pipeline, by the path that the pipeline gives it.
func ReadBuiltin(path string) (string, error) {
	top, rest, _ := strings.Cut(filepath.ToSlash(path), "/")
	files := grammars.Files
	if top == "dictionaries" {
		files = dictionaries.Files
	}
	data, err := files.ReadFile(rest)
	return string(data), err
}

// Load returns as much of a pipeline as it can make, with all its faults. One that has errors must not be run.
func (l *Loader) Load(grammar string) (*Pipeline, diag.List) {
	p := &Pipeline{Dir: grammar, Builtin: IsBuiltin(grammar)}
	if p.Builtin {
		p.Dir = filepath.Join("grammars", grammar)
	} else if filepath.Base(grammar) == ConfigName {
		p.Dir = filepath.Dir(grammar)
	}
	s := l.start(p)
	s.folder()
	return l.finish(s)
}

// LoadFiles is Load for rule files and dictionaries with no folder. Each rule file is a stage.
func (l *Loader) LoadFiles(language string, rules, dictionaries []string) (*Pipeline, diag.List) {
	s := l.start(new(Pipeline))
	s.Config.Language, s.Config.Dictionaries = language, dictionaries
	for _, path := range dictionaries {
		s.dictionary(path, diag.Pos{File: path})
	}
	s.prepareEnv()
	for _, path := range rules {
		s.grammar(path, diag.Pos{File: path})
	}
	return l.finish(s)
}

func (l *Loader) start(p *Pipeline) *loading {
	p.Env.Dictionaries, p.skippable = dict.Set{}, sync.OnceValue(p.stagesAndKinds)
	p.Config.Declarations = Declarations{
		Attributes: map[string][]string{}, Features: map[string][]string{}, Profiles: map[string]Profile{}, Kinds: map[string]map[string]Kind{},
	}
	next := Loader{Read: l.Read, last: p, rules: map[string]parsed[*syntax.File]{}, dictionaries: map[string]parsed[dict.Set]{}, compiled: map[*rewrite.Grammar]diag.List{}}
	return &loading{Pipeline: p, previous: *l, next: next, skipped: map[string]diag.Pos{}}
}

func (l *Loader) finish(s *loading) (*Pipeline, diag.List) {
	*l = s.next
	return s.Pipeline, s.faults.Sorted()
}

// Read returns the text of one of the pipeline's files.
func (p *Pipeline) Read(path string) (string, error) {
	if p.Builtin {
		return ReadBuiltin(path)
	}
	return textfile.Read(path)
}

func (l *loading) readFile(path string) (string, error) {
	if !slices.Contains(l.Files, path) {
		l.Files = append(l.Files, path)
	}
	if l.previous.Read != nil && !l.Builtin {
		return l.previous.Read(path)
	}
	return l.Read(path)
}

// read reads a file that all stages depend on. Another file names it at from.
func (l *loading) read(path string, from diag.Pos) (string, bool) {
	text, err := l.readFile(path)
	l.setting = append(l.setting, path, text)
	l.cannotRead(path, from, err)
	return text, err == nil
}

func (l *loading) cannotRead(path string, from diag.Pos, err error) {
	var failed *fs.PathError
	switch {
	case !errors.As(err, &failed):
		l.faults.Add(from, err)
	case filepath.Base(path) == ConfigName && filepath.Ext(l.Dir) == ".rl":
		l.faults.Errorf(diag.Pos{File: l.Dir}, "this is a rule file, and a grammar folder is needed here; llano apply -g and llano explain -g take rule files")
	case filepath.Base(path) == ConfigName && from.Line == 0:
		l.faults.Errorf(diag.Pos{File: l.Dir}, "this is not a grammar folder, since it has no %s (%v); make one with llano init", ConfigName, failed.Err)
	case from == diag.Pos{File: path}:
		l.faults.Errorf(from, "cannot read it: %v", failed.Err)
	default:
		l.faults.Errorf(from, "cannot read %s: %v", path, failed.Err)
	}
}

func (l *loading) folder() {
	path := filepath.Join(l.Dir, ConfigName)
	var config Config
	text, ok := l.decode(path, diag.Pos{File: path}, &config)
	if !ok {
		return
	}
	own := config.Declarations
	config.Declarations = l.Config.Declarations
	for _, file := range []*string{&config.Model, &config.Morphology, &config.Thesaurus, &config.Vectors, &config.Goldens} {
		*file = beside(path, *file)
	}
	if l.Config = config; config.Language == "" {
		l.faults.Errorf(diag.Pos{File: path}, `the language is not named; add a line such as language = "es"`)
	}
	if len(config.Stages) == 0 {
		l.faults.Errorf(diag.Pos{File: path}, `there are no stages; add a line such as stages = ["split.rl"]`)
	}
	l.declare(path, text, own)
	l.prepareEnv()
	for _, stage := range config.Stages {
		l.stage(path, text, stage, false)
	}
	if l.faults.Err() == nil {
		l.checkProfiles()
	}
}

func (l *loading) prepareEnv() {
	l.Env.Links, l.Env.Functions = setOf(l.Config.Links, HostLinks), l.functions()
	l.Chain.Scratch = setOf(l.Config.Scratch)
}

func setOf(lists ...[]string) map[string]bool {
	set := map[string]bool{}
	for _, name := range slices.Concat(lists...) {
		set[name] = true
	}
	return set
}

func (l *loading) stage(path, text string, entry any, grouped bool) {
	name, isName := entry.(string)
	group, _ := entry.(map[string]any)
	repeat, _ := group["repeat"].(int64)
	members, _ := group["stages"].([]any)
	switch at := locate(path, text, `"`+name+`"`); {
	case isName && slices.ContainsFunc(l.Chain.Stages, func(s rewrite.Stage) bool { return s.Name == stageName(name) }):
		l.faults.Errorf(at, "there is already a stage named %s; to run stages again, put them in a group with repeat", stageName(name))
	case name == lexsis.Name:
		l.Chain.Stages = append(l.Chain.Stages, rewrite.Stage{Name: name, Builtin: l.defaultLexsis()})
	case isName && filepath.Ext(name) != ".rl":
		l.faults.Errorf(at, "the stage %q is neither a rule file (.rl) nor the built-in %s", name, lexsis.Name)
	case isName:
		l.grammar(beside(path, name), at)
	case grouped || len(group) != 2 || repeat < 1 || repeat > maxRepeat || len(members) == 0:
		l.faults.Errorf(locate(path, text, "stages"), `a group is written { repeat = 3, stages = ["a.rl", "b.rl"] }, with a count up to %d and no group inside it`, maxRepeat)
	default:
		start := len(l.Chain.Stages)
		for _, member := range members {
			l.stage(path, text, member, true)
		}
		if stages := l.Chain.Stages[start:]; len(stages) > 0 {
			stages[0].Group, stages[0].Repeat = len(stages), int(repeat)
		}
	}
}

func stageName(path string) string { return strings.TrimSuffix(filepath.Base(path), ".rl") }

func (l *loading) dictionary(path string, from diag.Pos) {
	if text, ok := l.read(path, from); ok {
		p := parseAgain(l.previous.dictionaries, l.next.dictionaries, path, text, dict.Parse)
		l.faults = append(l.faults, p.faults...)
		l.Env.Dictionaries.Merge(p.result)
	}
}

// parseAgain parses a file unless its text is as it was in this load or the last.
func parseAgain[T any](previous, next map[string]parsed[T], path, text string, parse func(path, text string) (T, diag.List)) parsed[T] {
	p, ok := next[path]
	if !ok {
		p, ok = previous[path]
	}
	if !ok || p.text != text {
		p.text = text
		p.result, p.faults = parse(path, text)
	}
	next[path] = p
	return p
}

func (l *loading) grammar(path string, from diag.Pos) {
	if _, err := l.readFile(path); err != nil {
		l.cannotRead(path, from, err)
		return
	}
	files, faults := syntax.LoadWith(path, func(path string) (*syntax.File, diag.List, error) {
		text, err := l.readFile(path)
		if err != nil {
			return nil, nil, err
		}
		p := parseAgain(l.previous.rules, l.next.rules, path, text, syntax.Parse)
		return p.result, p.faults, nil
	})
	if l.faults = append(l.faults, faults...); len(files) == 0 {
		return
	}
	g, faults := l.compile(files)
	l.next.compiled[g], l.faults = faults, append(l.faults, faults...)
	l.Chain.Stages = append(l.Chain.Stages, rewrite.Stage{Name: stageName(path), Grammar: g})
}

func (l *loading) compile(files []*syntax.File) (*rewrite.Grammar, diag.List) {
	if last := l.previous.last; last != nil && reflect.DeepEqual(last.Config, l.Config) {
		for g, faults := range l.previous.compiled {
			if slices.Equal(g.Files, files) && (slices.Equal(last.setting, l.setting) || len(faults) == 0 && g.Suits(l.Env.Dictionaries)) {
				return g, faults
			}
		}
	}
	return rewrite.Compile(files, l.Env)
}

func (l *loading) checkProfiles() {
	known := l.skippable()
	for name, pos := range l.skipped {
		if !known[name] {
			l.faults.Warnf(pos, "no stage or kind of change is named %s%s", name, diag.Suggest(name, maps.Keys(known)))
		}
	}
}
