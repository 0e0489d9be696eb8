package webpage

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

var paragraphEnd = regexp.MustCompile(`(?i)\A</p\s*>`)

// frame gives the tags of the <p> that holds the paragraph which is a range of the source, if there is one.
// Any other boundary that holds prose can hold a list too.
func (r *reader) frame(start, end int) passage.Frame {
	frame := passage.Frame{LineEnd: r.lineEnd}
	if r.top().name == "p" && strings.HasSuffix(r.Source[:start], r.top().tag) {
		frame.Open = r.top().tag
		frame.Close = paragraphEnd.FindString(r.Source[end:min(end+len("</p    >"), len(r.Source))])
	}
	return frame
}

// canHoldList is false of a paragraph that an inline element runs into or out of, since a list would cut that.
func (r *reader) canHoldList() bool {
	if r.top().name == "p" {
		return strings.HasSuffix(r.Source[:r.tokens[0].at], r.top().tag)
	}
	return len(r.open) == 1 || boundaries[r.top().name]
}

// Rewrite returns the source of a passage after some steps, with that of its frame.
func (w Writer) Rewrite(p *passage.Passage, steps []passage.Step) string {
	frame := p.Frame
	parts := passage.Parts(steps)
	if len(parts) == 1 {
		return frame.Open + w.Spell(passage.Surviving(steps)) + frame.Close
	}
	dropRepeatedIDs(parts)
	var lines []string
	for i, part := range parts {
		words := w.Spell(passage.Surviving(part.Steps))
		switch {
		case part.Starts == prose.NewParagraph:
			lines = append(lines, "<p"+w.attributes(frame.Open, "class", "style", "lang", "xml:lang", "dir")+">"+words+"</p>")
		case part.Starts == prose.NewItem:
			if lines == nil {
				lines = append(lines, "<ul"+w.attributes(frame.Open, "id", "lang", "xml:lang", "dir")+">")
			} else if parts[i-1].Starts != prose.NewItem {
				lines = append(lines, "<ul"+w.attributes(frame.Open, "lang", "xml:lang", "dir")+">")
			}
			lines = append(lines, "<li>"+words+"</li>")
			if i == len(parts)-1 || parts[i+1].Starts != prose.NewItem {
				lines = append(lines, "</ul>")
			}
		case part.Steps != nil && frame.Open != "":
			lines = append(lines, frame.Open+words+"</p>")
		case part.Steps != nil:
			lines = append(lines, words)
		}
	}
	return strings.Join(lines, frame.LineEnd)
}

// attributes spells those of a start tag that have some names.
func (w Writer) attributes(tag string, names ...string) (spelled string) {
	for t := range tokens(tag) {
		for _, a := range t.Attr {
			if slices.Contains(names, a.Key) {
				spelled += " " + a.Key + `="` + w.encode(html.EscapeString(a.Val)) + `"`
			}
		}
	}
	return spelled
}

var idAttribute = regexp.MustCompile(`(?i)\sid\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>]+)`)

// dropRepeatedIDs leaves the ID of an element that is cut in several to the first of them.
func dropRepeatedIDs(parts []passage.Part) {
	first := map[*passage.Style]int{}
	copies := map[*passage.Style]*passage.Style{}
	for i, part := range parts {
		for k := range part.Steps {
			step := &part.Steps[k]
			step.Styles = slices.Clone(step.Styles)
			for depth, style := range step.Styles {
				if at, seen := first[style]; !seen && step.Op != passage.Delete {
					first[style] = i
					repeated := *style
					repeated.Open = idAttribute.ReplaceAllString(style.Open, "")
					copies[style] = &repeated
				} else if seen && at < i {
					step.Styles[depth] = copies[style]
				}
			}
		}
	}
}
