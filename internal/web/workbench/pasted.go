package workbench

import (
	"regexp"
	"strings"

	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/document"
	"example.org/llano/internal/simplify"
)

// inputName stands for the sentence's field in errors.
const inputName = "input"

const conlluColumns = 10

var (
	tabbedRow = regexp.MustCompile(`(?m)^[0-9]+\t.*\t`)
	// spacedRow is a word's line as a terminal, a mail or a PDF gives it: the tag and the governor tell it from prose.
	spacedRow = regexp.MustCompile(`(?m)^ *[0-9]+ +\S+ +\S+ +([A-Z]+|_) +\S+ +\S+ +([0-9]+|_) +\S+ +\S+ +\S+\s*$`)
	wideGap   = regexp.MustCompile(`  +`)
)

func isCoNLLU(text string) bool { return tabbedRow.MatchString(text) || spacedRow.MatchString(text) }

// openPasted reads prose or CoNLL-U.
func openPasted(text string) (*simplify.Input, error) {
	source := document.Source{Name: inputName, Format: document.Text}
	if isCoNLLU(text) {
		source.Format = document.CoNLLU
		var err error
		text, err = withTabs(text)
		if err != nil {
			return nil, err
		}
	}
	return simplify.Open([]byte(text), source)
}

// withTabs gives their tabs back to the lines of CoNLL-U that have spaces in their place.
func withTabs(text string) (string, error) {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		line = strings.Trim(line, " \r")
		lines[i] = line
		if line == "" || line[0] == '#' || strings.Contains(line, "\t") {
			continue
		}
		columns := strings.Fields(line)
		if len(columns) != conlluColumns {
			columns = wideGap.Split(line, -1)
		}
		if len(columns) != conlluColumns {
			const message = "this is CoNLL-U whose tabs have become spaces, and this line's %d columns cannot be told apart; put its tabs back"
			return "", diag.Errorf(diag.Pos{File: inputName, Line: i + 1}, message, conlluColumns)
		}
		lines[i] = strings.Join(columns, "\t")
	}
	return strings.Join(lines, "\n"), nil
}
