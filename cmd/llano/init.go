package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.org/llano/dsl/folder"
	"example.org/llano/internal/authoring/starter"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/simplify/pipeline"
)

type initCommand struct {
	*cobra.Command
	from, extends string
}

func newInit() *cobra.Command {
	c := new(initCommand)
	c.Command = &cobra.Command{
		Use:   "init DIR",
		Short: "Start a grammar folder",
		Long: `Make a small commented grammar with goldens that pass. With --extends, make one that adds to another
grammar and gets its later fixes. With --from, copy a built-in one whole. DIR must be new or empty.`,
		Example: "  llano init mi-gramatica\n  llano init mi-gramatica --extends es\n  llano init mi-gramatica --from es",
		Args:    cobra.ExactArgs(1),
		RunE:    func(_ *cobra.Command, args []string) error { return c.run(args[0]) },
	}
	c.Flags().StringVar(&c.extends, "extends", "", "build on `GRAMMAR` without copying it: es, en or a grammar folder")
	c.Flags().StringVar(&c.from, "from", "", "copy the built-in grammar of `LANGUAGE`: es or en")
	c.MarkFlagsMutuallyExclusive("extends", "from")
	return c.Command
}

func (c *initCommand) run(dir string) error {
	if dir == "" {
		return usagef("the folder's name is empty")
	}
	files, err := c.files(dir)
	if err != nil {
		return err
	}
	if err := files.Write(dir); err != nil {
		return err
	}
	message := fmt.Sprintf("Made %s with %d files. In that folder, llano test runs its goldens.\n", diag.Printable(dir), len(files))
	if c.from != "" {
		message += fmt.Sprintf("A copy gets no later fixes. To add to the built-in grammar instead, use --extends %s.\n", c.from)
	}
	_, err = fmt.Fprint(c.OutOrStdout(), message)
	return err
}

func (c *initCommand) files(dir string) (starter.Folder, error) {
	switch {
	case c.Flags().Changed("extends") && !isGrammar(c.extends):
		return nil, usagef("there is no grammar %q; --extends takes es, en or a grammar folder", c.extends)
	case c.extends != "":
		parent, err := loadFolder(c.Command, c.extends)
		if err != nil {
			return nil, err
		}
		return starter.Extending(parent, dir)
	case pipeline.IsBuiltin(folder.BuiltinPrefix + c.from):
		return starter.Copy(c.from)
	case c.Flags().Changed("from"):
		return nil, usagef("there is no built-in grammar %q; --from takes es or en", c.from)
	}
	return starter.Small()
}
