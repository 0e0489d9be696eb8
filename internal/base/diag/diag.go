// Package diag holds places in files, and the errors and warnings that point at them.
package diag

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// Pos is a place in a file. Line and Col count from 1, and Col counts code points.
// A zero Col or Line means the whole line or file.
type Pos struct {
	File      string
	Line, Col int
}

func (p Pos) String() string {
	switch {
	case p.Line == 0:
		return p.File
	case p.Col == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Col)
}

// Short gives the file's base name and the line, as in "apply.rl:12".
func (p Pos) Short() string {
	return Pos{File: filepath.Base(p.File), Line: p.Line}.String()
}

// Compare orders places by file, line and column.
func (p Pos) Compare(q Pos) int {
	return cmp.Or(cmp.Compare(p.File, q.File), cmp.Compare(p.Line, q.Line), cmp.Compare(p.Col, q.Col))
}

// Diagnostic is one error or warning.
type Diagnostic struct {
	Pos     Pos
	Message string
	Warning bool
}

func (d Diagnostic) Error() string {
	if d.Warning {
		return fmt.Sprintf("%s: warning: %s", d.Pos, d.Message)
	}
	return fmt.Sprintf("%s: %s", d.Pos, d.Message)
}

// Errorf makes an error at a place.
func Errorf(pos Pos, format string, args ...any) Diagnostic {
	return Diagnostic{Pos: pos, Message: fmt.Sprintf(format, args...)}
}

// List gathers diagnostics, so that one run reports them all.
type List []Diagnostic

// Errorf adds an error.
func (l *List) Errorf(pos Pos, format string, args ...any) {
	*l = append(*l, Errorf(pos, format, args...))
}

// Warnf adds a warning.
func (l *List) Warnf(pos Pos, format string, args ...any) {
	*l = append(*l, Diagnostic{Pos: pos, Message: fmt.Sprintf(format, args...), Warning: true})
}

// Add adds err, which keeps its own places if it has any and is put at pos if not.
func (l *List) Add(pos Pos, err error) {
	var many List
	var one Diagnostic
	joined, isJoined := err.(interface{ Unwrap() []error })
	switch {
	case err == nil:
	case isJoined && errors.As(err, &one):
		for _, member := range joined.Unwrap() {
			l.Add(pos, member)
		}
	case errors.As(err, &many):
		*l = append(*l, many...)
	case errors.As(err, &one):
		*l = append(*l, one)
	default:
		l.Errorf(pos, "%v", err)
	}
}

// Sorted returns the diagnostics in order of place, each once.
func (l List) Sorted() List {
	sorted := slices.Clone(l)
	slices.SortFunc(sorted, func(a, b Diagnostic) int {
		return cmp.Or(a.Pos.Compare(b.Pos), cmp.Compare(a.Message, b.Message))
	})
	return slices.Compact(sorted)
}

// Err returns the errors as one error, or nil if there are only warnings.
func (l List) Err() error {
	failed := slices.DeleteFunc(l.Sorted(), func(d Diagnostic) bool { return d.Warning })
	if len(failed) == 0 {
		return nil
	}
	return failed
}

func (l List) Error() string {
	lines := make([]string, len(l))
	for i, d := range l {
		lines[i] = d.Error()
	}
	return strings.Join(lines, "\n")
}
