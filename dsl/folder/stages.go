package folder

import (
	"slices"

	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// addStages reads the stages that a pipeline.toml lists.
func (l *load) addStages(config tomlFile, entries []any) {
	var lists []stageList
	var paths []string
	for _, entry := range entries {
		list, ok := asStageList(entry)
		if !ok {
			l.faults.Errorf(config.locate("stages"), "%s", stageListForms)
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
		l.addStageList(config, list)
	}
}

func (l *load) addStageList(config tomlFile, list stageList) {
	anchor := l.folder.stageIndex(list.anchor)
	anchorPos := config.locate(`"` + list.anchor)
	if list.place != atTheEnd && anchor < 0 {
		l.faults.Errorf(anchorPos, "there is no stage named %s%s", list.anchor, diag.Suggest(list.anchor, slices.Values(l.folder.stageNames())))
		list.place = atTheEnd
	}
	if list.place == into {
		l.addRules(config, &l.folder.Stages[anchor], list.names)
		return
	}
	start := len(l.folder.Stages)
	for _, name := range list.names {
		l.addStage(config, name)
	}
	added := slices.Clone(l.folder.Stages[start:])
	if len(added) == 0 {
		return
	}
	if list.repeat > 0 || list.place != atTheEnd && groupOf(l.folder.Stages, anchor) >= 0 {
		l.checkNoneRepeats(added)
	}
	if list.repeat > 0 {
		added[0].Group = len(added)
		added[0].Repeat = list.repeat
	}
	stages := l.folder.Stages[:start]
	switch {
	case list.place == atTheEnd:
		l.folder.Stages = append(stages, added...)
	case list.repeat > 0 && groupOf(stages, anchor) >= 0:
		l.faults.Errorf(anchorPos, "a stage next to %s joins its group, which can have no group inside it; leave out repeat", list.anchor)
	default:
		l.folder.Stages = insertStages(stages, added, list.place, anchor)
	}
}

// groupOf returns the index of the first stage of the group that a stage is in, or -1.
func groupOf(stages []Stage, index int) int {
	for first, stage := range stages[:index+1] {
		if first+stage.Group > index {
			return first
		}
	}
	return -1
}

// insertStages puts stages before or after another. If that one is in a group, they join it.
func insertStages(stages, added []Stage, place placement, anchor int) []Stage {
	at := anchor
	if place == after {
		at++
	}
	first := groupOf(stages, anchor)
	if first < 0 {
		return slices.Insert(stages, at, added...)
	}
	// A group's size and count are on its first stage, which a new one may become.
	group := stages[first]
	stages[first].Group = 0
	stages[first].Repeat = 0
	stages = slices.Insert(stages, at, added...)
	stages[first].Group = group.Group + len(added)
	stages[first].Repeat = group.Repeat
	return stages
}

// addRules adds some files, with their imports, to a stage.
func (l *load) addRules(config tomlFile, stage *Stage, names []string) {
	for _, name := range names {
		pos := config.locateString(name)
		if stage.IsBuiltin() || !isRuleFile(name) {
			l.faults.Errorf(pos, "into adds rule files (.rl) to a stage of rules, so it cannot add %s to %s", name, stage.Name)
			continue
		}
		for _, file := range l.withImports(config.resolve(name), pos) {
			if len(file.Stages) > 0 && len(file.Rules) > 0 {
				l.faults.Errorf(file.Stages[0].Pos, "into adds this file to the stage %s, so it cannot have stages of its own", stage.Name)
			}
			if !stage.Has(file.Path) {
				stage.Files = append(stage.Files, file)
			}
		}
	}
}

func (l *load) addStage(config tomlFile, name string) {
	pos := config.locateString(name)
	taken := l.folder.stageIndex(stageName(name))
	switch {
	case taken >= 0 && isRuleFile(name) && !l.folder.Stages[taken].IsBuiltin() && l.folder.Inherits(l.folder.Stages[taken].Files[0].Path):
		const message = `the parent has a stage named %s; rename this file or, to add its rules to that stage, write { into = %[1]q, stages = [%q] }`
		l.faults.Errorf(pos, message, stageName(name), name)
	case taken >= 0:
		l.faults.Errorf(pos, "there is already a stage named %s; to run stages again, put them in a group with repeat", stageName(name))
	case name == LexsisStage:
		l.folder.Stages = append(l.folder.Stages, Stage{Name: LexsisStage})
	case isRuleFile(name):
		l.addRuleStage(config.resolve(name), pos)
	default:
		l.faults.Errorf(pos, "the stage %q is neither a rule file (.rl) nor the built-in %s", name, LexsisStage)
	}
}

func (l *load) checkWordData() {
	if slices.ContainsFunc(l.folder.Stages, Stage.IsBuiltin) && !l.folder.Config.HasWordData() {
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
	if files := l.withImports(path, from); len(files) > 0 {
		l.addFileStages(files)
	}
}

// withImports returns a rule file and those that it imports, and adds the declarations that they import.
func (l *load) withImports(path string, from diag.Pos) []*syntax.File {
	if _, err := l.read(path); err != nil {
		l.reportUnreadable(path, from, err)
		return nil
	}
	files, faults := syntax.LoadWith(path, func(path string) (*syntax.File, diag.List, error) {
		if _, err := l.read(path); err != nil {
			return nil, nil, err
		}
		_, faults := l.ruleFiles[path].wait()
		return l.trees[path], faults, nil
	})
	l.faults = append(l.faults, faults...)
	for _, file := range files {
		for _, imported := range file.Imports {
			if imported.IsDeclarations() {
				l.include(imported.Resolve(), imported.Pos)
			}
		}
	}
	return l.withoutInheritedRules(files)
}

// parseRuleFiles parses files side by side, then those that they import, and so on.
func (l *load) parseRuleFiles(paths []string) {
	for len(paths) > 0 {
		var started []string
		for _, path := range paths {
			text, err := l.read(path) // withImports reports the error, at the place that names the file
			if err == nil && l.ruleFiles[path] == nil {
				l.ruleFiles[path] = l.loader.ruleFiles.parse(path, text, syntax.Parse)
				started = append(started, path)
			}
		}
		paths = nil
		for _, path := range started {
			file, _ := l.ruleFiles[path].wait()
			l.trees[path] = l.withParentImports(file)
			for _, imported := range l.trees[path].Imports {
				if !imported.IsDeclarations() {
					paths = append(paths, imported.Resolve())
				}
			}
		}
	}
}
