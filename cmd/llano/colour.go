package main

import (
	"io"
	"os"
)

// Styles, as a terminal's codes.
const (
	bold      = "1"
	boldRed   = "1;31"
	boldAmber = "1;33"
)

// inColour reports whether what goes to a stream may be coloured.
func inColour(w io.Writer) bool { return isTerminal(w) && os.Getenv("NO_COLOR") == "" }

// style returns a function that gives text a style, or leaves it plain if the stream is not for colour.
func style(w io.Writer, code string) func(string) string {
	if !inColour(w) {
		return func(text string) string { return text }
	}
	return func(text string) string { return "\x1b[" + code + "m" + text + "\x1b[0m" }
}
