package dict

import (
	"path/filepath"
	"regexp"
	"strings"

	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
)

func isList(path string) bool { return strings.EqualFold(filepath.Ext(path), ".list") }

// listName is a name that a rule can give a dictionary.
var listName = regexp.MustCompile(`^[\pL\pN\pM_]+(-[\pL\pN\pM_]+)*$`)

// parseList reads a word list: one dictionary, named as its file, with a key on each line and any values after tabs.
func parseList(path, text string) (Set, diag.List) {
	name := textfile.Normal(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	pos := diag.Pos{File: path, Line: 1, Col: 1}
	if !listName.MatchString(name) {
		return Set{}, diag.List{diag.Errorf(pos, "rules call a word list by its file's name, so that may have only letters, digits, _ and -")}
	}
	list := &Entry{Pos: pos}
	for line := range strings.Lines(textfile.Normal(text)) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "//") {
			list.addRow(strings.Split(line, "\t"), pos)
		}
		pos.Line++
	}
	return Set{name: list}, nil
}

func (e *Entry) addRow(cells []string, pos diag.Pos) {
	key := strings.Join(strings.Fields(cells[0]), " ")
	entry := e.Get(key)
	if entry == nil {
		entry = &Entry{Pos: pos}
		e.add(key, entry)
	}
	for _, cell := range cells[1:] {
		if value := strings.TrimSpace(cell); value != "" {
			entry.Values = append(entry.Values, value)
		}
	}
}
