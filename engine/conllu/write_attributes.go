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
	var miscRoom [8]string
	feats, miscItems := e.ownAttributes(node, miscRoom[:0])
	if e.spacings != nil {
		if node.Token == 0 {
			miscItems = e.withSpacing(miscItems, i, i)
		} else {
			miscItems = withoutSpacing(miscItems) // its token's line has that
		}
		miscItems = e.withChunks(miscItems, i)
	}
	return feats, strings.Join(miscItems, "|")
}

// ownAttributes returns a node's FEATS, and in the caller's room those items of its MISC that do not depend on other nodes.
func (e *encoder) ownAttributes(node *graph.Node, room []string) (feats string, miscItems []string) {
	var featuresRoom [4]graph.Attr
	features := featuresRoom[:0]
	miscItems = appendItems(room, node.Misc)
	for _, attr := range node.Attrs {
		_, isScope := graph.ScopeName(attr.Name)
		switch {
		case e.Hidden[attr.Name], attr.Name == graph.SpaceBefore, graph.KeyOf(attr.Name).IsColumn(), isScope && !e.freezes:
		case e.goesToFeats(node, attr.Name):
			features = append(features, attr)
		default:
			miscItems = put(miscItems, attr.Name, attr.Value)
		}
	}
	return withFeatures(node.Feats, features), miscItems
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
		list = put(list, feature.Name, sortedSet(feature.Value))
	}
	if anyNew {
		slices.SortStableFunc(list, func(a, b string) int {
			return cmp.Compare(strings.ToLower(itemName(a)), strings.ToLower(itemName(b)))
		})
	}
	return strings.Join(list, "|")
}

// sortedSet puts the members of a feature's value in UD's order.
func sortedSet(value string) string {
	if !strings.Contains(value, ",") {
		return value
	}
	members := strings.Split(value, ",")
	slices.SortStableFunc(members, func(a, b string) int { return cmp.Compare(strings.ToLower(a), strings.ToLower(b)) })
	return strings.Join(members, ",")
}
