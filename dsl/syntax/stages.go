package syntax

import (
	"slices"

	"example.org/llano/internal/base/diag"
)

// StageFiles is one stage of a file.
type StageFiles struct {
	// Line is nil for the file's own stage, which has the rules before any stage line and those that it imports.
	Line *Stage
	// Files are the file and its imports, each with only the rules of this stage.
	Files []*File
}

// Stages parts a file and its imports, as Load gives them, by the file's stage lines. All the stages share its other declarations.
func Stages(files []*File) ([]StageFiles, diag.List) {
	var errs diag.List
	for _, imported := range files[1:] {
		if len(imported.Stages) > 0 && len(imported.Rules) > 0 {
			errs.Errorf(imported.Stages[0].Pos, "a file that is imported cannot have stage lines; list it among the stages in pipeline.toml")
		}
	}
	file := files[0]
	if len(file.Stages) == 0 {
		return []StageFiles{{Files: files}}, errs
	}
	var declarations []*File
	for _, imported := range files[1:] {
		declarations = append(declarations, imported.withRules(nil))
	}
	var stages []StageFiles
	own := slices.Concat([]*File{file.withRules(file.rulesAfter(-1))}, files[1:])
	if slices.ContainsFunc(own, func(f *File) bool { return len(f.Rules) > 0 }) {
		stages = append(stages, StageFiles{Files: own})
	}
	for i, line := range file.Stages {
		if slices.ContainsFunc(file.Stages[:i], func(earlier *Stage) bool { return earlier.Name == line.Name }) {
			errs.Errorf(line.NamePos, "there is already a stage named %s", line.Name)
			continue
		}
		stages = append(stages, StageFiles{Line: line, Files: slices.Concat([]*File{file.withRules(file.rulesAfter(i))}, declarations)})
	}
	return stages, errs
}

// rulesAfter returns the rules between a stage line and the next. With -1, they are those before the first.
func (f *File) rulesAfter(line int) []*Rule {
	return slices.DeleteFunc(slices.Clone(f.Rules), func(rule *Rule) bool {
		isEarlier := line >= 0 && rule.Pos.Compare(f.Stages[line].Pos) < 0
		isLater := line+1 < len(f.Stages) && rule.Pos.Compare(f.Stages[line+1].Pos) > 0
		return isEarlier || isLater
	})
}

func (f *File) withRules(rules []*Rule) *File {
	part := *f
	part.Rules = rules
	part.Whole = f
	return &part
}
