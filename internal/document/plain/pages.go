package plain

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// In text from a PDF, the end of a page may come in the middle of a sentence:
//
//	Las obras del mercado finalizaron en
//
//	- 12 -
//
//	BOLETÍN DE LA VILLA
//	marzo y costaron el doble.
//
// Where those lines cannot be words of the sentence, they count as the space between two of its words.
// In any other case the halves are paragraphs of their own, which passage.LockFragments keeps from changing.

// mostPageLines bounds the lines between two pages, blank ones included.
const mostPageLines = 12

// pageEnd counts the lines ahead that part a paragraph from the rest of its last sentence. It gives 0 if it cannot tell.
func (r *reader) pageEnd(paragraph []line) int {
	last := paragraph[len(paragraph)-1]
	if passage.EndsSentence(last.text) || last.width < narrowest || last.width > widest || isRow(last) {
		return 0
	}
	for n := 0; n <= mostPageLines && (n < len(r.ahead) || r.scan()); n++ {
		next := r.ahead[n]
		if next.marker == "" && !next.standsAlone && passage.GoesOn("", next.text) {
			if n > 0 && !isRow(next) && isPageEnd(paragraph, r.ahead[:n], next) {
				return n
			}
			return 0
		}
		if !next.isSeparator() && !passage.IsPageNumber(next.text) && (passage.EndsSentence(next.text) || next.marker != "") {
			return 0
		}
	}
	return 0
}

// plainPageNumber is one that no sentence could hold.
var plainPageNumber = regexp.MustCompile(`(?i)^(?:[-–—].*[-–—]|\W*p.*)$`)

// isPageEnd reports whether the lines between two others can only be those around the end of a page.
func isPageEnd(paragraph, between []line, next line) bool {
	last := paragraph[len(paragraph)-1]
	lines := slices.Concat([]line{last}, between, []line{next})
	isWrapped := len(paragraph) > 1 && isFull(last, next, paragraph[max(0, len(paragraph)-lookahead):])
	hasSign := slices.ContainsFunc(lines[1:], line.opensPage) || slices.ContainsFunc(between, line.isPageNumber)
	// Words are set apart by a blank line, a page's number or a form feed.
	partsAt := func(i int) bool {
		return !lines[i].isProse() || !lines[i+1].isProse() || lines[i].isPageNumber() || lines[i+1].isPageNumber() || lines[i+1].opensPage()
	}
	found := hasSign
	for i := 1; i <= len(between); i++ {
		l := lines[i]
		switch {
		case l.isSeparator():
		case l.isPageNumber():
			// A bare number may be a word, unless it is on a line of its own for no other reason.
			isApart := len(between) > 1 || l.opensPage() || next.opensPage()
			if !isApart && !isWrapped && !plainPageNumber.MatchString(l.text) {
				return false
			}
		case isTiming(l.text), !partsAt(i - 1):
			return false
		case l.looksLikeHead() && (hasSign || partsAt(i) && hasLower(last.text)), hasSign && isWrapped && partsAt(i):
			found = true
		default:
			return false
		}
	}
	return found
}

func (l line) isPageNumber() bool { return passage.IsPageNumber(l.text) }
func (l line) opensPage() bool    { return strings.Contains(l.indent+l.trail, "\f") }

func (l line) looksLikeHead() bool {
	inCapitals := !hasLower(l.text) && strings.Contains(l.text, " ") && strings.ContainsFunc(l.text, unicode.IsUpper)
	return inCapitals || runningHead.MatchString(l.text)
}

// asides makes passages of the page lines in a paragraph, for a change of format to write after it.
func asides(paragraph []line) (passages []*passage.Passage) {
	for _, l := range paragraph {
		for _, pageLine := range l.pageEnd {
			if pageLine.isProse() {
				shape := passage.Shape{Kind: prose.Paragraph, Protected: true}
				passages = append(passages, &passage.Passage{Line: pageLine.number, Shape: shape, Spans: []passage.Span{{Text: pageLine.text}}})
			}
		}
	}
	return passages
}
