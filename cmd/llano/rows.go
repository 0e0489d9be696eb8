package main

import (
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.org/llano/internal/base/textfile"
)

// row is a line of a file with columns apart by tabs.
type row struct {
	place   string
	columns []string
}

var quotedCell = regexp.MustCompile(`^"(?:[^"]|"")*"$`)

// cells splits a line at its tabs. Prose has quotes of its own, so it takes off only a spreadsheet's:
// those around a cell with doubled quotes inside, or around every cell.
func cells(line string) []string {
	cells := strings.Split(line, "\t")
	all := !slices.ContainsFunc(cells, func(cell string) bool { return cell != "" && !quotedCell.MatchString(cell) })
	for i, cell := range cells {
		if quotedCell.MatchString(cell) && (all || strings.Contains(cell, `""`)) {
			cells[i] = strings.ReplaceAll(cell[1:len(cell)-1], `""`, `"`)
		}
	}
	return cells
}

// filled returns the columns from an index on, less the empty ones with which a spreadsheet pads a short row.
func (r row) filled(from int) []string {
	return slices.DeleteFunc(slices.Clone(r.columns[from:]), func(c string) bool { return strings.TrimSpace(c) == "" })
}

// readWhole returns the text of a file, or of standard input for "-".
func (in *inputs) readWhole(cmd *cobra.Command, path string) (whole string, err error) {
	err = in.eachText(cmd, []string{path}, func(_ string, text io.Reader) error {
		data, err := io.ReadAll(text)
		whole = textfile.Normal(string(data))
		return err
	})
	return whole, err
}

// readRows reads the lines that are not blank. Each must have the least columns, which want describes.
func (in *inputs) readRows(cmd *cobra.Command, path string, least int, want string) ([]row, error) {
	text, err := in.readWhole(cmd, path)
	if err != nil {
		return nil, err
	}
	var rows []row
	for i, line := range strings.Split(text, "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		r := row{fmt.Sprintf("%s:%d", inputName(path), i+1), cells(line)}
		if len(r.columns) < least {
			return nil, fmt.Errorf("%s: want %s", r.place, want)
		}
		rows = append(rows, r)
	}
	return rows, nil
}

// readGold is readRows for a command's optional file, which must hold something to score.
func (in *inputs) readGold(cmd *cobra.Command, args []string, least int, want string) ([]row, error) {
	path := orStdin(args)[0]
	rows, err := in.readRows(cmd, path, least, want)
	if err == nil && len(rows) == 0 {
		err = fmt.Errorf("%s: nothing to score", inputName(path))
	}
	return rows, err
}

// jsonTo returns an encoder that leaves < and & as they are.
func jsonTo(out io.Writer) *json.Encoder {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder
}

// printIndented writes a value as JSON that people can also read.
func printIndented(out io.Writer, value any) error {
	encoder := jsonTo(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
