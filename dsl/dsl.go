// Package dsl parses, checks and formats llano's rule files and dictionaries.
package dsl

import (
	"errors"

	"example.org/llano/dsl/lint"
	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// Diagnostic is an error or a warning. Line and Column count from 1, and are 0 for a whole file or line.
// Column counts the code points of the text in NFC.
type Diagnostic struct {
	File         string
	Line, Column int
	Message      string
	Warning      bool
}

// Error gives the diagnostic as "file:line:column: message".
func (d Diagnostic) Error() string {
	return diag.Diagnostic{Pos: diag.Pos{File: d.File, Line: d.Line, Col: d.Column}, Message: d.Message, Warning: d.Warning}.Error()
}

// File is a rule file with no syntax error.
type File struct{ tree *syntax.File }

// Parse reads the text of a rule file, without its imports. The error joins a Diagnostic for each fault.
func Parse(name, text string) (*File, error) {
	tree, errs := syntax.Parse(name, text)
	if len(errs) > 0 {
		return nil, join(errs)
	}
	return &File{tree}, nil
}

// Rules returns the names of the file's rules, in the order written.
func (f *File) Rules() []string {
	names := make([]string, len(f.tree.Rules))
	for i, rule := range f.tree.Rules {
		names[i] = rule.Name
	}
	return names
}

// Check returns every error and warning of the grammar folder, rule file or dictionary at path.
func Check(path string) []Diagnostic {
	var all []Diagnostic
	for _, d := range lint.Check(path, nil) {
		all = append(all, export(d))
	}
	return all
}

// Format gives a text its one layout: as a dictionary if name ends in .dic, and else as a rule file.
// The error is as Parse's.
func Format(name, text string) (string, error) {
	formatted, errs := lint.Format(name, text)
	return formatted, join(errs)
}

func export(d diag.Diagnostic) Diagnostic {
	return Diagnostic{d.Pos.File, d.Pos.Line, d.Pos.Col, d.Message, d.Warning}
}

func join(list diag.List) error {
	errs := make([]error, len(list))
	for i, d := range list {
		errs[i] = export(d)
	}
	return errors.Join(errs...)
}
