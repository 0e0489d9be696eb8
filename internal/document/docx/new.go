package docx

import (
	"archive/zip"
	"cmp"
	"fmt"
	"io"

	"example.org/llano/internal/document/passage"
)

const (
	namespace   = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
	header      = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>` + "\n"
	contentType = "application/vnd.openxmlformats-officedocument.wordprocessingml."
)

// New writes a Word file of what comes from another format.
func New(w io.Writer, nodes []passage.Node, language string, output Output) error {
	body := newBody{writer: writer{prefix: "w", tracked: output.Tracked, additions: &additions{}}}
	body.nodes(nodes, 0, "")
	if len(nodes) == 0 {
		body.text.WriteString("<w:p/>")
	}
	archive := zip.NewWriter(w)
	for _, part := range [][2]string{
		{contentTypes, newTypes(`<Override PartName="/word/document.xml" ContentType="` + cmp.Or(typeFor(output.Name), mainTypes[".docx"]) + `"/>` +
			`<Override PartName="/word/styles.xml" ContentType="` + contentType + `styles+xml"/>` +
			`<Override PartName="/word/numbering.xml" ContentType="` + contentType + `numbering+xml"/>`)},
		{"_rels/.rels", newRelationships("officeDocument", "word/document.xml")},
		{"word/_rels/document.xml.rels", newRelationships("styles", "styles.xml", "numbering", "numbering.xml")},
		{"word/document.xml", root("document", "<w:body>"+body.text.String()+`<w:sectPr><w:pgSz w:w="11906" w:h="16838"/></w:sectPr></w:body>`)},
		{"word/styles.xml", root("styles", newStyles(language))},
		{"word/numbering.xml", root("numbering", listDefinition(bulleted, false)+listDefinition(numbered, true)+body.lists.String())},
	} {
		if err := pack(archive, part[0], header+part[1], noDate); err != nil {
			return err
		}
	}
	return archive.Close()
}

func newTypes(overrides string) string {
	return `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">` +
		`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>` +
		`<Default Extension="xml" ContentType="application/xml"/>` + overrides + `</Types>`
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
