package docx

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// Word keeps a paragraph's properties in the mark at its end. When a paragraph is split, the last part has the
// old mark, and the marks of the others are insertions. Programs differ on whose properties are left once those
// are rejected, so each part whose properties are not the old ones records the old ones as a revision.

// paragraphProperties lists them in the order that the schema asks for.
var paragraphProperties = strings.Fields(`pStyle keepNext keepLines pageBreakBefore framePr widowControl numPr suppressLineNumbers
	pBdr shd tabs suppressAutoHyphens kinsoku wordWrap overflowPunct topLinePunct autoSpaceDE autoSpaceDN bidi adjustRightInd
	snapToGrid spacing ind contextualSpacing mirrorIndents suppressOverlap jc textDirection textAlignment textboxTightWrap
	outlineLvl divId cnfStyle rPr sectPr pPrChange`)

// properties holds the markup of each child of a pPr or an rPr, by its name.
type properties map[string]string

func propertiesOf(source string, e *element) properties {
	all := properties{}
	for _, child := range e.elements() {
		all[child.name] += source[child.start:child.end]
	}
	return all
}

// spell writes the properties in an order. Those that it lacks, which are extensions, come last.
func (p properties) spell(order []string) string {
	var markup strings.Builder
	for _, name := range order {
		markup.WriteString(p[name])
	}
	for _, name := range slices.Sorted(maps.Keys(p)) {
		if !slices.Contains(order, name) {
			markup.WriteString(p[name])
		}
	}
	return markup.String()
}

// The place of a new item's text past that of the text around, and of its bullet before that, in twentieths of a point.
const itemIndent, bulletIndent = 567, 340

// split writes a passage that becomes several paragraphs, from the start tag of the first to the content of the last.
func (w writer) split(p *passage.Passage, parts []passage.Part) (string, error) {
	opening := p.Frame.Open
	paragraph, name, err := parseOpening(opening)
	if err != nil {
		return "", err
	}
	old := propertiesOf(opening, paragraph.child("pPr"))
	oldMark := propertiesOf(opening, paragraph.child("pPr", "rPr"))
	section := old["sectPr"]
	delete(old, "rPr")
	delete(old, "sectPr")
	if parts[0].Steps == nil && p.Shape.Label == "" {
		parts = parts[1:]
	}
	var source strings.Builder
	for i, part := range parts {
		own := w.partProperties(p, old, part.Starts)
		if i == 0 {
			source.WriteString(opening[:paragraph.innerStart])
		} else {
			source.WriteString("</" + name + ">" + startTagWithoutID(opening[:paragraph.innerStart]))
			delete(own, "pageBreakBefore")
		}
		if !maps.Equal(own, old) {
			own["pPrChange"] = w.propertyChange(old.spell(paragraphProperties))
		}
		mark := oldMark.spell(runProperties)
		if i < len(parts)-1 {
			mark = w.insertedMark() + mark
		} else {
			own["sectPr"] = section
		}
		if mark != "" {
			own["rPr"] = w.markup("<w:rPr>") + mark + w.markup("</w:rPr>")
		}
		source.WriteString(w.renumber(w.markup("<w:pPr>") + own.spell(paragraphProperties) + w.markup("</w:pPr>")))
		source.WriteString(w.steps(part.Steps))
	}
	return source.String(), nil
}

// parseOpening reads a paragraph's start tag and properties, and gives the tag's name.
func parseOpening(opening string) (paragraph *element, name string, err error) {
	name = strings.FieldsFunc(opening, func(r rune) bool { return r == '<' || r == '>' || r <= ' ' })[0]
	paragraph, err = parseXML(opening + "</" + name + ">")
	return paragraph, name, err
}

// partProperties returns those of one part of a paragraph.
func (w writer) partProperties(p *passage.Passage, old properties, starts prose.Break) properties {
	own := maps.Clone(old)
	switch {
	case starts == prose.NewItem:
		w.hasList = true
		own["numPr"] = w.markup(listPlace(min(p.Shape.ListDepth(), levels-1), w.listID))
		own["ind"] = w.markup(fmt.Sprintf(`<w:ind w:left="%d" w:hanging="%d"/>`, p.Frame.Indent+itemIndent, bulletIndent))
		delete(own, "tabs") // one before the text would draw it to the bullet
	case starts == prose.NewParagraph && p.Shape.Kind == prose.ListItem:
		own["numPr"] = w.markup(listPlace(0, 0)) // no list, whatever the style says
		own["ind"] = w.markup(fmt.Sprintf(`<w:ind w:left="%d" w:firstLine="0"/>`, p.Frame.Indent))
	}
	return own
}

func listPlace(level, list int) string {
	return fmt.Sprintf(`<w:numPr><w:ilvl w:val="%d"/><w:numId w:val="%d"/></w:numPr>`, level, list)
}

// runProperties lists them in the order that the schema asks for.
var runProperties = strings.Fields(`ins del moveFrom moveTo rStyle rFonts b bCs i iCs caps smallCaps strike dstrike outline shadow emboss
	imprint noProof snapToGrid vanish webHidden color spacing w kern position sz szCs highlight u effect bdr shd fitText vertAlign
	rtl cs em lang eastAsianLayout specVanish oMath`)

var paragraphID = regexp.MustCompile(`\s\w+:(?:paraId|textId)=(?:"[^"]*"|'[^']*')`)

// startTagWithoutID takes from a paragraph's start tag the IDs that no other paragraph may have.
func startTagWithoutID(tag string) string { return paragraphID.ReplaceAllString(tag, "") }

// canSplit is false of a paragraph whose mark is under review, or that holds a content control, which cannot span two.
func canSplit(paragraph *element) bool {
	mark := paragraph.child("pPr", "rPr")
	return cmp.Or(paragraph.child("pPr", "pPrChange"), paragraph.child("sdt"), mark.child("vanish"),
		mark.child("ins"), mark.child("del"), mark.child("moveFrom"), mark.child("moveTo")) == nil
}

// indent returns how far a paragraph's text is indented: by itself, by its list or by its style.
func (r *reader) indent(paragraph *element) int {
	place, _ := r.sheet.list(paragraph)
	for _, ind := range []*element{paragraph.child("pPr", "ind"), r.numbering.rules(place.id, max(0, place.level)).child("pPr", "ind"), r.sheet.ofParagraph(paragraph, "ind")} {
		if left, err := strconv.Atoi(cmp.Or(ind.attribute("left"), ind.attribute("start"))); err == nil {
			return left
		}
	}
	return 0
}

// addList defines the bullets of the new items.
func (e edition) addList(id int) error {
	part, err := e.related("numbering")
	if err != nil {
		return err
	}
	w := writer{prefix: part.root.prefix}
	e.insert(part, w.markup(listDefinition(id, false)), "num", "numIdMacAtCleanup")
	if part, err = e.open(part.name, ""); err != nil {
		return err
	}
	e.insert(part, w.markup(fmt.Sprintf(`<w:num w:numId="%d"><w:abstractNumId w:val="%[1]d"/></w:num>`, id)), "numIdMacAtCleanup")
	return nil
}
