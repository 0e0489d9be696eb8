package watch

import (
	"context"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"example.org/llano/internal/authoring/starter"
	"example.org/llano/internal/authoring/verdicts"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
)

// desk is a small grammar with a corpus, and an author who edits them.
type desk struct {
	*testing.T
	Options
	parses int
}

func newDesk(t *testing.T) *desk {
	d := &desk{T: t, Options: Options{Dir: filepath.Join(t.TempDir(), "grammar")}}
	folder, err := starter.Small()
	d.must(err)
	d.must(folder.Write(d.Dir))
	d.Corpus = d.path("corpus.txt")
	d.ReadCorpus = func(s *simplify.Simplifier) iter.Seq2[*simplify.Passage, error] {
		d.parses++
		text, _ := os.ReadFile(d.Corpus)
		return s.Analyse(t.Context(), parallel.Items([]prose.Block{{Text: string(text)}}))
	}
	return d
}

func (d *desk) must(err error) {
	if d.Helper(); err != nil {
		d.Fatal(err)
	}
}

func (d *desk) path(name string) string { return filepath.Join(d.Dir, name) }

func (d *desk) read(name string) string {
	data, err := os.ReadFile(d.path(name))
	d.must(err)
	return string(data)
}

// save writes a file as many editors do: under another name, which then replaces it.
func (d *desk) save(name, text string) {
	d.must(os.MkdirAll(filepath.Dir(d.path(name)), 0o700))
	d.must(os.WriteFile(d.path(name)+"~", []byte(text), 0o600))
	d.must(os.Rename(d.path(name)+"~", d.path(name)))
}

func (d *desk) edit(name, old, new string) {
	if d.Helper(); !strings.Contains(d.read(name), old) {
		d.Fatalf("%s has no %q", name, old)
	}
	d.save(name, strings.Replace(d.read(name), old, new, 1))
}

func (d *desk) refresh(s *Session) Run {
	d.Helper()
	run, ran, err := s.Refresh(d.Context())
	if d.must(err); !ran {
		d.Fatal("the save was not noticed")
	}
	return run
}

// changes lists each changed sentence after its rule.
func changes(run Run) (lines []string) {
	for _, rule := range run.Difference.Rules {
		for _, s := range rule.Sentences {
			lines = append(lines, rule.Rule+": "+s.After+strings.Join(s.FlagsAfter, ""))
		}
	}
	return lines
}

func (d *desk) expect(run Run, want ...string) {
	if d.Helper(); run.Faults.Err() != nil || !cmp.Equal(want, changes(run)) {
		d.Fatalf("want %q, got %q\n%v", want, changes(run), run.Faults)
	}
}

func TestDifferencesSinceTheLastGoodSave(t *testing.T) {
	d := newDesk(t)
	s := New(d.Options)
	first := d.refresh(s)
	if !first.OK() || first.Difference.Changed != 3 {
		t.Fatal(first.Faults, first.Goldens, changes(first))
	}
	d.save("split.rl", d.read("split.rl"))
	if _, ran, _ := s.Refresh(t.Context()); ran {
		t.Error("a save that changed nothing made a run")
	}

	d.edit("split.rl", "detach ?Second", "detach ?Second [")
	if run := d.refresh(s); !run.Broken || run.OK() || run.Pipeline != first.Pipeline {
		t.Error("a syntax error did not keep the last good grammar")
	}
	d.edit("split.rl", "?Second [", "?Second")
	d.edit("split.rl", `form = "."`, `form = "!"`)
	run := d.refresh(s)
	d.expect(run, "split/split_verbs: Ana compra pan. Ana vende leche!")
	if run.Goldens.Failed != 2 {
		t.Error(run.Goldens.Show(0))
	}
	if run.Sentences[1].Outcome.Graph != first.Sentences[1].Outcome.Graph {
		t.Error("a sentence that the edit cannot reach ran again")
	}

	d.edit("words.dic", "después", "luego")
	d.expect(d.refresh(s), "words/plain_adverb: El alcalde llegó luego.")

	// A rule that takes a change back is blamed, and not the rule that opened it.
	d.save("split.rl", d.read("split.rl")+`S<=>S veto [ leftside = [ ?W { form = luego } ] rightside = [ refuse ] ]
		S<=>S hard [ leftside = [ ?W { form = museo } ] rightside = [ flag word ?W as hard ] ]`)
	d.expect(d.refresh(s), "split/hard: El museo abre los lunes, pero la biblioteca cierra los martes.hard: museo", "split/veto: El alcalde llegó posteriormente.")
	if d.parses != 1 {
		t.Errorf("the corpus was parsed %d times", d.parses)
	}

	d.save("corpus.txt", "Luis vino posteriormente y asimismo Eva. "+d.read("corpus.txt"))
	d.expect(d.refresh(s), "words/plain_adverb: Luis vino posteriormente y también Eva.")
	d.must(os.Remove(d.Corpus))
	if d.refresh(s).OK() {
		t.Error("a corpus that is gone is ok")
	}
}

func TestResumingGivesWhatAFreshRunGives(t *testing.T) {
	d := newDesk(t)
	d.edit("pipeline.toml", `"split.rl"]`, `{ repeat = 2, stages = ["split.rl", "more.rl"] }, "last.rl"]`)
	d.save("more.rl", "grammar more : copy\n")
	d.save("last.rl", "grammar last : copy\n")
	s := New(d.Options)
	d.refresh(s)
	for _, edit := range [][2]string{
		{"last.rl", `S<=>S a [ leftside = [ ?W { form = solo } ] rightside = [ refuse ] ]`},
		{"more.rl", `S<=>S b [ leftside = [ ?W { form = pero } ] rightside = [ ?W { form = y  lemma = y } ] ]`},
		{"last.rl", `S<=>S a [ leftside = [ ?W { form = después } ] rightside = [ delete ?W ] ]`},
		{"more.rl", ""},
	} {
		d.save(edit[0], "grammar g : copy\n"+edit[1])
		resumed, fresh := d.refresh(s), d.refresh(New(d.Options))
		if resumed.Difference.Changed == 0 || !slices.EqualFunc(resumed.Sentences, fresh.Sentences, func(a, b *simplify.Sentence) bool { return cmp.Equal(a.Report, b.Report) }) {
			t.Errorf("after %q: %q", edit, changes(resumed))
		}
	}
}

func TestTheEarlierStageIsBlamed(t *testing.T) {
	d := newDesk(t)
	d.save("split.rl", d.read("split.rl")+`S<=>S hard [ leftside = [ ?W { form = posteriormente } ] rightside = [ flag word ?W as hard ] ]`)
	s, words := New(d.Options), d.read("words.dic")
	d.refresh(s)
	d.edit("words.dic", "posteriormente", "ulteriormente")
	d.expect(d.refresh(s), "words/plain_adverb: El alcalde llegó posteriormente.hard: posteriormente")
	d.save("words.dic", words)
	d.expect(d.refresh(s), "words/plain_adverb: El alcalde llegó después.")
}

func TestANewSynonymReachesTheCorpus(t *testing.T) {
	d := newDesk(t)
	d.edit("pipeline.toml", `"words.rl"`, `"lexsis", "words.rl"`)
	d.save("corpus.txt", "El alcalde compra pan.")
	s, words := New(d.Options), d.read("words.dic")
	d.refresh(s)
	for _, word := range []string{"jefe", "señor"} {
		d.save("words.dic", words+"safe_nouns { alcalde { to = "+word+" } }")
		d.expect(d.refresh(s), "lexsis/lexsis: El "+word+" compra pan.")
	}
	d.save("words.dic", words)
	d.expect(d.refresh(s), "lexsis/lexsis: El alcalde compra pan.")
}

func TestFollow(t *testing.T) {
	for name, poll := range map[string]time.Duration{"events": 0, "polling": 10 * time.Millisecond} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t)
			d.Poll = poll
			follow(d)
		})
	}
}

func follow(d *desk) {
	await, stop := start(d)
	defer stop()
	followEdits(d, await)
}

// start follows the folder. await waits for a run of which something holds.
func start(d *desk) (await func(what string, holds func(Run) bool), stop func()) {
	ctx, cancel := context.WithCancel(d.Context())
	runs, ended := make(chan Run, 1000), make(chan error, 1)
	go func() { ended <- New(d.Options).Follow(ctx, func(r Run) error { runs <- r; return nil }) }()
	await = func(what string, holds func(Run) bool) {
		d.Helper()
		for {
			select {
			case run := <-runs:
				if holds(run) {
					return
				}
			case <-time.After(time.Minute):
				d.Fatal("no run after " + what)
			}
		}
	}
	return await, func() { cancel(); d.must(<-ended) }
}

func followEdits(d *desk, await func(string, func(Run) bool)) {
	broken := func(r Run) bool { return r.Broken }
	passes := func(n int) func(Run) bool { return func(r Run) bool { return r.OK() && r.Goldens.Passed == n } }
	await("the start", passes(11))

	d.edit("split.rl", "\n", "\nimport \"../lib/deep/new.rl\"\n")
	await("an import of nothing", broken)
	d.save("../lib/deep/new.rl", "")
	await("a file in a new folder", passes(11))
	d.must(os.RemoveAll(d.path("../lib")))
	await("deleting that folder", broken)
	d.save("../lib/deep/new.rl", "")
	await("making it again", passes(11))

	d.must(os.Rename(d.path("goldens/pipeline"), d.path("aside")))
	await("moving a folder of goldens away", passes(9))
	d.save("goldens/pipeline/new.golden", "keeps: Ana come.\n")
	await("a new golden", passes(10))

	dictionary := d.read("words.dic")
	for i := range 50 {
		d.must(os.WriteFile(d.path("words.dic"), []byte(strings.Replace(dictionary, "después", strings.Repeat("a", i+1), 1)), 0o600))
	}
	await("a burst", func(r Run) bool { return strings.Contains(r.Sentences[1].Report.Simplified, strings.Repeat("a", 50)) })

	d.save("../elsewhere/words.dic", dictionary)
	d.must(os.Remove(d.path("words.dic")))
	if os.Symlink(d.path("../elsewhere/words.dic"), d.path("words.dic")) != nil {
		return // Windows may not allow it
	}
	await("a link", passes(10))
	d.save("../elsewhere/words.dic", "{")
	await("a save behind the link", broken)
}

func TestFollowsAFolderThatIsReplaced(t *testing.T) {
	d := newDesk(t)
	root := t.TempDir()
	grammarSaying := func(dir, word string) string {
		d.must(os.CopyFS(filepath.Join(root, dir), os.DirFS(filepath.Dir(d.Corpus))))
		d.must(os.WriteFile(filepath.Join(root, dir, "words.dic"), []byte("adverbs { posteriormente { plain = "+word+" } }"), 0o600))
		return filepath.Join(root, dir)
	}
	says := func(word string) func(Run) bool {
		return func(r Run) bool {
			return len(r.Sentences) > 1 && strings.Contains(r.Sentences[1].Report.Simplified, word)
		}
	}
	d.Dir = filepath.Join(root, "current")
	if os.Symlink(grammarSaying("first", "luego"), d.Dir) != nil {
		t.Skip("this system allows no links")
	}
	await, stop := start(d)
	defer stop()
	await("the start", says("luego"))

	d.must(os.Symlink(grammarSaying("parent/second", "tarde"), d.Dir+".new"))
	d.must(os.Rename(d.Dir+".new", d.Dir))
	await("the link was pointed elsewhere", says("tarde"))
	d.edit("words.dic", "tarde", "pronto")
	await("a save there", says("pronto"))

	grammarSaying("next/second", "ayer")
	d.must(os.Rename(filepath.Join(root, "parent"), filepath.Join(root, "old")))
	d.must(os.Rename(filepath.Join(root, "next"), filepath.Join(root, "parent")))
	await("its parent was moved and made again", says("ayer"))
	d.edit("words.dic", "ayer", "hoy")
	await("a save there", says("hoy"))
}

func TestASaveSaysWhichVerdictsMoved(t *testing.T) {
	d := newDesk(t)
	s := New(d.Options)
	first := d.refresh(s)
	cases := first.Cases.Distinct()
	d.must(verdicts.Add(first.Pipeline, verdicts.Verdict{ID: cases[1].ID, Answer: verdicts.Right, Judge: "ana"}, verdicts.Verdict{ID: cases[2].ID, Answer: verdicts.Wrong, Judge: "ana"}))
	moved := func(want string) {
		t.Helper()
		if got := d.refresh(s).Difference.Verdicts.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	moved("lost 0 right, lost 0 wrong, 0 new; now 1 right, 1 wrong, 1 unjudged")
	words := d.read("words.dic")
	d.save("words.dic", "adverbs { posteriormente { plain = luego } }")
	moved("lost 1 right, lost 1 wrong, 1 new; now 0 right, 0 wrong, 2 unjudged")
	d.save("words.dic", words)
	moved("lost 0 right, lost 0 wrong, 0 new, gained 1 right, gained 1 wrong; now 1 right, 1 wrong, 1 unjudged")
}

func TestAFolderOfFilesIsACorpus(t *testing.T) {
	d := newDesk(t)
	d.Corpus = d.path("texts")
	d.save("texts/one.txt", "Ana llegó posteriormente.")
	s := New(d.Options)
	d.refresh(s)
	for i, name := range []string{"texts/deep/two.txt", "texts/one.txt"} {
		d.save(name, "Eva vino posteriormente a casa.")
		if d.refresh(s); d.parses != i+2 {
			t.Errorf("after a save of %s the corpus has been read %d times", name, d.parses)
		}
	}
}

func TestAnEditedConditionRerunsOnlyWhereItMatters(t *testing.T) {
	d := newDesk(t)
	s := New(d.Options)
	first := d.refresh(s)
	d.edit("words.rl", "not ?Word.quoted;", "not ?Word.quoted; ?Word.form != únicamente;")
	run := d.refresh(s)
	d.expect(run, "words/plain_adverb: La entrada cuesta únicamente dos euros.")
	if run.Sentences[1].Outcome.Graph != first.Sentences[1].Outcome.Graph {
		t.Error("a sentence in which the rule has the same match ran again")
	}
}
