// Package termlist reads an organisation's own list of terms, as a spreadsheet saves it.
package termlist

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"

	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
	"example.org/llano/lexicon"
)

// The columns that a header may name.
const (
	term = iota
	replacement
	definition
)

var columnNames = map[string]int{
	"término": term, "termino": term, "term": term,
	"cambio": replacement, "replacement": replacement,
	"definición": definition, "definicion": definition, "definition": definition,
}

// table is a reader that has passed the header.
type table struct {
	*csv.Reader
	// columns gives the cell of each column that the header names, and width counts the header's cells.
	columns map[int]int
	width   int
}

// Parse reads CSV with commas or semicolons, or TSV. Its error names every row that cannot be used, by its line.
func Parse(name, text string) ([]lexicon.Term, error) {
	t, err := findHeader(name, textfile.Normal(text))
	if err != nil {
		return nil, err
	}
	var terms []lexicon.Term
	var faults diag.List
	for {
		cells, err := t.Read()
		if errors.Is(err, io.EOF) {
			return terms, faults.Err()
		}
		if syntax, ok := errors.AsType[*csv.ParseError](err); ok {
			faults.Errorf(diag.Pos{File: name, Line: syntax.StartLine}, `a quotation mark is out of place; put the whole cell in quotes, and write "" for each one inside it`)
			continue
		}
		if err != nil {
			return nil, err
		}
		line, _ := t.FieldPos(0)
		pos := diag.Pos{File: name, Line: line}
		row := lexicon.Term{Text: t.cell(cells, term), Replacement: t.cell(cells, replacement), Definition: t.cell(cells, definition), Source: pos.String()}
		switch {
		case !slices.ContainsFunc(cells, hasText), isHeader(cells):
		case len(cells) > t.width && slices.ContainsFunc(cells[t.width:], hasText):
			faults.Errorf(pos, "the row has more cells than the header; put a cell that holds %q in quotes", t.Comma)
		case row.Text == "":
			faults.Errorf(pos, "the row has no term")
		default:
			terms = append(terms, row)
		}
	}
}

// findHeader tries each separator, and takes the one that gives the most columns. It passes over a title above the header.
func findHeader(name, text string) (table, error) {
	var best table
	for _, separator := range ";,\t" {
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma = separator
		reader.FieldsPerRecord = -1
		reader.TrimLeadingSpace = separator != '\t'
		if t := skipToHeader(reader); len(t.columns) > len(best.columns) {
			best = t
		}
	}
	if best.Reader == nil {
		return best, diag.Errorf(diag.Pos{File: name, Line: 1},
			"no header names the columns; start with término;cambio;definición or term,replacement,definition")
	}
	if len(best.columns) == 1 && best.width > 1 {
		line, _ := best.FieldPos(0)
		return best, diag.Errorf(diag.Pos{File: name, Line: line}, "the header has no column named cambio, definición, replacement or definition")
	}
	return best, nil
}

func skipToHeader(reader *csv.Reader) table {
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return table{}
		}
		if err != nil || columnOf(cells, term) < 0 {
			continue
		}
		t := table{Reader: reader, columns: map[int]int{}}
		for _, column := range []int{term, replacement, definition} {
			if i := columnOf(cells, column); i >= 0 {
				t.columns[column] = i
			}
		}
		for i, cell := range cells {
			if hasText(cell) {
				t.width = i + 1
			}
		}
		return t
	}
}

// isHeader finds the header again, as where two lists were joined.
func isHeader(cells []string) bool {
	return columnOf(cells, term) >= 0 && columnOf(cells, replacement) >= 0 && columnOf(cells, definition) >= 0
}

// columnOf returns the index of the cell that names a column, or -1.
func columnOf(header []string, column int) int {
	return slices.IndexFunc(header, func(cell string) bool {
		named, ok := columnNames[strings.ToLower(strings.TrimFunc(cell, isDecoration))]
		return ok && named == column
	})
}

func isDecoration(r rune) bool { return !unicode.IsLetter(r) }

func hasText(cell string) bool { return strings.TrimSpace(cell) != "" }

// cell returns a column's text with single spaces. A dash alone is how people mark an empty cell.
func (t table) cell(cells []string, column int) string {
	i, ok := t.columns[column]
	if !ok || i >= len(cells) || strings.Trim(cells[i], "-–— ") == "" {
		return ""
	}
	return strings.Join(strings.Fields(cells[i]), " ")
}
