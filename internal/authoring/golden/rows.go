package golden

import (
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
// The usual block goes without saying. A comment of the sentence is a row too, as in "comment: genre = news".
const (
	fixedColumns = 6
	usualBlock   = "block=" + string(prose.Paragraph)
	confidence   = "confidence="
	xpos         = "xpos="
	deps         = "deps="
	commentRow   = "comment:"
)

// rowsOf freezes a graph.
func rowsOf(g *graph.Graph) ([]string, error) {
	frozen, err := conllu.Freeze(g)
	if err != nil {
		return nil, err
	}
	var table [][]string
	for line := range strings.Lines(frozen) {
		var columns conllu.Columns
		columns.Read(strings.TrimSuffix(line, "\n"))
		table = append(table, cellsOf(columns))
	}
	return append(commentRows(g), align(table)...), nil
}

func commentRows(g *graph.Graph) (rows []string) {
	for _, line := range g.OwnComments() {
		rows = append(rows, strings.TrimSpace(commentRow+" "+strings.TrimSpace(line[1:])))
	}
	return rows
}

func cellsOf(c conllu.Columns) []string {
	row := []string{c[conllu.IDColumn], c[conllu.FormColumn]}
	if isToken := strings.Contains(c[conllu.IDColumn], "-"); !isToken {
		row = append(row, c[conllu.LemmaColumn], c[conllu.UPOSColumn], c[conllu.HeadColumn], c[conllu.DeprelColumn])
	}
	fixed := len(row)
	for item := range strings.SplitSeq(xpos+c[conllu.XPOSColumn]+"|"+c[conllu.FeatsColumn]+"|"+c[conllu.MiscColumn], "|") {
		if percent, ok := strings.CutPrefix(item, confidence); ok && isPercent.MatchString(percent+"%") {
			row = slices.Insert(row, fixed, percent+"%")
		} else if item != "_" && item != xpos+"_" && item != usualBlock {
			row = append(row, item)
		}
	}
	for edge := range strings.SplitSeq(c[conllu.DepsColumn], "|") {
		if edge != "_" {
			row = append(row, deps+edge)
		}
	}
	return row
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
		text.WriteString(line)
	}
	g, err := conllu.Thaw(diag.Pos{File: path, Line: 1}, text.String())
	if fault := new(diag.Diagnostic); errors.As(err, fault) {
		fault.Pos.Line = lines[min(fault.Pos.Line, len(lines))-1]
		return nil, *fault
	}
	if err == nil && g.Comment("text") == "" {
		g.SetComment("text", g.Text)
	}
	return g, err
}

// conlluOf returns the line that a row stands for, with its line end.
func conlluOf(row string) (string, error) {
	if comment, ok := strings.CutPrefix(row, commentRow); ok {
		return "# " + strings.TrimSpace(comment) + "\n", nil
	}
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
	columns := conllu.Columns{
		conllu.IDColumn:     c[0],
		conllu.FormColumn:   c[1],
		conllu.LemmaColumn:  c[2],
		conllu.UPOSColumn:   c[3],
		conllu.XPOSColumn:   tag,
		conllu.FeatsColumn:  strings.Join(feats, "|"),
		conllu.HeadColumn:   c[4],
		conllu.DeprelColumn: c[5],
		conllu.DepsColumn:   strings.Join(edges, "|"),
		conllu.MiscColumn:   strings.Join(misc, "|"),
	}
	return string(columns.AppendTo(nil)), nil
}

// isFeature tells the attributes of FEATS from those of MISC.
func isFeature(name string) bool {
	return 'A' <= name[0] && name[0] <= 'Z' && !strings.HasPrefix(name, "Space") && name != "Links" && name != "Changed" && name != "Typed"
}
