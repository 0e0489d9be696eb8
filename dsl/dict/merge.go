package dict

import (
	"maps"
	"slices"
)

// Merge adds the dictionaries of another set, which it does not change. Where both have a
// dictionary of one name, the other's entries are added to it, and replace those with the same key.
func (s Set) Merge(other Set) {
	for name, added := range other {
		old := s[name]
		if old == nil || old.children == nil {
			s[name] = added
			continue
		}
		merged := &Entry{Pos: old.Pos, Keys: slices.Clone(old.Keys), children: maps.Clone(old.children)}
		for _, key := range added.Keys {
			if merged.children[key] == nil {
				merged.Keys = append(merged.Keys, key)
			}
			merged.children[key] = added.children[key]
		}
		s[name] = merged
	}
}

// Overlaps reports whether the two sets have a dictionary of the same name.
func (s Set) Overlaps(other Set) bool {
	for name := range other {
		if s[name] != nil {
			return true
		}
	}
	return false
}
