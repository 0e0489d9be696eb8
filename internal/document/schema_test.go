package document

import (
	"encoding/xml"
	"path"
	"slices"
	"strings"
	"testing"
)

// node is an element of XML.
type node struct {
	XMLName  xml.Name
	Attrs    []xml.Attr `xml:",any,attr"`
	Children []node     `xml:",any"`
}

func (n node) get(name string) string {
	if i := slices.IndexFunc(n.Attrs, func(a xml.Attr) bool { return a.Name.Local == name }); i >= 0 {
		return n.Attrs[i].Value
	}
	return ""
}

func (n node) walk(around []string, visit func(n node, around []string)) {
	visit(n, around)
	for _, child := range n.Children {
		child.walk(append(slices.Clip(around), n.XMLName.Local), visit)
	}
}

// childOrder gives the order that the OOXML schema asks of the children that llano writes.
var childOrder = map[string]string{
	"pPr":       "pStyle keepNext pageBreakBefore numPr tabs spacing ind jc outlineLvl rPr sectPr pPrChange",
	"rPr":       "ins rStyle rFonts b bCs i iCs strike color sz u vertAlign lang",
	"numbering": "abstractNum num numIdMacAtCleanup",
}

// parents gives the elements that may hold another.
var parents = map[string]string{
	"commentRangeStart": "p hyperlink ins", "commentRangeEnd": "p hyperlink ins", "commentReference": "r", "pPrChange": "pPr",
	"ins": "p hyperlink fldSimple rPr", "del": "p hyperlink fldSimple rPr ins", "t": "r", "delText": "r", "br": "r", "drawing": "r Choice", "comment": "comments",
}

// checkWordFile tests a file against the schema's rules for paragraphs, lists, comments and revisions, and those of its package.
func checkWordFile(t *testing.T, file string) {
	t.Helper()
	parts := unzip(t, file)
	ids := map[string][]string{} // by the name of the elements
	for name, content := range parts {
		if path.Ext(name) != ".xml" && path.Ext(name) != ".rels" {
			continue
		}
		var root node
		if err := xml.Unmarshal([]byte(content), &root); err != nil {
			t.Fatalf("%s: %v\n%s", name, err, content)
		}
		root.walk(nil, func(n node, around []string) {
			checkElement(t, n, around)
			ids[n.XMLName.Local] = append(ids[n.XMLName.Local], n.get("id")+n.get("numId")+n.get("val"))
		})
		if kind := root.XMLName.Local; kind == "comments" || kind == "numbering" {
			if !strings.Contains(parts["[Content_Types].xml"], `"/`+name+`"`) || !strings.Contains(parts["word/_rels/document.xml.rels"], `"`+path.Base(name)+`"`) {
				t.Errorf("%s has no type, or no relationship", name)
			}
		}
	}
	for _, names := range []string{"ins del pPrChange", "comment", "num", "docPr"} {
		var all []string
		for name := range strings.FieldsSeq(names) {
			all = append(all, ids[name]...)
		}
		if slices.Sort(all); slices.Contains(all, "") || len(slices.Compact(slices.Clone(all))) != len(all) {
			t.Errorf("the IDs of %s are %q", names, all)
		}
	}
	for _, name := range []string{"commentRangeStart", "commentRangeEnd", "commentReference"} {
		equal(t, slices.Sorted(slices.Values(ids[name])), slices.Sorted(slices.Values(ids["comment"])))
	}
	for _, list := range ids["numId"] {
		if list != "0" && !slices.Contains(ids["num"], list) {
			t.Errorf("there is no list %s", list)
		}
	}
}

func checkElement(t *testing.T, n node, around []string) {
	t.Helper()
	name := n.XMLName.Local
	if !strings.HasSuffix(n.XMLName.Space, "wordprocessingml/2006/main") && n.XMLName.Space != "w" {
		return
	}
	var places []int
	for _, child := range n.Children {
		if place := slices.Index(strings.Fields(childOrder[name]), child.XMLName.Local); place >= 0 {
			places = append(places, place)
		}
	}
	switch {
	case !slices.IsSorted(places):
		t.Errorf("the children of %s are out of order: %v", name, n.Children)
	case parents[name] != "" && !slices.Contains(strings.Fields(parents[name]), around[len(around)-1]):
		t.Errorf("%s is inside %v", name, around)
	case name == "commentReference" && around[0] != "document": // LibreOffice would not open the file
		t.Errorf("%s is inside %v", name, around)
	case name == "t" && slices.Contains(around, "del"), name == "delText" && !slices.Contains(around, "del"):
		t.Errorf("%s is inside %v", name, around)
	case (name == "rPr" || name == "sectPr") && slices.Contains(around, "pPrChange"):
		t.Errorf("%s is inside %v", name, around)
	case slices.Contains([]string{"ins", "del", "pPrChange", "comment"}, name) && n.get("author") == "":
		t.Errorf("%s has no author", name)
	}
}
