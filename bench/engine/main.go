//go:build linux

// Command engine times llano apply beside CG-3 (vislcg3), on one core and with reading and writing.
// It fails unless the two change the same words.
//
//	go build -o llano ./cmd/llano && go run ./bench/engine ./llano es_ancora-dev.conllu es_ancora-test.conllu
package main

import (
	"bufio"
	"bytes"
	_ "embed"
	"fmt"
	"io"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"example.org/llano/engine/conllu"
	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/textfile"
)

var (
	//go:embed six.rl
	sixRules string
	//go:embed six.cg3
	peerRules string
)

const (
	copies     = 10
	lemmaRules = 1000
	runs       = 7
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 3 {
		log.Fatal("usage: engine LLANO TREEBANK…")
	}
	var treebank bytes.Buffer
	for _, path := range os.Args[2:] {
		check(textfile.Use(path, func(text io.Reader) error {
			_, err := treebank.ReadFrom(text)
			return err
		}))
	}
	folder := must(os.MkdirTemp("", "llano-bench"))
	defer func() { check(os.RemoveAll(folder)) }()
	file := func(name, text string) string {
		check(os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
		return filepath.Join(folder, name)
	}
	graphs := must(conllu.Parse("treebank", treebank.String()))
	input := wordsOf(graphs)
	corpus, six := file("corpus.conllu", strings.Repeat(treebank.String(), copies)), file("six.rl", sixRules)
	apply := func(args ...string) []string { return append([]string{os.Args[1], "apply", "-j", "1"}, args...) }
	peer := []string{"vislcg3", "-g", file("six.cg3", peerRules), "-I"}

	var ours, theirs bytes.Buffer
	measure(apply("-g", six), bytes.NewReader(treebank.Bytes()), &ours)
	measure(append(peer, file("once.cg", toCG(graphs))), nil, &theirs)
	output := wordsOf(must(conllu.Parse("output", ours.String())))
	if !slices.Equal(output, fromCG(theirs.String())) {
		log.Panic("llano and CG-3 do not change the same words")
	}
	fmt.Printf("%d words. Both engines change: %s\n\n", copies*len(input), changes(input, output))

	lemmas, counts := lemmasByCount(graphs)
	names := []string{"reading and writing alone", "six rules"}
	commands := [][]string{apply(corpus), apply("-g", six, corpus)}
	for _, stride := range []int{len(lemmas) / lemmaRules, 1} { // from the whole vocabulary, and its commonest
		rules, edits := sixRules, 0
		for i := range lemmaRules {
			rules += fmt.Sprintf("Synt<=>Synt lemma%d [ leftside = [ ?X { lemma = %q } ] rightside = [ ?X { Rank = %[1]d } ] ]\n", i, lemmas[i*stride])
			edits += copies * counts[lemmas[i*stride]]
		}
		names = append(names, fmt.Sprintf("1,000 more, on about %d words", edits))
		commands = append(commands, apply("-g", file(fmt.Sprint(stride, ".rl"), rules), corpus))
	}
	times := fastest(commands...)
	peerCorpus := file("corpus.cg", strings.Repeat(toCG(graphs), copies))
	times = append(times, measure(append(peer, peerCorpus), nil, nil))
	for i, name := range append(names, "CG-3, six rules") {
		fmt.Printf("%-34s %6.2f CPU seconds %8.0f words a second %6.2f times the six rules\n", name, times[i], float64(copies*len(input))/times[i], times[i]/times[1])
	}
	for _, n := range []int{copies, 10 * copies} {
		fmt.Printf("%d MB for %d words that do not repeat\n", peakMemory(apply("-g", six), treebank.String(), n), n*len(input))
	}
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

// measure runs a command on one core, and returns its CPU seconds.
func measure(args []string, in io.Reader, out io.Writer) float64 {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Stdin = in
	cmd.Stdout = out
	cmd.Stderr = os.Stderr
	cmd.Env = append(os.Environ(), "GOMAXPROCS=1")
	check(cmd.Run())
	return (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()
}

// fastest runs commands in turns, and returns the least CPU time of each.
func fastest(commands ...[]string) []float64 {
	least := make([]float64, len(commands))
	for run := range runs {
		for i, args := range commands {
			if seconds := measure(args, nil, nil); run == 0 || seconds < least[i] {
				least[i] = seconds
			}
		}
	}
	return least
}

// peakMemory feeds a command copies of a treebank, each with forms and lemmas of its own. It asks
// Linux for the peak while the command runs, since the figure given at its end includes this process.
func peakMemory(args []string, treebank string, n int) (megabytes int) {
	cmd := exec.Command(args[0], args[1:]...)
	in := must(cmd.StdinPipe())
	check(cmd.Start())
	w := bufio.NewWriter(in)
	for k := range n {
		for line := range strings.Lines(treebank) {
			if c := strings.SplitN(line, "\t", 4); len(c) == 4 && len(c[2]) > 3 {
				line = fmt.Sprintf("%s\t%s%d\t%s%[3]d\t%[5]s", c[0], c[1], k, c[2], c[3])
			}
			must(w.WriteString(line))
		}
	}
	check(w.Flush())
	_, peak, _ := strings.Cut(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid)))), "VmHWM:")
	must(fmt.Sscan(peak, &megabytes))
	check(in.Close())
	check(cmd.Wait())
	return megabytes >> 10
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
