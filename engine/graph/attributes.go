package graph

import (
	"iter"
	"slices"
	"strings"

	"example.org/llano/dsl/ud"
)

// Attr is an attribute that was set after reading. An empty value hides the one that was read.
type Attr struct {
	Name, Value string
	By          Author
}

// Key is an attribute's name, prepared for many look-ups.
type Key struct {
	Name   string
	column int // 1 + its index in ud.Columns, or 0
}

// KeyOf prepares a name.
func KeyOf(name string) Key {
	switch name { // every edit comes here, and constants compare much faster than ud.Columns
	case "form":
		return Key{name, 1}
	case "lemma":
		return Key{name, 2}
	case "upos":
		return Key{name, 3}
	case "xpos":
		return Key{name, 4}
	}
	return Key{name, 0}
}

// IsColumn reports whether the key is one of ud.Columns.
func (k Key) IsColumn() bool { return k.column != 0 }

func (n *Node) column(k Key) *string {
	switch k.column {
	case 1:
		return &n.Form
	case 2:
		return &n.Lemma
	case 3:
		return &n.UPOS
	}
	return &n.XPOS
}

// Get returns an attribute's value, or "".
func (n *Node) Get(name string) string {
	value, _ := n.Read(KeyOf(name))
	return value
}

// Read returns an attribute's value, or "", and who wrote it.
func (n *Node) Read(k Key) (string, Author) {
	for i := range n.Attrs {
		if a := &n.Attrs[i]; a.Name == k.Name {
			return a.Value, a.By
		}
	}
	if k.column != 0 {
		return *n.column(k), 0
	}
	if value := Find(n.Feats, k.Name); value != "" {
		return value, 0
	}
	return Find(n.Misc, k.Name), 0
}

// Set gives an attribute a value, or removes it if that is "".
func (n *Node) Set(name, value string, by Author) {
	n.Line = ""
	if k := KeyOf(name); k.column != 0 {
		*n.column(k) = value
	}
	attrs := make([]Attr, 0, len(n.Attrs)+1)
	for _, a := range n.Attrs {
		if a.Name != name {
			attrs = append(attrs, a)
		}
	}
	n.Attrs = append(attrs, Attr{name, value, by})
}

// TextSize returns the bytes of all the node's attributes.
func (n *Node) TextSize() int {
	size := len(n.Form) + len(n.Lemma) + len(n.UPOS) + len(n.XPOS) + len(n.Feats) + len(n.Misc) + len(n.Label)
	for _, attr := range n.Attrs {
		size += len(attr.Name) + len(attr.Value)
	}
	return size
}

// IsSet reports whether commas in an attribute's value separate several values, as they do in FEATS.
func (n *Node) IsSet(name string) bool {
	if Find(n.Feats, name) != "" {
		return true
	}
	namedAsFeature := name != "" && 'A' <= name[0] && name[0] <= 'Z'
	return namedAsFeature && Find(n.Misc, name) == ""
}

// All yields the name and value of every attribute: the columns, those that were read, then those set since.
func (n *Node) All() iter.Seq2[string, string] {
	return func(yield func(name, value string) bool) {
		names := slices.Clone(ud.Columns)
		for item := range strings.SplitSeq(n.Feats+"|"+n.Misc, "|") {
			name, _, _ := strings.Cut(item, "=")
			names = append(names, name)
		}
		for _, a := range n.Attrs {
			names = append(names, a.Name)
		}
		for i, name := range names {
			value := n.Get(name)
			isRepeat := slices.Index(names, name) < i
			if value != "" && !isRepeat && !yield(name, value) {
				return
			}
		}
	}
}

// Find returns the value of a name in a list such as "A=b|C=d", or "".
func Find(list, name string) string {
	if name == "" {
		return ""
	}
	// To go from one first letter to the next takes fewer steps than to go from item to item.
	for start := 0; start+len(name) < len(list); start++ {
		skipped := strings.IndexByte(list[start:len(list)-len(name)], name[0])
		if skipped < 0 {
			break
		}
		start += skipped
		end := start + len(name)
		if list[end] == '=' && (start == 0 || list[start-1] == '|') && list[start:end] == name {
			value := list[end+1:]
			if size := strings.IndexByte(value, '|'); size >= 0 {
				return value[:size]
			}
			return value
		}
	}
	return ""
}
