// Package modelfile reads and writes the files of trained models.
//
// Every such file starts with a line that gives its kind and the version of its format, as in
// "llano vectors 1". A word model goes on with named sections, which are read in place.
package modelfile

import (
	"fmt"
	"strconv"
	"strings"
)

// Header is the first line of one kind of file.
type Header struct {
	// Label is what stands before the version, and Name is what messages call the file.
	Label, Name string
	// Version must rise whenever the rest of the file changes its form.
	Version int
}

// MaxHeader is the most bytes of a file that Check needs to see.
const MaxHeader = 100

// Line returns the line, with its line break.
func (h Header) Line() string { return fmt.Sprintf("%s %d\n", h.Label, h.Version) }

// Check tests the start of a file, and returns the offset of what follows the header.
func (h Header) Check(start string) (int, error) {
	version, rest, ok := numberedLine(start, h.Label)
	const mismatch = "this %s has format %d, and this llano reads format %d: %s"
	switch {
	case !ok:
		return 0, fmt.Errorf("not a %s", h.Name)
	case version > h.Version:
		return 0, fmt.Errorf(mismatch, h.Name, version, h.Version, "update llano")
	case version < h.Version:
		return 0, fmt.Errorf(mismatch, h.Name, version, h.Version, "train it again")
	}
	return len(start) - len(rest), nil
}

// numberedLine reads a first line that is a label, a space and a number.
func numberedLine(text, label string) (n int, rest string, ok bool) {
	line, rest, _ := strings.Cut(text, "\n")
	digits, labelled := strings.CutPrefix(line, label+" ")
	n, err := strconv.Atoi(digits)
	return n, rest, labelled && err == nil && n >= 0
}
