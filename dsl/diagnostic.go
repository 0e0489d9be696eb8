package dsl

import (
	"errors"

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
func (d Diagnostic) Error() string { return d.Unwrap().Error() }

// Unwrap gives the same diagnostic in the form in which llano's own packages gather and show them.
func (d Diagnostic) Unwrap() error {
	pos := diag.Pos{File: d.File, Line: d.Line, Col: d.Column}
	return diag.Diagnostic{Pos: pos, Message: d.Message, Warning: d.Warning}
}

func export(list diag.List) []Diagnostic {
	var all []Diagnostic
	for _, d := range list {
		all = append(all, Diagnostic{File: d.Pos.File, Line: d.Pos.Line, Column: d.Pos.Col, Message: d.Message, Warning: d.Warning})
	}
	return all
}

func join(list diag.List) error {
	var errs []error
	for _, d := range export(list) {
		errs = append(errs, d)
	}
	return errors.Join(errs...)
}
