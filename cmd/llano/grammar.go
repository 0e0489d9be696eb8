package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.org/llano/dsl/folder"
	"example.org/llano/dsl/lint"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
)

// addGrammar declares --grammar.
func addGrammar(cmd *cobra.Command, grammar *string) {
	cmd.Flags().StringVar(grammar, "grammar", folder.DefaultGrammar, "the rules: es, en or a grammar `FOLDER`")
}

// addOptions declares the flags that adjust a grammar for one run.
func addOptions(cmd *cobra.Command, options *simplify.Options) {
	flags := cmd.Flags()
	flags.StringSliceVar(&options.Skip, "skip", nil, "leave out these stages or kinds of change (`NAME,...`)")
	flags.StringVar(&options.Profile, "profile", "", "use the grammar's profile `NAME`, which says what to leave out")
	flags.StringSliceVar(&options.Accept, "accept", nil, "make these suggestions: `ID,KIND,...`, or all")
	flags.StringVar(&options.Method, "method", "", "choose synonyms by the method `NAME` (default: the grammar's)")
	flags.StringVar(&options.Model, "model", "", "analyse with the model in `FILE` (default: the grammar's)")
}

// isGrammar reports whether a name is that of a built-in grammar or of a folder.
func isGrammar(name string) bool {
	info := describe(name, nil)
	return pipeline.IsBuiltin(name) || info != nil && info.IsDir()
}

// openSimplifier loads a grammar with options.
func openSimplifier(cmd *cobra.Command, grammar string, options simplify.Options) (*simplify.Simplifier, error) {
	p, err := loadFolder(cmd, grammar)
	if err != nil {
		return nil, err
	}
	simplifier, err := simplify.New(p, options)
	if err == nil && simplifier.ProfileWarning() != "" {
		fmt.Fprintln(cmd.ErrOrStderr(), "llano: warning:", diag.Printable(simplifier.ProfileWarning()))
	}
	return simplifier, err
}

// loadFolder loads a grammar, and shows its errors with their lines.
func loadFolder(cmd *cobra.Command, grammar string) (*pipeline.Pipeline, error) {
	p, faults := new(pipeline.Loader).Load(grammar)
	return p, showFaults(cmd, nil, faults)
}

// showFaults prints the errors among some faults, with their lines, and returns errFindings if there are any.
func showFaults(cmd *cobra.Command, sources lint.Overlay, faults diag.List) error {
	if faults.Err() == nil {
		return nil
	}
	fmt.Fprint(cmd.ErrOrStderr(), sources.Show(faults))
	return errFindings
}
