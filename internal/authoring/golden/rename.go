package golden

import (
	"regexp"
	"slices"
	"strings"

	"example.org/llano/internal/base/textfile"
)

// listMember is a name in a list such as "lexsis, number".
var listMember = regexp.MustCompile(`[^\s,]+`)

// RenameKind returns the lines of a golden file that change when a kind gets a new name, by their
// index from 0. The inputs that were frozen stay so, though their settings are in their checksums.
func RenameKind(path, text, old, name string) map[int]string {
	lines := strings.Split(textfile.Normal(text), "\n")
	changed := map[int]string{}
	for i, line := range lines {
		if renamed := renameKindInLine(line, old, name); renamed != line {
			lines[i] = renamed
			changed[i] = renamed
		}
	}
	if len(changed) == 0 {
		return nil
	}
	before, _ := Parse(path, text) // llano test reports the faults
	after, _ := Parse(path, strings.Join(lines, "\n"))
	for k, c := range before.Cases {
		checksum := after.Cases[k].currentChecksum()
		if c.isByHand() || !c.isFrozen() || checksum == c.checksum {
			continue
		}
		i := c.Pos.Line + slices.IndexFunc(lines[c.Pos.Line:], func(line string) bool { return keyOf(line) == "input" })
		changed[i] = strings.Replace(lines[i], c.checksum, checksum, 1)
	}
	return changed
}

func renameKindInLine(line, old, name string) string {
	key, value, _ := strings.Cut(line, ":")
	recorded := strings.TrimSpace(value)
	switch keyOf(line) {
	case "skip", "accept":
		return key + ":" + listMember.ReplaceAllStringFunc(value, func(member string) string {
			if member == old {
				return name
			}
			return member
		})
	case "change":
		if recorded == old || strings.HasPrefix(recorded, "flag ") && strings.HasSuffix(recorded, " as "+old) {
			return key + ": " + strings.TrimSuffix(recorded, old) + name
		}
	case "suggestion":
		if rest, found := strings.CutPrefix(recorded, old+" ("); found {
			return key + ": " + name + " (" + rest
		}
	}
	return line
}

// keyOf returns the key that a line starts with, however it is spaced or capitalised.
func keyOf(line string) string {
	key, _, _ := strings.Cut(line, ":")
	return strings.ToLower(strings.Join(strings.Fields(key), " "))
}
