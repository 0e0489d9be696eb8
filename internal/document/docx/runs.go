package docx

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.org/llano/internal/document/notation"
	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

var revised = &passage.Style{Lock: passage.OthersRevision}

// content reads the children of a paragraph, or of something in it that holds runs.
func (r *reader) content(elements []*element, styles []*passage.Style) (spans []passage.Span) {
	for len(elements) > 0 {
		n := fieldLength(elements)
		if n > 0 {
			spans = append(spans, r.field(elements[:n], styles))
		} else {
			spans = append(spans, r.inline(elements[0], styles)...)
		}
		elements = elements[max(1, n):]
	}
	return spans
}

func (r *reader) inline(e *element, styles []*passage.Style) []passage.Span {
	switch e.name {
	case "r":
		return r.run(e, styles)
	case "del", "moveFrom":
		return []passage.Span{r.span(passage.Mark, "", passage.Nest(styles, revised), e)}
	case "hyperlink", "ins", "moveTo", "smartTag", "customXml", "dir", "bdo":
		style, content := r.enclosing(e)
		if len(content) == 0 {
			return []passage.Span{r.mark(e, styles)}
		}
		style.Unique = true
		switch e.name {
		case "hyperlink":
			style.Kept, style.Look.Link = true, r.targets[e.attribute("id")]
			if bookmark := e.attribute("anchor"); bookmark != "" {
				style.Anchor = "#" + bookmark
			}
		case "ins", "moveTo":
			style.Lock = passage.OthersRevision
		}
		return r.content(content, passage.Nest(styles, style))
	case "sdt":
		return r.control(e, styles)
	case "oMath", "oMathPara":
		return []passage.Span{r.object(r.formula(e), styles, e)}
	case "fldSimple":
		return []passage.Span{r.object(fieldResult(e.attribute("instr"), r.content(e.children, nil), e), styles, e)}
	case "AlternateContent":
		return []passage.Span{r.object(r.content(e.child("Choice").elements(), nil), styles, e)}
	}
	if textOf(e) != "" {
		return []passage.Span{r.object(r.content(e.children, nil), styles, e)}
	}
	return []passage.Span{r.mark(e, styles)}
}

// control reads a content control. Free text is prose, and the control's tags are the marks of its range.
func (r *reader) control(e *element, styles []*passage.Style) []passage.Span {
	content := e.child("sdtContent")
	inner := r.content(content.elements(), nil)
	if isProtected(e) || len(inner) == 0 || len(styles) > 0 {
		return []passage.Span{r.object(inner, styles, e)}
	}
	name := "sdt" + strconv.Itoa(e.start)
	opening := passage.Span{Role: passage.Mark, Tie: passage.Opens, Range: name, Raw: r.Source[e.start:content.innerStart]}
	closing := passage.Span{Role: passage.Mark, Tie: passage.Closes, Range: name, Raw: r.Source[content.innerEnd:e.end]}
	return slices.Concat([]passage.Span{opening}, inner, []passage.Span{closing})
}

// mark reads markup that has no text: an end of a range, such as a bookmark's, or what Word keeps for itself.
func (r *reader) mark(e *element, styles []*passage.Style) passage.Span {
	span, id := r.span(passage.Mark, "", styles, e), e.attribute("id")
	if e.name == "bookmarkStart" && e.attribute("name") == "_GoBack" {
		r.caret = id
	}
	switch {
	case e.name == "proofErr", e.name == "lastRenderedPageBreak", e.name == "r", strings.HasPrefix(e.name, "bookmark") && id == r.caret:
		span.Tie = passage.Loose
	case strings.HasSuffix(e.name, "Start"):
		span.Tie, span.Range = passage.Opens, strings.TrimSuffix(e.name, "Start")+id
	case strings.HasSuffix(e.name, "End"):
		span.Tie, span.Range = passage.Closes, strings.TrimSuffix(e.name, "End")+id
	}
	return span
}

// object makes one word of some elements and their content, or a mark if a reader sees nothing of that.
func (r *reader) object(inner []passage.Span, styles []*passage.Style, elements ...*element) passage.Span {
	inner = passage.Reading(inner)
	isRevised := func(s *passage.Style) bool { return s.Lock != "" || s.Look.Struck }
	if slices.ContainsFunc(inner, func(s passage.Span) bool { return slices.ContainsFunc(s.Styles, isRevised) }) {
		styles = passage.Nest(styles, revised)
	}
	span := r.span(passage.Mark, passage.Plain(inner), styles, elements...)
	span.Inner = inner
	if slices.ContainsFunc(inner, func(s passage.Span) bool { return s.Role != passage.Mark }) {
		span.Role = passage.Object
	}
	return span
}

func (r *reader) span(role passage.Role, text string, styles []*passage.Style, elements ...*element) passage.Span {
	return passage.Span{Role: role, Text: text, Raw: r.Source[elements[0].start:elements[len(elements)-1].end], Styles: styles}
}

// enclosing makes a style of an element's tags and properties, and returns it with the element's other children.
func (r *reader) enclosing(e *element) (*passage.Style, []*element) {
	openEnd, content := e.innerStart, e.children
	if len(content) > 0 && content[0].name == e.name+"Pr" {
		openEnd, content = content[0].end, content[1:]
	}
	return &passage.Style{Open: r.Source[e.start:openEnd], Close: r.Source[e.innerEnd:e.end]}, content
}

func (r *reader) run(run *element, styles []*passage.Style) []passage.Span {
	style, content := r.enclosing(run)
	if len(content) == 0 {
		return []passage.Span{r.mark(run, styles)}
	}
	style.Look = r.sheet.look(run, r.paragraph)
	if r.sheet.isCode(run) {
		return []passage.Span{r.object(r.runContent(content, []*passage.Style{style}), styles, run)}
	}
	return r.runContent(content, passage.Nest(styles, style))
}

// characters are the elements that stand for one.
var characters = map[string]string{"noBreakHyphen": "\u2011", "softHyphen": "\u00AD"}

func (r *reader) runContent(content []*element, styles []*passage.Style) (spans []passage.Span) {
	hidden := passage.LookOf(styles).Hidden
	for _, e := range content {
		if e.name == "fldChar" {
			r.fieldChar(e.attribute("fldCharType"))
		}
		// The result of a field is not shown if it is part of another's instruction.
		switch inInstruction := slices.Contains(r.fields[:max(0, len(r.fields)-1)], true); {
		case hidden, inInstruction:
			spans = append(spans, r.span(passage.Mark, "", styles, e))
		case e.name == "t":
			spans = append(spans, textSpans(e.text, styles)...)
		default:
			spans = append(spans, r.runElement(e, styles))
		}
	}
	return spans
}

func (r *reader) runElement(e *element, styles []*passage.Style) passage.Span {
	switch e.name {
	case "noBreakHyphen", "softHyphen":
		return r.span(passage.Text, characters[e.name], styles, e)
	case "tab", "ptab":
		return r.span(passage.Break, "\t", styles, e)
	case "br", "cr":
		if kind := e.attribute("type"); kind == "page" || kind == "column" {
			return r.span(passage.Break, passage.PageBreak, styles, e)
		}
		return r.span(passage.Break, "\n", styles, e)
	case "footnoteReference", "endnoteReference":
		return r.span(passage.Mark, r.notes.refer(e), styles, e)
	case "footnoteRef", "endnoteRef":
		return r.span(passage.Mark, r.notes.numbers[r.note], styles, e)
	case "sym":
		return r.symbol(e, styles)
	case "ruby":
		return r.object(r.content(e.child("rubyBase").elements(), nil), styles, e)
	case "drawing", "pict", "object", "AlternateContent":
		return r.picture(e, styles)
	}
	return r.mark(e, styles)
}

func textSpans(text string, styles []*passage.Style) (spans []passage.Span) {
	for i, part := range strings.Split(text, string(prose.Object)) {
		if i > 0 {
			spans = append(spans, passage.Span{Role: passage.Object, Text: string(prose.Object), Styles: styles})
		}
		if part != "" { // Word shows the end of a line in text as a space
			spans = append(spans, passage.Span{Text: strings.ReplaceAll(part, "\n", " "), Styles: styles})
		}
	}
	return spans
}

// symbol reads a character that names its own font.
func (r *reader) symbol(e *element, styles []*passage.Style) passage.Span {
	code, err := strconv.ParseInt(e.attribute("char"), 16, 32)
	text, known := string(rune(code)), unicode.IsGraphic(rune(code))
	if font := notation.SymbolFont(e.attribute("font")); font != nil {
		text, known = font.Read(text)
	}
	if err != nil || !known {
		return r.object([]passage.Span{passage.Unreadable("a symbol of the font "+e.attribute("font"), nil)}, styles, e)
	}
	span := r.span(passage.Text, text, styles, e)
	span.Typed = text // so that the run's font does not count
	return span
}

// picture reads a drawing. One that floats is no word of the sentence in which it is anchored.
func (r *reader) picture(e *element, styles []*passage.Style) passage.Span {
	if strings.HasPrefix(e.first("OLEObject").attribute("ProgID"), "Equation") {
		return r.object([]passage.Span{passage.Unreadable("a formula of the old equation editor", nil)}, styles, e)
	}
	span := r.span(passage.Object, "", styles, e)
	if e.first("anchor") != nil || e.first("txbxContent") != nil {
		span.Role, span.Tie = passage.Mark, passage.Loose
	}
	if e.first("txbxContent") != nil {
		r.boxes = slices.AppendSeq(r.boxes, e.all("txbxContent"))
		return span
	}
	file, part := r.file, r.related.resolve(r.targets[cmp.Or(e.first("blip").attribute("embed"), e.first("imagedata").attribute("id"))])
	span.Picture = &passage.Picture{
		Description: cmp.Or(e.first("docPr").attribute("descr"), e.first("docPr").attribute("title"), e.first("shape").attribute("alt"), e.first("textpath").attribute("string")),
		Decorative:  e.first("decorative").isOn() || e.first("rect").attribute("hr") != "",
		Address:     func() string { return file.dataURL(part) },
	}
	return span
}
