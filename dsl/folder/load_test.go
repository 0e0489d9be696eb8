package folder

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func loaderOf(files map[string]string) *Loader {
	return &Loader{Read: func(path string) (string, error) {
		if text, ok := files[filepath.ToSlash(path)]; ok {
			return text, nil
		}
		return "", &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
	}}
}

func TestFaults(t *testing.T) {
	const start = "language = \"es\"\n"
	for config, want := range map[string]string{
		fmt.Sprintf("format = %d\nnew = 1", Format+1):                 "use a newer llano",
		start + `stage = ["a.rl"]`:                                    `pipeline.toml:2:1: stage is not a setting here; did you mean "stages"?`,
		start + `stages = ["a.rl", "a.rl"]`:                           "already a stage named a",
		start + `stages = ["a.txt"]`:                                  "neither a rule file",
		start + `stages = ["gone.rl"]`:                                "pipeline.toml:2:11: cannot read gone.rl",
		start + `stages = [{ repeat = 0, stages = ["a.rl"] }]`:        "a group is written",
		start + `stages = [{ repeat = 2, stages = ["a.rl", { }] }]`:   "no group inside it",
		start + `stages = ["a.rl"`:                                    "pipeline.toml:2:",
		start + `stages = "a.rl"`:                                     "pipeline.toml:2:10: this value has the wrong form",
		start + `stages = [“a.rl”]`:                                   "pipeline.toml:2:11: this character cannot stand here",
		start + "stages\u00a0= []":                                    "non-breaking space",
		start + "stages =\u00a0[]":                                    "non-breaking space",
		start + "stages = [\"a.rl\"]\nscratch = [\"lemma\"]":          "pipeline.toml:3:12: lemma is a column",
		start + "stages = [\"a.rl\"]\nlinks = [\"obj\"]":              "obj is a label of the tree",
		start + "stages = [\"a.rl\"]\ninclude = [\"gone.toml\"]":      "pipeline.toml:3:13: cannot read gone.toml",
		start + "stages = [\"a.rl\"]\nmorphology = \"gone.model\"":    "gone.model: cannot read it",
		"language = \"fr\"\nstages = [\"lexsis\"]\nvectors = \"v.m\"": "the built-in word data is Spanish",
		`stages = ["a.rl"]`:                                           "the language is not named",
	} {
		_, faults := loaderOf(map[string]string{ConfigName: config, "a.rl": ""}).Load(".")
		if faults.Err() == nil || !strings.Contains(faults.Error(), want) {
			t.Errorf("%s\n got %v\nwant %s", config, faults, want)
		}
	}
}

func sampleFiles() map[string]string {
	return map[string]string{
		ConfigName: `language = "es"
			include = ["more/more.toml"]
			dictionaries = ["late.dic"]
			stages = ["lexsis", { repeat = 2, stages = ["a.rl", "b.rl"] }]
			profiles.short.skip = ["b"]`,
		"more/more.toml": `dictionaries = ["early.dic"]
			profiles.short = { skip = ["a"], method = "random" }`,
		"more/early.dic": "words { alcoba { to = cuarto } urbe { } }",
		"late.dic":       "words { alcoba { to = dormitorio } }",
		"a.rl":           `import "shared.rl"`,
		"b.rl":           `import "shared.rl"`,
		"shared.rl":      "pattern any(?X) = [ ?X ]",
	}
}

func TestAFolderIsReadWhole(t *testing.T) {
	f, faults := loaderOf(sampleFiles()).Load(ConfigName)
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	var stages []string
	for _, s := range f.Stages {
		stages = append(stages, fmt.Sprint(s.Name, " ", len(s.Files), s.Group, s.Repeat))
	}
	if diff := cmp.Diff([]string{"lexsis 0 0 0", "a 2 2 2", "b 2 0 0"}, stages); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(Profile{Skip: []string{"a", "b"}, Method: "random"}, f.Config.Profiles["short"]); diff != "" {
		t.Error(diff)
	}
	words := f.Dictionaries["words"]
	if to, _ := words.Get("alcoba").Get("to").Value(); to != "dormitorio" || !words.Has("urbe") {
		t.Errorf("the dictionaries were merged into %q, with alcoba → %s", words.Keys, to)
	}
}

func TestOnlyChangedFilesAreParsedAgain(t *testing.T) {
	files := sampleFiles()
	loader := loaderOf(files)
	before, _ := loader.Load(".")
	files["b.rl"] += "\n"
	after, _ := loader.Load(".")
	if after.Stages[1].Files[0] != before.Stages[1].Files[0] || after.Stages[2].Files[0] == before.Stages[2].Files[0] {
		t.Error("want the old tree of a.rl, and a new one of b.rl")
	}
	files["late.dic"] += "\n"
	last, _ := loader.Load(".")
	if !after.DiffersOnlyInRules(before) || last.DiffersOnlyInRules(after) {
		t.Error("want the first edit to count as one of rules only, and the second not")
	}
}
