package golden

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
	"example.org/llano/lexicon"
)

var blockKinds = []prose.BlockKind{prose.Paragraph, prose.Heading, prose.ListItem}

// Settings are the lines of a case such as "profile: simplext" or "correct: vende label=conj".
type Settings []setting

// ParseSettings reads some such lines, whose places have a name in errors.
func ParseSettings(name string, lines []string) (Settings, error) {
	var settings Settings
	for i, line := range lines {
		if isBlank(line) {
			continue
		}
		pos := diag.Pos{File: name, Line: i + 1}
		key := keyOf(strings.TrimSpace(line))
		if !slices.Contains(settingKeys, key) {
			return nil, diag.Errorf(pos, `a setting is a key, a colon and a value, as in "skip: lexsis"; the keys are %s`, strings.Join(settingKeys, ", "))
		}
		_, value, _ := strings.Cut(line, ":")
		settings = append(settings, setting{pos, key, oneLine(textfile.Normal(value))})
	}
	return settings, nil
}

// Lines spells the settings.
func (all Settings) Lines() (lines []string) {
	for _, s := range all {
		lines = append(lines, s.String())
	}
	return lines
}

func (s setting) String() string { return s.key + ": " + s.value }

func (c *Case) options() (simplify.Options, prose.Block, error) {
	return c.settings.Options(c.Sentence)
}

// Options returns what the settings ask of the pipeline, and the block that a sentence is under them.
func (all Settings) Options(sentence string) (o simplify.Options, block prose.Block, err error) {
	block = prose.Block{Text: sentence, Kind: prose.Paragraph}
	for _, s := range all {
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
