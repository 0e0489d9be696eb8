package docx

import (
	"archive/zip"
	"fmt"
	"io"
	"strings"
	"time"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

const (
	namespace   = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
	header      = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>` + "\n"
	contentType = "application/vnd.openxmlformats-officedocument.wordprocessingml."
)

// New writes a Word file of paragraphs that come from another format.
// Unless tracked is zero, their changes are revisions of that date.
func New(w io.Writer, paragraphs []passage.Paragraph, language string, tracked time.Time) error {
	body, lists := writer{prefix: "w", tracked: tracked, lastID: new(int)}.newBody(paragraphs)
	archive := zip.NewWriter(w)
	for _, part := range [][2]string{
		{"[Content_Types].xml", `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">` +
			`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>` +
			`<Default Extension="xml" ContentType="application/xml"/>` +
			`<Override PartName="/word/document.xml" ContentType="` + contentType + `document.main+xml"/>` +
			`<Override PartName="/word/styles.xml" ContentType="` + contentType + `styles+xml"/>` +
			`<Override PartName="/word/numbering.xml" ContentType="` + contentType + `numbering+xml"/></Types>`},
		{"_rels/.rels", newRelationships("officeDocument", "word/document.xml")},
		{"word/_rels/document.xml.rels", newRelationships("styles", "styles.xml", "numbering", "numbering.xml")},
		{"word/document.xml", root("document", "<w:body>"+body+`<w:sectPr><w:pgSz w:w="11906" w:h="16838"/></w:sectPr></w:body>`)},
		{"word/styles.xml", root("styles", newStyles(language))},
		{"word/numbering.xml", root("numbering", newList(0, "bullet", "•")+newList(1, "decimal", "%1.")+lists)},
	} {
		// The earliest date that ZIP can hold, so that the same text gives the same bytes.
		if err := pack(archive, part[0], header+part[1], time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)); err != nil {
			return err
		}
	}
	return archive.Close()
}

func root(name, content string) string {
	return fmt.Sprintf(`<w:%s xmlns:w="%s">%s</w:%[1]s>`, name, namespace, content)
}

// newRelationships takes pairs of a type and a target.
func newRelationships(pairs ...string) string {
	source := `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`
	for i := 0; i < len(pairs); i += 2 {
		source += fmt.Sprintf(`<Relationship Id="rId%d" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/%s" Target="%s"/>`,
			i+1, pairs[i], pairs[i+1])
	}
	return source + "</Relationships>"
}

// newBody returns the paragraphs, and the lists that they refer to.
func (w writer) newBody(paragraphs []passage.Paragraph) (string, string) {
	var body, lists strings.Builder
	list := 0
	for i, p := range paragraphs {
		properties := ""
		switch {
		case p.Shape.Code:
			properties = `<w:pStyle w:val="Code"/>`
		case p.Shape.Kind == prose.Heading && p.Shape.Level > 0:
			properties = fmt.Sprintf(`<w:pStyle w:val="Heading%d"/>`, min(p.Shape.Level, 6))
		case p.Shape.Kind == prose.ListItem:
			if i == 0 || !passage.SameList(paragraphs[i-1], p) {
				list++
				fmt.Fprintf(&lists, `<w:num w:numId="%d"><w:abstractNumId w:val="%d"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>`,
					list, map[bool]int{true: 1}[p.Shape.Numbered])
			}
			properties = fmt.Sprintf(`<w:numPr><w:ilvl w:val="0"/><w:numId w:val="%d"/></w:numPr>`, list)
		}
		fmt.Fprintf(&body, "<w:p><w:pPr>%s</w:pPr>%s</w:p>", properties, w.steps(p.Restyle(w.runStyles)))
	}
	if len(paragraphs) == 0 {
		body.WriteString("<w:p/>")
	}
	return body.String(), lists.String()
}

func (w writer) runStyles(look passage.Look) (styles []*passage.Style) {
	properties := ""
	if look.Bold {
		properties += "<w:b/>"
	}
	if look.Italic {
		properties += "<w:i/>"
	}
	if look.Link != "" {
		properties += `<w:color w:val="0645AD"/><w:u w:val="single"/>`
		instruction := `HYPERLINK "` + strings.ReplaceAll(look.Link, `"`, "%22") + `"`
		styles = append(styles, &passage.Style{Open: `<w:fldSimple w:instr="` + escape(instruction) + `">`, Close: "</w:fldSimple>"})
	}
	return append(styles, &passage.Style{Open: w.markup("<w:r><w:rPr>" + properties + "</w:rPr>"), Close: w.markup("</w:r>")})
}

// newStyles follows easy-to-read guidance: a large sans-serif face, and room between lines.
func newStyles(language string) string {
	styles := `<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="Arial" w:hAnsi="Arial"/><w:sz w:val="28"/>` +
		`<w:lang w:val="` + escape(language) + `"/></w:rPr></w:rPrDefault>` +
		`<w:pPrDefault><w:pPr><w:spacing w:after="200" w:line="320" w:lineRule="auto"/></w:pPr></w:pPrDefault></w:docDefaults>` +
		`<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/></w:style>` +
		`<w:style w:type="paragraph" w:styleId="Code"><w:name w:val="HTML Preformatted"/>` +
		`<w:rPr><w:rFonts w:ascii="Courier New" w:hAnsi="Courier New"/></w:rPr></w:style>`
	for level, halfPoints := range []int{40, 34, 30, 28, 28, 28} {
		styles += fmt.Sprintf(`<w:style w:type="paragraph" w:styleId="Heading%d"><w:name w:val="heading %[1]d"/><w:basedOn w:val="Normal"/>`+
			`<w:pPr><w:keepNext/><w:outlineLvl w:val="%d"/></w:pPr><w:rPr><w:b/><w:sz w:val="%d"/></w:rPr></w:style>`, level+1, level, halfPoints)
	}
	return styles
}

func newList(id int, format, marker string) string {
	return fmt.Sprintf(`<w:abstractNum w:abstractNumId="%d"><w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="%s"/>`+
		`<w:lvlText w:val="%s"/><w:pPr><w:ind w:left="720" w:hanging="360"/></w:pPr></w:lvl></w:abstractNum>`, id, format, marker)
}
