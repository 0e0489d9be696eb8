package main

import (
	"bufio"
	"cmp"
	"compress/gzip"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"example.org/llano/internal/base/textfile"
)

// output is where a command's result goes: standard output, or the file that -o names.
type output struct{ path string }

// addFlags declares -o.
func (o *output) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVarP(&o.path, "output", "o", "", "write to `FILE` in place of standard output")
}

func (o output) isStdout() bool { return o.path == "" || o.path == "-" }

// write runs produce on a buffered writer. A file is written whole or not at all, is packed if
// its name ends in .gz, and may not be one of the command's input paths.
func (o output) write(cmd *cobra.Command, inputPaths []string, produce func(io.Writer) error) error {
	if err := o.spare(cmd, inputPaths); err != nil {
		return err
	}
	if o.isStdout() {
		buffer := bufio.NewWriter(cmd.OutOrStdout())
		return cmp.Or(produce(buffer), buffer.Flush())
	}
	if !strings.HasSuffix(o.path, ".gz") {
		return textfile.Write(o.path, produce)
	}
	return textfile.Write(o.path, func(w io.Writer) error {
		packed := gzip.NewWriter(w)
		return cmp.Or(produce(packed), packed.Close())
	})
}

// spare refuses an output that is one of the inputs, under whatever name.
func (o output) spare(cmd *cobra.Command, inputPaths []string) error {
	target := describe(cmp.Or(o.path, "-"), cmd.OutOrStdout())
	if target == nil || !target.Mode().IsRegular() {
		return nil
	}
	for _, path := range orStdin(inputPaths) {
		if source := describe(path, cmd.InOrStdin()); source != nil && os.SameFile(source, target) {
			return usagef("the output would overwrite the input %s; choose another name", inputName(path))
		}
	}
	return nil
}

// describe returns what is known of the file at path, or of the stream if path is "-". It is nil if nothing is.
func describe(path string, stream any) os.FileInfo {
	var info os.FileInfo
	if path != "-" {
		info, _ = os.Stat(path)
	} else if file, ok := stream.(*os.File); ok {
		info, _ = file.Stat()
	}
	return info
}

// isTerminal says whether a command's input or output stream is a terminal.
func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
