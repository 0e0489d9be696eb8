package golden

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.org/llano/internal/simplify/pipeline"
)

// withResults returns the sample after the update that gives its cases their results.
func withResults(t *testing.T) scratch {
	f := newFolder(t)
	report, err := f.suite().Run(Options{Update: true, Reparse: true})
	if f.must(err); !report.OK {
		t.Fatal(report.Show(0))
	}
	f.mentions(f.read(markGolden), "golden 2\n", "  result: (unchanged)\n")
	f.expect(Options{Drift: true})
	return f
}

func TestAnUpdateCannotHideABrokenOperation(t *testing.T) {
	f := withResults(t)
	before := f.read(markGolden)
	f.replace("mark.rl", "mark = yes", "mark = sí")
	f.mentions(f.expect(updating(marks), "missing mark/mark_intensifier").Show(0), "the text no longer changes")
	if f.read(markGolden) != before {
		t.Error("the lost result was recorded")
	}
}

func TestAFrozenInputCannotHideABrokenOperation(t *testing.T) {
	f := withResults(t)
	_, err := f.suite().Add("drop", []string{"El pan es muy caro."}, false)
	f.must(err)
	f.replace("mark.rl", "mark = yes", "mark = sí")
	f.mentions(f.expect(updating(applying), "missing apply/drop").Show(0), "today's parse and earlier stages")
}

func TestAResultFollowsLaterStages(t *testing.T) {
	f := withResults(t)
	f.replace("apply.rl", "delete ?Word", "?Word { form = bien }")
	f.mentions(f.expect(marks, "wrong mark/mark_intensifier").Show(0), "result: ", "{+ bien+}")
	f.expect(updating(marks), "recorded mark/mark_intensifier")
	f.expect(marks)

	f.replace("apply.rl", "form = bien", "form = harto")
	f.write(markGolden, regexp.MustCompile(`result: .*`).ReplaceAllString(f.read(markGolden), "result: (untested)"))
	f.expect(Options{Run: marks.Run, Update: true, Reparse: true})
}

func TestAStaleInputIsNamed(t *testing.T) {
	f := newFolder(t)
	f.replace("mark.rl", "mark = yes", "mark = sí")
	report := f.expect(Options{Run: applying.Run, Drift: true})
	f.mentions(report.Show(0), "stale: apply/spare", "on today's input the rule does not fire", "the whole pipeline gives:", "passed (1 stale)")
}

func TestNewTreesWithTheSameResultsAreOnlyCounted(t *testing.T) {
	f := withResults(t)
	before := f.read(markGolden)
	f.write(markGolden, strings.Replace(before, " PUNCT ", " SYM ", 1))
	if report := f.expect(Options{Drift: true}); report.Drifted != 1 || report.Notices != nil {
		t.Error(report.Show(0))
	}
	if report := f.expect(Options{Update: true, Reparse: true}); report.Refrozen != 1 || f.read(markGolden) != before {
		t.Error(report.Show(0))
	}
}

func TestAGivenParseMustSpellItsSentence(t *testing.T) {
	f := newFolder(t)
	f.write("goldens/pipeline/given.golden", "keeps: Llueve hoy\n  parse:\n    1 Nieva nevar VERB 0 root\n")
	f.mentions(f.expect(Options{}, "error pipeline/given").Show(0), "spell another sentence: Nieva")
}

// Each save's suite takes over the work of the one before, and must say what a new one would.
func TestSavesOfAGrammarThatExtendsAnother(t *testing.T) {
	f := withResults(t)
	f.write("mine/pipeline.toml", "extends = \"..\"\nstages = [{ into = \"apply\", stages = [\"mine.rl\"] }]")
	const own = "S<=>S own [ leftside = [ ?W { lemma = LEMMA } ]  rightside = [ ?W { form = otra } ] ]"
	var loader pipeline.Loader
	var suite *Suite
	for _, save := range []struct{ file, text, want string }{
		{"mine/mine.rl", "", "goldens: 0 changed, 9 the same\nok"},
		{"mine/mine.rl", strings.Replace(own, "LEMMA", "casa", 1), "changed: parent:"},
		{"mine/mine.rl", strings.Replace(own, "LEMMA", "mucho|muy", 1), "error: parent:"},
		{"mine/mine.rl", "", "goldens: 0 changed, 9 the same\nok"},
		{"apply.rl", strings.Replace(f.read("apply.rl"), "delete ?Word", "?Word { form = bien }", 1), "goldens: 0 changed"},
	} {
		f.write(save.file, save.text)
		p, faults := loader.Load(filepath.Join(f.dir, "mine"))
		f.must(faults.Err())
		var err error
		suite, err = Load(p, suite)
		f.must(err)
		fresh, err := Load(p, nil)
		f.must(err)
		got, _ := suite.Run(Options{})
		want, _ := fresh.Run(Options{})
		if f.mentions(got.Show(0), save.want); got.Show(0) != want.Show(0) {
			t.Errorf("got:\n%s\nwant:\n%s", got.Show(0), want.Show(0))
		}
	}
}

func TestTheOrderOfAPipelinesChangesMeansNothing(t *testing.T) {
	c := Case{Kind: Simplifies, Want: Record{Changes: []string{"relative", "number"}}}
	if !c.records(Record{Changes: []string{"number", "relative"}}) || c.records(Record{Changes: []string{"number", "number"}}) {
		t.Error("want the kinds compared as a multiset")
	}
}
