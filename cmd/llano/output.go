package main

import (
	"bufio"
	"cmp"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"example.org/llano/internal/base/textfile"
)

// output is where a command's result goes: standard output, or the file that -o names.
type output struct {
	path string
	// protected lists the files that the command uses beside its inputs, such as rules and models.
	protected []string
}

// addFlags declares -o.
func (o *output) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVarP(&o.path, "output", "o", "", "write to `FILE` in place of standard output")
}

func (o output) isStdout() bool { return o.path == "" || o.path == "-" }

// write runs produce on a buffered writer. A file is written whole or not at all, is packed if
// its name ends in .gz, is as private as the inputs, and may not be one of them.
func (o output) write(cmd *cobra.Command, inputPaths []string, produce func(io.Writer) error) error {
	if err := o.refuseOverwrite(cmd, inputPaths); err != nil {
		return err
	}
	if o.isStdout() {
		buffer := bufio.NewWriter(cmd.OutOrStdout())
		return cmp.Or(produce(buffer), buffer.Flush())
	}
	outliveClosedPipes()
	return textfile.WriteMode(o.path, textfile.ModeFrom(inputPaths...), textfile.Pack(o.path, produce))
}

// writeModel writes a trained model that is at hand.
func writeModel(cmd *cobra.Command, path string, sources []string, model []byte) error {
	if err := (output{path: path}).refuseOverwrite(cmd, sources); err != nil {
		return err
	}
	return textfile.WriteString(path, string(model))
}

// refuseOverwrite refuses an output that is one of the inputs, under whatever name.
func (o output) refuseOverwrite(cmd *cobra.Command, inputPaths []string) error {
	target := describe(cmp.Or(o.path, "-"), cmd.OutOrStdout())
	if target == nil || !target.Mode().IsRegular() {
		return nil
	}
	for _, path := range slices.Concat(orStdin(inputPaths), o.protected) {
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
