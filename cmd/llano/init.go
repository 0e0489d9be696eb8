package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.org/llano/internal/authoring/starter"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/simplify/pipeline"
)

func newInit() *cobra.Command {
	var from string
	cmd := &cobra.Command{
		Use:   "init DIR",
		Short: "Start a grammar folder",
		Long: `Make a small commented grammar with goldens that pass or, with --from, a copy of a built-in one
with its dictionaries and goldens. DIR must be new or empty.`,
		Example: "  llano init mi-gramatica\n  llano init mi-gramatica --from es",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			folder, err := starter.Small()
			switch {
			case args[0] == "":
				err = usagef("the folder's name is empty")
			case pipeline.IsBuiltin(from):
				folder, err = starter.Copy(from)
			case cmd.Flags().Changed("from"):
				err = usagef("there is no built-in grammar %q; --from takes es or en", from)
			}
			if err != nil {
				return err
			}
			dir := args[0]
			if err := folder.Write(dir); err != nil {
				return err
			}
			if pipeline.IsBuiltin(dir) {
				dir = "./" + dir // the bare name means the built-in grammar
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Made %s with %d files. In that folder, llano test runs its goldens.\n", diag.Printable(dir), len(folder))
			return err
		},
	}
	cmd.Flags().StringVar(&from, "from", "", "copy the built-in grammar of `LANGUAGE`: es or en")
	return cmd
}
