package docx

import (
	"cmp"
	"slices"
	"strconv"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// reader turns the paragraphs of one part into passages.
type reader struct {
	passage.Builder
	*story
	related relationships
	targets map[string]string
	// note is the kind and ID of the one being read, and paragraph is the one being read.
	note      string
	paragraph *element
	// fields says, of each open field, whether its instruction is still being read. A table of contents stays open over many paragraphs.
	fields []bool
	// boxes are the text boxes of the paragraph being read, and boxAt is where the one being read is anchored.
	boxes []*element
	boxAt int
	// caret is the ID of the bookmark with which Word remembers the last edit.
	caret string
}

// story is what the parts of a file share.
type story struct {
	file      *File
	sheet     styleSheet
	numbering *numbering
	notes     *notes
	tables    int
}

func (r *reader) read(root *element, around passage.Shape) ([]*passage.Passage, error) {
	r.blocks(root, around)
	end := len(r.Source)
	if body := root.child("body"); body != nil {
		end = body.innerEnd
		if section := body.child("sectPr"); section != nil {
			end = section.start
		}
	}
	passages, err := r.Finish(end)
	for _, p := range passages {
		p.Line = 0 // a line of XML means nothing to an editor
	}
	return passages, err
}

// blocks reads the paragraphs inside an element, which passes on its cell and its protection.
func (r *reader) blocks(parent *element, around passage.Shape) {
	for _, e := range parent.children {
		switch inner := around; e.name {
		case "p":
			r.readParagraph(e, around)
		case "tbl":
			r.table(e, around)
		case "sdt":
			inner.Protected = around.Protected || isProtected(e)
			if e.child("sdtPr", "text") != nil { // a control of plain text holds one paragraph
				inner.Limit = prose.OneParagraph
			}
			r.blocks(e, inner)
		case "footnote", "endnote":
			// Nobody sees a note whose mark is hidden or deleted.
			r.note = e.name + e.attribute("id")
			if _, seen := r.notes.numbers[r.note]; seen {
				r.blocks(e, around)
			}
		case "altChunk":
			r.AddAside(e.start, around, []passage.Span{passage.Unreadable("an embedded document", nil)})
		case "oMathPara", "oMath":
			r.AddAside(e.start, around, r.formula(e))
		case "Fallback":
		default:
			r.blocks(e, around)
		}
	}
}

// isProtected is true of a content control that is locked, that shows data or a prompt, or that holds no free text.
func isProtected(control *element) bool {
	properties := control.child("sdtPr")
	if lock := properties.child("lock").attribute("val"); lock == "contentLocked" || lock == "sdtContentLocked" {
		return true
	}
	return properties.child("showingPlcHdr").isOn() || slices.ContainsFunc(
		[]string{"dataBinding", "dropDownList", "comboBox", "date", "checkbox", "citation", "bibliography", "equation", "picture"},
		func(name string) bool { return properties.child(name) != nil })
}

func (r *reader) table(table *element, around passage.Shape) {
	r.tables++
	type placed struct {
		*element
		shape passage.Shape
	}
	var cells []placed
	number, row, above := r.tables, 0, map[int]int{} // from a column to the cell that last started there
	for tr, rowLocked := range table.within("tr") {
		column, _ := strconv.Atoi(tr.child("trPr", "gridBefore").attribute("val")) // 0 if there is none
		for tc, cellLocked := range tr.within("tc") {
			columns, _ := strconv.Atoi(tc.child("tcPr", "gridSpan").attribute("val"))
			origin, hasOrigin := above[column]
			if merge := tc.child("tcPr", "vMerge"); merge != nil && merge.attribute("val") != "restart" && hasOrigin {
				cells[origin].shape.Cell.Rows++
			} else {
				shape := around
				shape.Protected = around.Protected || rowLocked || cellLocked
				shape.Cell = passage.Cell{Table: number, Row: row, Column: column, Rows: 1, Columns: max(1, columns), Header: tr.child("trPr", "tblHeader").isOn()}
				above[column] = len(cells)
				cells = append(cells, placed{tc, shape})
			}
			column += max(1, columns)
		}
		row++
	}
	for _, cell := range cells {
		r.blocks(cell.element, cell.shape)
	}
}

func (r *reader) readParagraph(paragraph *element, around passage.Shape) {
	if r.IsFull() {
		return
	}
	r.paragraph = paragraph
	shape := r.shape(paragraph, around)
	content := paragraph.children
	if len(content) > 0 && content[0].name == "pPr" {
		content = content[1:]
	}
	if len(content) == 0 {
		return
	}
	inField := len(r.fields) > 0
	spans := r.content(content, nil)
	shape.Protected = shape.Protected || inField || len(r.fields) > 0
	start, end := content[0].start, content[len(content)-1].end
	if r.boxAt > 0 {
		r.AddAside(r.boxAt, shape, spans)
	} else {
		r.Add(start, end, shape, passage.Frame{Open: r.Source[paragraph.start:start], Indent: r.indent(paragraph), Note: r.note}, spans)
	}
	boxes, outer := r.boxes, r.boxAt
	r.boxes, r.boxAt = nil, cmp.Or(outer, end)
	for _, box := range boxes {
		r.blocks(box, around)
	}
	r.boxAt = outer
}

func (r *reader) shape(paragraph *element, around passage.Shape) passage.Shape {
	shape := r.sheet.shape(paragraph)
	shape.Cell, shape.Language = around.Cell, r.sheet.language(paragraph)
	shape.Protected = around.Protected || shape.Code || r.sheet.isIndex(paragraph)
	shape.Limit = around.Limit
	if !canSplit(paragraph) {
		shape.Limit = prose.OneParagraph
	}
	// A paragraph whose mark is hidden or deleted has no number, and takes none from the others.
	mark := paragraph.child("pPr", "rPr")
	if mark.child("del") != nil || mark.child("moveFrom") != nil || r.sheet.ofRun(paragraph.child("pPr"), paragraph, "vanish").isOn() {
		return shape
	}
	if item, ok := r.numbering.next(r.sheet.list(paragraph)); ok {
		shape.Label, shape.Depth, shape.Unreadable = item.label, item.depth, item.unreadable
		if shape.Kind == prose.Paragraph {
			shape.Kind = prose.ListItem
		}
	}
	return shape
}

// lastID returns the highest number that identifies a revision, a bookmark or a comment.
func lastID(e *element) int {
	id, _ := strconv.Atoi(e.attribute("id")) // 0 for other kinds of ID
	if id >= 1<<30 {
		id = 0 // a drawing's, which leaves no room above it
	}
	for _, child := range e.children {
		id = max(id, lastID(child))
	}
	return id
}
