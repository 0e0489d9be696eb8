package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.org/llano/internal/document"
)

// formatFlag is --from or --to.
type formatFlag struct {
	document.Format
	known []document.Format
}

func (f *formatFlag) addTo(cmd *cobra.Command, name, usage string) {
	cmd.Flags().Var(f, name, fmt.Sprintf(usage, strings.Join(f.names(), ", ")))
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(f.names(), cobra.ShellCompDirectiveNoFileComp)))
}

func (f *formatFlag) names() (names []string) {
	for _, format := range f.known {
		names = append(names, string(format))
	}
	return names
}

func (f *formatFlag) String() string { return string(f.Format) }
func (f *formatFlag) Type() string   { return "string" }

// Set also takes a format's extension for its name.
func (f *formatFlag) Set(name string) error {
	f.Format = cmp.Or(document.FormatOf("."+name), document.Format(strings.ToLower(name)))
	if !slices.Contains(f.known, f.Format) {
		return fmt.Errorf("the formats are %s", strings.Join(f.names(), ", "))
	}
	return nil
}
