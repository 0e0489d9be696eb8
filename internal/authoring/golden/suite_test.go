package golden

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var (
	marks    = Options{Run: regexp.MustCompile("^mark/")}
	applying = Options{Run: regexp.MustCompile("^apply/")}
)

func updating(o Options) Options {
	o.Update = true
	return o
}

func TestFormat1IsRead(t *testing.T) {
	f := newFolder(t)
	before := f.read(markGolden)
	if report := f.expect(Options{Update: true}); !report.OK || report.Passed != 9 || f.read(markGolden) != before {
		t.Error(report.Show(0))
	}
}

func TestFailuresAreNamed(t *testing.T) {
	for _, c := range []struct{ old, new, status, note string }{
		{"upos = ADJ", "upos = ADJ  Number = Plur", "missing", "Number is Sing"},
		{"not ?Word.quoted;", "", "unwanted", "?Word = muy"},
		{"mark = yes", "mark = sí", "wrong", `- change: "muy[7]": mark = yes`},
		{"mark = yes }", "mark = ?Word.nothing }", "missing", "a value is missing"},
	} {
		f := newFolder(t)
		f.replace("mark.rl", c.old, c.new)
		f.mentions(f.expect(marks, c.status+" mark/mark_intensifier").Show(0), c.note)
	}
}

func TestOtherRulesMatterOnlyIfTheyClash(t *testing.T) {
	f := newFolder(t)
	drop := Options{Run: regexp.MustCompile("drop")}
	f.write("apply.rl", f.read("apply.rl")+`S<=>S other [ leftside = [ ?W { lemma = ser } ] rightside = [ ?W { form = era } ] ]`)
	f.expect(drop)
	f.expect(applying, "untested apply/other")
	f.replace("apply.rl", "lemma = ser", "form = muy")
	f.mentions(f.expect(drop, "error apply/drop").Show(0), "same priority")
	f.replace("apply.rl", "other", "other priority 1")
	f.mentions(f.expect(drop, "missing apply/drop").Show(0), "higher priority")
}

func TestUpdateRecordsNoError(t *testing.T) {
	f := newFolder(t)
	before := f.read(markGolden) + "\nfires: El niño come pan.\n\nnear miss: El pan es muy caro.\n"
	f.write(markGolden, before)
	f.expect(updating(marks), "missing mark/mark_intensifier", "unwanted mark/mark_intensifier")
	if f.read(markGolden) != before {
		t.Errorf("the file changed:\n%s", f.read(markGolden))
	}
}

func TestUpdateTouchesOnlyWhatDiffers(t *testing.T) {
	f := newFolder(t)
	f.replace(markGolden, "  text:", "  # Inside a case.\n  text:")
	f.write(markGolden, strings.ReplaceAll(f.read(markGolden)+"# At the end.\n", "\n", "\r\n"))
	before, other := f.read(markGolden), f.read("goldens/pipeline/all.golden")
	f.replace("mark.rl", "mark = yes", "mark = sí")
	f.expect(updating(marks), "recorded mark/mark_intensifier")
	f.expect(marks)
	want := strings.Replace(strings.ReplaceAll(before, "mark = yes", "mark = sí"), "  # Inside a case.\r\n", "", 1)
	want = strings.Replace(want, "  change:", "  # Inside a case.\r\n  change:", 1)
	if diff := cmp.Diff(want+other, f.read(markGolden)+f.read("goldens/pipeline/all.golden")); diff != "" {
		t.Error(diff)
	}
}

func TestAnEditedSentenceIsFrozenAgain(t *testing.T) {
	f := newFolder(t)
	f.replace(markGolden, "y muy vieja.", "y muy nueva.")
	f.expect(marks, "unrecorded mark/mark_intensifier")
	f.expect(updating(marks), "recorded mark/mark_intensifier")
	if text := f.read(markGolden); strings.Contains(text, "vieja") {
		t.Error(text)
	}
}

func TestReparseFollowsEarlierStages(t *testing.T) {
	f := newFolder(t)
	f.replace("mark.rl", "mark = yes", "mark = sí")
	f.expect(applying)
	f.replace("apply.rl", "mark = yes } ~", "mark = sí } ~")
	f.mentions(f.expect(applying, "missing apply/spare").Show(0), "--reparse")
	byHand := f.read("goldens/apply/drop.golden")
	f.expect(Options{Run: applying.Run, Update: true, Reparse: true}, "recorded apply/spare")
	if f.expect(applying); f.read("goldens/apply/drop.golden") != byHand {
		t.Error("an input written by hand was frozen again")
	}
}

func TestALaterPassIsFrozen(t *testing.T) {
	f := newFolder(t)
	f.write("mark.rl", f.read("mark.rl")+`S<=>S bare [ leftside = [ ?V { lemma = ser } ~ ?A { upos = ADJ } ] rightside = [ ?A { seen = yes } ] ]`)
	report, err := f.suite().Add("bare", []string{"La casa es muy alta."}, false)
	if f.must(err); !report.OK {
		t.Error(report.Show(0))
	}
	f.mentions(f.read("goldens/mark/bare.golden"), "text: La casa es alta.")
}

func TestAdd(t *testing.T) {
	f := newFolder(t)
	for range 2 {
		_, err := f.suite().Add("drop", []string{"El pan\nes muy caro.", "El niño come pan."}, false)
		f.must(err)
	}
	text := f.read("goldens/apply/drop.golden")
	if strings.Count(text, "fires: El pan es muy caro.\n  change: delete") != 1 || !strings.HasSuffix(text, "\n\nfires: El niño come pan.\n") {
		t.Error(text)
	}
	f.expect(applying, "missing apply/drop")
	if _, err := f.suite().Add("drop", []string{"El pan es muy caro."}, true); err == nil {
		t.Error("a sentence on which the rule fires was added as a near miss too")
	}
}

func TestFilesThatTestNothing(t *testing.T) {
	f := newFolder(t)
	f.replace("apply.rl", "Synt drop", "Synt disabled drop")
	f.expect(applying)
	f.must(os.Rename(filepath.Join(f.dir, "goldens/apply/spare.golden"), filepath.Join(f.dir, "goldens/mark/spare.golden")))
	report := f.expect(Options{Run: regexp.MustCompile("spare")}, "error mark/spare", "untested apply/spare")
	f.mentions(report.Show(0), "move this file to the folder apply")
	if f.expect(Options{Run: regexp.MustCompile("nothing")}).OK {
		t.Error("a run of no tests is ok")
	}
}

func TestCover(t *testing.T) {
	c := newFolder(t).suite().Cover(nil)
	var got []string
	for _, f := range c.Unreached {
		got = append(got, f.Owner+": "+f.Message)
	}
	want := []string{"drop: the rule has no near miss", "spare: the rule has no near miss", "intensifier: no golden takes `tan`"}
	if diff := cmp.Diff(want, got); diff != "" || c.Rules != (Share{3, 3}) || c.Alternatives != (Share{1, 2}) {
		t.Error(diff, c)
	}
}

func TestMutate(t *testing.T) {
	f := newFolder(t)
	survivors := func() (texts []string) {
		s := f.suite()
		first := s.Mutate(marks.Run)
		if again := s.Mutate(marks.Run); !cmp.Equal(first, again) {
			t.Error("a mutant was not undone")
		}
		for _, finding := range first.Survivors {
			texts = append(texts, strings.TrimPrefix(finding.Message, "no golden needs "))
		}
		return texts
	}
	if diff := cmp.Diff([]string{"`form = muy|tan`", "the label of `advmod-> ?Word`", "`intensifier(?Word)`"}, survivors()); diff != "" {
		t.Error(diff)
	}
	// A golden of the whole pipeline notices too.
	_, err := f.suite().Add("pipeline/all", []string{"La casa es poco alta."}, true)
	f.must(err)
	if diff := cmp.Diff([]string{"the label of `advmod-> ?Word`"}, survivors()); diff != "" {
		t.Error(diff)
	}
}

func TestPassChoosesTheInput(t *testing.T) {
	f := newFolder(t)
	before := f.read(markGolden) + "\nnear miss: El pan es muy caro.\n  pass: "
	f.write(markGolden, before+"1\n")
	f.expect(updating(marks), "unwanted mark/mark_intensifier")
	for pass, note := range map[string]string{"9": "there is no pass 9", "0": "a number from 1", "two": "a number from 1"} {
		f.write(markGolden, before+pass+"\n")
		f.mentions(f.expect(updating(marks), "error mark/mark_intensifier").Show(0), note)
	}
	f.write(markGolden, before+"2\n") // the first pass has dropped "muy"
	_, err := f.suite().Run(updating(marks))
	f.must(err)
	f.expect(marks)
}

func TestWritersKeepEachOthersLines(t *testing.T) {
	f := newFolder(t)
	const path = "goldens/pipeline/all.golden"
	f.write(path, f.read(path)+"\nsimplifies: El tren es muy lento.\n")
	first, second, updater := f.suite(), f.suite(), f.suite()

	_, err := first.Add("pipeline/all", []string{"La casa es muy grande."}, false)
	f.must(err)
	_, err = second.Add("pipeline/all", []string{"El río es muy ancho."}, false)
	f.must(err)
	f.write(path, f.read(path)+"\n# Saved in an editor.\n")
	_, err = updater.Run(Options{Update: true})
	f.must(err)

	f.mentions(f.read(path), "text: El tren es lento.", "text: La casa es grande.", "text: El río es ancho.", "# Saved in an editor.")
	f.expect(Options{})
}
