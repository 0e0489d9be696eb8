package docx

import (
	"archive/zip"
	"cmp"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"
	"time"
)

// edition is a file with some parts rewritten or added.
type edition struct {
	*File
	rewritten map[string]string // by a part's name in the archive
}

// source is the text of a part and its tree.
type source struct {
	name, text string
	root       *element
}

// open returns a part as it now stands, or a new one with some text if there is none.
func (e edition) open(name, empty string) (source, error) {
	if file := e.find(name); file != nil {
		name = file.Name
	}
	text, isRewritten := e.rewritten[name]
	if !isRewritten && e.find(name) != nil {
		text, root, err := e.parse(name)
		return source{name, text, root}, err
	}
	text = cmp.Or(text, header+empty)
	root, err := parseXML(text)
	return source{name, text, root}, err
}

// insert puts markup among the children of a part's root: before the first that has one of some names, or else last.
func (e edition) insert(part source, markup string, before ...string) {
	at := part.root.innerEnd
	if i := slices.IndexFunc(part.root.children, func(child *element) bool { return slices.Contains(before, child.name) }); i >= 0 {
		at = part.root.children[i].start
	}
	head, tail := part.text[:at], part.text[at:]
	if part.root.innerStart == part.root.end { // <root/>
		head = strings.TrimSuffix(head, "/>") + ">"
		tail = "</" + part.root.qualified() + ">" + tail
	}
	e.rewritten[part.name] = inUTF8(head + markup + tail)
}

// related returns the body's part of a kind, such as "comments". It adds an empty one if there is none.
func (e edition) related(kind string) (source, error) {
	main := e.parts[0]
	folder, _ := path.Split(main.name)
	links, err := e.open(relationshipsName(main.name), newRelationships(""))
	if err != nil {
		return source{}, err
	}
	name := relationships{folder, links.root}.part(kind)
	if name == "" {
		name = e.unusedName(folder + kind)
		e.insert(links, fmt.Sprintf(`<%s Id="%s" Type="%s/%s" Target="%s"/>`,
			links.root.sibling("Relationship"), unusedID(links.root), relationshipTypes(main.namespace), kind, path.Base(name)))
	}
	if _, isRewritten := e.rewritten[name]; !isRewritten && e.find(name) == nil {
		types, err := e.open(contentTypes, newTypes(""))
		if err != nil {
			return source{}, err
		}
		if !strings.Contains(types.text, `"/`+name+`"`) {
			e.insert(types, fmt.Sprintf(`<%s PartName="/%s" ContentType="%s%s+xml"/>`, types.root.sibling("Override"), escape(name), contentType, kind))
		}
	}
	return e.open(name, fmt.Sprintf(`<w:%s xmlns:w="%s"/>`, kind, escape(cmp.Or(main.namespace, namespace))))
}

func (e edition) unusedName(stem string) string {
	name := stem + ".xml"
	for n := 2; e.find(name) != nil; n++ {
		name = fmt.Sprint(stem, n, ".xml")
	}
	return name
}

func unusedID(links *element) string {
	taken := relationships{root: links}.targets()
	for n := len(taken) + 1; ; n++ {
		if _, isTaken := taken[fmt.Sprint("rId", n)]; !isTaken {
			return fmt.Sprint("rId", n)
		}
	}
}

// relationshipTypes returns the start of their names, which Strict Open XML has its own of.
func relationshipTypes(mainNamespace string) string {
	if strings.HasPrefix(mainNamespace, "http://purl.oclc.org/") {
		return "http://purl.oclc.org/ooxml/officeDocument/relationships"
	}
	return "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
}

// write writes the archive. Parts that have not changed are copied as they are packed.
func (e edition) write(w io.Writer) error {
	archive := zip.NewWriter(w)
	added := maps.Clone(e.rewritten)
	for _, file := range e.archive.File {
		var err error
		if text, ok := e.rewritten[file.Name]; ok {
			err = pack(archive, file.Name, text, file.Modified)
		} else if !strings.HasSuffix(file.Name, "/") { // a folder's entry says nothing, and some programs give it content
			err = archive.Copy(file)
		}
		if err != nil {
			return err
		}
		delete(added, file.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(added)) {
		if err := pack(archive, name, added[name], noDate); err != nil {
			return err
		}
	}
	return archive.Close()
}

// noDate is the earliest that ZIP can hold, so that the same text gives the same bytes.
var noDate = time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)

func pack(archive *zip.Writer, name, content string, modified time.Time) error {
	w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: modified})
	if err == nil {
		_, err = io.WriteString(w, content)
	}
	return err
}
