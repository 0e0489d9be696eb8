// Package dsl parses, checks and formats llano's rule files and dictionaries, as `llano check` and
// `llano fmt` do. docs/language.md describes the language.
//
// The packages below this one are its passes, and may change between releases:
//
//	syntax   rule text to a tree, by a participle grammar; the formatter
//	dict     the same for dictionaries
//	folder   pipeline.toml, and all the files that it leads to
//	resolve  what the names in a rule mean, and every error that keeps it from running
//	pairs    the errors in the dictionaries of synonyms
//	lint     the names that nothing declares, and what runs but is surely not meant
package dsl

import (
	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
	"slices"
)

// File is a rule file with no syntax error.
type File struct{ tree *syntax.File }

// Parse reads the text of a rule file, without its imports. The error joins a Diagnostic for each fault.
func Parse(name, text string) (*File, error) {
	tree, faults := syntax.Parse(name, text)
	if len(faults) > 0 {
		return nil, join(faults)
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

// CheckSyntax parses a text: as a dictionary if name ends in .dic, and else as a rule file. The error is as Parse's.
func CheckSyntax(name, text string) error {
	var faults diag.List
	if dict.IsFile(name) {
		_, faults = dict.Parse(name, text)
		faults = slices.DeleteFunc(faults, func(d diag.Diagnostic) bool { return d.Warning })
	} else {
		_, faults = syntax.Parse(name, text)
	}
	return join(faults)
}

// Format gives a text its one layout: as a dictionary if name ends in .dic, and else as a rule file.
// The error is as Parse's.
func Format(name, text string) (string, error) {
	format := syntax.Format
	if dict.IsFile(name) {
		format = dict.Format
	}
	formatted, faults := format(name, text)
	return formatted, join(faults)
}
