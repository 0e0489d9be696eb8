package docx

import (
	"cmp"
	"strings"

	"example.org/llano/internal/document/notation"
	"example.org/llano/internal/document/passage"
)

// formula returns the spans of an equation, spelled on one line if that can be done.
func (r *reader) formula(e *element) []passage.Span {
	f := formulaReader{reader: r}
	text := f.spell(e)
	if f.failed {
		return []passage.Span{passage.Unreadable("a formula of this kind", nil)}
	}
	return []passage.Span{{Text: text}}
}

type formulaReader struct {
	*reader
	failed bool
}

func (f *formulaReader) spell(e *element) string {
	if e == nil || strings.HasSuffix(e.name, "Pr") || e.name == "del" || e.name == "moveFrom" {
		return ""
	}
	part := func(name string) string { return f.spell(e.child(name)) }
	switch e.name {
	case "r":
		return f.characters(e)
	case "f":
		f.failed = f.failed || e.child("fPr", "type").attribute("val") == "noBar"
		return notation.Fraction(part("num"), part("den"))
	case "sSup", "sSub", "sSubSup":
		return notation.Scripted(part("e"), part("sub"), part("sup"))
	case "rad":
		return notation.Root(part("deg"), part("e"))
	case "d":
		return delimiter(e, "begChr", "(") + f.join(e, "e", delimiter(e, "sepChr", "|")) + delimiter(e, "endChr", ")")
	case "func":
		return part("fName") + " " + part("e")
	case "oMathPara":
		return f.join(e, "oMath", "\n")
	case "oMath", "e", "num", "den", "sub", "sup", "deg", "fName", "box", "ins", "moveTo":
		return f.join(e, "", "")
	}
	f.failed = f.failed || len(e.children) > 0
	return ""
}

// join spells the children of a name, or all if it is "".
func (f *formulaReader) join(e *element, name, separator string) string {
	var parts []string
	for _, child := range e.children {
		if child.name == cmp.Or(name, child.name) {
			parts = append(parts, f.spell(child))
		}
	}
	return strings.Join(parts, separator)
}

func (f *formulaReader) characters(run *element) string {
	look := passage.Look{}
	for _, properties := range run.children { // a run here has those of a formula, and then those of text
		if own := f.sheet.look(&element{children: []*element{properties}}, f.paragraph); properties.name == "rPr" {
			look = own
		}
	}
	if look.Hidden || run.child("del") != nil {
		return ""
	}
	f.failed = f.failed || look.Struck || look.Font != nil || look.Script != nil || run.first("sym") != nil
	return textOf(run)
}

func delimiter(e *element, name, usual string) string {
	if own := e.child("dPr", name); own != nil {
		return own.attribute("val")
	}
	return usual
}
