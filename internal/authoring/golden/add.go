package golden

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
)

// Example is a sentence to add to a golden.
type Example struct {
	Sentence string
	// Parse, if it is not nil, stands in place of the analyser's tree.
	Parse *graph.Graph
}

// Expectation is what a new case asks of its rule, or of the pipeline.
type Expectation int

// What a case can expect.
const (
	ExpectChange Expectation = iota
	ExpectNoChange
	ExpectSuggestion
)

// kindFor returns the kind of case that expects that of a unit.
func (u *Unit) kindFor(expected Expectation) (Kind, error) {
	positive, negative := u.kinds()
	switch {
	case expected == ExpectChange:
		return positive, nil
	case expected == ExpectNoChange:
		return negative, nil
	case path.Dir(u.Name) == PipelineFolder:
		return Suggests, nil
	}
	return "", fmt.Errorf(`a "suggests:" case belongs in %s/NAME; a "fires:" case of %s records its suggestions in its result`, PipelineFolder, u.Name)
}

// Add is AddExamples for plain sentences.
func (s *Suite) Add(name string, sentences []string, nearMiss bool) (Report, error) {
	var examples []Example
	for _, sentence := range sentences {
		examples = append(examples, Example{Sentence: sentence})
	}
	if nearMiss {
		return s.AddExamples(name, examples, ExpectNoChange)
	}
	return s.AddExamples(name, examples, ExpectChange)
}

// AddExamples adds cases to the file that a name stands for, and records them. The name is a rule's, or that of a
// file, such as "pipeline/news". A case that fails is added with nothing recorded, so that it goes on failing.
func (s *Suite) AddExamples(name string, examples []Example, expected Expectation) (Report, error) {
	report := newReport()
	u, err := s.find(name)
	if err != nil {
		return report, err
	}
	kind, err := u.kindFor(expected)
	if err != nil {
		return report, err
	}
	var cases []*Case
	var results []Result
	err = s.edit(u, func() (bool, error) {
		var indices []int
		for _, example := range examples {
			i, err := u.append(kind, example)
			if err != nil {
				return false, err
			}
			indices = append(indices, i)
		}
		slices.Sort(indices)
		cases = nil
		for _, i := range slices.Compact(indices) {
			cases = append(cases, u.File.Cases[i])
		}
		results, _ = s.record(u, cases, false)
		return true, nil
	})
	renumber(results, cases)
	report.add(results...)
	return report, err
}

// append adds a case to the end of a unit's file, unless it is there, and returns its index.
func (u *Unit) append(kind Kind, example Example) (int, error) {
	sentence := oneLine(textfile.Normal(example.Sentence))
	if strings.ToValidUTF8(sentence, "") != sentence || sentence == "" {
		return 0, fmt.Errorf("%q is not a sentence in UTF-8", sentence)
	}
	lines := []string{"", string(kind) + ": " + sentence}
	var rows []string
	if example.Parse != nil {
		var err error
		if rows, err = rowsOf(example.Parse); err != nil {
			return 0, err
		}
		lines = append(lines, "  parse:")
		for _, row := range rows {
			lines = append(lines, "    "+row)
		}
	}
	if i := slices.IndexFunc(u.File.Cases, func(c *Case) bool { return c.Sentence == sentence && sameRows(c.parse.rows, rows) }); i >= 0 {
		if c := u.File.Cases[i]; c.Kind != kind {
			return 0, diag.Errorf(c.Pos, "the sentence is here already, under %q", c.Kind)
		}
		return i, nil
	}
	end := u.File.lineEnd()
	file, faults := Parse(u.File.Path, strings.TrimRight(u.File.String(), "\r\n")+end+strings.Join(lines, end)+end)
	u.File = file
	return len(file.Cases) - 1, faults.Err()
}

func (s *Suite) find(name string) (*Unit, error) {
	name = strings.TrimSuffix(textfile.Normal(name), Extension)
	if name == PipelineFolder {
		name += "/" + PipelineFolder
	}
	if !strings.Contains(name, "/") {
		rules, stages, err := s.pipeline.FindRule(name)
		if err != nil {
			return nil, err
		}
		name = s.pipeline.Chain.Stages[stages[0]].Name + "/" + name
		if len(rules) > 1 {
			return nil, fmt.Errorf("several stages have a rule named %s; name the stage too, as in %s", path.Base(name), name)
		}
	}
	i := slices.IndexFunc(s.Units, func(u *Unit) bool { return u.Name == name })
	if i < 0 {
		if base := path.Base(name); strings.HasPrefix(base, ".") || strings.HasSuffix(name, "/") || strings.ContainsRune(base, '\\') {
			return nil, fmt.Errorf("%q cannot be the name of a golden file", name)
		}
		i = len(s.Units)
		s.addEmpty(name)
		if i == len(s.Units) {
			return nil, fmt.Errorf("the rule %s is switched off", name)
		}
	}
	if u := s.Units[i]; u.misplaced != "" {
		return nil, fmt.Errorf("%s: %s", name, u.misplaced)
	}
	return s.Units[i], nil
}
