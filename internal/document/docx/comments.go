package docx

import (
	"fmt"
	"slices"
	"strings"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// comment is one that llano adds to a file.
type comment struct {
	id   int
	text string
}

const (
	commentStart = `<w:commentRangeStart w:id="%d"/>`
	commentEnd   = `<w:commentRangeEnd w:id="%d"/><w:r><w:commentReference w:id="%[1]d"/></w:r>`
)

// newComment notes one, and returns its ID.
func (a *additions) newComment(text string) int {
	a.lastID++
	a.comments = append(a.comments, comment{a.lastID, text})
	return a.lastID
}

// commentMark spells an end of a comment's range.
func (w writer) commentMark(mark passage.Span) passage.Span {
	markup := commentEnd
	if mark.Tie == passage.Opens {
		if w.commentIDs == nil {
			w.commentIDs = map[*prose.Comment]int{}
		}
		w.commentIDs[mark.Comment] = w.newComment(mark.Comment.Text)
		markup = commentStart
	}
	mark.Raw = w.markup(fmt.Sprintf(markup, w.commentIDs[mark.Comment]))
	// It stands between runs, and must outlive any revision and any update of a field.
	if inner := slices.IndexFunc(mark.Styles, func(s *passage.Style) bool { return !closes(s, "hyperlink") }); inner >= 0 {
		mark.Styles = mark.Styles[:inner]
	}
	return mark
}

// spellComments writes those that have been noted.
func (w writer) spellComments() string {
	var source strings.Builder
	for _, c := range w.comments {
		source.WriteString(w.markup(fmt.Sprintf(`<w:comment w:id="%d" w:author="llano"%s w:initials="ll">`, c.id, w.date())))
		reference := w.markup("<w:r><w:annotationRef/></w:r>")
		for line := range strings.SplitSeq(c.text, "\n") {
			source.WriteString(w.markup("<w:p>") + reference + w.markup("<w:r>") + w.text(line) + w.markup("</w:r></w:p>"))
			reference = ""
		}
		source.WriteString(w.markup("</w:comment>"))
	}
	return source.String()
}

// addComments puts the noted comments after those that the file has.
func (e edition) addComments(w writer) error {
	part, err := e.related("comments")
	if err != nil {
		return err
	}
	w.prefix = part.root.prefix
	e.insert(part, w.spellComments())
	return nil
}

// lastCommentID returns the highest ID of the file's comments, some of which the body may not refer to.
func (f *File) lastCommentID() (int, error) {
	related, err := f.relationships(f.parts[0].name)
	if err != nil {
		return 0, err
	}
	_, comments, err := f.parse(related.part("comments"))
	if comments == nil {
		return 0, err
	}
	return lastID(comments), nil
}

// withoutNoteComments takes the comments out of the results of notes, since LibreOffice cannot open a file that has one there.
// It returns their texts by note, each under the words that it is about.
func withoutNoteComments(passages []*passage.Passage, results [][]prose.Result) (_ [][]prose.Result, byNote map[string][]string) {
	results, byNote = slices.Clone(results), map[string][]string{}
	for i, p := range passages {
		if p.Frame.Note == "" {
			continue
		}
		results[i] = slices.Clone(results[i])
		for k, block := range p.Blocks {
			for _, c := range results[i][k].Comments {
				r := c.In(block)
				byNote[p.Frame.Note] = append(byNote[p.Frame.Note], "“"+block.Text[r.Start:r.End]+"”\n"+c.Text)
			}
			results[i][k].Comments = nil
		}
	}
	return results, byNote
}

// commentNotes puts comments around the marks of notes in the body.
func (e edition) commentNotes(w writer, byNote map[string][]string) error {
	body, err := e.open(e.parts[0].name, "")
	if err != nil {
		return err
	}
	w.prefix = body.root.prefix
	var text strings.Builder
	done := 0
	for run := range body.root.all("r") {
		starts, ends := "", ""
		for _, reference := range run.children {
			note := strings.TrimSuffix(reference.name, "Reference") + reference.attribute("id")
			for _, remark := range byNote[note] {
				id := w.newComment(remark)
				starts += fmt.Sprintf(commentStart, id)
				ends += fmt.Sprintf(commentEnd, id)
			}
		}
		text.WriteString(body.text[done:run.start] + w.markup(starts) + body.text[run.start:run.end] + w.markup(ends))
		done = run.end
	}
	e.rewritten[body.name] = inUTF8(text.String() + body.text[done:])
	return nil
}
