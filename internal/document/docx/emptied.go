package docx

import (
	"strings"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// emptied writes a passage whose prose an editor has deleted, with its Lead. The paragraph goes if it can, and else
// loses its bullet. closing counts the bytes of the next Lead that go with it.
func (w writer) emptied(p *passage.Passage, results []prose.Result, nextLead string) (source string, closing int, err error) {
	opening := p.Frame.Open
	before := strings.TrimSuffix(p.Lead, opening)
	paragraph, name, err := parseOpening(opening)
	if err != nil {
		return "", 0, err
	}
	own := propertiesOf(opening, paragraph.child("pPr"))
	endTag := "</" + name + ">"
	// Two tables with no paragraph between them would be one.
	vanishes := p.Vanishes(results) && own["sectPr"] == "" && !strings.HasSuffix(strings.TrimSpace(before), "tbl>")
	steps := p.CommentedSteps(results)
	switch {
	case p.Shape.Limit != "", !vanishes && !p.IsItem():
		return p.Lead + w.steps(steps), 0, nil
	case vanishes && w.tracked.IsZero() && strings.HasPrefix(nextLead, endTag):
		return before, len(endTag), nil
	case vanishes && !w.tracked.IsZero():
		deleted := strings.TrimSuffix(w.revision("del").Open, ">") + "/>"
		mark := propertiesOf(opening, paragraph.child("pPr", "rPr")).spell(runProperties)
		own["rPr"] = w.markup("<w:rPr>") + deleted + mark + w.markup("</w:rPr>")
		for i := range steps {
			if steps[i].Op == passage.Keep && steps[i].Role != passage.Mark {
				steps[i].Op = passage.Delete // a label that was typed
			}
		}
	default:
		old := propertiesOf(opening, paragraph.child("pPr"))
		delete(old, "rPr")
		delete(old, "sectPr")
		own["pPrChange"] = w.propertyChange(old.spell(paragraphProperties))
		own["numPr"] = w.markup(listPlace(0, 0))
	}
	properties := w.renumber(w.markup("<w:pPr>") + own.spell(paragraphProperties) + w.markup("</w:pPr>"))
	return before + opening[:paragraph.innerStart] + properties + w.steps(steps), 0, nil
}
