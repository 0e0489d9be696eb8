package lsp

import (
	"fmt"
	"path/filepath"
	"slices"

	"example.org/llano/dsl/folder"
	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/authoring/golden"
	"example.org/llano/internal/base/textfile"
)

// goldenCases reads a rule's cases from the folder of each stage that has the rule.
// Unlike a golden.Suite, it works while the grammar has errors.
func goldenCases(f *folder.Folder, rule *syntax.Rule) (cases []*golden.Case) {
	for _, stage := range f.Stages {
		hasRule := func(file *syntax.File) bool { return file.Path == rule.Pos.File }
		if !rule.Runs() || !slices.ContainsFunc(stage.Files, hasRule) {
			continue
		}
		path := filepath.Join(f.GoldensDir(), stage.Name, rule.Name+golden.Extension)
		text, _ := textfile.Read(path) // llano test reports a file that is missing or faulty
		file, _ := golden.Parse(path, text)
		cases = append(cases, file.Cases...)
	}
	return cases
}

// describeGoldens lists a rule's sentences. Each kind has its share, so that near misses are never crowded out.
func describeGoldens(f *folder.Folder, rule *syntax.Rule) (text string) {
	if f == nil {
		return ""
	}
	cases := goldenCases(f, rule)
	if len(cases) == 0 {
		return "No golden sentence tests this rule.\n"
	}
	listed := map[golden.Kind]int{}
	left := 0
	for _, c := range cases {
		listed[c.Kind]++
		if listed[c.Kind] > maxListed/2 {
			left++
			continue
		}
		text += "- " + string(c.Kind) + ": " + escape(c.Sentence)
		if c.Want.Text != "" && c.Want.Text != c.Sentence {
			text += " → " + escape(c.Want.Text)
		}
		text += "\n"
	}
	if left > 0 {
		text += fmt.Sprintf("- and %d more\n", left)
	}
	return text
}
