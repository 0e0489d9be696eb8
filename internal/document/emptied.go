package document

import (
	"regexp"
	"strings"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

var (
	itemStart = regexp.MustCompile(`(?i)\s*<li(?:\s[^>]*)?>\s*(?:<p(?:\s[^>]*)?>\s*)?\z`)
	itemEnd   = regexp.MustCompile(`(?i)\A\s*(?:</p\s*>\s*)?</li\s*>`)
)

// withoutEmptiedItem returns what is left of a passage's lead if it is an item that an editor has emptied, and how many
// bytes of the next Lead go with it. It is false of any other passage, and of an item that holds more than this one.
func (r *rewriter) withoutEmptiedItem(p *passage.Passage, results []prose.Result, lead string) (left string, closing int, ok bool) {
	if !p.IsItem() || !p.Vanishes(results) {
		return "", 0, false
	}
	lineStart := strings.LastIndexAny(lead, "\r\n") + 1
	if r.d.Format == Text {
		return lead[:lineStart], 0, true
	}
	nextLead := r.d.held[r.passages].passages[0].Lead // markup is held whole, and its last passage has no text
	if r.d.Format == Markdown {
		restOfLine, _, _ := strings.Cut(nextLead, "\n")
		ok = strings.TrimSpace(restOfLine) == "" && !strings.Contains(lead[lineStart:], "[^")
		return lead[:lineStart], min(len(restOfLine)+len("\n"), len(nextLead)), ok
	}
	start := itemStart.FindStringIndex(lead)
	end := itemEnd.FindString(nextLead)
	if start == nil || end == "" {
		return "", 0, false
	}
	return lead[:start[0]], len(end), true
}
