//go:build unix

// Command watch measures how soon llano answers a save, what a funnel costs, and the memory over many saves.
// It works on a copy of the Spanish grammar with at least 200 rules and some verdicts, and on a million
// words of a CoNLL-U file, which it reads again if that is shorter. It fails past a limit.
// Run it as: go run ./bench/watch CORPUS.conllu
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"iter"
	"log"
	"os"
	"runtime"
	"slices"
	"syscall"
	"time"

	"example.org/llano/engine/conllu"
	"example.org/llano/engine/graph"
	"example.org/llano/internal/authoring/watch"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/simplify"
)

const (
	judgedCases = 1000
	funnels     = 4
	// fewWords is the corpus of the reloads, of which there are many.
	fewWords = 10_000
	saves    = 20
	// pause is an author's, in which the collector finishes.
	pause = 300 * time.Millisecond

	goldensLimit = 100 * time.Millisecond
	corpusLimit  = time.Second
	// funnelLimit is in runs of the grammar.
	funnelLimit = 2
	growthLimit = 1 << 20
)

var (
	corpusWords = flag.Int("words", 1_000_000, "the size of the corpus")
	reloads     = flag.Int("reloads", 1000, "the number of saves over which memory is compared")
)

func main() {
	log.SetFlags(0)
	if flag.Parse(); flag.NArg() != 1 {
		log.Fatal("usage: go run ./bench/watch [-words N] [-reloads N] CORPUS.conllu")
	}
	if err := measure(flag.Arg(0)); err != nil {
		log.Fatal(err)
	}
}

func measure(corpus string) error {
	dir, err := os.MkdirTemp("", "llano-watch")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }() // it is only a temporary folder
	edits, err := makeGrammar(dir)
	if err != nil {
		return err
	}
	whole := following(dir, corpus, *corpusWords)
	return errors.Join(judgeAndFunnel(whole), latency(whole, edits), growth(following(dir, corpus, fewWords), edits[0].places))
}

// following returns the options of a session on the start of a corpus.
func following(dir, corpus string, words int) watch.Options {
	return watch.Options{Dir: dir, Corpus: corpus, ReadCorpus: func(s *simplify.Simplifier) iter.Seq2[*simplify.Passage, error] {
		graphs, err := read(corpus, words)
		if err != nil {
			log.Fatal(err)
		}
		return s.Prepare(parallel.Items(graphs))
	}}
}

// read returns the first words of a file, from its start again as often as it takes.
func read(corpus string, words int) (graphs []*graph.Graph, err error) {
	for err == nil && words > 0 {
		err = textfile.Use(corpus, func(text io.Reader) error {
			for g, err := range conllu.Read(text, corpus) {
				if err != nil || words <= 0 {
					return err
				}
				graphs = append(graphs, g)
				words -= len(g.Nodes)
			}
			return nil
		})
		if err == nil && graphs == nil {
			err = errors.New("the corpus has no sentences")
		}
	}
	return graphs, err
}

// clock is a moment, by the wall and by the processor time that this program has used.
type clock struct{ wall, cpu time.Duration }

var start = time.Now()

func now() clock {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only on wrong arguments
	return clock{time.Since(start), time.Duration(usage.Utime.Nano() + usage.Stime.Nano())}
}

func (c clock) since(earlier clock) clock { return clock{c.wall - earlier.wall, c.cpu - earlier.cpu} }

func (c clock) String() string {
	return fmt.Sprintf("%4d ms (%4d ms of CPU)", c.wall.Milliseconds(), c.cpu.Milliseconds())
}

// quantile returns the time that a share of them does not pass.
func quantile(all []clock, share float64) clock {
	walls, cpus := make([]time.Duration, len(all)), make([]time.Duration, len(all))
	for i, c := range all {
		walls[i], cpus[i] = c.wall, c.cpu
	}
	slices.Sort(walls)
	slices.Sort(cpus)
	i := int(share * float64(len(all)-1))
	return clock{walls[i], cpus[i]}
}

// latency times saves through the system's events.
func latency(o watch.Options, edits []edits) (late error) {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	tested, done := make(chan clock, 1), make(chan clock, 1)
	o.Tested = func(watch.Run) { tested <- now() }
	began := now()
	go func() {
		if err := watch.New(o).Follow(ctx, func(run watch.Run) error {
			if err := run.Faults.Err(); err != nil {
				return err
			}
			if run.Number == 1 {
				fmt.Printf("%d golden cases, %d sentences of which %d are simplified\n", run.Goldens.Passed, run.Difference.Sentences, run.Difference.Simplified)
			}
			if run.Difference.Verdicts == nil {
				return errors.New("a run says nothing of the verdicts")
			}
			done <- now()
			return nil
		}); err != nil {
			log.Fatal(err)
		}
	}()
	fmt.Printf("%-20s goldens %s   corpus %s\n", "first run", (<-tested).since(began), (<-done).since(began))
	for _, kind := range edits {
		var goldens, corpus []clock
		for i := range saves {
			time.Sleep(pause)
			began := now()
			if err := kind.places[i*len(kind.places)/saves].toggle(); err != nil {
				return err
			}
			goldens, corpus = append(goldens, (<-tested).since(began)), append(corpus, (<-done).since(began))
		}
		fmt.Printf("%-20s goldens %s   corpus %s\n", kind.name+", median", quantile(goldens, 0.5), quantile(corpus, 0.5))
		fmt.Printf("%-20s goldens %s   corpus %s\n", kind.name+", slowest", quantile(goldens, 1), quantile(corpus, 1))
		if quantile(goldens, 0.5).wall > goldensLimit || kind.name == "rule" && quantile(corpus, 0.5).wall > corpusLimit {
			late = fmt.Errorf("a save of a %s is late: the limits are %v for the goldens and, for a rule, %v for the corpus", kind.name, goldensLimit, corpusLimit)
		}
	}
	fmt.Printf("live heap: %.0f MB\n", float64(liveHeap())/1e6)
	return late
}

// growth compares the live heap before and after many reloads, which edit the rules in turn.
// The first round does not count, since the heap grows by a few megabytes until each rule has been edited once.
func growth(o watch.Options, rules []*place) error {
	warming := len(rules)
	session, before := watch.New(o), int64(0)
	for i := range warming + *reloads {
		if i == warming {
			before = liveHeap()
		}
		if err := rules[i%len(rules)].toggle(); err != nil {
			return err
		}
		if run, ran, err := session.Refresh(context.Background()); !ran || run.Faults.Err() != nil {
			return errors.Join(errors.New("a reload failed"), err, run.Faults.Err())
		}
	}
	after := liveHeap()
	runtime.KeepAlive(session)
	fmt.Printf("live heap over %d reloads, with %d words: %.1f MB, then %.1f MB\n", *reloads, fewWords, float64(before)/1e6, float64(after)/1e6)
	if after-before > growthLimit {
		return errors.New("memory grows")
	}
	return nil
}

func liveHeap() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // pools are emptied by the second
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}
