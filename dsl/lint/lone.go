package lint

import (
	"slices"
	"strings"

	"example.org/llano/dsl/folder"
	"example.org/llano/internal/base/diag"
)

// Names checks the names in rule files that run without a folder, as `check` does for each of them.
// A file may also use what the files before or after it set, and what a grammar folder that holds it declares.
func Names(lone *folder.Folder) diag.List {
	var found diag.List
	vocabulary := universal()
	vocabulary.declare(lone.Config.Declarations)
	var stages []*stageAnalysis
	for _, stage := range lone.Stages {
		if dir := folder.Above(stage.Files[0].Path); dir != "" {
			owner, _ := new(folder.Loader).Load(dir) // its faults are not those of these files
			vocabulary.declare(owner.Config.Declarations)
		}
		stages = append(stages, analyseStage(stage.Files))
	}
	declared := vocabulary.clone()
	for _, stage := range stages {
		vocabulary.learn(stage.expanded, declared, &found)
	}
	for _, stage := range stages {
		for _, file := range stage.expanded {
			vocabulary.check(file, stage.constants, stage.files[0].Copy, false, &found)
		}
	}
	return found.Sorted()
}

// sudLabels are those of Surface-Syntactic UD that UD lacks.
var sudLabels = []string{"subj", "comp", "mod", "udep", "unk"}

// loneSeverity judges an unknown name in a file that has no folder. Treebanks have labels, values and
// MISC attributes of their own, so only what can hardly be one of them is an error.
func loneSeverity(u use, n unknown) severity {
	base := n.name
	if end := strings.IndexAny(base, ":@"); end >= 0 {
		base = base[:end]
	}
	isValue := u.name != "" && n.what != "attribute"
	isSlip := func(known string) bool {
		if len(known) < 3 {
			return false
		}
		isSpelledOut := strings.HasPrefix(strings.ToLower(n.name), strings.ToLower(known)) // "Singular" or "sing" for Sing
		return isValue && isSpelledOut || strings.HasPrefix(n.name, known[:1]) && diag.OneEditApart(n.name, known)
	}
	switch {
	case u.name == "" && (slices.Contains(sudLabels, base) || base == "_"):
		return silent
	case slices.ContainsFunc(n.known, isSlip), isValue && u.name == "upos", n.what == "attribute" && isRelation(n.name):
		return fail
	}
	return warn
}
