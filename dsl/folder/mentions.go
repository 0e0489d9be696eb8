package folder

import (
	"slices"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Mention is a key or a string in a pipeline.toml, or in a file that it includes.
type Mention struct {
	// Path is the keys that lead to it, such as profiles, default and skip.
	Path []string
	Text string
	// Start and End are its bytes in the file, with any quotes.
	Start, End int
	IsKey      bool
}

// NamesKind reports whether the mention stands where a kind of change or flag does.
func (m Mention) NamesKind() bool {
	if m.IsKey {
		return slices.Equal(m.Path, []string{"kinds"})
	}
	return len(m.Path) == 3 && m.Path[0] == "profiles" && (m.Path[2] == "skip" || m.Path[2] == "suggest")
}

// NamesRule reports whether the mention stands where a rule does, as RULE or STAGE/RULE.
func (m Mention) NamesRule() bool { return !m.IsKey && slices.Equal(m.Path, []string{"disable"}) }

// Mentions lists the keys and strings of a TOML text, up to its first error.
func Mentions(text string) []Mention {
	var parser unstable.Parser
	parser.Reset([]byte(text))
	var found mentions
	var table []string
	for parser.NextExpression() {
		if node := parser.Expression(); node.Kind == unstable.KeyValue {
			found.addValue(table, node)
		} else {
			table = found.addKeys(nil, node)
		}
	}
	return found
}

type mentions []Mention

func (m *mentions) add(path []string, node *unstable.Node) {
	start := int(node.Raw.Offset)
	*m = append(*m, Mention{Path: path, Text: string(node.Data), Start: start, End: start + int(node.Raw.Length), IsKey: node.Kind == unstable.Key})
}

// addKeys adds the parts of a dotted key, and returns the path with them.
func (m *mentions) addKeys(path []string, node *unstable.Node) []string {
	for keys := node.Key(); keys.Next(); {
		m.add(path, keys.Node())
		path = append(slices.Clip(path), string(keys.Node().Data))
	}
	return path
}

func (m *mentions) addValue(path []string, node *unstable.Node) {
	switch node.Kind {
	case unstable.String:
		m.add(path, node)
	case unstable.KeyValue:
		m.addValue(m.addKeys(path, node), node.Value())
	case unstable.Array, unstable.InlineTable:
		for members := node.Children(); members.Next(); {
			m.addValue(path, members.Node())
		}
	default:
	}
}
