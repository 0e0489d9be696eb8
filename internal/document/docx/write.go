package docx

import (
	"cmp"
	"encoding/xml"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// Changes is what to write into a file.
type Changes struct {
	// Results holds the results of each passage's blocks.
	Results [][]prose.Result
	// Appendix goes at the end of the body.
	Appendix []passage.Paragraph
}

// Output says how to write a file.
type Output struct {
	// Name is the file's, if it is known. Its extension tells a document from a template.
	Name string
	// Tracked, unless it is zero, makes the changes revisions of that date.
	Tracked time.Time
}

// Save writes the file with its changes.
func (f *File) Save(w io.Writer, changes Changes, output Output) error {
	e := edition{f, map[string]string{}}
	if err := f.retype(output.Name, e.rewritten); err != nil {
		return err
	}
	added := &additions{listID: f.freeListID}
	added.lastID = slices.MaxFunc(f.parts, func(a, b part) int { return cmp.Compare(a.lastID, b.lastID) }).lastID
	if slices.ContainsFunc(changes.Results, passage.HasComments) {
		last, err := f.lastCommentID()
		if err != nil {
			return err
		}
		added.lastID = max(added.lastID, last)
	}
	results, noteComments := withoutNoteComments(f.Passages, changes.Results)
	passages, appendix := f.Passages, changes.Appendix
	for _, part := range f.parts {
		out := writer{prefix: part.prefix, tracked: output.Tracked, additions: added, links: map[string]bool{}}
		source, err := out.part(passages[:part.passages], results, appendix)
		if err != nil {
			return err
		}
		if source != "" {
			e.rewritten[f.find(part.name).Name] = source
		}
		if err := e.addLinks(part, out.links); err != nil {
			return err
		}
		passages = passages[part.passages:]
		results = results[part.passages:]
		appendix = nil
	}
	if err := e.addShared(writer{tracked: output.Tracked, additions: added}, noteComments); err != nil {
		return err
	}
	return e.write(w)
}

// addShared adds the list and the comments that the rewritten parts refer to.
func (e edition) addShared(w writer, noteComments map[string][]string) (err error) {
	if w.hasList {
		err = e.addList(w.listID)
	}
	if err == nil && len(noteComments) > 0 {
		err = e.commentNotes(w, noteComments)
	}
	if err == nil && len(w.comments) > 0 {
		err = e.addComments(w)
	}
	return err
}

// writer writes the XML of one part.
type writer struct {
	prefix  string
	tracked time.Time
	// links holds the addresses of the part's new links.
	links map[string]bool
	*additions
}

// additions is what the writers of a file's parts share.
type additions struct {
	lastID int // of a revision, a bookmark or a comment
	// listID is that of the list of new items, if hasList.
	listID     int
	hasList    bool
	comments   []comment
	commentIDs map[*prose.Comment]int
}

var utf16Declaration = regexp.MustCompile(`(?i)\A(<\?xml[^>]*encoding=.)utf-16`)

func inUTF8(part string) string { return utf16Declaration.ReplaceAllString(part, "${1}UTF-8") }

// part returns the new text of a part, or "" if it has no changes.
func (w writer) part(passages []*passage.Passage, results [][]prose.Result, appendix []passage.Paragraph) (string, error) {
	var source strings.Builder
	changed := len(appendix) > 0
	closing := 0 // bytes of the next Lead that went with an emptied paragraph
	for i, p := range passages {
		if closing > 0 {
			shortened := *p
			shortened.Lead = p.Lead[closing:]
			p = &shortened
			closing = 0
		}
		if !p.Changed(results[i]) && !passage.HasComments(results[i]) {
			source.WriteString(p.Lead)
			if i == len(passages)-1 {
				source.WriteString(w.appendix(appendix))
			}
			source.WriteString(p.Source)
			continue
		}
		changed = true
		if p.Emptied(results[i]) {
			rest, n, err := w.emptied(p, results[i], passages[i+1].Lead)
			if err != nil {
				return "", err
			}
			source.WriteString(rest)
			closing = n
			continue
		}
		parts := passage.Parts(p.CommentedSteps(results[i]))
		if len(parts) == 1 {
			source.WriteString(p.Lead + w.steps(parts[0].Steps))
			continue
		}
		paragraphs, err := w.split(p, parts)
		if err != nil {
			return "", err
		}
		source.WriteString(strings.TrimSuffix(p.Lead, p.Frame.Open) + paragraphs)
	}
	if !changed {
		return "", nil
	}
	return inUTF8(source.String()), nil
}

// markup adapts XML that is written here with the usual prefix to the part's own.
func (w writer) markup(usual string) string {
	switch w.prefix {
	case "w":
		return usual
	case "":
		return declareUsual.ReplaceAllString(usual, `$0 xmlns:w="`+namespace+`"`)
	}
	return strings.NewReplacer("<w:", "<"+w.prefix+":", "</w:", "</"+w.prefix+":", " w:", " "+w.prefix+":").Replace(usual)
}

var declareUsual = regexp.MustCompile(`<w:\w+`)

// steps writes a paragraph's content.
func (w writer) steps(steps []passage.Step) string {
	if w.tracked.IsZero() {
		return w.spell(passage.Surviving(steps))
	}
	return w.spell(w.revisions(steps))
}

// spell writes spans as runs.
func (w writer) spell(spans []passage.Span) string {
	var joined []passage.Span
	for _, span := range spans {
		if span.Comment != nil {
			span = w.commentMark(span)
		}
		w.noteLinks(span.Styles)
		span.Text, span.Typed = cmp.Or(span.Typed, span.Text), ""
		if (span.Raw == "" || span.Role == passage.Break) && !slices.ContainsFunc(span.Styles, isRun) {
			span.Styles = passage.Nest(span.Styles, w.plainRun())
		}
		last := len(joined) - 1
		if last >= 0 && span.Raw == "" && joined[last].Raw == "" && len(span.Styles) == len(joined[last].Styles) &&
			passage.Shared(span.Styles, joined[last].Styles) == len(span.Styles) {
			joined[last].Text += span.Text
		} else {
			joined = append(joined, span)
		}
	}
	return w.renumber(passage.Spell(joined, w.text))
}

func isRun(style *passage.Style) bool { return closes(style, "r") }

func closes(style *passage.Style, name string) bool {
	return strings.HasSuffix(style.Close, ":"+name+">") || style.Close == "</"+name+">"
}

// text writes the content of a run.
func (w writer) text(text string) string {
	var content strings.Builder
	for i, line := range strings.Split(strings.ReplaceAll(text, "\r", ""), "\n") {
		if i > 0 {
			content.WriteString(w.markup("<w:br/>"))
		}
		for j, cell := range strings.Split(line, "\t") {
			if j > 0 {
				content.WriteString(w.markup("<w:tab/>"))
			}
			if cell != "" {
				content.WriteString(w.markup(`<w:t xml:space="preserve">`) + escape(cell) + w.markup("</w:t>"))
			}
		}
	}
	return content.String()
}

func escape(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // a Builder never fails
	return escaped.String()
}

var revisionID = regexp.MustCompile(`<(?:\w+:)?(?:ins|del|moveTo|rPrChange|pPrChange)\s[^>]*?\bid="`)

// renumber gives each revision a number of its own, since one that is cut in two would repeat its number.
func (w writer) renumber(source string) string {
	var numbered strings.Builder
	at := 0
	for _, match := range revisionID.FindAllStringIndex(source, -1) {
		w.lastID++
		numbered.WriteString(source[at:match[1]] + strconv.Itoa(w.lastID))
		at = match[1] + strings.IndexByte(source[match[1]:], '"')
	}
	return numbered.String() + source[at:]
}
