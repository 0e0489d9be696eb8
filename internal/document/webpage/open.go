package webpage

import (
	"slices"
	"strconv"
	"strings"

	"example.org/llano/internal/document/notation"
	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// deepest is how far elements nest, as in browsers. Deeper ones stay in place, but lend no style.
const deepest = 512

// element is an open element, with all that it passes on to its content.
type element struct {
	name  string
	tag   string   // its start tag, as typed
	names []string // for selectors
	// start is the index of its tag in the current paragraph, if paragraph is that one's number.
	start, paragraph int
	// inherited says what it and the elements around it make of text, and has no markup.
	inherited []*passage.Style
	opaque    bool
	shape     passage.Shape
	list      *list
	table     *table
	// label is that of an item, until its first paragraph takes it.
	label *string
}

// closedBy lists, for the elements whose end tags may be left out, what a new one closes and what shields that.
var closedBy = map[string]struct{ closes, within map[string]bool }{
	"li": {set("li"), set("ul ol menu dir table")},
	"dt": {set("dt dd"), set("dl table")}, "dd": {set("dt dd"), set("dl table")},
	"td": {set("td th"), set("table")}, "th": {set("td th"), set("table")},
	"tr":    {set("tr caption"), set("table")},
	"tbody": {set("thead tbody tfoot tr caption"), set("table")}, "tfoot": {set("thead tbody tr"), set("table")},
	"body": {set("head"), nil},
}

// closeImplied closes the elements that the start of a boundary ends.
func (r *reader) closeImplied(name string) {
	rule := closedBy[name]
	for i := len(r.open) - 1; i > 0 && rule.closes != nil && !rule.within[r.open[i].name]; i-- {
		if rule.closes[r.open[i].name] {
			r.open = r.open[:i]
			break
		}
	}
	i := len(r.open) - 1
	for i > 0 && !boundaries[r.open[i].name] {
		i--
	}
	if r.open[i].name == "p" {
		r.open = r.open[:i]
	}
}

// enter returns the element that a start tag opens, and its style.
func (r *reader) enter(t token) (element, passage.Style) {
	e := *r.top()
	e.name, e.names, e.start, e.paragraph = t.Data, namesOf(t), len(r.tokens), r.paragraphs
	e.tag = t.raw
	css := r.sheet.propertiesOf(t, e.names, r.open)
	style := styleOf(t, css)
	if inherited := withoutMarkup(style); inherited != nil {
		e.inherited = passage.Nest(e.inherited, inherited)
	}
	e.opaque = e.opaque || isOpaque(t.Data)
	if boundaries[t.Data] && !e.opaque {
		e.takeProtection(t)
		r.shape(&e, t, css)
	}
	return e, style
}

// withoutMarkup returns what a style says of text in other paragraphs than its tags, or nil if it says nothing.
func withoutMarkup(style passage.Style) *passage.Style {
	style.Open, style.Close, style.Unique = "", "", false
	if style == (passage.Style{}) {
		return nil
	}
	return &style
}

func (e *element) takeProtection(t token) {
	if isUntranslatable(t) {
		e.shape.Protected = true
	} else if strings.EqualFold(t.attribute("translate"), "yes") {
		e.shape.Protected = e.shape.Code
	}
	if lang := language(t); lang != "" {
		// Templates come with lang="en" on the page, and their users leave it there.
		if isPage := t.Data == "html" || t.Data == "body"; !isPage || lang != "en" {
			e.shape.Language = lang
		}
	}
}

// shape says what the paragraphs in a boundary are.
func (r *reader) shape(e *element, t token, css properties) {
	switch name := t.Data; name {
	case "h1", "h2", "h3", "h4", "h5", "h6":
		e.shape.Kind, e.shape.Level = prose.Heading, int(name[1]-'0')
	case "caption", "dt", "summary", "legend":
		e.shape.Kind, e.shape.Level = prose.Heading, 0
	case "dd":
		e.shape.Kind = prose.Paragraph
	case "ul", "ol", "menu", "dir":
		e.list = newList(t, css, e.list)
	case "li":
		if e.list == nil {
			e.list = newList(t, css, nil)
		}
		e.shape.Kind, e.shape.Level, e.shape.Depth, e.shape.Unreadable = prose.ListItem, 0, e.list.depth, e.list.unreadable
		if css["display"] != "none" && !t.has("hidden") {
			e.label = new(e.list.label(t, css))
		}
	case "table":
		r.tables++
		e.table = &table{number: r.tables, row: -1}
	case "tr":
		if e.table != nil {
			e.table.startRow()
		}
	case "td", "th":
		e.shape.Kind, e.shape.Level, e.shape.Depth, e.list = prose.Paragraph, 0, 0, nil
		if name == "th" {
			e.shape.Kind = prose.Heading
		}
		if e.table != nil {
			e.shape.Cell = e.table.cell(t)
		}
	default:
		if codeBlocks[name] {
			e.shape.Code, e.shape.Protected = true, true
		}
	}
}

// list counts the items of a list.
type list struct {
	depth, next, step int
	kind              string // as the attribute "type" gives it, or "" for bullets
	unreadable        string
}

var listKinds = map[string]string{
	"decimal": "1", "decimal-leading-zero": "1", "lower-alpha": "a", "lower-latin": "a", "upper-alpha": "A", "upper-latin": "A",
	"lower-roman": "i", "upper-roman": "I", "disc": "", "circle": "", "square": "", "none": "",
}

func kindOf(t token, css properties, inherited string) string {
	for word := range strings.FieldsSeq(css["list-style-type"] + " " + css["list-style"]) {
		if kind, ok := listKinds[word]; ok {
			return kind
		}
	}
	if kind := t.attribute("type"); slices.Contains([]string{"1", "a", "A", "i", "I"}, kind) {
		return kind
	}
	return inherited
}

func newList(t token, css properties, outer *list) *list {
	l := &list{next: 1, step: 1, kind: kindOf(t, css, "")}
	if outer != nil {
		l.depth = outer.depth + 1
	}
	if t.Data != "ol" {
		return l
	}
	l.kind = kindOf(t, css, "1")
	start, err := strconv.Atoi(t.attribute("start"))
	if err == nil {
		l.next = start
	}
	if t.has("reversed") {
		l.step = -1
		if err != nil {
			l.unreadable = "the numbers of a reversed list that has no start"
		}
	}
	return l
}

func (l *list) label(item token, css properties) string {
	n := l.next
	if value, err := strconv.Atoi(item.attribute("value")); err == nil {
		n = value
	}
	l.next = n + l.step
	switch kindOf(item, css, l.kind) {
	case "":
		return passage.Bullet
	case "a":
		return notation.Letters(n) + "."
	case "A":
		return strings.ToUpper(notation.Letters(n)) + "."
	case "i":
		return notation.Roman(n) + "."
	case "I":
		return strings.ToUpper(notation.Roman(n)) + "."
	}
	return strconv.Itoa(n) + "."
}

// table finds the place of each cell.
type table struct {
	number, row, column int
	// covered gives, for a column, the row below the merged cell that last covered it.
	covered map[int]int
}

func (t *table) startRow() { t.row, t.column = t.row+1, 0 }

func (t *table) cell(tag token) passage.Cell {
	const widest = 1000 // as in browsers
	span := func(key string) int {
		n, _ := strconv.Atoi(tag.attribute(key)) // 0 if there is none
		return min(max(1, n), widest)
	}
	for t.covered[t.column] > max(0, t.row) {
		t.column++
	}
	cell := passage.Cell{Table: t.number, Row: t.row, Column: t.column, Rows: span("rowspan"), Columns: span("colspan"), Header: tag.Data == "th"}
	t.column += cell.Columns
	for column := cell.Column; cell.Rows > 1 && column < min(t.column, widest); column++ {
		if t.covered == nil {
			t.covered = map[int]int{}
		}
		t.covered[column] = t.row + cell.Rows
	}
	return cell
}
