// Package docx finds the prose of a Word file, and writes it back with every other byte of every part untouched.
package docx

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/document/passage"
)

// largestPart bounds the unpacked XML of one part. A novel has about 10 MB.
const largestPart = 64 << 20

// File is an open Word file.
type File struct {
	// Passages are those of the body, the footnotes and the endnotes, in that order.
	Passages []*passage.Passage
	archive  *zip.Reader
	parts    []part
}

// part is an XML file of the archive that holds prose.
type part struct {
	name     string
	prefix   string // of WordprocessingML's names: nearly always "w"
	passages int
	lastID   int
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
	_, styles, err := f.parse(related.part("styles"))
	if err != nil {
		return nil, err
	}
	_, numbering, err := f.parse(related.part("numbering"))
	if err != nil {
		return nil, err
	}
	r := reader{sheet: newStyleSheet(styles, numbering), notes: map[string]string{}}
	for _, name := range []string{main, related.part("footnotes"), related.part("endnotes")} {
		if err := f.readPart(name, r); err != nil {
			return nil, err
		}
	}
	return f, nil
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
	source, err := unpack(file)
	var root *element
	if err == nil {
		root, err = parseXML(source)
	}
	if err != nil {
		return "", nil, fmt.Errorf("this DOCX file is damaged: %s: %w", name, err)
	}
	return source, root, nil
}

func unpack(file *zip.File) (string, error) {
	packed, err := file.Open()
	if err != nil {
		return "", err
	}
	data, err := io.ReadAll(packed)
	if err = errors.Join(err, packed.Close()); err != nil {
		return "", err
	}
	return textfile.Decode(file.Name, data)
}

// relationships are a part's references to other parts and to the web.
type relationships struct {
	folder string
	root   *element
}

func (f *File) relationships(name string) (relationships, error) {
	folder, base := path.Split(name)
	_, root, err := f.parse(folder + "_rels/" + base + ".rels")
	return relationships{folder, root}, err
}

// part returns the name of the part of a type, or "".
func (r relationships) part(kind string) string {
	for e := range r.root.all("Relationship") {
		if target := e.attribute("Target"); path.Base(e.attribute("Type")) == kind {
			if path.IsAbs(target) {
				return target[1:]
			}
			return path.Join(r.folder, target)
		}
	}
	return ""
}

// targets maps each relationship's ID to its target.
func (r relationships) targets() map[string]string {
	targets := map[string]string{}
	for e := range r.root.all("Relationship") {
		targets[e.attribute("Id")] = e.attribute("Target")
	}
	return targets
}

func (f *File) readPart(name string, r reader) error {
	source, root, err := f.parse(name)
	if root == nil {
		return err
	}
	related, err := f.relationships(name)
	if err != nil {
		return err
	}
	r.Source, r.links = source, related.targets()
	passages := r.read(root)
	f.Passages = append(f.Passages, passages...)
	f.parts = append(f.parts, part{name: f.find(name).Name, prefix: root.prefix, passages: len(passages), lastID: lastID(root)})
	return nil
}
