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
	var parts newParts
	parts.add("styles", newStyles(language))
	parts.add("numbering", listDefinition(bulleted, false)+listDefinition(numbered, true)+body.lists.String())
	if len(body.comments) > 0 {
		parts.add("comments", body.spellComments())
	}
	for i, image := range body.images {
		parts.addImage(imageID(i), image)
	}
	archive := zip.NewWriter(w)
	for _, part := range append([]newPart{
		{contentTypes, header + newTypes(override("word/document.xml", cmp.Or(typeFor(output.Name), mainTypes[".docx"]))+parts.types)},
		{"_rels/.rels", header + newRelationships(relationship("rId1", "officeDocument", "word/document.xml"))},
		{"word/_rels/document.xml.rels", header + newRelationships(parts.relationships)},
		{"word/document.xml", header + root("document", "<w:body>"+body.text.String()+`<w:sectPr><w:pgSz w:w="11906" w:h="16838"/></w:sectPr></w:body>`)},
	}, parts.all...) {
		if err := pack(archive, part.name, part.content, noDate); err != nil {
			return err
		}
	}
	return archive.Close()
}

type newPart struct{ name, content string }

// newParts gathers those that the body of a new file refers to.
type newParts struct {
	all                  []newPart
	types, relationships string
}

func (p *newParts) add(kind, content string) {
	p.all = append(p.all, newPart{"word/" + kind + ".xml", header + root(kind, content)})
	p.types += override("word/"+kind+".xml", contentType+kind+"+xml")
	p.relationships += relationship(kind, kind, kind+".xml")
}

func (p *newParts) addImage(id string, image *passage.Image) {
	name := "media/" + id + "." + image.Kind
	p.all = append(p.all, newPart{"word/" + name, string(image.Data)})
	p.types += override("word/"+name, "image/"+image.Kind)
	p.relationships += relationship(id, "image", name)
}

func override(name, kind string) string {
	return `<Override PartName="/` + name + `" ContentType="` + kind + `"/>`
}

func relationship(id, kind, target string) string {
	return fmt.Sprintf(`<Relationship Id="%s" Type="%s/%s" Target="%s"/>`, id, relationshipTypes(namespace), kind, target)
}

func newTypes(overrides string) string {
	return `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">` +
		`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>` +
		`<Default Extension="xml" ContentType="application/xml"/>` + overrides + `</Types>`
}

func root(name, content string) string {
	return fmt.Sprintf(`<w:%s xmlns:w="%s">%s</w:%[1]s>`, name, namespace, content)
}

func newRelationships(content string) string {
	return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` + content + "</Relationships>"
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
