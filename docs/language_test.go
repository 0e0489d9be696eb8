// Package docs tests the manual.
package docs

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"example.org/llano/dsl/folder"
	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/conllu"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/simplify/pipeline"
)

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

var fenced = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$")

// The blocks of rules since the last result are its stages, and they may use any dictionary of the page.
func TestLanguageExamples(t *testing.T) {
	blocks := fenced.FindAllStringSubmatch(read(t, "language.md"), -1)
	files := map[string]string{}
	loader := pipeline.Loader{Read: func(path string) (string, error) { return files[path], nil }}
	for _, block := range blocks {
		switch block[1] {
		case "dic":
			files["page.dic"] += block[2]
		case "list":
			files["goods.list"] += block[2]
		}
	}
	var stages []string
	results := 0
	for _, block := range blocks {
		switch kind, text := block[1], block[2]; kind {
		case "rl", "mate":
			if kind == "rl" && !strings.HasPrefix(text, "grammar") {
				text = "grammar example : copy\n" + text
			}
			stages = append(stages, fmt.Sprintf("stage%d.rl", len(stages)))
			files[stages[len(stages)-1]] = text
		case "result", "deps":
			p, faults := loader.LoadFiles("es", stages, []string{"page.dic", "goods.list"})
			if len(faults) > 0 {
				t.Fatalf("before %q: %v", text, faults)
			}
			if kind == "deps" {
				checkDeps(t, p, text)
			} else {
				checkResults(t, p, text)
			}
			stages, results = nil, results+1
		case "toml":
			if !strings.HasPrefix(text, "format") {
				files["marks.toml"] = text // only a part of a pipeline.toml, which the next rules import
				continue
			}
			files[folder.ConfigName] = text
			if _, faults := loader.Load("."); len(faults) > 0 {
				t.Error(faults)
			}
		}
	}
	if len(stages) > 0 || results == 0 {
		t.Error("there are rules with no result")
	}
}

func checkResults(t *testing.T, p *pipeline.Pipeline, text string) {
	t.Helper()
	graphs, err := conllu.Parse("sentences.conllu", read(t, "testdata/sentences.conllu"))
	if err != nil {
		t.Fatal(err)
	}
	parses := map[string]*graph.Graph{}
	for _, g := range graphs {
		parses[g.String()] = g
	}
	for lines := strings.Split(text, "\n"); len(lines) > 1; {
		input := parses[lines[0]]
		if input == nil {
			t.Fatalf("add %q to testdata/sentences.conllu", lines[0])
		}
		outcome := p.Chain.NewRunner(rewrite.Options{Suggest: true}).Run(input, rewrite.Decisions{})
		if got := "→ " + outcome.Graph.Whole().OneLine(); got != lines[1] || outcome.Err != nil || outcome.Ties != nil {
			t.Errorf("%s\n got %s (%v, %v)\nwant %s", lines[0], got, outcome.Err, outcome.Ties, lines[1])
		}
		lines = lines[2:]
		for _, trial := range outcome.Trials {
			if got := "? " + trial.Outcome.Graph.Whole().OneLine(); got != lines[0] {
				t.Fatalf("%s\n got %s\nwant %s", input, got, lines[0])
			}
			lines = lines[1:]
		}
	}
}

// checkDeps compares the comments, IDs, forms and DEPS of the first sentence's result.
func checkDeps(t *testing.T, p *pipeline.Pipeline, want string) {
	t.Helper()
	graphs, err := conllu.Parse("sentences.conllu", read(t, "testdata/sentences.conllu"))
	if err != nil {
		t.Fatal(err)
	}
	written, err := conllu.Writer{}.Append(nil, p.Chain.NewRunner(rewrite.Options{}).Run(graphs[0], rewrite.Decisions{}).Graph)
	got := regexp.MustCompile(`(?m)^(\S+)\t(\S+)(?:\t\S+){6}\t(\S+)\t.*$`).ReplaceAllString(string(written), "$1 $2 $3")
	if got != want+"\n" || err != nil {
		t.Errorf("got (%v)\n%swant\n%s", err, got, want)
	}
}

func TestEveryFunctionIsDocumented(t *testing.T) {
	page := read(t, "language.md")
	for _, name := range resolve.Builtins() {
		if !regexp.MustCompile("`" + name + "[`(]").MatchString(page) {
			t.Errorf("the function %s is missing", name)
		}
	}
}
