// Command llano simplifies text, and is the toolkit in which its rules are written.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"example.org/llano/internal/pipeline"
)

func main() {
	// Little is kept from one sentence to the next, so collecting less often costs few megabytes and saves a quarter of the time.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(300)
	}
	os.Exit(run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func newRoot() *cobra.Command {
	root := group("llano", "Simplify Spanish text, and write, debug and test graph rules",
		"  llano simplify noticia.txt",
		newApply(),
		newCheck(),
		newExplain(),
		newFmt(),
		newLSP(),
		newGrep(),
		newParse(),
		newReadability(),
		newServe(),
		newSimplify(),
		newSynonyms(),
		newInit(),
		newTest(),
		newWatch(),
		newDiff(),
		newProfile(),
		newVersion(),
		group("train", "Build a model from its sources", "  llano train analyser --help",
			newTrainAnalyser(),
			newTrainMorphology(),
			newTrainRanker(),
			newTrainThesaurus(),
			newTrainVectors(),
		),
		group("eval", "Score against a gold file", "  llano eval parse test.conllu",
			newEvalParse(),
			newEvalSimplify(),
			newEvalSynonyms(),
		),
	)
	root.SilenceUsage, root.SilenceErrors = true, true
	return root
}

// run executes one command line and returns its exit status.
func run(ctx context.Context, args []string, in io.Reader, out, errs io.Writer) int {
	root := newRoot()
	root.SetArgs(args)
	root.SetIn(in)
	root.SetOut(out)
	root.SetErr(errs)
	// Whatever fails before a command starts (a flag, an argument, a name) is a wrong call.
	started := false
	noteStart(root, &started)

	cmd, err := root.ExecuteContextC(ctx)
	switch {
	case err == nil, errors.Is(err, syscall.EPIPE):
		return 0
	case errors.Is(err, errFindings):
		return 1
	case !started, errors.As(err, new(usageError)), errors.As(err, new(pipeline.OptionError)):
		fmt.Fprintf(errs, "llano: %v\nRun '%s --help' for usage.\n", err, cmd.CommandPath())
		return 2
	}
	fmt.Fprintf(errs, "llano: %v\n", err)
	return 1
}

func noteStart(cmd *cobra.Command, started *bool) {
	if action := cmd.RunE; action != nil {
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			*started = true
			return action(cmd, args)
		}
	}
	for _, sub := range cmd.Commands() {
		noteStart(sub, started)
	}
}

// group makes a command that only holds others. Left alone, cobra would let a mistyped member exit 0.
func group(name, short, example string, members ...*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{
		Use: name, Short: short, Example: example,
		Args:                       cobra.ArbitraryArgs,
		SuggestionsMinimumDistance: 2,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return cmd.Help()
			}
			if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
				return usagef("unknown command %q; did you mean %q?", args[0], near[0])
			}
			return usagef("unknown command %q", args[0])
		},
	}
	cmd.AddCommand(members...)
	return cmd
}

// errFindings ends a command with status 1 after it has printed its own findings.
var errFindings = errors.New("findings")

// usageError is a wrong call, which exits with status 2.
type usageError struct{ error }

func usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}
