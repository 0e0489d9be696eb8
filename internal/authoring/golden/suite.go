package golden

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.org/llano/dsl/folder"
	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/incremental"
	"example.org/llano/engine/rewrite"
	"example.org/llano/engine/transducer"
	"example.org/llano/goldens"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
)

// PipelineFolder holds the goldens of the whole pipeline. Every other folder is named after a stage.
const PipelineFolder = "pipeline"

// Suite is the goldens of one pipeline. It is for one goroutine.
type Suite struct {
	// Units are in the order of the stages, and then of their names.
	Units []*Unit

	pipeline    *pipeline.Pipeline
	runner      *incremental.Runner
	simplifiers map[string]*simplify.Simplifier
	cover       func(diag.Pos)
	// parent is nil unless the grammar extends another.
	parent *parent
	// tracers and revisions serve the cases that have a cached pass.
	tracers   map[*simplify.Simplifier]*incremental.Runner
	revisions map[revisionKey]*incremental.Revision
}

// Unit is a golden file with what it tests, or a rule that has no file.
type Unit struct {
	// Name is the path in the goldens' folder without the extension, such as "apply/split_relative".
	Name string
	// File has no cases if it does not exist.
	File *File
	// Rule is nil for the whole pipeline.
	Rule *resolve.Rule

	stage int
	// misplaced says why the file belongs to nothing.
	misplaced string
}

// Files returns the files in a grammar's folder of goldens, which may be built in.
func Files(f *folder.Folder) fs.FS {
	if folder.IsBuiltinPath(f.Dir) {
		_, dir, _ := strings.Cut(filepath.ToSlash(f.GoldensDir()), "goldens/")
		files, _ := fs.Sub(goldens.Files, dir) // it fails only on a malformed name
		return files
	}
	return os.DirFS(f.GoldensDir())
}

func newSuite(p *pipeline.Pipeline) *Suite {
	return &Suite{
		pipeline:    p,
		runner:      incremental.NewRunner(p.Chain.NewRunner(rewrite.Options{Record: true})),
		simplifiers: map[string]*simplify.Simplifier{},
		tracers:     map[*simplify.Simplifier]*incremental.Runner{},
		revisions:   map[revisionKey]*incremental.Revision{},
	}
}

// Load reads the goldens of a pipeline that has no errors. It takes over the files of an earlier
// suite, which may be nil, if they have not changed. That suite's pipeline must have the same models.
func Load(p *pipeline.Pipeline, earlier *Suite) (*Suite, error) {
	s := newSuite(p)
	err := s.readFiles(p.Folder, earlier.files())
	s.addUntested()
	slices.SortFunc(s.Units, func(a, b *Unit) int { return cmp.Or(a.stage-b.stage, cmp.Compare(a.Name, b.Name)) })
	if err != nil || p.Parent() == "" {
		return s, err
	}
	if earlier != nil {
		s.parent = earlier.parent
	}
	s.parent, err = loadParent(p, s.parent)
	return s, err
}

// files returns those of a suite, which may be nil, by their paths.
func (s *Suite) files() map[string]*File {
	files := map[string]*File{}
	if s != nil {
		for _, u := range s.Units {
			files[u.File.Path] = u.File
		}
	}
	return files
}

// readFiles adds a grammar's golden files, and takes over the known ones that have not changed.
func (s *Suite) readFiles(grammar *folder.Folder, known map[string]*File) error {
	files := Files(grammar)
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := name != "." && strings.HasPrefix(path.Base(name), ".")
		full := filepath.Join(grammar.GoldensDir(), name)
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return diag.Errorf(diag.Pos{File: full}, "cannot read this folder of goldens: %v", errors.Unwrap(err))
		case entry.IsDir() && (hidden || s.isOfFacts(name)):
			return fs.SkipDir
		case !hidden && !entry.IsDir() && path.Ext(name) == Extension:
			s.add(strings.TrimSuffix(name, Extension), readFile(files, name, full, known))
		}
		return nil
	})
}

// isOfFacts reports whether a folder holds the goldens of the rules of facts, which are a grammar of their own.
func (s *Suite) isOfFacts(dir string) bool {
	isStage := slices.ContainsFunc(s.pipeline.Chain.Stages, func(stage rewrite.Stage) bool { return stage.Name == dir })
	return dir == pipeline.FactsFolder && !isStage
}

func readFile(files fs.FS, name, path string, known map[string]*File) *File {
	data, err := fs.ReadFile(files, name)
	if old := known[path]; err == nil && old != nil && old.source == string(data) && old.faults == nil {
		return old
	}
	text := ""
	if err == nil {
		text, err = textfile.Decode(path, data)
	}
	file, _ := Parse(path, text)
	file.faults.Add(diag.Pos{File: path}, err)
	return file
}

// add finds what a file tests. The file of a rule that is switched off is left out.
func (s *Suite) add(name string, file *File) *Unit {
	stages := s.pipeline.Chain.Stages
	u := &Unit{Name: norm.NFC.String(name), File: file}
	dir, base := path.Split(u.Name)
	dir = strings.TrimSuffix(dir, "/")
	u.stage = slices.IndexFunc(stages, func(stage rewrite.Stage) bool { return stage.Name == dir })
	switch {
	case u.stage >= 0 && stages[u.stage].Builtin != nil:
		u.Rule = stages[u.stage].Rules()[0]
	case u.stage >= 0 && stages[u.stage].Grammar.Rule(base) != nil:
		u.Rule = stages[u.stage].Grammar.Rule(base)
	case u.stage >= 0 && declares(stages[u.stage].Grammar, base):
		return u
	case dir == PipelineFolder:
		u.stage = len(stages)
	default:
		u.misplaced = "a golden file lies in the folder of its rule's stage, or in " + PipelineFolder
		if _, in, err := s.pipeline.FindRule(base); err == nil {
			u.misplaced = "the rule " + base + " is in another stage; move this file to the folder " + stages[in[0]].Name
		} else if u.stage >= 0 {
			u.misplaced = err.Error()
		}
	}
	s.Units = append(s.Units, u)
	return u
}

func declares(g *transducer.Grammar, name string) bool {
	for _, file := range g.Files {
		for _, r := range file.Rules {
			if r.Name == name {
				return true
			}
		}
	}
	return false
}

// addUntested adds the rules that have no file. One that several stages import needs a file in one of them,
// and the parent has those of its own rules.
func (s *Suite) addUntested() {
	tested := map[diag.Pos]bool{}
	for _, u := range s.Units {
		if u.Rule != nil {
			tested[u.Rule.Pos] = true
		}
	}
	for _, stage := range s.pipeline.Chain.Stages {
		for _, rule := range stage.Rules() {
			if !tested[rule.Pos] && !s.pipeline.Inherits(rule.Pos.File) {
				tested[rule.Pos] = true
				s.addEmpty(stage.Name + "/" + rule.Name)
			}
		}
	}
}

func (s *Suite) addEmpty(name string) *Unit {
	return s.add(name, &File{Path: filepath.Join(s.pipeline.GoldensDir(), name+Extension)})
}

// kinds returns the kinds of case that a unit takes.
func (u *Unit) kinds() (positive, negative Kind) {
	if u.Rule == nil {
		return Simplifies, Keeps
	}
	return Fires, NearMiss
}

func (u *Unit) has(kind Kind) bool {
	return slices.ContainsFunc(u.File.Cases, func(c *Case) bool { return c.Kind == kind })
}
