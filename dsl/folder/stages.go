package folder

import (
	"path/filepath"
	"slices"

	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// maxRepeat limits a group's repeat count.
const maxRepeat = 100

// stageList is one member of `stages` in pipeline.toml: a single stage, or a group that repeats.
type stageList struct {
	names  []string
	repeat int // 0 for a single stage
}

// addStages reads the stages that pipeline.toml lists.
func (l *load) addStages(config tomlFile) {
	var lists []stageList
	var paths []string
	for _, entry := range l.folder.Config.Stages {
		list, ok := asStageList(entry)
		if !ok {
			const form = `a group is written { repeat = 3, stages = ["a.rl", "b.rl"] }, with a count up to %d and no group inside it`
			l.faults.Errorf(config.locate("stages"), form, maxRepeat)
		}
		lists = append(lists, list)
		for _, name := range list.names {
			if isRuleFile(name) {
				paths = append(paths, config.resolve(name))
			}
		}
	}
	l.parseRuleFiles(paths)

	for _, list := range lists {
		start := len(l.folder.Stages)
		for _, name := range list.names {
			l.addStage(config, name)
		}
		added := l.folder.Stages[start:]
		if list.repeat > 0 && len(added) > 0 {
			added[0].Group = len(added)
			added[0].Repeat = list.repeat
		}
	}
}

// asStageList reads as much of an entry as it can, and reports whether that was all of it.
func asStageList(entry any) (stageList, bool) {
	if name, ok := entry.(string); ok {
		return stageList{names: []string{name}}, true
	}
	group, _ := entry.(map[string]any)
	repeat, _ := group["repeat"].(int64)
	members, _ := group["stages"].([]any)
	if len(group) != 2 || repeat < 1 || repeat > maxRepeat || len(members) == 0 {
		return stageList{}, false
	}
	list := stageList{repeat: int(repeat)}
	for _, member := range members {
		if name, ok := member.(string); ok {
			list.names = append(list.names, name)
		}
	}
	return list, len(list.names) == len(members)
}

func isRuleFile(name string) bool { return filepath.Ext(name) == ".rl" }

func (l *load) addStage(config tomlFile, name string) {
	pos := config.locateString(name)
	taken := slices.ContainsFunc(l.folder.Stages, func(s Stage) bool { return s.Name == stageName(name) })
	switch {
	case taken:
		l.faults.Errorf(pos, "there is already a stage named %s; to run stages again, put them in a group with repeat", stageName(name))
	case name == LexsisStage:
		l.addLexsisStage()
	case isRuleFile(name):
		l.addRuleStage(config.resolve(name), pos)
	default:
		l.faults.Errorf(pos, "the stage %q is neither a rule file (.rl) nor the built-in %s", name, LexsisStage)
	}
}

func (l *load) addLexsisStage() {
	l.folder.Stages = append(l.folder.Stages, Stage{Name: LexsisStage})
	if !l.folder.Config.HasWordData() {
		const message = "the built-in word data is Spanish; for %s in another language, name a thesaurus, vectors and a morphology"
		l.faults.Errorf(diag.Pos{File: l.folder.ConfigPath()}, message, LexsisStage)
	}
}

// HasWordData reports whether the models that LexsisStage needs are built in or named.
func (c *Config) HasWordData() bool {
	return c.Language == BuiltinLanguage || c.Thesaurus != "" && c.Vectors != "" && c.Morphology != ""
}

// addRuleStage makes a stage of a file that parseRuleFiles has been given, and that is named at from.
func (l *load) addRuleStage(path string, from diag.Pos) {
	if _, err := l.read(path); err != nil {
		l.reportUnreadable(path, from, err)
		return
	}
	files, faults := syntax.LoadWith(path, func(path string) (*syntax.File, diag.List, error) {
		if _, err := l.read(path); err != nil {
			return nil, nil, err
		}
		file, faults := l.ruleFiles[path].wait()
		return file, faults, nil
	})
	l.faults = append(l.faults, faults...)
	l.folder.Stages = append(l.folder.Stages, Stage{Name: stageName(path), Files: files})
}

// parseRuleFiles parses files side by side, then those that they import, and so on.
func (l *load) parseRuleFiles(paths []string) {
	for len(paths) > 0 {
		var started []*parsing[*syntax.File]
		for _, path := range paths {
			text, err := l.read(path) // addRuleStage reports the error, at the place that names the file
			if err == nil && l.ruleFiles[path] == nil {
				l.ruleFiles[path] = l.loader.ruleFiles.parse(path, text, syntax.Parse)
				started = append(started, l.ruleFiles[path])
			}
		}
		paths = nil
		for _, p := range started {
			file, _ := p.wait()
			for _, imported := range file.Imports {
				paths = append(paths, imported.Resolve())
			}
		}
	}
}
