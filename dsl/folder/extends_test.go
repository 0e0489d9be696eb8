package folder

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func rule(header string) string {
	return "S<=>S " + header + " [ leftside = [ ?X ]  rightside = [ delete ?X ] ]\n"
}

// family is a grammar in base, and one in mine that extends it with some more settings.
func family(settings string) map[string]string {
	return map[string]string{
		"base/pipeline.toml": `language = "es"
			goldens = "tests"
			dictionaries = ["words.dic"]
			stages = ["a.rl", { repeat = 2, stages = ["b.rl", "c.rl"] }]
			profiles.default.skip = ["a"]`,
		"base/words.dic":     "words { alcoba { to = cuarto } urbe { } }",
		"base/a.rl":          rule("first") + rule("second") + "pattern any(?X) = [ ?X ]",
		"base/b.rl":          "",
		"base/c.rl":          "",
		"mine/pipeline.toml": "extends = \"../base\"\n" + settings,
		"mine/words.dic":     "words { alcoba { to = dormitorio } }",
		"mine/x.rl":          "import \"parent:a.rl\"\n" + rule("own"),
		"mine/a.rl":          "",
	}
}

// outline gives each stage's name, its group and the rules that run in it.
func outline(f *Folder) string {
	var stages []string
	for _, stage := range f.Stages {
		text := stage.Name
		if stage.Group > 0 {
			text += fmt.Sprintf("[%d×%d]", stage.Group, stage.Repeat)
		}
		for _, file := range stage.Files {
			for _, rule := range file.Rules {
				if rule.Runs() {
					text += ":" + rule.Name
				}
			}
		}
		stages = append(stages, text)
	}
	return strings.Join(stages, " ")
}

func TestStagesTakeTheirPlaces(t *testing.T) {
	for settings, want := range map[string]string{
		``:                  "a:first:second b[2×2] c",
		`stages = ["x.rl"]`: "a:first:second b[2×2] c x:own",
		`stages = [{ before = "a", stages = ["x.rl"] }]`:            "x:own a:first:second b[2×2] c",
		`stages = [{ after = "a", repeat = 3, stages = ["x.rl"] }]`: "a:first:second x[1×3]:own b[2×2] c",
		`stages = [{ before = "b", stages = ["x.rl"] }]`:            "a:first:second x[3×2]:own b c",
		`stages = [{ after = "c.rl", stages = ["x.rl"] }]`:          "a:first:second b[3×2] c x:own",
		`stages = [{ into = "a", stages = ["x.rl"] }]`:              "a:first:second:own b[2×2] c",
		`stages = [{ into = "c", stages = ["x.rl"] }]`:              "a:first:second b[2×2] c:own",
		`disable = ["first"]`:                                       "a:second b[2×2] c",
		`disable = ["a/second", "first"]`:                           "a b[2×2] c",
	} {
		f, faults := loaderOf(family(settings)).Load("mine")
		if got := outline(f); got != want || len(faults) > 0 {
			t.Errorf("%s\n got %s %v\nwant %s", settings, got, faults, want)
		}
	}
}

func TestFaultsOfExtending(t *testing.T) {
	for settings, want := range map[string]string{
		`stages = ["a.rl"]`: `write { into = "a", stages = ["a.rl"] }`,
		`stages = [{ before = "bb", stages = ["x.rl"] }]`:           `pipeline.toml:2:22: there is no stage named bb`,
		`stages = [{ after = "b", repeat = 2, stages = ["x.rl"] }]`: "no group inside it",
		`stages = [{ into = "a", repeat = 2, stages = ["x.rl"] }]`:  "a group is written",
		`stages = [{ into = "a", after = "b", stages = ["x.rl"] }]`: "a group is written",
		`disable = ["frist"]`: `no rule named frist; did you mean "first"?`,
	} {
		if _, faults := loaderOf(family(settings)).Load("mine"); faults.Err() == nil || !strings.Contains(faults.Error(), want) {
			t.Errorf("%s\n got %v\nwant %s", settings, faults, want)
		}
	}
	for config, want := range map[string]string{
		`extends = "../mine"`:                    "cannot be its parent",
		`extends = "../gone"`:                    "extends takes es, en or the path of a grammar folder",
		"language = \"es\"\nstages = [\"p.rl\"]": "there is no parent to import from",
	} {
		files := family("")
		files["base/pipeline.toml"] = config
		files["base/p.rl"] = `import "parent:a.rl"`
		if _, faults := loaderOf(files).Load("mine"); faults.Err() == nil || !strings.Contains(faults.Error(), want) {
			t.Errorf("%s\n got %v\nwant %s", config, faults, want)
		}
	}
}

func TestDeclarationsAddToTheParents(t *testing.T) {
	f, _ := loaderOf(family("dictionaries = [\"words.dic\"]\nprofiles.default.skip = [\"b\"]")).Load("mine")
	words := f.Dictionaries["words"]
	to, _ := words.Get("alcoba").Get("to").Value()
	got := []any{to, words.Has("urbe"), f.Config.Profiles[DefaultProfile].Skip, f.Config.Language, filepath.ToSlash(f.GoldensDir())}
	if diff := cmp.Diff([]any{"dormitorio", true, []string{"a", "b"}, "es", "mine/goldens"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestAnEntryInheritsFromTheParentsDictionary(t *testing.T) {
	files := family(`dictionaries = ["words.dic"]`)
	files["mine/words.dic"] = "words { aposento:alcoba { old = yes }  villa:pueblo }"
	f, faults := loaderOf(files).Load("mine")
	words := f.Dictionaries["words"]
	if to, _ := words.Get("aposento").Get("to").Value(); to != "cuarto" || words.Get("alcoba").Has("old") {
		t.Errorf("aposento gives %q, and alcoba has %v", to, words.Get("alcoba").Keys)
	}
	if len(faults) != 1 || !strings.Contains(faults[0].Error(), `unknown parent "pueblo"`) {
		t.Error(faults)
	}
}

func TestAGrandchildImportsFromItsGrandparent(t *testing.T) {
	files := family(`disable = ["first"]`)
	delete(files, "mine/a.rl")
	files["last/pipeline.toml"] = "extends = \"../mine\"\nstages = [\"y.rl\"]"
	files["last/y.rl"] = files["mine/x.rl"]
	loader := loaderOf(files)
	f, faults := loader.Load("last")
	if got := outline(f); got != "a:second b[2×2] c y:own" || len(faults) > 0 {
		t.Fatal(got, faults)
	}
	again, _ := loader.Load("last")
	for i, stage := range f.Stages {
		for k, file := range stage.Files {
			if again.Stages[i].Files[k] != file {
				t.Errorf("%s has a new tree, though nothing changed", file.Path)
			}
		}
	}
}

func TestAMistypedKindCannotPassAProfile(t *testing.T) {
	const declared = "kinds.risky_split.en.name = \"Risky\"\nkinds.safe.en.name = \"Safe\"\n"
	for _, c := range []struct{ declarations, rules, want string }{
		{declared, rule("a kind risky_splt"), `a.rl:1:14: unknown kind "risky_splt"; did you mean "risky_split"`},
		{declared, rule("a kind risky_splt") + rule("b kind risky_split"), `a.rl:1:14: unknown kind "risky_splt"`},
		{"", rule("a kind riskysplt"), `a.rl:1:14: unknown kind "riskysplt"`},
		{declared, rule("a kind safe"), "warning: no stage or kind of change is named risky_split"},
		{declared, rule("a kind saef") + rule("b kind risky_split"), `warning: the kind saef is not declared; did you mean "safe"?`},
		{declared, rule("a kind safe") + rule("disabled b kind risky_split"), ""},
		{"", rule("a kind risky_split2") + rule("b kind risky_split"), ""},
	} {
		config := "language = \"es\"\nstages = [\"a.rl\"]\nprofiles.default.skip = [\"risky_split\"]\n" + c.declarations
		f, _ := loaderOf(map[string]string{ConfigName: config, "a.rl": c.rules}).Load(".")
		if got := f.CheckKinds().Error(); !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s got %s\nwant %s", c.rules, got, c.want)
		}
	}
}
