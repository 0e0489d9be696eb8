//go:build linux

// Command engine times llano apply beside Udapi, CG-3, DepEdit and CoreNLP's Ssurgeon, with reading and writing.
// It fails unless all give the same words, and llano is 20 times as fast as the fastest of the others.
// docs/architecture.md says how to install them.
//
//	go run ./bench/engine ./llano stanford-corenlp-4.5.10.jar es_ancora-dev.conllu es_ancora-test.conllu
package main

import (
	"bytes"
	"cmp"
	_ "embed"
	"fmt"
	"io"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.org/llano/engine/conllu"
	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/textfile"
)

//go:embed six.rl
var sixRules string

const (
	copies     = 10
	lemmaRules = 1000
	runs       = 3
	leastRatio = 20
)

// benchmark is one run of the whole comparison.
type benchmark struct {
	llano, folder string
	// treebank is one copy of the corpus.
	treebank string
	graphs   []*graph.Graph
}

// row is a line of the result.
type row struct {
	name    string
	command []string
	// startUp is the time for one sentence, if that was measured.
	seconds, startUp float64
}

func main() {
	log.SetFlags(0)
	if len(os.Args) < 4 {
		log.Fatal("usage: engine LLANO CORENLP.jar TREEBANK…")
	}
	b := benchmark{llano: os.Args[1], folder: must(os.MkdirTemp("", "llano-bench")), treebank: readAll(os.Args[3:])}
	defer func() { check(os.RemoveAll(b.folder)) }()
	b.graphs = must(conllu.Parse("treebank", b.treebank))

	six := b.apply("-g", b.save("six.rl", sixRules))
	ours, want := b.try(speakingCoNLLU("llano, six rules", six...))
	fmt.Printf("%d words, of which the six rules change %s\n\n", len(want), changes(slices.Repeat(wordsOf(b.graphs), copies), want))
	var theirs []*row
	for _, peer := range peers(b.folder, os.Args[2]) {
		result, got := b.try(peer)
		if !slices.Equal(got, want) {
			log.Panicf("llano and %s do not give the same words", peer.name)
		}
		theirs = append(theirs, result)
	}
	rival := slices.MinFunc(theirs, func(a, b *row) int { return cmp.Compare(a.seconds, b.seconds) })
	variants := b.variants(ours.command[len(ours.command)-1])
	timeInTurns(append([]*row{ours, rival}, variants...))

	for _, r := range slices.Concat([]*row{ours}, theirs, variants) {
		r.print(len(want), ours.seconds)
	}
	for _, n := range []int{copies, 10 * copies} {
		fmt.Printf("%d MB for %d words that do not repeat\n", peakMemory(six, b.treebank, n), n*len(want)/copies)
	}
	if rival.seconds < leastRatio*ours.seconds {
		log.Panicf("llano is not %d times as fast as %s", leastRatio, rival.name)
	}
}

func readAll(paths []string) string {
	var all bytes.Buffer
	for _, path := range paths {
		check(textfile.Use(path, func(text io.Reader) error {
			_, err := all.ReadFrom(text)
			return err
		}))
	}
	return all.String()
}

func (b *benchmark) save(name, text string) (path string) {
	path = filepath.Join(b.folder, name)
	check(os.WriteFile(path, []byte(text), 0o600))
	return path
}

func (b *benchmark) apply(args ...string) []string {
	return append([]string{b.llano, "apply", "-j", "1"}, args...)
}

// try runs a tool on one sentence and on the corpus, and returns the words that it gives.
func (b *benchmark) try(t tool) (*row, []word) {
	on := func(name, text string) []string { return append(slices.Clone(t.command), b.save(name, text)) }
	r := &row{name: t.name, command: on(t.name+".in", strings.Repeat(t.encode(b.treebank), copies))}
	r.startUp = measure(on("sentence.conllu", t.encode(b.graphs[0].Raw+"\n")), nil)
	// A file takes the output, since a pipe would slow the writer down.
	out := must(os.Create(filepath.Join(b.folder, "output")))
	r.seconds = measure(r.command, out)
	check(out.Close())
	return r, t.decode(string(must(os.ReadFile(out.Name()))))
}

// variants are llano with no rules, and with a thousand more.
func (b *benchmark) variants(corpus string) []*row {
	rows := []*row{{name: "llano, reading and writing alone", command: b.apply(corpus)}}
	lemmas, counts := lemmasByCount(b.graphs)
	for _, stride := range []int{len(lemmas) / lemmaRules, 1} { // from the whole vocabulary, and its commonest
		rules, edits := sixRules, 0
		for i := range lemmaRules {
			rules += fmt.Sprintf("Synt<=>Synt lemma%d [ leftside = [ ?X { lemma = %q } ] rightside = [ ?X { Rank = %[1]d } ] ]\n", i, lemmas[i*stride])
			edits += copies * counts[lemmas[i*stride]]
		}
		name := fmt.Sprintf("1,000 more, on about %d words", edits)
		rows = append(rows, &row{name: name, command: b.apply("-g", b.save(fmt.Sprint(stride, ".rl"), rules), corpus)})
	}
	return rows
}

// timeInTurns gives each row the best of several runs.
func timeInTurns(rows []*row) {
	var commands [][]string
	for _, r := range rows {
		commands = append(commands, r.command)
	}
	for i, seconds := range fastest(commands...) {
		rows[i].seconds = seconds
	}
}

func (r *row) print(words int, ours float64) {
	fmt.Printf("%-34s %6.2f CPU seconds %8.0f words a second %6.1f times the six rules", r.name, r.seconds, float64(words)/r.seconds, r.seconds/ours)
	if r.startUp > 0 {
		fmt.Printf("; start-up %.2f", r.startUp)
	}
	fmt.Println()
}

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// lemmasByCount lists the nouns, verbs and adjectives, the commonest first.
func lemmasByCount(graphs []*graph.Graph) (lemmas []string, counts map[string]int) {
	counts = map[string]int{}
	for _, g := range graphs {
		for _, n := range g.Nodes {
			if n.UPOS == "NOUN" || n.UPOS == "VERB" || n.UPOS == "ADJ" {
				counts[n.Lemma]++
			}
		}
	}
	lemmas = slices.Sorted(maps.Keys(counts))
	slices.SortStableFunc(lemmas, func(a, b string) int { return counts[b] - counts[a] })
	return lemmas, counts
}
