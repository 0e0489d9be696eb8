package golden

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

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
		result, tried := s.check(u, c, Options{Reparse: reparse, Update: true})
		gainsResult := c.Result == "" && result.Final != ""
		switch {
		case result.Status == Wrong, result.Status == Unrecorded, result.Status == Passed && gainsResult:
			result.Status = Recorded
		case result.Status == Passed && (tried.checksum != c.checksum || !sameRows(tried.rows, c.rows)):
			result.Status = refrozen
		}
		if result.Status == Recorded || result.Status == refrozen {
			*c = *tried
			c.Want = result.Got
			c.Result = cmp.Or(result.Final, c.Result)
			c.cachedPass = nil
			c.layOut()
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

// sameRows compares rows without their spacing.
func sameRows(a, b []string) bool {
	return slices.EqualFunc(a, b, func(x, y string) bool { return slices.Equal(strings.Fields(x), strings.Fields(y)) })
}

// edit lets change work on a unit's file as it is on the disk now, and saves the file if change says so.
// If someone else saves it meanwhile, change is called again on their text, so that no line of theirs is lost.
func (s *Suite) edit(u *Unit, change func() (changed bool, err error)) error {
	if s.pipeline.Builtin {
		changed, err := change()
		if changed {
			return errors.New("the goldens of a built-in grammar cannot be changed; add to it with llano init DIR --extends")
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
