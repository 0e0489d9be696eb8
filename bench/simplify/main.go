// Command simplify measures the processor time of simplify and review against that of parse, on one text, and the time
// to the first sentence. It fails past a limit.
// Run it as: go run ./bench/simplify [-baseline OLDER-LLANO] PATH-TO-LLANO TEXT
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	firstSentence = "Ana compra pan y vende leche.\n"
	// startsPerRound is the number of runs on that sentence for each run on the text, since they are short and vary more.
	startsPerRound = 5
)

var (
	baseline = flag.String("baseline", "", "the llano of the first release, to compare simplify with (default: the same llano)")
	rounds   = flag.Int("rounds", 3, "the number of runs of each command, of which the median counts")
)

// command is a run of some llano, with the processor time of each round.
type command struct {
	program   string
	arguments []string
	times     []time.Duration
}

// comparison limits the time of one command to a multiple of another's.
type comparison struct {
	name           string
	measured, peer *command
	limit          float64
}

func main() {
	log.SetFlags(0)
	flag.Parse()
	if flag.NArg() != 2 || *rounds < 1 {
		log.Fatal("usage: go run ./bench/simplify [-baseline OLDER-LLANO] [-rounds N] PATH-TO-LLANO TEXT")
	}
	if err := measure(flag.Arg(0), flag.Arg(1)); err != nil {
		log.Fatal(err)
	}
}

func measure(llano, text string) error {
	folder, err := os.MkdirTemp("", "llano-simplify")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }() // it is only a temporary folder
	sentence := filepath.Join(folder, "sentence.txt")
	if err := os.WriteFile(sentence, []byte(firstSentence), 0o600); err != nil {
		return err
	}

	var commands []*command
	add := func(runs int, program string, arguments ...string) *command {
		c := &command{program: program, arguments: arguments}
		commands = append(commands, slices.Repeat([]*command{c}, runs)...)
		return c
	}
	parse := add(1, llano, "parse", text)
	baselineParse := parse
	if *baseline != "" {
		baselineParse = add(1, *baseline, "parse", text)
	}
	comparisons := []comparison{
		{"simplify against parse", add(1, llano, "simplify", text), baselineParse, 2.5},
		{"simplify --to json against parse", add(1, llano, "simplify", "--to", "json", text), baselineParse, 4},
		{"review against parse", add(1, llano, "review", text), parse, 2},
	}
	if *baseline != "" {
		now, before := add(startsPerRound, llano, "simplify", sentence), add(startsPerRound, *baseline, "simplify", sentence)
		comparisons = append(comparisons, comparison{"the first sentence against the baseline's", now, before, 1.5})
	}

	// The commands take turns, so that a change in the machine's load weighs on all alike.
	for _, c := range slices.Repeat(commands, *rounds) {
		if err := c.run(); err != nil {
			return err
		}
	}
	return report(comparisons)
}

func (c *command) run() error {
	process := exec.Command(c.program, c.arguments...)
	var messages strings.Builder
	process.Stderr = &messages
	err := process.Run()
	hasFindings := c.arguments[0] == "review" && process.ProcessState.ExitCode() == 1
	if err != nil && !hasFindings {
		return fmt.Errorf("%s: %w\n%.500s", process, err, messages.String())
	}
	c.times = append(c.times, process.ProcessState.UserTime()+process.ProcessState.SystemTime())
	return nil
}

func (c *command) medianSeconds() float64 {
	return slices.Sorted(slices.Values(c.times))[len(c.times)/2].Seconds()
}

func report(comparisons []comparison) error {
	var missed []error
	for _, c := range comparisons {
		measured, peer := c.measured.medianSeconds(), c.peer.medianSeconds()
		fmt.Printf("%s: %.2f times (%.2f and %.2f CPU-seconds; limit %g)\n", c.name, measured/peer, measured, peer, c.limit)
		if measured > c.limit*peer {
			missed = append(missed, fmt.Errorf("past its limit: %s", c.name))
		}
	}
	return errors.Join(missed...)
}
