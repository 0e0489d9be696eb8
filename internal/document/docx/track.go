package docx

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.org/llano/internal/document/passage"
)

// revision returns the markup of a revision, such as an insertion ("ins") or a deletion ("del"), which has no number yet.
func (w writer) revision(name string) *passage.Style {
	return &passage.Style{
		Open:  w.markup(`<w:` + name + ` w:id="" w:author="llano"` + w.date() + `>`),
		Close: w.markup(`</w:` + name + `>`),
	}
}

// date returns the attribute that dates a revision or a comment. It is "" unless changes are tracked.
func (w writer) date() string {
	if w.tracked.IsZero() {
		return ""
	}
	return ` w:date="` + w.tracked.UTC().Format("2006-01-02T15:04:05Z") + `"`
}

// insertedMark says, among the properties of a paragraph's mark, that the mark is new. It is "" unless changes are tracked.
func (w writer) insertedMark() string {
	if w.tracked.IsZero() {
		return ""
	}
	return strings.TrimSuffix(w.revision("ins").Open, ">") + "/>"
}

// propertyChange records the properties that a paragraph had. It is "" unless changes are tracked.
func (w writer) propertyChange(old string) string {
	if w.tracked.IsZero() {
		return ""
	}
	change := w.revision("pPrChange")
	return change.Open + w.markup("<w:pPr>") + old + w.markup("</w:pPr>") + change.Close
}

var drawingID = regexp.MustCompile(`(<(?:\w+:)?docPr\s(?:[^>]*\s)?id=")\d+`)

var textTag = regexp.MustCompile(`(</?(?:w\w*:)?)(t|instrText)([\s>])`)

// revisions returns spans that hold the old text and the new, so that rejecting them all restores the paragraph.
func (w writer) revisions(steps []passage.Step) (spans []passage.Span) {
	inserted, deleted := w.revision("ins"), w.revision("del")
	for _, step := range steps {
		switch step.Op {
		case passage.Insert:
			// New words are llano's, even amid those that someone else inserted.
			others := slices.DeleteFunc(slices.Clone(step.Styles), func(s *passage.Style) bool { return closes(s, "ins") || closes(s, "moveTo") })
			step.Styles = aroundRun(others, inserted)
			// A picture that moves is there twice until its revisions are settled.
			step.Raw = drawingID.ReplaceAllStringFunc(step.Raw, func(id string) string {
				w.lastID++
				return drawingID.ReplaceAllString(id, "${1}"+strconv.Itoa(w.lastID))
			})
		case passage.Delete:
			if step.Raw == "" {
				step.Raw = w.text(cmp.Or(step.Typed, step.Text))
			}
			step.Raw, step.Styles = textTag.ReplaceAllStringFunc(step.Raw, deletedTag), aroundRun(step.Styles, deleted)
		}
		spans = append(spans, step.Span)
	}
	return spans
}

func deletedTag(tag string) string {
	parts := textTag.FindStringSubmatch(tag)
	if parts[2] == "t" {
		return parts[1] + "delText" + parts[3]
	}
	return parts[1] + "delInstrText" + parts[3]
}

// aroundRun puts a revision where Word wants it: inside a link, and outside the run.
func aroundRun(styles []*passage.Style, revision *passage.Style) []*passage.Style {
	at := slices.IndexFunc(styles, isRun)
	if at < 0 {
		at = len(styles)
	}
	return slices.Insert(slices.Clone(styles), at, revision)
}

// appendix writes paragraphs that are added to a file, in its default style. The file may have none for a heading, so that gets its own look.
func (w writer) appendix(paragraphs []passage.Paragraph) string {
	var source strings.Builder
	for _, p := range paragraphs {
		properties := ""
		styles := w.runStyles
		if p.Shape.Level > 0 {
			properties = w.markup(`<w:keepNext/><w:spacing w:before="360"/><w:outlineLvl w:val="` + strconv.Itoa(p.Shape.Level-1) + `"/>`)
			styles = func(look passage.Look) []*passage.Style {
				look.Bold = true
				return w.runStyles(look)
			}
		}
		if !w.tracked.IsZero() {
			properties += w.markup("<w:rPr>") + w.insertedMark() + w.markup("</w:rPr>")
		}
		if properties != "" {
			properties = w.renumber(w.markup("<w:pPr>") + properties + w.markup("</w:pPr>"))
		}
		source.WriteString(w.markup("<w:p>") + properties + w.steps(p.Restyle(styles)) + w.markup("</w:p>"))
	}
	return source.String()
}
