package main

import (
	"fmt"
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
)

// progress is a bar of the bytes read. A nil one shows nothing.
type progress struct{ bar *progressbar.ProgressBar }

// showProgress starts a bar for the reading of paths, and returns the function that removes it.
// There is none unless standard error is a terminal on which nothing else is being typed or printed.
func (in *inputs) showProgress(cmd *cobra.Command, paths []string, to output) (remove func()) {
	typed := orStdin(paths)[0] == "-" && isTerminal(cmd.InOrStdin())
	if !isTerminal(cmd.ErrOrStderr()) || typed || to.isStdout() && isTerminal(cmd.OutOrStdout()) {
		return func() {}
	}
	bar := progressbar.NewOptions64(totalSize(cmd, paths),
		progressbar.OptionSetWriter(cmd.ErrOrStderr()),
		progressbar.OptionShowBytes(true),
		progressbar.OptionShowCount(),
		progressbar.OptionSetWidth(24),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionSetSpinnerChangeInterval(0),
		progressbar.OptionClearOnFinish(),
	)
	in.progress = &progress{bar}
	return func() { _ = bar.Finish() } // a bar that cannot be drawn is no reason to fail
}

// totalSize adds up the inputs' sizes. It is -1, which makes the bar a spinner, if one is a pipe.
func totalSize(cmd *cobra.Command, paths []string) int64 {
	total := int64(1) // so that the bar stays until the last block is written
	for _, path := range orStdin(paths) {
		info := describe(path, cmd.InOrStdin())
		if info == nil || !info.Mode().IsRegular() {
			return -1
		}
		total += info.Size()
	}
	return total
}

// count returns a reader that advances the bar.
func (p *progress) count(r io.Reader) io.Reader {
	if p == nil {
		return r
	}
	return io.TeeReader(r, p)
}

// skip advances the bar past a file that is not read through count.
func (p *progress) skip(path string) {
	if info := describe(path, nil); p != nil && info != nil {
		_ = p.bar.Add64(info.Size())
	}
}

func (p *progress) Write(data []byte) (int, error) {
	_ = p.bar.Add(len(data)) // it fails only if a file grows while it is read
	return len(data), nil
}

// warn prints a line on standard error, clear of the bar.
func (in *inputs) warn(cmd *cobra.Command, message any) {
	if in.progress != nil {
		_ = in.progress.bar.Clear()
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "llano: %v\n", message)
}
