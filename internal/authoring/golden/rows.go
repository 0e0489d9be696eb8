package golden

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/llano/engine/conllu"
	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/document/prose"
)

// A row is a line of frozen CoNLL-U, made short: number, form, lemma, upos, governor and label, then
// the confidence as "97%" and every other attribute as name=value. Each enhanced edge is a deps=2:nsubj.
// The usual block goes without saying.
const (
	fixedColumns = 6
	usualBlock   = "block=" + string(prose.Paragraph)
	confidence   = "confidence="
	xpos         = "xpos="
	deps         = "deps="
)

// The columns of CoNLL-U.
const (
	idColumn = iota
	formColumn
	lemmaColumn
	uposColumn
	xposColumn
	featsColumn
	headColumn
	deprelColumn
	depsColumn
	miscColumn
)

// rowsOf freezes a graph.
func rowsOf(g *graph.Graph) ([]string, error) {
	frozen, err := conllu.Freeze(g)
	if err != nil {
		return nil, err
	}
	var table [][]string
	for line := range strings.Lines(frozen) {
		c := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		row := []string{c[idColumn], c[formColumn], c[lemmaColumn], c[uposColumn], c[headColumn], c[deprelColumn]}
		if isToken := strings.Contains(c[idColumn], "-"); isToken {
			row = row[:2]
		}
		fixed := len(row)
		for item := range strings.SplitSeq(xpos+c[xposColumn]+"|"+c[featsColumn]+"|"+c[miscColumn], "|") {
			if percent, ok := strings.CutPrefix(item, confidence); ok && isPercent.MatchString(percent+"%") {
				row = slices.Insert(row, fixed, percent+"%")
			} else if item != "_" && item != xpos+"_" && item != usualBlock {
				row = append(row, item)
			}
		}
		for edge := range strings.SplitSeq(c[depsColumn], "|") {
			if edge != "_" {
				row = append(row, deps+edge)
			}
		}
		table = append(table, row)
	}
	return align(table), nil
}

var (
	isPercent = regexp.MustCompile(`^\d+%$`)
	isEdge    = regexp.MustCompile(`^\d+(\.\d+)?:.`)
)

func align(table [][]string) []string {
	var widths [fixedColumns]int
	for _, row := range table {
		for i, cell := range row {
			row[i] = quote(cell)
			if i < fixedColumns {
				widths[i] = max(widths[i], utf8.RuneCountInString(row[i]))
			}
		}
	}
	rows := make([]string, len(table))
	for k, row := range table {
		for i := range min(len(row), fixedColumns) {
			row[i] += strings.Repeat(" ", widths[i]-utf8.RuneCountInString(row[i]))
		}
		rows[k] = strings.TrimRight(strings.Join(row, " "), " ")
	}
	return rows
}

// quote protects a cell that has a space, or that would be taken for the start of a quoted one.
func quote(cell string) string {
	if strings.ContainsFunc(cell, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }) || len(cell) > 1 && cell[0] == '"' {
		if rest, ok := strings.CutPrefix(cell, " "); ok {
			return `"\x20` + strconv.Quote(rest)[1:] // a quotation mark before a space is a word
		}
		return strconv.Quote(cell)
	}
	return cell
}

// cells cuts a row at its spaces. A quotation mark alone is a word, and any other starts a quoted cell.
func cells(row string) (all []string, err error) {
	for row = strings.TrimSpace(row); row != ""; row = strings.TrimSpace(row) {
		end := strings.IndexFunc(row+" ", unicode.IsSpace)
		cell := row[:end]
		if end > 1 && row[0] == '"' {
			cell, err = strconv.QuotedPrefix(row)
			if err != nil {
				return nil, errors.New("a quotation mark here is not closed")
			}
			end = len(cell)
			cell, _ = strconv.Unquote(cell) // QuotedPrefix has checked it
		}
		all = append(all, cell)
		row = row[end:]
	}
	return all, nil
}

// thaw makes a graph of rows, which stand on those lines of a file.
func thaw(path string, rows []string, lines []int) (*graph.Graph, error) {
	var text strings.Builder
	for i, row := range rows {
		line, err := conlluOf(row)
		if err != nil {
			return nil, diag.Errorf(diag.Pos{File: path, Line: lines[i]}, "%v", err)
		}
		text.WriteString(line + "\n")
	}
	g, err := conllu.Thaw(diag.Pos{File: path, Line: 1}, text.String())
	if fault := new(diag.Diagnostic); errors.As(err, fault) {
		fault.Pos.Line = lines[min(fault.Pos.Line, len(lines))-1]
		return nil, *fault
	}
	return g, err
}

func conlluOf(row string) (string, error) {
	c, err := cells(row)
	if err != nil {
		return "", err
	}
	isToken := strings.Contains(c[0], "-")
	if isToken && len(c) >= 2 {
		c = slices.Insert(c, 2, "_", "_", "_", "_")
	}
	if len(c) < fixedColumns {
		return "", errors.New(`a word's row has its number, form, lemma, upos, governor and label, as in "2 canta cantar VERB 0 root Mood=Ind"`)
	}
	var feats, misc, edges []string
	tag := ""
	for _, item := range strings.FieldsFunc(strings.Join(c[fixedColumns:], "|"), func(r rune) bool { return r == '|' }) {
		name, _, hasValue := strings.Cut(item, "=")
		switch {
		case !hasValue && isPercent.MatchString(item):
			misc = append(misc, confidence+strings.TrimSuffix(item, "%"))
		case !hasValue || name == "":
			return "", errors.New("after a word's label come attributes, as in Number=Sing, and " + strconv.Quote(item) + " is not one")
		case name+"=" == xpos:
			tag = item[len(xpos):]
		case name+"=" == deps && isEdge.MatchString(item[len(deps):]):
			edges = append(edges, item[len(deps):])
		case isFeature(name):
			feats = append(feats, item)
		default:
			misc = append(misc, item)
		}
	}
	if isEmptyNode := strings.Contains(c[0], "."); !isToken && !isEmptyNode && graph.Find(strings.Join(misc, "|"), "block") == "" {
		misc = append(misc, usualBlock)
	}
	id, form, lemma, upos, head, label := c[0], c[1], c[2], c[3], c[4], c[5]
	columns := []string{id, form, lemma, upos, tag, strings.Join(feats, "|"), head, label, strings.Join(edges, "|"), strings.Join(misc, "|")}
	for i := range columns {
		columns[i] = cmp.Or(columns[i], "_")
	}
	return strings.Join(columns, "\t"), nil
}

// isFeature tells the attributes of FEATS from those of MISC.
func isFeature(name string) bool {
	return 'A' <= name[0] && name[0] <= 'Z' && !strings.HasPrefix(name, "Space") && name != "Links" && name != "Changed" && name != "Typed"
}
