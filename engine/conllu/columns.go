package conllu

import (
	"cmp"
	"slices"
	"strings"

	"example.org/llano/dsl/ud"
	"example.org/llano/engine/graph"
)

// attributes returns a word's FEATS and MISC. An attribute goes back to the column that it came from.
func (s *sentence) attributes(i int) (string, string) {
	n := &s.g.Nodes[i]
	if len(n.Attrs) == 0 && s.numbers == nil {
		return n.Feats, n.Misc
	}
	var featsRoom, miscRoom [8]string
	feats, misc := featsRoom[:0], appendItems(miscRoom[:0], n.Misc)
	added, touched := false, false
	putFeature := func(a graph.Attr) {
		if !touched {
			feats, touched = appendItems(feats, n.Feats), true
		}
		feats = put(feats, a.Name, a.Value)
	}
	for _, a := range n.Attrs {
		switch {
		case s.Hidden[a.Name], a.Name == "SpaceBefore", graph.KeyOf(a.Name).IsColumn():
		case graph.Find(n.Feats, a.Name) != "":
			putFeature(a)
		case graph.Find(n.Misc, a.Name) == "" && s.isFeature(a.Name):
			putFeature(a)
			added = true
		default:
			misc = put(misc, a.Name, a.Value)
		}
	}
	if added {
		slices.SortStableFunc(feats, func(a, b string) int {
			return cmp.Compare(strings.ToLower(itemName(a)), strings.ToLower(itemName(b)))
		})
	}
	if s.numbers != nil {
		misc = s.withChunks(s.spaced(misc, s.glued[i] && n.Token == 0), i)
	}
	if !touched {
		return n.Feats, strings.Join(misc, "|")
	}
	return strings.Join(feats, "|"), strings.Join(misc, "|")
}

// isFeature remembers its last answer, since the words of a sentence tend to get the same attributes.
func (s *sentence) isFeature(name string) bool {
	if name != s.lastName {
		s.lastName, s.lastIsFeature = name, s.Features[name] || ud.IsFeature(name)
	}
	return s.lastIsFeature
}

// spaced makes what a MISC column says of spacing true.
func (s *sentence) spaced(misc []string, glued bool) []string {
	if s.renumbered {
		misc = put(put(misc, "SpacesAfter", ""), "SpacesBefore", "")
	}
	if glued {
		return put(misc, "SpaceAfter", "No")
	}
	return put(misc, "SpaceAfter", "")
}

func items(column string) []string { return appendItems(nil, column) }

func appendItems(list []string, column string) []string {
	for more := column != ""; more; {
		var item string
		item, column, more = strings.Cut(column, "|")
		list = append(list, item)
	}
	return list
}

func itemName(item string) string {
	name, _, _ := strings.Cut(item, "=")
	return name
}

// put sets a name's value in place, adds it at the end, or removes it if the value is "".
func put(list []string, name, value string) []string {
	named := func(item string) bool { return itemName(item) == name }
	if value == "" {
		return slices.DeleteFunc(list, named)
	}
	item := name + "=" + escape(value)
	if i := slices.IndexFunc(list, named); i >= 0 {
		list[i] = item
		return list
	}
	return append(list, item)
}

// escape keeps a value inside its item, in UD's spelling of the bar.
func escape(value string) string { return strings.ReplaceAll(oneLine(value), "|", `\p`) }

var lineBreakers = strings.NewReplacer("\t", " ", "\n", " ", "\r", " ")

// oneLine keeps a value inside its column.
func oneLine(value string) string {
	for i := range len(value) {
		if value[i] < ' ' {
			return lineBreakers.Replace(value)
		}
	}
	return value
}

func orBlank(column string) string { return cmp.Or(column, "_") }
