package golden

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
	"example.org/llano/lexicon"
)

var blockKinds = []prose.BlockKind{prose.Paragraph, prose.Heading, prose.ListItem}

// options returns what a case's settings ask of the pipeline, and the block that its sentence is.
func (c *Case) options() (o simplify.Options, block prose.Block, err error) {
	block = prose.Block{Text: c.Sentence, Kind: prose.Paragraph}
	for _, s := range c.settings {
		switch s.key {
		case "profile":
			o.Profile = s.value
		case "method":
			o.Method = s.value
		case "keep":
			o.Keep = append(o.Keep, s.value)
		case "term":
			text, rest, _ := strings.Cut(s.value, ";")
			replacement, definition, _ := strings.Cut(rest, ";")
			o.Terms = append(o.Terms, lexicon.Term{Text: text, Replacement: replacement, Definition: strings.TrimSpace(definition), Source: s.pos.String()})
			o.Define = o.Define || definition != ""
		case "skip":
			o.Skip = append(o.Skip, strings.Fields(strings.ReplaceAll(s.value, ",", " "))...)
		case "accept":
			o.Accept = append(o.Accept, strings.Fields(strings.ReplaceAll(s.value, ",", " "))...)
		case "block":
			block.Kind = prose.BlockKind(s.value)
			if !slices.Contains(blockKinds, block.Kind) {
				err = fmt.Errorf("the block %q is not one of %v", s.value, blockKinds)
			}
		}
	}
	return o, block, err
}

// pass returns which of its stage's inputs a case asks for, from 1, or 0 if it leaves that open.
func (c *Case) pass() (n int, err error) {
	for _, s := range c.settings {
		if s.key == "pass" {
			n, err = strconv.Atoi(s.value)
			if err != nil || n < 1 {
				return 0, diag.Errorf(s.pos, "a pass is a number from 1, not %q", s.value)
			}
		}
	}
	return n, nil
}

// currentChecksum sums up all that the author wrote for a case, so that an input frozen from something else is noticed.
func (c *Case) currentChecksum() string {
	text := c.Sentence
	for _, s := range c.settings {
		text += "\n" + s.key + ":" + s.value
	}
	for _, row := range c.parse.rows {
		text += "\n" + strings.Join(strings.Fields(row), " ")
	}
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(text)))
}

func (c *Case) isByHand() bool { return c.rows != nil && (c.checksum == "" || c.checksum == byHand) }

func (c *Case) isFrozen() bool {
	return c.isByHand() || c.rows != nil && c.checksum == c.currentChecksum()
}

// correct mends a parse as a setting says: a word, then its attributes, as in "vende upos=VERB head=compra label=conj".
func (s setting) correct(g *graph.Graph) error {
	items, err := cells(s.value)
	if err != nil || len(items) < 2 {
		return diag.Errorf(s.pos, `a correction names a word and what it should have, as in "correct: vende upos=VERB head=compra label=conj"`)
	}
	i, err := s.word(g, items[0])
	if err != nil {
		return err
	}
	n := &g.Nodes[i]
	for _, item := range items[1:] {
		name, value, ok := strings.Cut(item, "=")
		switch {
		case !ok || name == "":
			return diag.Errorf(s.pos, "%q is not of the form name=value", item)
		case name == "label":
			n.Label = value
		case name == "head" && value == "0":
			n.Head = graph.None
		case name == "head":
			n.Head, err = s.word(g, value)
			if err != nil {
				return err
			}
		case name == "lemma":
			n.Lemma = value
		case name == "upos":
			n.UPOS = value
		case graph.KeyOf(name).IsColumn():
			return diag.Errorf(s.pos, "a correction cannot change %s", name)
		case isFeature(name):
			n.Feats = withItem(n.Feats, name, value)
		default:
			n.Misc = withItem(n.Misc, name, value)
		}
	}
	return nil
}

// withItem sets a name in a list such as "A=b|C=d", or removes it if the value is "".
func withItem(list, name, value string) string {
	items := slices.DeleteFunc(strings.Split(list, "|"), func(item string) bool { return item == "" || strings.HasPrefix(item, name+"=") })
	if value != "" {
		items = append(items, name+"="+value)
	}
	slices.Sort(items)
	return strings.Join(items, "|")
}

// word finds a word by its number or its form.
func (s setting) word(g *graph.Graph, name string) (int, error) {
	if number, err := strconv.Atoi(name); err == nil && 1 <= number && number <= len(g.Nodes) {
		return number - 1, nil
	}
	var found []int
	for i := range g.Nodes {
		if g.Nodes[i].Form == name {
			found = append(found, i+1)
		}
	}
	switch len(found) {
	case 0:
		return graph.None, diag.Errorf(s.pos, "the sentence has no word %q", name)
	case 1:
		return found[0] - 1, nil
	}
	return graph.None, diag.Errorf(s.pos, "%q stands more than once in the sentence; write one of the numbers %v", name, found)
}
