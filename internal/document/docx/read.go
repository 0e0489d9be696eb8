package docx

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// reader turns the paragraphs of one part into passages.
type reader struct {
	passage.Builder
	sheet  styleSheet
	links  map[string]string
	notes  map[string]string // from a note's kind and ID to its number
	note   string
	spans  []passage.Span
	fields int // how many are open; a table of contents stays open over many paragraphs
}

func (r *reader) read(root *element) []*passage.Passage {
	for _, story := range root.children { // the body, or each note
		r.note = story.name + story.attribute("id")
		for paragraph := range story.all("p") {
			r.paragraph(paragraph)
		}
	}
	end := len(r.Source)
	if body := root.child("body"); body != nil {
		if end = body.innerEnd; body.child("sectPr") != nil {
			end = body.child("sectPr").start
		}
	}
	passages := r.Finish(end)
	for _, p := range passages {
		p.Line = 0 // a line of XML means nothing to an editor
	}
	return passages
}

func (r *reader) paragraph(paragraph *element) {
	content := paragraph.children
	if len(content) > 0 && content[0].name == "pPr" {
		content = content[1:]
	}
	if len(content) == 0 {
		return
	}
	inField, shape := r.fields > 0, r.sheet.shape(paragraph)
	r.fields = max(0, r.fields+fieldBalance(paragraph))
	if r.spans = nil; inField || r.fields > 0 || shape.Code || r.sheet.isIndex(paragraph) {
		r.spans = passage.Verbatim(textOf(content...))
	} else {
		r.content(content, nil)
	}
	r.Add(content[0].start, content[len(content)-1].end, shape, r.spans)
}

// fieldBalance counts the fields that begin in an element, less those that end there.
func fieldBalance(e *element) (open int) {
	for mark := range e.all("fldChar") {
		switch mark.attribute("fldCharType") {
		case "begin":
			open++
		case "end":
			open--
		}
	}
	return open
}

// content reads the children of a paragraph, or of something in it that holds runs.
func (r *reader) content(elements []*element, styles []*passage.Style) {
	for i := 0; i < len(elements); i++ {
		e := elements[i]
		switch {
		case e.name == "r" && e.child("fldChar") != nil:
			// A field, such as a reference or a citation, is one object from its first run to its last.
			first := i
			for open := fieldBalance(e); open > 0 && i+1 < len(elements); open += fieldBalance(elements[i]) {
				i++
			}
			r.add(passage.Object, textOf(elements[first:i+1]...), styles, elements[first:i+1]...)
		case e.name == "r":
			r.run(e, styles)
		case e.name == "del", e.name == "moveFrom":
			r.add(passage.Mark, "", styles, e)
		case textOf(e) != "" && slices.Contains([]string{"hyperlink", "ins", "moveTo", "smartTag", "customXml", "dir", "bdo"}, e.name):
			style, content := r.enclosing(e)
			style.Unique, style.Kept = true, e.name == "hyperlink"
			if style.Kept {
				style.Look.Link = r.links[e.attribute("id")]
			}
			r.content(content, passage.Nest(styles, style))
		case textOf(e) != "": // a simple field, a form's control or a formula
			r.add(passage.Object, textOf(e), styles, e)
		default:
			r.add(passage.Mark, "", styles, e)
		}
	}
}

// enclosing makes a style of an element's tags and properties, and returns it with the element's other children.
func (r *reader) enclosing(e *element) (*passage.Style, []*element) {
	openEnd, content := e.innerStart, e.children
	if len(content) > 0 && content[0].name == e.name+"Pr" {
		openEnd, content = content[0].end, content[1:]
	}
	return &passage.Style{Open: r.Source[e.start:openEnd], Close: r.Source[e.innerEnd:e.end]}, content
}

// characters are the elements that stand for one.
var characters = map[string]string{"noBreakHyphen": "\u2011", "softHyphen": "\u00AD"}

func (r *reader) run(run *element, styles []*passage.Style) {
	style, content := r.enclosing(run)
	isOn := func(name string) bool { return r.sheet.property(run, "rPr", name).isOn() }
	if len(content) == 0 || isOn("vanish") {
		r.add(passage.Mark, "", styles, run)
		return
	}
	if r.sheet.isCode(run) && textOf(run) != "" {
		r.add(passage.Object, textOf(run), styles, run)
		return
	}
	position := run.child("rPr", "vertAlign").attribute("val")
	style.Kept = position == "superscript" || position == "subscript" || isOn("strike")
	style.Look = passage.Look{Bold: isOn("b"), Italic: isOn("i")}
	styles = passage.Nest(styles, style)
	for _, e := range content {
		switch e.name {
		case "t":
			r.text(e.text, styles)
		case "noBreakHyphen", "softHyphen":
			r.add(passage.Text, characters[e.name], styles, e)
		case "tab", "ptab":
			r.add(passage.Break, "\t", styles, e)
		case "br", "cr":
			if kind := e.attribute("type"); kind == "page" || kind == "column" {
				r.add(passage.Break, passage.PageBreak, styles, e)
			} else {
				r.add(passage.Break, "\n", styles, e)
			}
		case "footnoteReference", "endnoteReference":
			number := fmt.Sprintf("[%d]", len(r.notes)+1)
			r.notes[strings.TrimSuffix(e.name, "Reference")+e.attribute("id")] = number
			r.add(passage.Mark, number, styles, e)
		case "footnoteRef", "endnoteRef":
			r.add(passage.Mark, r.notes[r.note], styles, e)
		case "drawing", "pict", "object", "sym", "AlternateContent", "ruby":
			r.picture(e, styles)
		default:
			r.add(passage.Mark, "", styles, e)
		}
	}
}

func (r *reader) text(text string, styles []*passage.Style) {
	for i, part := range strings.Split(text, string(prose.Object)) {
		if i > 0 {
			r.spans = append(r.spans, passage.Span{Role: passage.Object, Text: string(prose.Object), Styles: styles})
		}
		if part != "" { // Word shows the end of a line in text as a space
			r.spans = append(r.spans, passage.Span{Text: strings.ReplaceAll(part, "\n", " "), Styles: styles})
		}
	}
}

// picture reads a drawing. One that floats is no word of the sentence in which it is anchored.
func (r *reader) picture(e *element, styles []*passage.Style) {
	role, text := passage.Object, ""
	for range e.all("anchor") {
		role = passage.Mark
	}
	for box := range e.all("txbxContent") {
		for paragraph := range box.all("p") {
			role, text = passage.Mark, text+textOf(paragraph)+"\n"
		}
	}
	r.add(role, text, styles, e)
}

func (r *reader) add(role passage.Role, text string, styles []*passage.Style, elements ...*element) {
	raw := r.Source[elements[0].start:elements[len(elements)-1].end]
	r.spans = append(r.spans, passage.Span{Role: role, Text: text, Raw: raw, Styles: styles})
}

// lastID returns the highest number that identifies a revision, a bookmark or a comment.
func lastID(e *element) int {
	id, _ := strconv.Atoi(e.attribute("id")) // 0 for other kinds of ID
	if id >= 1<<30 {
		id = 0 // a drawing's, which leaves no room above it
	}
	for _, child := range e.children {
		id = max(id, lastID(child))
	}
	return id
}
