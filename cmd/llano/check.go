package main

import (
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.org/llano/dsl"
	"example.org/llano/dsl/dict"
	"example.org/llano/engine/mate"
	"example.org/llano/internal/base/diag"
	"example.org/llano/lexicon"
)

type checker struct {
	sources
	syntaxOnly   bool
	dictionaries []string
}

func newCheck() *cobra.Command {
	var c checker
	cmd := &cobra.Command{
		Use:   "check [DIR|FILE…]",
		Short: "Report every error and warning in rules and dictionaries",
		Long: `Report every error and warning of a grammar folder, a rule file or a dictionary, each with its
line and a caret. Warnings alone exit 0.

A file under a folder with a pipeline.toml has that folder's declarations and dictionaries. Any other
has the names of Universal Dependencies, those that its own rightsides set, and the dictionaries
that are given or lie beside it. With no argument and no input, the working folder is checked.`,
		Example: "  llano check mi-gramatica\n  llano check reglas.rl -d verbos.dic",
		RunE:    c.run,
	}
	cmd.Flags().BoolVar(&c.syntaxOnly, "syntax-only", false, "only parse each file")
	cmd.Flags().StringArrayVarP(&c.dictionaries, "dictionary", "d", nil, "let a lone rule file use the dictionaries of `FILE`")
	c.addFlags(cmd)
	return cmd
}

func (c *checker) run(cmd *cobra.Command, args []string) error {
	paths, err := c.resolve(cmd, args, true)
	if err != nil {
		return err
	}
	found := c.find(paths).Sorted()
	if _, err := io.WriteString(cmd.OutOrStdout(), c.overlay.Show(found)); err != nil || found.Err() == nil {
		return err
	}
	return errFindings
}

func (c *checker) find(paths []string) diag.List {
	if c.syntaxOnly {
		return c.eachFile(slices.Concat(paths, c.dictionaries), checkSyntax)
	}
	checker := dsl.Checker{Unsaved: c.overlay, Dictionaries: slices.Clone(c.dictionaries), CheckWordData: lexicon.CheckWordData}
	for _, path := range paths {
		if dict.IsFile(path) {
			checker.Dictionaries = append(checker.Dictionaries, path)
		}
	}
	var found diag.List
	for _, path := range paths {
		if isStructures(path) {
			found = append(found, c.eachFile([]string{path}, checkSyntax)...)
			continue
		}
		for _, d := range checker.Check(path) {
			found.Add(diag.Pos{File: path}, d)
		}
	}
	return found
}

func isStructures(path string) bool { return strings.EqualFold(filepath.Ext(path), ".str") }

// checkSyntax parses a rule file, a dictionary or a file of MATE's structures.
func checkSyntax(path, text string) error {
	if !isStructures(path) {
		return dsl.CheckSyntax(path, text)
	}
	var faults diag.List
	for _, err := range mate.Read(strings.NewReader(text), path) {
		faults.Add(diag.Pos{File: path}, err)
	}
	return faults.Err()
}
