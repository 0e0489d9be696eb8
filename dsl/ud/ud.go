// Package ud holds the tag set of Universal Dependencies.
//
// This package may change between releases.
package ud

import (
	_ "embed" // for the inventory
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
)

//go:embed inventory.toml
var inventory []byte

// Columns are the attributes that have a CoNLL-U column of their own.
var Columns = []string{"form", "lemma", "upos", "xpos"}

// Words is a list that a file writes as one text, with spaces between its members.
type Words []string

// UnmarshalText splits the text.
func (w *Words) UnmarshalText(text []byte) error {
	*w = strings.Fields(string(text))
	return nil
}

// TagSet lists names and their values. A feature with no values takes any.
type TagSet struct {
	UPOS, Labels, Misc, Sets Words
	Features                 map[string]Words
}

// Inventory returns the tag set, which must not be changed.
var Inventory = sync.OnceValue(func() *TagSet {
	var tags TagSet
	if err := toml.Unmarshal(inventory, &tags); err != nil {
		panic(err) // the file is embedded, and a test reads it
	}
	return &tags
})

// IsFeature reports whether a name is a feature, with or without a layer such as [psor].
func IsFeature(name string) bool {
	name, _, _ = strings.Cut(name, "[")
	_, ok := Inventory().Features[name]
	return ok
}
