package docx

import (
	"cmp"
	"fmt"
	"strings"

	"example.org/llano/internal/document/notation"
	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// newBody gathers the body of a new file, and the lists that it refers to.
type newBody struct {
	writer
	text, lists strings.Builder
	listCount   int
	images      []*passage.Image
	// inSplit says that the next paragraph is a later part of one, which had the properties unsplit.
	inSplit bool
	unsplit string
}

// The definitions of lists in a new file.
const (
	bulleted = iota
	numbered
)

// indentStep is how far each list is indented, in twentieths of a point.
const indentStep = 720

// nodes writes what is inside some lists. The first paragraph gets the properties of an item, if there are any.
func (b *newBody) nodes(nodes []passage.Node, depth int, item string) {
	for _, node := range nodes {
		switch node := node.(type) {
		case passage.Paragraph:
			b.paragraph(node, depth, item)
		case passage.List:
			b.list(node, depth)
		case passage.Table:
			b.table(node)
		}
		item = ""
	}
}

func (b *newBody) paragraph(p passage.Paragraph, depth int, item string) {
	own := paragraphStyle(p.Shape) + cmp.Or(item, indentation(depth))
	switch {
	case b.inSplit:
	case p.Starts == prose.NewItem:
		b.unsplit = paragraphStyle(p.Shape) + indentation(depth-1)
	default:
		b.unsplit = own
	}
	b.inSplit = p.EndIsNew
	revisions := ""
	if p.EndIsNew && !b.tracked.IsZero() {
		revisions = "<w:rPr>" + b.insertedMark() + "</w:rPr>"
	}
	if own != b.unsplit {
		revisions += b.propertyChange(b.unsplit)
	}
	steps := p.Restyle(b.runStyles)
	for i, step := range steps {
		if step.Picture != nil {
			steps[i].Raw = b.drawing(step.Picture)
		}
	}
	fmt.Fprintf(&b.text, "<w:p><w:pPr>%s%s</w:pPr>%s</w:p>", own, b.renumber(revisions), b.steps(steps))
}

// indentation returns the property that brings a paragraph inside some lists.
func indentation(depth int) string {
	if depth <= 0 {
		return ""
	}
	return fmt.Sprintf(`<w:ind w:left="%d"/>`, depth*indentStep)
}

func paragraphStyle(shape passage.Shape) string {
	switch {
	case shape.Code:
		return `<w:pStyle w:val="Code"/>`
	case shape.Kind == prose.Heading && shape.Level > 0:
		return fmt.Sprintf(`<w:pStyle w:val="Heading%d"/>`, min(shape.Level, 6))
	}
	return ""
}

func (b *newBody) list(list passage.List, depth int) {
	definition, level := bulleted, min(depth, levels-1)
	if list.Numbered {
		definition = numbered
	}
	b.listCount++
	fmt.Fprintf(&b.lists, `<w:num w:numId="%d"><w:abstractNumId w:val="%d"/><w:lvlOverride w:ilvl="%d"><w:startOverride w:val="%d"/></w:lvlOverride></w:num>`,
		b.listCount, definition, level, list.Start)
	properties := listPlace(level, b.listCount)
	for _, item := range list.Items {
		b.nodes(item, depth+1, properties)
	}
}

// listDefinition returns one of bullets or of numbers.
func listDefinition(id int, isNumbered bool) string {
	var definition strings.Builder
	fmt.Fprintf(&definition, `<w:abstractNum w:abstractNumId="%d">`, id)
	for level := range levels {
		format, label := "bullet", passage.Bullet
		if isNumbered {
			format, label = "decimal", fmt.Sprintf("%%%d.", level+1)
		}
		fmt.Fprintf(&definition, `<w:lvl w:ilvl="%d"><w:start w:val="1"/><w:numFmt w:val="%s"/><w:lvlText w:val="%s"/>`+
			`<w:pPr><w:ind w:left="%d" w:hanging="480"/></w:pPr></w:lvl>`, level, format, label, (level+1)*indentStep)
	}
	return definition.String() + "</w:abstractNum>"
}

func (b *newBody) table(table passage.Table) {
	const width = 9000
	b.text.WriteString(`<w:tbl><w:tblPr><w:tblW w:w="5000" w:type="pct"/><w:tblBorders>`)
	for side := range strings.FieldsSeq("top left bottom right insideH insideV") {
		fmt.Fprintf(&b.text, `<w:%s w:val="single" w:sz="4"/>`, side)
	}
	columns := len(table.Rows[0])
	b.text.WriteString("</w:tblBorders></w:tblPr><w:tblGrid>" + strings.Repeat(fmt.Sprintf(`<w:gridCol w:w="%d"/>`, width/columns), columns) + "</w:tblGrid>")
	for i, row := range table.Rows {
		b.text.WriteString("<w:tr>")
		if i == 0 && row[columns-1].Header {
			b.text.WriteString("<w:trPr><w:tblHeader/></w:trPr>")
		}
		for j, cell := range row {
			if cell.Column == j {
				b.cell(cell, cell.Row == i)
			}
		}
		b.text.WriteString("</w:tr>")
	}
	b.text.WriteString("</w:tbl><w:p/>") // two tables that touch are one
}

func (b *newBody) cell(cell *passage.TableCell, isFirstRow bool) {
	fmt.Fprintf(&b.text, `<w:tc><w:tcPr><w:gridSpan w:val="%d"/>`, cell.Columns)
	if !isFirstRow {
		b.text.WriteString("<w:vMerge/>")
	} else if cell.Rows > 1 {
		b.text.WriteString(`<w:vMerge w:val="restart"/>`)
	}
	b.text.WriteString("</w:tcPr>")
	if isFirstRow && cell.Content != nil {
		b.nodes(cell.Content, 0, "")
	} else {
		b.text.WriteString("<w:p/>")
	}
	b.text.WriteString("</w:tc>")
}

func (w writer) runStyles(look passage.Look) (styles []*passage.Style) {
	properties := ""
	if look.Bold {
		properties += "<w:b/>"
	}
	if look.Italic {
		properties += "<w:i/>"
	}
	if look.Struck {
		properties += "<w:strike/>"
	}
	if look.Link != "" {
		properties += linkColour + linkUnderline
		instruction := `HYPERLINK "` + strings.ReplaceAll(look.Link, `"`, "%22") + `"`
		styles = append(styles, &passage.Style{Open: `<w:fldSimple w:instr="` + escape(instruction) + `">`, Close: "</w:fldSimple>"})
	}
	switch look.Script {
	case notation.Superscript:
		properties += `<w:vertAlign w:val="superscript"/>`
	case notation.Subscript:
		properties += `<w:vertAlign w:val="subscript"/>`
	}
	return append(styles, &passage.Style{Open: w.markup("<w:r><w:rPr>" + properties + "</w:rPr>"), Close: w.markup("</w:r>")})
}
