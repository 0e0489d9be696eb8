package docx

import (
	"cmp"
	"iter"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.org/llano/internal/document/notation"
	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// styleSheet is what a file's styles say about its paragraphs and runs. A style's ID is
// in the language of whoever saved the file, but its name is in English.
type styleSheet struct {
	styles   map[string]*element
	usual    string   // the ID of the style of a paragraph that names none
	defaults *element // of runs
}

func newStyleSheet(styles *element) styleSheet {
	sheet := styleSheet{styles: map[string]*element{}, defaults: styles.child("docDefaults", "rPrDefault")}
	for style := range styles.all("style") {
		sheet.styles[style.attribute("styleId")] = style
		if isDefault := style.attribute("default"); style.attribute("type") == "paragraph" && (isDefault == "1" || isDefault == "true") {
			sheet.usual = style.attribute("styleId")
		}
	}
	return sheet
}

func (s styleSheet) name(id string) string {
	if style, ok := s.styles[id]; ok {
		id = style.child("name").attribute("val")
	}
	return strings.ToLower(id)
}

func (s styleSheet) styleOf(paragraph *element) string {
	return cmp.Or(paragraph.child("pPr", "pStyle").attribute("val"), s.usual)
}

// chain yields a style and then its bases.
func (s styleSheet) chain(id string) iter.Seq[*element] {
	const longest = 16
	return func(yield func(*element) bool) {
		for i := 0; i < longest && id != "" && s.styles[id] != nil && yield(s.styles[id]); i++ {
			id = s.styles[id].child("basedOn").attribute("val")
		}
	}
}

// inherited finds the first that is not nil of what get gives for an element and for the chain of a style.
func (s styleSheet) inherited(e *element, style string, get func(*element) *element) *element {
	if found := get(e); found != nil {
		return found
	}
	for base := range s.chain(style) {
		if found := get(base); found != nil {
			return found
		}
	}
	return nil
}

func (s styleSheet) ofParagraph(paragraph *element, path ...string) *element {
	return s.inherited(paragraph, s.styleOf(paragraph), func(e *element) *element { return e.child("pPr").child(path...) })
}

// ofRun finds a property of a run: its own, its style's, that of its paragraph's style, or the default.
func (s styleSheet) ofRun(run, paragraph *element, name string) *element {
	get := func(e *element) *element {
		found := e.child("rPr", name)
		// Fonts and languages are set for each script apart.
		if name == "rFonts" && found.attribute("ascii")+found.attribute("asciiTheme") == "" || name == "lang" && found.attribute("val") == "" {
			return nil
		}
		return found
	}
	if own := s.inherited(run, run.child("rPr", "rStyle").attribute("val"), get); own != nil || paragraph == nil {
		return own
	}
	return cmp.Or(s.inherited(nil, s.styleOf(paragraph), get), get(s.defaults))
}

func (s styleSheet) look(run, paragraph *element) passage.Look {
	property := func(name string) *element { return s.ofRun(run, paragraph, name) }
	look := passage.Look{
		// A heading's style is bold, and its words are not emphasised by that.
		Bold: s.ofRun(run, nil, "b").isOn(), Italic: s.ofRun(run, nil, "i").isOn(),
		Struck: property("strike").isOn() || property("dstrike").isOn(), Hidden: property("vanish").isOn(),
		Font: notation.SymbolFont(property("rFonts").attribute("ascii")),
	}
	// Some exponents are only moved up, by this many half points or more. Longer text is moved to line up with a picture.
	const leastShift, longestShifted = 4, 4
	shift, _ := strconv.Atoi(s.ofRun(run, nil, "position").attribute("val")) // 0 if there is none
	if shift != 0 && utf8.RuneCountInString(textOf(run)) > longestShifted {
		shift = 0
	}
	switch position := property("vertAlign").attribute("val"); {
	case position == "superscript", shift >= leastShift:
		look.Script = notation.Superscript
	case position == "subscript", shift <= -leastShift:
		look.Script = notation.Subscript
	}
	return look
}

// language returns the one for which all of a paragraph's words are marked, if that is not the file's.
// English does not count, since Word marks so whatever is typed on an English keyboard.
func (s styleSheet) language(paragraph *element) string {
	primary := func(lang *element) string {
		tag, _, _ := strings.Cut(strings.ToLower(lang.attribute("val")), "-")
		return tag
	}
	common := ""
	for run := range paragraph.all("r") {
		if !passage.HasWord(textOf(run)) {
			continue
		}
		own := primary(s.ofRun(run, paragraph, "lang"))
		if len(own) != 2 || own == "en" || own != cmp.Or(common, own) {
			return ""
		}
		common = own
	}
	if common == primary(s.ofRun(nil, &element{}, "lang")) {
		return ""
	}
	return common
}

var (
	headingStyle = regexp.MustCompile(`^(?:heading ?(\d)|title|subtitle)$`)
	codeStyle    = regexp.MustCompile(`\bcode\b|preformatted|verbatim|source ?(?:text|code)|teletype|html (?:keyboard|sample|typewriter)|^macro`)
	// indexStyle is that of lines which Word makes from other text.
	indexStyle = regexp.MustCompile(`^(?:toc|index|contents) ?\d|^table of |^bibliography`)
)

func (s styleSheet) shape(paragraph *element) passage.Shape {
	name := s.name(s.styleOf(paragraph))
	if match := headingStyle.FindStringSubmatch(name); match != nil {
		level, _ := strconv.Atoi(match[1]) // a title has none
		return passage.Shape{Kind: prose.Heading, Level: max(1, level)}
	}
	const bodyLevel = 9
	if level, err := strconv.Atoi(s.ofParagraph(paragraph, "outlineLvl").attribute("val")); err == nil && level < bodyLevel {
		return passage.Shape{Kind: prose.Heading, Level: level + 1}
	}
	return passage.Shape{Kind: prose.Paragraph, Code: codeStyle.MatchString(name)}
}

// list returns a paragraph's place in a list, and its style.
func (s styleSheet) list(paragraph *element) (listLevel, string) {
	level, err := strconv.Atoi(s.ofParagraph(paragraph, "numPr", "ilvl").attribute("val"))
	if err != nil {
		level = -1
	}
	return listLevel{s.ofParagraph(paragraph, "numPr", "numId").attribute("val"), level}, s.styleOf(paragraph)
}

func (s styleSheet) isIndex(paragraph *element) bool {
	return indexStyle.MatchString(s.name(s.styleOf(paragraph)))
}

func (s styleSheet) isCode(run *element) bool {
	id := run.child("rPr", "rStyle").attribute("val")
	return id != "" && codeStyle.MatchString(s.name(id))
}
