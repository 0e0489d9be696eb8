package docx

import (
	"regexp"
	"strconv"
	"strings"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// styleSheet is what a file's styles say about its paragraphs and runs. A style's ID is
// in the language of whoever saved the file, but its name is in English.
type styleSheet struct {
	styles   map[string]*element
	numbered map[string]bool // by list
}

func newStyleSheet(styles, numbering *element) styleSheet {
	sheet := styleSheet{map[string]*element{}, map[string]bool{}}
	for style := range styles.all("style") {
		sheet.styles[style.attribute("styleId")] = style
	}
	formats := map[string]string{}
	for list := range numbering.all("abstractNum") {
		formats[list.attribute("abstractNumId")] = list.child("lvl", "numFmt").attribute("val")
	}
	for list := range numbering.all("num") {
		format := formats[list.child("abstractNumId").attribute("val")]
		sheet.numbered[list.attribute("numId")] = format != "" && format != "bullet" && format != "none"
	}
	return sheet
}

func (s styleSheet) name(id string) string {
	if style, ok := s.styles[id]; ok {
		id = style.child("name").attribute("val")
	}
	return strings.ToLower(id)
}

// property finds a property of a paragraph or a run (group is "pPr" or "rPr"), or else of its style and that style's bases.
func (s styleSheet) property(e *element, group string, path ...string) *element {
	const longestChain = 16
	next := e.child(group, group[:1]+"Style")
	for range longestChain {
		if found := e.child(group).child(path...); found != nil {
			return found
		}
		e = s.styles[next.attribute("val")]
		next = e.child("basedOn")
	}
	return nil
}

var (
	headingStyle = regexp.MustCompile(`^(?:heading ?(\d)|title|subtitle)$`)
	codeStyle    = regexp.MustCompile(`\bcode\b|preformatted|verbatim|source ?(?:text|code)|teletype|html (?:keyboard|sample|typewriter)|^macro`)
	// indexStyle is that of lines which Word makes from other text.
	indexStyle = regexp.MustCompile(`^(?:toc|index|contents) ?\d|^table of |^bibliography`)
)

func (s styleSheet) shape(paragraph *element) passage.Shape {
	name := s.name(paragraph.child("pPr", "pStyle").attribute("val"))
	if match := headingStyle.FindStringSubmatch(name); match != nil {
		level, _ := strconv.Atoi(match[1]) // a title has none
		return passage.Shape{Kind: prose.Heading, Level: max(1, level)}
	}
	const bodyLevel = 9
	if level, err := strconv.Atoi(s.property(paragraph, "pPr", "outlineLvl").attribute("val")); err == nil && level < bodyLevel {
		return passage.Shape{Kind: prose.Heading, Level: level + 1}
	}
	if list := s.property(paragraph, "pPr", "numPr", "numId").attribute("val"); list != "" && list != "0" {
		return passage.Shape{Kind: prose.ListItem, Numbered: s.numbered[list]}
	}
	return passage.Shape{Kind: prose.Paragraph, Code: codeStyle.MatchString(name)}
}

func (s styleSheet) isIndex(paragraph *element) bool {
	return indexStyle.MatchString(s.name(paragraph.child("pPr", "pStyle").attribute("val")))
}

func (s styleSheet) isCode(run *element) bool {
	return codeStyle.MatchString(s.name(run.child("rPr", "rStyle").attribute("val")))
}
