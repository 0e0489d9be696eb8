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

// update records what some of a unit's cases do. One that is missing, unwanted or broken stays as it is.
func (s *Suite) update(u *Unit, cases []*Case, reparse bool) (results []Result, err error) {
	changed := false
	for _, c := range cases {
		result, tried := s.check(u, c, reparse)
		refrozen := tried.stamp != c.stamp || !slices.EqualFunc(tried.rows, c.rows, sameCells)
		if result.Status == Wrong || result.Status == Unrecorded || result.Status == Passed && refrozen {
			if u.Rule != nil && c.Kind == Fires && !c.isFrozen() {
				result.Final = s.final(c)
			}
			*c = *tried
			c.Want, c.proof, result.Status, changed = result.Got, nil, Recorded, true
			c.layOut()
		}
		results = append(results, result)
	}
	if !changed {
		return results, nil
	}
	err = s.save(u.File)
	for i, c := range cases {
		results[i].Line = c.Pos.Line
	}
	return results, err
}

func sameCells(a, b string) bool { return slices.Equal(strings.Fields(a), strings.Fields(b)) }

// final returns what the whole pipeline makes of a case's sentence.
func (s *Suite) final(c *Case) string {
	simplifier, sentences, err := s.analyse(c)
	if err != nil {
		return ""
	}
	return cmp.Or(tryPipeline(simplifier, sentences, rewrite.Options{}).got.Text, c.Sentence)
}

func (s *Suite) save(f *File) error {
	if s.pipeline.Builtin {
		return errors.New("the goldens of a built-in grammar cannot be changed; make a copy with llano init --from")
	}
	if err := os.MkdirAll(filepath.Dir(f.Path), 0o777); err != nil {
		return err
	}
	f.source = f.String()
	saved, _ := Parse(f.Path, f.source) // only for the lines on which the cases now start
	for i, c := range saved.Cases {
		f.Cases[i].Pos = c.Pos
	}
	return textfile.WriteString(f.Path, f.source)
}

// Add adds cases to the file that a name stands for, and records them. The name is a rule's, or that of a
// file, such as "pipeline/news". A case that fails is added with nothing recorded, so that it goes on failing.
func (s *Suite) Add(name string, sentences []string, nearMiss bool) (Report, error) {
	report := Report{Results: []Result{}}
	u, err := s.find(name)
	if err != nil {
		return report, err
	}
	if err := u.File.faults.Err(); err != nil {
		return report, err
	}
	kind, negative := u.kinds()
	if nearMiss {
		kind = negative
	}
	var cases []*Case
	for i, sentence := range sentences {
		sentences[i] = oneLine(textfile.Normal(sentence))
		if err := u.append(kind, sentences[i]); err != nil {
			return report, err
		}
	}
	for _, c := range u.File.Cases {
		if c.Kind == kind && slices.Contains(sentences, c.Sentence) {
			cases = append(cases, c)
		}
	}
	results, err := s.update(u, cases, false)
	report.add(results...)
	if err != nil {
		return report, err
	}
	return report, s.save(u.File)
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
	text, end := strings.TrimRight(u.File.String(), "\r\n"), "\n"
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
		if s.addEmpty(name); i == len(s.Units) {
			return nil, fmt.Errorf("the rule %s is switched off", name)
		}
	}
	if u := s.Units[i]; u.stray != "" {
		return nil, fmt.Errorf("%s: %s", name, u.stray)
	}
	return s.Units[i], nil
}
