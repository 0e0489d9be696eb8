package folder

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/morphology"
)

// Loader reads folders. It parses again only the files that have changed since its last load, so an
// unchanged file keeps the same *syntax.File. Its zero value is ready, and it is for one goroutine.
type Loader struct {
	// Read returns the text of a file that is not built in. It defaults to textfile.Read, and is never called concurrently.
	Read func(path string) (string, error)

	ruleFiles    parseCache[*syntax.File]
	dictionaries parseCache[dict.Set]
	variants     map[variantKey]*syntax.File
}

// Load reads the folder at a path, which may also be that of its pipeline.toml.
// It returns as much of the folder as it can, with all its faults.
func (loader *Loader) Load(path string) (*Folder, diag.List) {
	l := loader.start()
	l.folder.Dir = path
	if filepath.Base(path) == ConfigName {
		l.folder.Dir = filepath.Dir(path)
	}
	if l.addGrammar(l.folder.Dir, diag.Pos{File: l.folder.ConfigPath()}) {
		l.readMorphology()
		l.checkWordData()
	}
	return l.finish()
}

// LoadFiles is Load for rule files and dictionaries that have no folder. Each rule file is a stage.
func (loader *Loader) LoadFiles(language string, rules, dictionaries []string) (*Folder, diag.List) {
	l := loader.start()
	l.folder.Config.Language = language
	l.folder.Config.Dictionaries = slices.Clone(dictionaries)
	for _, path := range dictionaries {
		l.startDictionary(path, diag.Pos{File: path})
	}
	l.parseRuleFiles(rules)
	for _, path := range rules {
		l.addRuleStage(path, diag.Pos{File: path})
	}
	return l.finish()
}

// LoadUnlisted is LoadFiles for a rule file that lies in a grammar's folder and is in none of its stages.
// The file may import from that grammar's parent.
func (loader *Loader) LoadUnlisted(in *Folder, path string) (*Folder, diag.List) {
	l := loader.start()
	l.folder.Ancestors = in.Ancestors
	l.parseRuleFiles([]string{path})
	l.addRuleStage(path, diag.Pos{File: path})
	return l.finish()
}

// load is the state of one load.
type load struct {
	loader *Loader
	folder *Folder
	faults diag.List
	// namedStages gives the place of each stage that `optional`, `review` or a profile's `run` names.
	namedStages []namedStage
	// profileBases gives, for each profile that extends another, the place that says so.
	profileBases map[string]diag.Pos

	// texts keeps each file from being read twice, so that a save during the load cannot give it two texts.
	texts        map[string]readResult
	ruleFiles    parseCache[*syntax.File]
	dictionaries parseCache[dict.Set]
	// trees holds each rule file by its path, as withParentImports gives it.
	trees    map[string]*syntax.File
	variants map[variantKey]*syntax.File
	// children are the folders that wait for their parent to be read.
	children []string
}

type readResult struct {
	text string
	err  error
}

func (loader *Loader) start() *load {
	return &load{
		loader: loader,
		folder: &Folder{
			Config:       Config{Declarations: newDeclarations()},
			Dictionaries: dict.Set{},
			inherited:    map[string]bool{},
			skips:        map[string]diag.Pos{},
			suggested:    map[string]diag.Pos{},
		},
		trees:        map[string]*syntax.File{},
		variants:     map[variantKey]*syntax.File{},
		profileBases: map[string]diag.Pos{},
		texts:        map[string]readResult{},
		ruleFiles:    parseCache[*syntax.File]{},
		dictionaries: parseCache[dict.Set]{},
	}
}

// finish merges the dictionaries, which were parsed beside the rule files, and renews the loader's caches.
func (l *load) finish() (*Folder, diag.List) {
	for _, path := range l.folder.Config.Dictionaries {
		if p := l.dictionaries[path]; p != nil {
			set, faults := p.wait()
			if len(faults) > 0 && l.folder.Dictionaries.Overlaps(set) {
				// The file was parsed alone, and the parents that it lacks may be in an earlier one.
				set, faults = dict.ParseAfter(l.folder.Dictionaries, path, p.text)
			}
			l.folder.Dictionaries.Merge(set)
			l.faults = append(l.faults, faults...)
		}
	}
	l.checkNamedStages()
	l.extendProfiles()
	l.folder.kinds = sync.OnceValues(l.folder.findKinds)
	l.loader.variants = l.variants
	l.loader.ruleFiles = l.ruleFiles
	l.loader.dictionaries = l.dictionaries
	return l.folder, l.faults.Sorted()
}

// addGrammar adds the pipeline.toml of a folder that is named at from, after the grammar that it extends.
// It reports whether those files could be decoded.
func (l *load) addGrammar(dir string, from diag.Pos) bool {
	whole := diag.Pos{File: filepath.Join(dir, ConfigName)}
	var config Config
	file, ok := l.readTOML(whole.File, from, &config)
	if !ok || config.Extends != "" && !l.addParent(file, config.Extends) {
		return false
	}
	if config.Language == "" && config.Extends == "" {
		l.faults.Errorf(whole, `the language is not named; add a line such as language = "es"`)
	}
	if len(config.Stages) == 0 && config.Extends == "" {
		l.faults.Errorf(whole, `there are no stages; add a line such as stages = ["split.rl"]`)
	}
	for _, path := range []*string{&config.Model, &config.Morphology, &config.Thesaurus, &config.Vectors, &config.Ranker, &config.Goldens} {
		*path = file.resolve(*path)
	}
	l.folder.Config = l.folder.Config.extendedBy(config)
	l.declare(file, config.Declarations)
	for _, name := range config.Disable {
		l.disable(name, file.locateString(name))
	}
	l.addStages(file, config.Stages)
	return true
}

// readTOML decodes a file that is named at from, and reports whether it has no fault.
func (l *load) readTOML(path string, from diag.Pos, into any) (tomlFile, bool) {
	text, ok := l.readShared(path, from)
	if !ok {
		return tomlFile{}, false
	}
	file := tomlFile{path, textfile.Normal(text)}
	faults := file.decode(into)
	l.faults = append(l.faults, faults...)
	return file, len(faults) == 0
}

// startDictionary starts to parse a dictionary that is named at from.
func (l *load) startDictionary(path string, from diag.Pos) {
	if text, ok := l.readShared(path, from); ok {
		l.dictionaries[path] = l.loader.dictionaries.parse(path, text, dict.Parse)
	}
}

func (l *load) readMorphology() {
	whole := diag.Pos{File: l.folder.Config.Morphology}
	if whole.File == "" {
		return
	}
	data, err := os.ReadFile(whole.File)
	if err != nil {
		l.reportUnreadable(whole.File, whole, err)
		return
	}
	l.folder.morphology, err = morphology.Read(string(data))
	l.faults.Add(whole, err)
}

func (l *load) read(path string) (string, error) {
	result, known := l.texts[path]
	if !known {
		read := l.loader.Read
		if read == nil || IsBuiltinPath(path) {
			read = ReadFile
		}
		result.text, result.err = read(path)
		l.texts[path] = result
		l.folder.Files = append(l.folder.Files, path)
	}
	return result.text, result.err
}

// readShared reads a file that all stages depend on, and that is named at from.
func (l *load) readShared(path string, from diag.Pos) (string, bool) {
	text, err := l.read(path)
	l.folder.sharedTexts = append(l.folder.sharedTexts, path, text)
	if err != nil {
		l.reportUnreadable(path, from, err)
	}
	return text, err == nil
}

func (l *load) reportUnreadable(path string, from diag.Pos, err error) {
	dir := diag.Pos{File: l.folder.Dir}
	isConfig := filepath.Base(path) == ConfigName
	var failed *fs.PathError
	switch {
	case !errors.As(err, &failed):
		l.faults.Add(from, err)
	case isConfig && isRuleFile(l.folder.Dir):
		l.faults.Errorf(dir, "this is a rule file, and a grammar folder is needed here; llano apply -g and llano explain -g take rule files")
	case isConfig && from.Line == 0:
		l.faults.Errorf(dir, "this is not a grammar folder, since it has no %s (%v); make one with llano init", ConfigName, failed.Err)
	case isConfig:
		l.faults.Errorf(from, "cannot read %s: %v; extends takes es, en or the path of a grammar folder", path, failed.Err)
	case from == diag.Pos{File: path}:
		l.faults.Errorf(from, "cannot read it: %v", failed.Err)
	default:
		l.faults.Errorf(from, "cannot read %s: %v", path, failed.Err)
	}
}
