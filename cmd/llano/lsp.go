package main

import (
	"github.com/spf13/cobra"

	"example.org/llano/internal/authoring/lsp"
)

func newLSP() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lsp",
		Short: "Serve an editor with diagnostics, completion and hover for rule files",
		Long: `The language server for rule files and dictionaries, on standard input and output.
An editor starts it; docs/editors.md has the set-up for VS Code and Neovim.`,
		Example: "  nvim mark.rl -c \"lua vim.lsp.start({ cmd = { 'llano', 'lsp' } })\"",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return lsp.Serve(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
	cmd.Flags().Bool("stdio", true, "the only transport; some editors pass this flag by themselves")
	return cmd
}
