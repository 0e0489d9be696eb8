// Package dict reads dictionaries in MATE's .dic format.
package dict

import (
	"slices"

	"example.org/llano/internal/base/diag"
)

// Entry is a dictionary, one of its entries, or a feature at any depth. What an entry inherits
// is already in it. A nil *Entry is an entry that does not exist.
type Entry struct {
	Pos    diag.Pos
	Values []string // of `feature = value`, once for each time that it is written
	Keys   []string // of what it holds, in the order written

	children map[string]*Entry
}

// Get returns the entry or feature of that name, or nil.
func (e *Entry) Get(key string) *Entry {
	if e == nil {
		return nil
	}
	return e.children[key]
}

// Value returns the first value.
func (e *Entry) Value() (string, bool) {
	if e == nil || len(e.Values) == 0 {
		return "", false
	}
	return e.Values[0], true
}

// Has reports whether text is one of the entry's keys or values.
func (e *Entry) Has(text string) bool {
	return e != nil && (e.children[text] != nil || slices.Contains(e.Values, text))
}

// Set holds dictionaries by name.
type Set map[string]*Entry
