package golden

import (
	"io/fs"
	"strings"

	"example.org/llano/internal/simplify/pipeline"
)

// Offer is what would come of adding a case.
type Offer struct {
	Result
	// Exists says that the file has the case already, perhaps under another kind. The result is then that of running it.
	Exists bool
}

// Passes reports whether the case passes, or would once it is added.
func (o Offer) Passes() bool { return o.Status == Passed || o.Status == Recorded }

// Try is Suite.AddExamples for one example, but it writes nothing, and reads only the one file.
func Try(p *pipeline.Pipeline, name string, example Example, expected Expectation) (Offer, error) {
	s, u, err := suiteOfOne(p, name)
	if err != nil {
		return Offer{}, err
	}
	kind, err := u.kindFor(expected)
	if err != nil {
		return Offer{}, err
	}
	known := len(u.File.Cases)
	i, err := u.append(kind, example)
	if i < 0 {
		return Offer{}, err
	}
	if i < known {
		result, _ := s.check(u, u.File.Cases[i], Options{})
		return Offer{Result: result, Exists: true}, nil
	}
	results, _ := s.record(u, u.File.Cases[i:], false)
	return Offer{Result: results[0]}, nil
}

// Add is Suite.AddExamples for one example, and reads only the one file.
func Add(p *pipeline.Pipeline, name string, example Example, expected Expectation) (Report, error) {
	s, _, err := suiteOfOne(p, name)
	if err != nil {
		return Report{}, err
	}
	return s.AddExamples(name, []Example{example}, expected)
}

// suiteOfOne returns a suite with only the unit that a name stands for.
func suiteOfOne(p *pipeline.Pipeline, name string) (*Suite, *Unit, error) {
	s := newSuite(p)
	u, err := s.find(name)
	if err != nil {
		return nil, nil, err
	}
	files := Files(p.Folder)
	if _, err := fs.Stat(files, u.Name+Extension); err == nil {
		u.File = readFile(files, u.Name+Extension, u.File.Path, nil)
	}
	return s, u, u.File.faults.Err()
}

// Given is what a case says beside its sentence.
type Given struct {
	Settings []string
	// Parse is the tree that stands in place of the analyser's, and Frozen the input of a rule's stage. Each may have no rows.
	Parse, Frozen Rows
}

func (c *Case) given() Given {
	given := Given{Settings: c.settings.Lines(), Parse: c.parse.rows}
	if c.isFrozen() {
		given.Frozen = c.rows
	}
	return given
}

// Rows are a tree as a golden file has it.
type Rows []string

// CoNLLU returns the tree as conllu.Thaw reads it.
func (rows Rows) CoNLLU() string {
	var text strings.Builder
	for _, row := range rows {
		line, _ := conlluOf(row) // reading the file has checked them
		text.WriteString(line)
	}
	return text.String()
}
