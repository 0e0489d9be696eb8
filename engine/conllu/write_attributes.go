package conllu

import (
	"cmp"
	"slices"
	"strings"

	"example.org/llano/dsl/ud"
	"example.org/llano/engine/graph"
)

// attributes returns a word's FEATS and MISC. An attribute goes back to the column that it came from.
func (e *encoder) attributes(i int) (feats, misc string) {
	node := &e.g.Nodes[i]
	if len(node.Attrs) == 0 && e.spacings == nil {
		return node.Feats, node.Misc
	}
	var featuresRoom [4]graph.Attr
	var miscRoom [8]string
	features := featuresRoom[:0]
	miscItems := appendItems(miscRoom[:0], node.Misc)
	for _, attr := range node.Attrs {
		switch {
		case e.Hidden[attr.Name], attr.Name == graph.SpaceBefore, graph.KeyOf(attr.Name).IsColumn():
		case e.goesToFeats(node, attr.Name):
			features = append(features, attr)
		default:
			miscItems = put(miscItems, attr.Name, attr.Value)
		}
	}
	if e.spacings != nil {
		if node.Token == 0 {
			miscItems = e.withSpacing(miscItems, i, i)
		} else {
			miscItems = withoutSpacing(miscItems) // its token's line has that
		}
		miscItems = e.withChunks(miscItems, i)
	}
	return withFeatures(node.Feats, features), strings.Join(miscItems, "|")
}

func (e *encoder) goesToFeats(node *graph.Node, name string) bool {
	return graph.Find(node.Feats, name) != "" || graph.Find(node.Misc, name) == "" && e.isFeature(name)
}

// isFeature remembers its last answer, since the words of a sentence tend to get the same attributes.
func (e *encoder) isFeature(name string) bool {
	if name != e.lastName {
		e.lastName = name
		e.lastIsFeature = e.Features[name] || ud.IsFeature(name)
	}
	return e.lastIsFeature
}

// withFeatures sets or removes some features of a FEATS column. A new one puts the column in UD's order.
func withFeatures(column string, features []graph.Attr) string {
	if len(features) == 0 {
		return column
	}
	var room [8]string
	list := appendItems(room[:0], column)
	anyNew := false
	for _, feature := range features {
		anyNew = anyNew || graph.Find(column, feature.Name) == ""
		list = put(list, feature.Name, feature.Value)
	}
	if anyNew {
		slices.SortStableFunc(list, func(a, b string) int {
			return cmp.Compare(strings.ToLower(itemName(a)), strings.ToLower(itemName(b)))
		})
	}
	return strings.Join(list, "|")
}
