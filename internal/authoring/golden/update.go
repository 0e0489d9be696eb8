package golden

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
)

// update records what a unit's cases do.
func (s *Suite) update(u *Unit, reparse bool) (results []Result, err error) {
	err = s.edit(u, func() (changed bool, _ error) {
		results, changed = s.record(u, u.File.Cases, reparse)
		return changed, nil
	})
	renumber(results, u.File.Cases)
	return results, err
}

// record gives some of a unit's cases what they do now. One that is missing, unwanted or broken stays as it is.
func (s *Suite) record(u *Unit, cases []*Case, reparse bool) (results []Result, changed bool) {
	for _, c := range cases {
		result, tried := s.check(u, c, reparse)
		refrozen := tried.checksum != c.checksum || !slices.EqualFunc(tried.rows, c.rows, sameCells)
		if result.Status == Wrong || result.Status == Unrecorded || result.Status == Passed && refrozen {
			if u.Rule != nil && c.Kind == Fires && !c.isFrozen() {
				result.Final = s.pipelineResult(c)
			}
			*c = *tried
			c.Want = result.Got
			c.cachedPass = nil
			c.layOut()
			result.Status = Recorded
			changed = true
		}
		results = append(results, result)
	}
	return results, changed
}

// renumber gives each result the line on which its case now starts.
func renumber(results []Result, cases []*Case) {
	for i := range min(len(results), len(cases)) {
		results[i].Line = cases[i].Pos.Line
	}
}

func sameCells(a, b string) bool { return slices.Equal(strings.Fields(a), strings.Fields(b)) }

// pipelineResult returns what the whole pipeline makes of a case's sentence.
func (s *Suite) pipelineResult(c *Case) string {
	simplifier, sentences, err := s.analyse(c)
	if err != nil {
		return ""
	}
	return cmp.Or(tryPipeline(simplifier, sentences, rewrite.Options{}).got.Text, c.Sentence)
}

// edit lets change work on a unit's file as it is on the disk now, and saves the file if change says so.
// If someone else saves it meanwhile, change is called again on their text, so that no line of theirs is lost.
func (s *Suite) edit(u *Unit, change func() (changed bool, err error)) error {
	if s.pipeline.Builtin {
		changed, err := change()
		if changed {
			return errors.New("the goldens of a built-in grammar cannot be changed; make a copy with llano init --from")
		}
		return err
	}
	if err := os.MkdirAll(filepath.Dir(u.File.Path), 0o777); err != nil {
		return err
	}
	return textfile.Update(u.File.Path, func(text string) (string, error) {
		if text != u.File.source {
			u.File, _ = Parse(u.File.Path, text)
		}
		if err := u.File.faults.Err(); err != nil {
			return "", err
		}
		changed, err := change()
		if err != nil || !changed {
			return text, err
		}
		u.File.refresh()
		return u.File.source, nil
	})
}

// refresh makes the file's source, and the places of its cases, those of what it now holds.
func (f *File) refresh() {
	f.source = f.String()
	saved, _ := Parse(f.Path, f.source)
	for i, c := range saved.Cases {
		f.Cases[i].Pos = c.Pos
	}
}

// Add adds cases to the file that a name stands for, and records them. The name is a rule's, or that of a
// file, such as "pipeline/news". A case that fails is added with nothing recorded, so that it goes on failing.
func (s *Suite) Add(name string, sentences []string, nearMiss bool) (Report, error) {
	report := Report{Results: []Result{}}
	u, err := s.find(name)
	if err != nil {
		return report, err
	}
	kind, negative := u.kinds()
	if nearMiss {
		kind = negative
	}
	for i, sentence := range sentences {
		sentences[i] = oneLine(textfile.Normal(sentence))
	}
	var cases []*Case
	var results []Result
	err = s.edit(u, func() (bool, error) {
		for _, sentence := range sentences {
			if err := u.append(kind, sentence); err != nil {
				return false, err
			}
		}
		cases = slices.DeleteFunc(slices.Clone(u.File.Cases), func(c *Case) bool {
			return c.Kind != kind || !slices.Contains(sentences, c.Sentence)
		})
		results, _ = s.record(u, cases, false)
		return true, nil
	})
	renumber(results, cases)
	report.add(results...)
	return report, err
}

// append adds a case to the end of a unit's file, unless it is there.
func (u *Unit) append(kind Kind, sentence string) error {
	if strings.ToValidUTF8(sentence, "") != sentence || sentence == "" {
		return fmt.Errorf("%q is not a sentence in UTF-8", sentence)
	}
	if i := slices.IndexFunc(u.File.Cases, func(c *Case) bool { return c.Sentence == sentence }); i >= 0 {
		if c := u.File.Cases[i]; c.Kind != kind {
			return diag.Errorf(c.Pos, "the sentence is here already, under %q", c.Kind)
		}
		return nil
	}
	text := strings.TrimRight(u.File.String(), "\r\n")
	end := "\n"
	if strings.Contains(u.File.source, "\r\n") {
		end = "\r\n"
	}
	file, faults := Parse(u.File.Path, text+end+end+string(kind)+": "+sentence+end)
	u.File = file
	return faults.Err()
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
