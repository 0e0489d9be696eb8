package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.org/llano/dsl"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
)

type formatter struct {
	sources
	write, check bool
}

func newFmt() *cobra.Command {
	var f formatter
	cmd := &cobra.Command{
		Use:   "fmt [-w] [--check] [DIR|FILE…]",
		Short: "Give rule files and dictionaries their one layout",
		Long: `Give rule files (.rl) and dictionaries (.dic) their one layout. Only white space changes, and
every comment stays. A file with a syntax error is reported and left as it is.`,
		Example: "  llano fmt -w mi-gramatica\n  llano fmt --check mi-gramatica\n  llano fmt < mark.rl",
		RunE:    f.run,
	}
	cmd.Flags().BoolVarP(&f.write, "write", "w", false, "rewrite the files in place")
	cmd.Flags().BoolVar(&f.check, "check", false, "list the files that would change, and exit 1 if there are any")
	cmd.MarkFlagsMutuallyExclusive("write", "check")
	f.addFlags(cmd)
	return cmd
}

func (f *formatter) run(cmd *cobra.Command, args []string) error {
	paths, err := f.resolve(cmd, args, f.write || f.check)
	if err != nil {
		return err
	}
	if f.write && f.overlay != nil {
		return usagef("-w rewrites files, so it cannot take standard input")
	}
	var outcome error
	errs := f.eachFile(paths, func(path, text string) error {
		formatted, err := dsl.Format(path, text)
		switch {
		case err != nil:
		case !f.write && !f.check:
			_, err = io.WriteString(cmd.OutOrStdout(), formatted)
		case formatted == text:
		case f.write:
			err = textfile.Update(path, func(now string) (string, error) {
				if now == text {
					return formatted, nil
				}
				return dsl.Format(path, now)
			})
		default:
			outcome = errFindings
			_, err = fmt.Fprintln(cmd.OutOrStdout(), diag.Printable(path))
		}
		return err
	})
	if len(errs) > 0 {
		cmd.PrintErr(f.overlay.Show(errs))
		return errFindings
	}
	return outcome
}
