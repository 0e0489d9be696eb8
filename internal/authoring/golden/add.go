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
	Parse    *graph.Graph
	Settings Settings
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
// With an error the index is -1, but for a case that is there under another kind.
func (u *Unit) append(kind Kind, example Example) (int, error) {
	sentence := oneLine(textfile.Normal(example.Sentence))
	if strings.ToValidUTF8(sentence, "") != sentence || sentence == "" {
		return -1, fmt.Errorf("%q is not a sentence in UTF-8", sentence)
	}
	file, err := u.File.with(kind, sentence, nil, nil)
	if err != nil {
		return -1, err
	}
	// The file's own settings need not be said again.
	shared := file.Cases[len(file.Cases)-1].settings.Lines()
	settings := slices.DeleteFunc(example.Settings.Lines(), func(line string) bool { return slices.Contains(shared, line) })
	if len(settings) > 0 || example.Parse != nil {
		file, err = u.File.with(kind, sentence, settings, example.Parse)
		if err != nil {
			return -1, err
		}
	}
	added := file.Cases[len(file.Cases)-1]
	if i := slices.IndexFunc(u.File.Cases, func(c *Case) bool { return c.currentChecksum() == added.currentChecksum() }); i >= 0 {
		if c := u.File.Cases[i]; c.Kind != kind {
			return i, diag.Errorf(c.Pos, "the sentence is here already, under %q", c.Kind)
		}
		return i, nil
	}
	u.File = file
	return len(file.Cases) - 1, nil
}

// with returns a copy of a file that has one more case. Its parse may be nil.
func (f *File) with(kind Kind, sentence string, settings []string, parse *graph.Graph) (*File, error) {
	lines := []string{"", string(kind) + ": " + sentence}
	for _, setting := range settings {
		lines = append(lines, "  "+setting)
	}
	if parse != nil {
		rows, err := rowsOf(parse)
		if err != nil {
			return nil, err
		}
		lines = append(lines, "  parse:")
		for _, row := range rows {
			lines = append(lines, "    "+row)
		}
	}
	end := f.lineEnd()
	file, faults := Parse(f.Path, strings.TrimRight(f.String(), "\r\n")+end+strings.Join(lines, end)+end)
	return file, faults.Err()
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
