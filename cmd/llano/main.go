// Command llano simplifies text, and is the toolkit in which its rules are written.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"syscall"

	"github.com/spf13/cobra"

	"example.org/llano/internal/batch"
	"example.org/llano/internal/simplify"
)

func main() {
	collectAt(usualGrowth)
	exitOnInterrupt()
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
		newReview(),
		newServe(),
		newSimplify(),
		newSynonyms(),
		newInit(),
		newTest(),
		newWatch(),
		newJudge(),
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
		group("eval", "Score against a gold file, or count the long sentences resolved", "  llano eval parse test.conllu",
			newEvalLong(),
			newEvalParse(),
			newEvalSimplify(),
			newEvalSynonyms(),
		),
	)
	root.SilenceUsage = true
	root.SilenceErrors = true
	root.Version = cmp.Or(version(), "(devel)")
	root.SetVersionTemplate("llano {{.Version}}\n")
	return root
}

// run executes one command line and returns its exit status.
func run(ctx context.Context, args []string, in io.Reader, out, errs io.Writer) int {
	root := newRoot()
	root.SetArgs(args)
	root.SetIn(in)
	root.SetOut(out)
	root.SetErr(errs)
	addBuiltins(root)
	// Whatever fails before a command starts (a flag, an argument, a name) is a wrong call.
	started := false
	noteStart(root, &started)

	cmd, err := root.ExecuteContextC(ctx)
	switch {
	case err == nil, errors.Is(err, syscall.EPIPE):
		return 0
	case errors.Is(err, errFindings):
		return 1
	case !started, isWrongCall(err):
		fmt.Fprintf(errs, "llano: %v\nRun '%s --help' for usage.\n", err, cmd.CommandPath())
		return 2
	}
	fmt.Fprintf(errs, "llano: %v\n", err)
	return 1
}

func isWrongCall(err error) bool {
	return errors.As(err, new(usageError)) || errors.As(err, new(simplify.OptionError)) || errors.As(err, new(batch.CallError))
}

// addBuiltins adds cobra's help and completion, which left alone have no example, and exit 0 on a mistyped name.
func addBuiltins(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Example = "  llano help simplify"
			cmd.RunE = func(_ *cobra.Command, args []string) error {
				topic, rest, err := root.Find(args)
				if err != nil || len(rest) > 0 && topic.HasSubCommands() {
					return cmp.Or(err, chooseMember(topic, rest))
				}
				topic.InitDefaultHelpFlag()
				return topic.Help()
			}
		case "completion":
			cmd.Example = "  source <(llano completion bash)"
			cmd.Args = cobra.ArbitraryArgs
			cmd.RunE = chooseMember
			for _, shell := range cmd.Commands() {
				shell.Example = "  llano completion " + shell.Name() + " > llano." + shell.Name()
			}
		}
	}
}

// noteStart makes each command note that it has started, and say how it is called if it cannot.
func noteStart(cmd *cobra.Command, started *bool) {
	if action := cmd.RunE; action != nil {
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			*started = true
			return action(cmd, args)
		}
	}
	if count := cmd.Args; count != nil {
		cmd.Args = func(cmd *cobra.Command, args []string) error {
			if count(cmd, args) != nil {
				return fmt.Errorf("wrong number of arguments (%d); the call is: %s", len(args), cmd.UseLine())
			}
			return nil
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
		RunE:                       chooseMember,
	}
	cmd.AddCommand(members...)
	return cmd
}

// chooseMember answers a call that names none of a group's members.
func chooseMember(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return cmd.Help()
	}
	if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
		return usagef("unknown command %q; did you mean %q?", args[0], near[0])
	}
	return usagef("unknown command %q", args[0])
}

// errFindings ends a command with status 1 after it has printed its own findings.
var errFindings = errors.New("findings")

// usageError is a wrong call, which exits with status 2.
type usageError struct{ error }

func usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}
