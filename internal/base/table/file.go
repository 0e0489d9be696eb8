package table

import (
	"fmt"
	"strconv"
	"strings"
)

// Format describes one kind of model file.
type Format struct {
	Kind     string
	Version  int
	Sections []string
}

// Join makes a file of the sections' contents, given in the order of f.Sections.
func (f Format) Join(sections ...string) []byte {
	file := fmt.Appendf(nil, "llano %s %d\n", f.Kind, f.Version)
	for i, name := range f.Sections {
		file = fmt.Appendf(file, "%s %d\n", name, len(sections[i]))
		file = append(file, sections[i]...)
	}
	return file
}

// Split returns a file's sections, without copying them.
func (f Format) Split(file string) ([]string, error) {
	version, rest, ok := numberedLine(file, "llano "+f.Kind)
	if !ok {
		return nil, fmt.Errorf("not a %s model", f.Kind)
	}
	if version != f.Version {
		return nil, fmt.Errorf("this %s model has version %d, and this llano reads version %d", f.Kind, version, f.Version)
	}
	sections := make([]string, len(f.Sections))
	for i, name := range f.Sections {
		size, body, ok := numberedLine(rest, name)
		if !ok || size > len(body) {
			return nil, fmt.Errorf("this %s model is damaged: its %s are cut short", f.Kind, name)
		}
		sections[i], rest = body[:size], body[size:]
	}
	return sections, nil
}

func numberedLine(text, label string) (n int, rest string, ok bool) {
	line, rest, _ := strings.Cut(text, "\n")
	digits, labelled := strings.CutPrefix(line, label+" ")
	n, err := strconv.Atoi(digits)
	return n, rest, labelled && err == nil && n >= 0
}
