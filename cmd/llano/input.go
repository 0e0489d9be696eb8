package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.org/llano/internal/base/textfile"
)

// stdinName stands for standard input in messages.
const stdinName = "<stdin>"

// inputs are the files that a command reads, with the flag that says how they are encoded.
// The zero value reads UTF-8 and shows no progress.
type inputs struct {
	encoding string
	progress *progress
}

// addFlags declares --encoding.
func (in *inputs) addFlags(cmd *cobra.Command) {
	cmd.Flags().Var((*encodingFlag)(&in.encoding), "encoding", "read text as `NAME`, such as windows-1252 (default UTF-8, or what a byte-order mark says)")
}

// encodingFlag checks its value at once, so that an unknown name is a wrong call.
type encodingFlag string

func (e *encodingFlag) String() string { return string(*e) }
func (e *encodingFlag) Type() string   { return "string" }

func (e *encodingFlag) Set(name string) error {
	*e = encodingFlag(name)
	_, err := textfile.NewReader(nil, "", name)
	return err
}

// orStdin returns the paths, or "-" if there are none.
func orStdin(paths []string) []string {
	if len(paths) == 0 {
		return []string{"-"}
	}
	return paths
}

// inputName is what messages call the input at path.
func inputName(path string) string {
	if path == "-" {
		return stdinName
	}
	return path
}

// eachText streams each file's text to use, in order, and stops at the first error.
// No path, or "-", is standard input, and a .gz file is unpacked.
func (in *inputs) eachText(cmd *cobra.Command, paths []string, use func(name string, text io.Reader) error) error {
	for _, path := range orStdin(paths) {
		err := in.useBytes(cmd, path, func(data io.Reader) error {
			text, err := textfile.NewReader(data, inputName(path), in.encoding)
			if err != nil {
				return err
			}
			return use(inputName(path), text)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// useBytes streams one file's bytes to use, unpacked but not decoded.
func (in *inputs) useBytes(cmd *cobra.Command, path string, use func(data io.Reader) error) error {
	if path == "-" {
		return use(in.progress.count(cmd.InOrStdin()))
	}
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) && strings.Contains(path, " ") && len(filepath.Ext(path)) <= 1 {
		return fmt.Errorf("%w; text that is in no file goes to standard input, as in: echo 'TEXT' | %s", err, cmd.CommandPath())
	} else if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // nothing is lost by failing to close what was only read
	data, err := textfile.Unpack(in.progress.count(file), path)
	if err != nil {
		return err
	}
	return use(data)
}
