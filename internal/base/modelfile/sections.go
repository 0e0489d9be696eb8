package modelfile

import "fmt"

// Format describes one kind of word model. Each section is a line with its name and size, and then its bytes.
type Format struct {
	Kind     string
	Version  int
	Sections []string
}

func (f Format) header() Header {
	return Header{Label: "llano " + f.Kind, Name: f.Kind + " model", Version: f.Version}
}

// Join makes a file of the sections' contents, given in the order of f.Sections.
func (f Format) Join(sections ...string) []byte {
	file := []byte(f.header().Line())
	for i, name := range f.Sections {
		file = fmt.Appendf(file, "%s %d\n", name, len(sections[i]))
		file = append(file, sections[i]...)
	}
	return file
}

// Split returns a file's sections, without copying them.
func (f Format) Split(file string) ([]string, error) {
	offset, err := f.header().Check(file)
	if err != nil {
		return nil, err
	}
	rest := file[offset:]
	sections := make([]string, len(f.Sections))
	for i, name := range f.Sections {
		size, body, ok := numberedLine(rest, name)
		if !ok || size > len(body) {
			return nil, fmt.Errorf("this %s model is damaged: its %s are cut short", f.Kind, name)
		}
		sections[i] = body[:size]
		rest = body[size:]
	}
	return sections, nil
}
