// Package watch reruns a grammar folder's checks, goldens and corpus whenever one of its files is saved.
package watch

import (
	"cmp"
	"context"
	"iter"
	"maps"
	"os"
	"regexp"
	"slices"
	"time"

	"example.org/llano/dsl/lint"
	"example.org/llano/engine/incremental"
	"example.org/llano/internal/authoring/golden"
	"example.org/llano/internal/authoring/verdicts"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
)

// Options say what a session follows.
type Options struct {
	// Dir is the grammar folder.
	Dir string
	// Run selects goldens by name. If it is nil, all run.
	Run *regexp.Regexp
	// Corpus is the path of a file or a folder, or "". ReadCorpus analyses it, at first and again if it or a model changes.
	Corpus     string
	ReadCorpus func(*simplify.Simplifier) iter.Seq2[*simplify.Passage, error]
	// Gold is the path of a treebank against which the corpus is scored, or "". It may be the corpus itself.
	Gold string
	// Pipeline holds the options with which the corpus is simplified.
	Pipeline simplify.Options
	// Poll is the time between two looks at the files. If it is 0, the system's events are used.
	Poll time.Duration
	// Tested, if set, is given each run as soon as its goldens are done, before the corpus.
	Tested func(Run)
}

// Run is the state of the folder after one save. Nothing in it changes afterwards, so it may be shared.
type Run struct {
	// Number counts from 1.
	Number int
	// Saved lists the files that changed, came or went since the run before.
	Saved []string
	// Faults are the errors and warnings of the files as they are now.
	Faults diag.List
	// Broken says that the grammar has errors. All below is then that of the last good one, or zero if there was none.
	Broken   bool
	Pipeline *pipeline.Pipeline
	Goldens  golden.Report
	// Sentences are the corpus, with their traced outcomes.
	Sentences []*simplify.Sentence
	// Cases are those of the sentences, and Verdicts those of the folder.
	Cases    Cases
	Verdicts verdicts.Ledger
	// Difference compares the corpus with what the last good grammar made of it, or at first with its input.
	Difference Difference
}

// OK reports whether there is no error and all goldens pass.
func (r Run) OK() bool { return r.Faults.Err() == nil && r.Goldens.OK }

// Session holds what need not be done again at the next save. It is for one goroutine.
type Session struct {
	options Options
	loader  pipeline.Loader
	linter  lint.Linter
	// loaded is the latest pipeline, even if it has errors.
	loaded *pipeline.Pipeline
	suite  *golden.Suite
	last   Run
	seen   snapshot
	texts  map[string]decoded
	// corpus is as ranBy left it. reread says that its file or its analyser has changed.
	corpus []*simplify.Sentence
	ranBy  *pipeline.Pipeline
	reread bool
	// gold is nil until its file has been read as it now is.
	gold *Gold
}

type decoded struct {
	digest uint64
	text   string
}

// New makes a session, which has read nothing yet.
func New(o Options) *Session {
	o.Pipeline.Trace = true
	s := &Session{options: o, seen: snapshot{}, texts: map[string]decoded{}, reread: true}
	s.loader.Read = s.read
	return s
}

// read notes what the loader saw, which may be newer than the last look, or a file that was not known then.
func (s *Session) read(path string) (string, error) {
	data, err := os.ReadFile(path)
	digest := digestOf(data, err)
	s.seen[path] = digest
	if err != nil {
		return "", err
	}
	if known, ok := s.texts[path]; !ok || known.digest != digest {
		text, err := textfile.Decode(path, data)
		if err != nil {
			return "", err
		}
		s.texts[path] = decoded{digest, text}
	}
	return s.texts[path].text, nil
}

// Refresh makes a run if it is the first, or if a file's content has changed. Its only error is the context's.
func (s *Session) Refresh(ctx context.Context) (run Run, ran bool, err error) {
	now := s.takeSnapshot()
	saved := now.changedSince(s.seen)
	s.seen = now
	if s.last.Number > 0 && len(saved) == 0 {
		return s.last, false, nil
	}
	s.invalidate(saved)
	run = s.last
	run.Number = run.Number + 1
	run.Saved = nil
	if run.Number > 1 {
		run.Saved = saved
	}
	s.test(&run)
	if s.options.Tested != nil {
		s.options.Tested(run)
	}
	if !run.Broken && s.options.Corpus != "" {
		if err := s.simplify(ctx, &run); ctx.Err() != nil {
			return run, false, ctx.Err()
		} else if err != nil {
			run.Faults = slices.Clone(run.Faults)
			run.Sentences = nil
			run.Difference = Difference{}
			run.Faults.Add(diag.Pos{File: s.options.Corpus}, err)
		}
	}
	s.last = run
	return run, true, nil
}

// invalidate drops what was made from the corpus's files or from a model, if those were saved. The loader does not compare them.
func (s *Session) invalidate(saved []string) {
	s.reread = s.reread || slices.ContainsFunc(saved, s.isInCorpus)
	if slices.Contains(saved, s.options.Gold) {
		s.gold = nil
	}
	if good := s.last.Pipeline; good != nil && slices.ContainsFunc(good.Models(), func(path string) bool { return slices.Contains(saved, path) }) {
		s.loader = pipeline.Loader{Read: s.read}
		s.suite = nil
		s.ranBy = nil
		s.reread = s.reread || slices.Contains(saved, good.Config.Model)
	}
}

func (s *Session) test(run *Run) {
	p, faults := s.loader.Load(s.configPath())
	s.loaded = p
	s.extendSnapshot()
	maps.DeleteFunc(s.texts, func(path string, _ decoded) bool { return !slices.Contains(p.Files, path) })
	// Rules that compile can run, so the goldens need not wait for the rest of the check.
	checked := make(chan diag.List, 1)
	go func() { checked <- s.linter.Lint(p.Folder, faults).Found }()
	var suite *golden.Suite
	var report golden.Report
	var err error
	if faults.Err() == nil {
		suite, err = golden.Load(p, s.suite)
		if err == nil {
			report, err = suite.Run(golden.Options{Run: s.options.Run})
		}
	}
	run.Faults = <-checked
	run.Faults.Add(diag.Pos{File: p.GoldensDir()}, err)
	run.Broken = run.Faults.Err() != nil
	if run.Broken {
		return
	}
	if old := run.Pipeline; old != nil && (old.Config.Model != p.Config.Model || old.Config.Language != p.Config.Language) {
		s.reread = true
	}
	s.suite = suite
	run.Pipeline = p
	run.Goldens = report
}

func (s *Session) simplify(ctx context.Context, run *Run) error {
	simplifier, err := simplify.New(run.Pipeline, s.options.Pipeline)
	if err != nil {
		return err
	}
	run.Verdicts, err = verdicts.Load(run.Pipeline)
	if err != nil {
		return err
	}
	old := s.corpus
	revision := (*incremental.Revision)(nil)
	if s.reread {
		old, err = Sentences(s.options.ReadCorpus(simplifier))
		if err != nil {
			return err
		}
		if s.options.Gold == s.options.Corpus {
			HideEnhanced(old)
		}
	} else if s.ranBy != nil {
		revision = simplifier.Revise(s.ranBy)
	}
	now, err := Simplify(ctx, simplifier, s.options.Pipeline.Jobs, old, revision)
	if err != nil {
		return err
	}
	if s.reread {
		old = withKnown(old, s.corpus)
	}
	oldCases := run.Cases
	run.Sentences = now
	run.Cases = oldCases.after(s.corpus, now)
	if s.corpus == nil {
		oldCases = run.Cases // at the first run no verdict has moved
	}
	run.Difference = Compare(run.Pipeline, old, now)
	run.Difference.Judge(run.Verdicts, oldCases, run.Cases)
	s.corpus = now
	s.ranBy = run.Pipeline
	s.reread = false
	return s.score(run, old)
}

func (s *Session) score(run *Run, old []*simplify.Sentence) error {
	if s.options.Gold == "" {
		return nil
	}
	if s.gold == nil {
		gold, err := ReadGold(s.options.Gold)
		if err != nil {
			return err
		}
		s.gold = gold
	}
	return run.Difference.Score(s.gold, run.Pipeline, old, run.Sentences)
}

// withKnown gives the sentences of a corpus that was read again the results that they had, so that only the edited ones show.
func withKnown(fresh, known []*simplify.Sentence) []*simplify.Sentence {
	// Two sentences of a treebank may have one text, and different trees.
	keyOf := func(s *simplify.Sentence) string { return cmp.Or(s.Input.Raw, s.Input.Text) }
	byInput := map[string]*simplify.Sentence{}
	for _, sentence := range known {
		byInput[keyOf(sentence)] = sentence
	}
	fresh = slices.Clone(fresh)
	for i, sentence := range fresh {
		if old := byInput[keyOf(sentence)]; old != nil {
			fresh[i] = old
		}
	}
	return fresh
}
