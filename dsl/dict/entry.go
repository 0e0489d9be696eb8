// Package dict reads dictionaries in MATE's .dic format, and plain word lists.
//
// This package may change between releases.
package dict

import (
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"example.org/llano/internal/base/diag"
)

// IsFile tells a dictionary file or a word list by its name.
func IsFile(path string) bool { return strings.EqualFold(filepath.Ext(path), ".dic") || isList(path) }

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

// All yields the keys and what they hold, in the order written.
func (e *Entry) All() iter.Seq2[string, *Entry] {
	return func(yield func(string, *Entry) bool) {
		if e == nil {
			return
		}
		for _, key := range e.Keys {
			if !yield(key, e.children[key]) {
				return
			}
		}
	}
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
