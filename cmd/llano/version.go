package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"example.org/llano"
)

// release is set by the release build.
var release string

func version() string {
	if build, ok := debug.ReadBuildInfo(); release == "" && ok && build.Main.Version != "" {
		return build.Main.Version
	}
	return release
}

func newVersion() *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   "Show the version, and the built-in models with their licences",
		Example: "  llano version",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "llano %s (%s, %s/%s)\n\n%s", version(), runtime.Version(), runtime.GOOS, runtime.GOARCH, llano.Notice())
			return err
		},
	}
}
