package watch

import (
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.org/llano/dsl/resolve"
	"example.org/llano/internal/authoring/golden"
	"example.org/llano/internal/authoring/starter"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
)

// TestSavesOfTheSpanishGrammar holds the sentences that a save reruns against a run of them all.
func TestSavesOfTheSpanishGrammar(t *testing.T) {
	const sentences, edits = 120, 5
	d := newDesk(t)
	folder, err := starter.Copy("es")
	d.must(err)
	d.Dir, d.Options.Run = d.path("es"), regexp.MustCompile("^$")
	d.must(folder.Write(d.Dir))
	p, err := pipeline.Load(d.Dir)
	d.must(err)
	suite, err := golden.Load(p, nil)
	d.must(err)
	var corpus []string
	var rules []*resolve.Rule
	for i := range sentences {
		if u := suite.Units[i*len(suite.Units)/sentences]; len(u.File.Cases) > 0 {
			corpus = append(corpus, u.File.Cases[0].Sentence)
			if u.Rule != nil && u.Rule.Syntax != nil {
				rules = append(rules, u.Rule)
			}
		}
	}
	d.save("../corpus.txt", strings.Join(corpus, " "))
	s, changed := New(d.Options), 0
	d.refresh(s)
	save := func(path, text string) {
		d.save(strings.TrimPrefix(path, d.Dir), text)
		run := d.refresh(s)
		simplifier, err := simplify.New(run.Pipeline, simplify.Options{Trace: true})
		d.must(err)
		fresh, err := Simplify(t.Context(), simplifier, 1, run.Sentences, nil)
		d.must(err)
		for i, sentence := range fresh {
			if diff := cmp.Diff(sentence.Report, run.Sentences[i].Report); diff != "" {
				t.Fatalf("after a save of %s:\n%s", path, diff)
			}
		}
		changed += run.Difference.Changed
	}
	for i := range edits {
		rule := rules[i*len(rules)/edits]
		text := d.read(strings.TrimPrefix(rule.Pos.File, d.Dir))
		// The new line moves every rule of the file.
		save(rule.Pos.File, "\n"+regexp.MustCompile(`(<=>\w+) (`+rule.Name+`\b)`).ReplaceAllString(text, "$1 disabled $2"))
		save(rule.Pos.File, text)
		// With no conditions it has more matches in some sentences, and the same in others.
		conditions := regexp.MustCompile(`(?s)(<=>\w+ ` + rule.Name + `\b.*?)\n  conditions = .*?(\n  rightside)`)
		save(rule.Pos.File, "\n"+conditions.ReplaceAllString(text, "$1$2"))
		save(rule.Pos.File, text)
	}
	if changed == 0 {
		t.Error("no save changed a sentence")
	}
}
