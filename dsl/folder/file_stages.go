package folder

import (
	"slices"

	"example.org/llano/dsl/syntax"
)

// addFileStages adds the stage that a file makes with its imports or, if it has stage lines, one for each.
func (l *load) addFileStages(files []*syntax.File) {
	parts, faults := syntax.Stages(files)
	l.faults = append(l.faults, faults...)
	for _, part := range parts {
		stage := Stage{Name: stageName(files[0].Path), Files: part.Files}
		if line := part.Line; line != nil {
			stage.Name = line.Name
			stage.Repeat = line.Repeat
			stage.Group = min(line.Repeat, 1)
			if slices.ContainsFunc(l.folder.Stages, func(s Stage) bool { return s.Name == line.Name }) {
				l.faults.Errorf(line.NamePos, "there is already a stage named %s", line.Name)
			}
		}
		l.folder.Stages = append(l.folder.Stages, stage)
	}
}

// checkNoneRepeats reports the stage lines that repeat among stages that go into a group.
func (l *load) checkNoneRepeats(stages []Stage) {
	for i := range stages {
		if stages[i].Repeat == 0 {
			continue
		}
		lines := stages[i].Files[0].Stages
		line := lines[slices.IndexFunc(lines, func(line *syntax.Stage) bool { return line.Name == stages[i].Name })]
		l.faults.Errorf(line.Pos, "this stage is in a group that repeats, so it cannot repeat by itself")
		stages[i].Group = 0
		stages[i].Repeat = 0
	}
}
