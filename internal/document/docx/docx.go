// Package docx finds the prose of a Word file, and writes it back with every other byte of every part untouched.
package docx

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// These bound the XML of one part, and so the memory of its tree. A novel has about 10 MB.
const (
	largestPart  = 64 << 20
	mostElements = 1_000_000
)

// File is an open Word file.
type File struct {
	// Passages are those of the body, the footnotes, the endnotes, and the headers and footers, in that order.
	Passages []*passage.Passage
	// IsInReview says that the body has comments or tracked changes.
	IsInReview bool
	archive    *zip.Reader
	parts      []part
	// freeListID is one that no list or definition of a list has.
	freeListID int
}

// part is an XML file of the archive that holds prose.
type part struct {
	name      string
	prefix    string // of WordprocessingML's names: nearly always "w"
	namespace string
	passages  int
	lastID    int
}

// Open reads a Word file.
func Open(data []byte) (*File, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errors.New("this DOCX file is damaged or incomplete")
	}
	f := &File{archive: archive}
	main, err := f.mainPart()
	if err != nil {
		return nil, err
	}
	related, err := f.relationships(main)
	if err != nil {
		return nil, err
	}
	if err := f.read(main, related); err != nil {
		return nil, err
	}
	return f, nil
}

// read reads the body, its notes, and the headers and footers that its pages show.
func (f *File) read(main string, related relationships) error {
	_, styles, stylesErr := f.parse(related.part("styles"))
	_, lists, listsErr := f.parse(related.part("numbering"))
	_, settings, settingsErr := f.parse(related.part("settings"))
	source, root, err := f.parse(main)
	if err := cmp.Or(err, stylesErr, listsErr, settingsErr); err != nil {
		return err
	}
	f.IsInReview = cmp.Or(root.first("commentReference"), root.first("ins"), root.first("del"), root.first("moveTo")) != nil
	s := &story{file: f, sheet: newStyleSheet(styles), numbering: newNumbering(lists)}
	f.freeListID = s.numbering.freeID()
	s.notes = &notes{numbers: map[string]string{}, counts: map[string]int{}, settings: []*element{root.child("body", "sectPr"), settings}}
	text := passage.Shape{Kind: prose.Paragraph, Protected: forbidsEditing(settings)}
	if err := f.readPart(s, main, source, root, text); err != nil {
		return err
	}
	for i, name := range slices.Concat([]string{related.part("footnotes"), related.part("endnotes")}, shownMargins(root, settings, related)) {
		text.Protected = text.Protected || i > 1
		source, root, err := f.parse(name)
		if root != nil && !slices.ContainsFunc(f.parts, func(p part) bool { return f.find(p.name) == f.find(name) }) {
			err = f.readPart(s, name, source, root, text)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// forbidsEditing reports whether Word's "Restrict Editing" keeps people from changing the text.
func forbidsEditing(settings *element) bool {
	protection := settings.child("documentProtection")
	return slices.Contains([]string{"1", "true", "on"}, protection.attribute("enforcement")) &&
		slices.Contains([]string{"readOnly", "comments", "forms"}, protection.attribute("edit"))
}

// shownMargins names the headers and footers in use. A file may keep others, which nobody sees.
func shownMargins(root, settings *element, related relationships) (names []string) {
	targets := related.targets()
	for section := range root.all("sectPr") {
		shown := map[string]bool{"default": true, "first": section.child("titlePg").isOn(), "even": settings.child("evenAndOddHeaders").isOn()}
		for _, e := range section.children {
			if (e.name == "headerReference" || e.name == "footerReference") && shown[e.attribute("type")] {
				names = append(names, related.resolve(targets[e.attribute("id")]))
			}
		}
	}
	return names
}

func (f *File) mainPart() (string, error) {
	related, err := f.relationships("")
	name := cmp.Or(related.part("officeDocument"), "word/document.xml")
	switch {
	case err != nil:
		return "", err
	case f.find("mimetype") != nil:
		return "", errors.New("this is an OpenDocument or EPUB file; save it as DOCX")
	case strings.HasPrefix(name, "xl/"):
		return "", errors.New("this is an Excel workbook, not a Word document")
	case strings.HasPrefix(name, "ppt/"):
		return "", errors.New("this is a PowerPoint presentation, not a Word document")
	case f.find(name) == nil:
		return "", errors.New("this is a ZIP archive with no Word document in it")
	}
	return name, nil
}

func (f *File) find(name string) *zip.File {
	for _, file := range f.archive.File {
		if name != "" && strings.EqualFold(strings.ReplaceAll(file.Name, `\`, "/"), name) {
			return file
		}
	}
	return nil
}

// parse returns a part's text and root, or nothing if there is no such part.
func (f *File) parse(name string) (string, *element, error) {
	file := f.find(name)
	if file == nil {
		return "", nil, nil
	}
	// The archive's reader fails if a part is larger than it says.
	if file.UncompressedSize64 > largestPart {
		return "", nil, fmt.Errorf("%s unpacks to more than the limit of %d MB; divide the document", name, largestPart>>20)
	}
	data, err := unpack(file)
	source := ""
	if err == nil {
		source, err = textfile.Decode(file.Name, data)
	}
	if strings.Count(source, "<")-strings.Count(source, "</") > mostElements {
		return "", nil, fmt.Errorf("%s has more than the limit of %d elements; divide the document", name, mostElements)
	}
	var root *element
	if err == nil {
		root, err = parseXML(source)
	}
	if err != nil {
		return "", nil, fmt.Errorf("this DOCX file is damaged: %s: %w", name, err)
	}
	return source, root, nil
}

func unpack(file *zip.File) ([]byte, error) {
	packed, err := file.Open()
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(packed)
	return data, errors.Join(err, packed.Close())
}

var imageTypes = map[string]string{".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".gif": "gif", ".webp": "webp"}

// dataURL returns a URL that holds an image of the file, or "" if it is missing or browsers cannot show it.
func (f *File) dataURL(name string) string {
	file, kind := f.find(name), imageTypes[strings.ToLower(path.Ext(name))]
	if file == nil || kind == "" || file.UncompressedSize64 > largestPart {
		return ""
	}
	data, err := unpack(file)
	if err != nil {
		return ""
	}
	return "data:image/" + kind + ";base64," + base64.StdEncoding.EncodeToString(data)
}

// relationships are a part's references to other parts and to the web.
type relationships struct {
	folder string
	root   *element
}

func (f *File) relationships(name string) (relationships, error) {
	folder, _ := path.Split(name)
	_, root, err := f.parse(relationshipsName(name))
	return relationships{folder, root}, err
}

// relationshipsName returns that of the part which holds another's relationships.
func relationshipsName(name string) string {
	folder, base := path.Split(name)
	return folder + "_rels/" + base + ".rels"
}

// part returns the name of the part of a type, or "".
func (r relationships) part(kind string) string {
	for e := range r.root.all("Relationship") {
		if path.Base(e.attribute("Type")) == kind {
			return r.resolve(e.attribute("Target"))
		}
	}
	return ""
}

// resolve returns the name of the part that a target is.
func (r relationships) resolve(target string) string {
	if path.IsAbs(target) {
		return target[1:]
	}
	return path.Join(r.folder, target)
}

// targets maps each relationship's ID to its target.
func (r relationships) targets() map[string]string {
	targets := map[string]string{}
	for e := range r.root.all("Relationship") {
		targets[e.attribute("Id")] = e.attribute("Target")
	}
	return targets
}

func (f *File) readPart(s *story, name, source string, root *element, around passage.Shape) error {
	related, err := f.relationships(name)
	if err != nil {
		return err
	}
	own := part{name: name, prefix: root.prefix, namespace: root.namespace(), lastID: lastID(root)}
	r := reader{Builder: passage.Builder{Source: source, Emphasiser: emphasiser(own)}, story: s, related: related, targets: related.targets()}
	passages, err := r.read(root, around)
	f.Passages = append(f.Passages, passages...)
	if len(f.Passages) > passage.MostPassages {
		return passage.ErrTooLarge
	}
	own.passages = len(passages)
	f.parts = append(f.parts, own)
	return err
}
