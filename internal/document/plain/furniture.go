package plain

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/llano/internal/document/passage"
)

var (
	timing = regexp.MustCompile(`^[\d:.,]+ --> [\d:.,]+`)
	// runningHead has columns, or ends in the number of its page.
	runningHead = regexp.MustCompile(`(?i)\S {4,}\S|\bp[áa]g(?:ina|e|\.) *\d+(?: (?:de|of) \d+)?$`)
)

// isTiming is true of the line that says when a subtitle shows.
func isTiming(text string) bool { return strings.Contains(text, " --> ") && timing.MatchString(text) }

// markRunningHead sets the next line apart if it is plainly a page's head or foot, in the middle of a sentence.
func (r *reader) markRunningHead(last line) {
	next := &r.ahead[0]
	if next.marker != "" || passage.EndsSentence(last.text) || passage.EndsSentence(next.text) || passage.GoesOn("", next.text) {
		return
	}
	ahead := r.peek(2)
	if len(ahead) < 2 {
		return
	}
	head, after := ahead[0], ahead[1]
	inCapitals := !hasLower(head.text) && hasLower(last.text) && strings.Contains(head.text, " ") && strings.ContainsFunc(head.text, unicode.IsUpper)
	partsWord := passage.EndsInHyphen(last.text) && interrupts(last, head, after)
	resumed := after.standsAlone || after.marker == "" && passage.GoesOn("", after.text)
	if resumed && (inCapitals || partsWord || runningHead.MatchString(head.text)) {
		r.ahead[0].standsAlone = true
	}
}

func hasLower(text string) bool { return strings.ContainsFunc(text, unicode.IsLower) }

// interrupts reports whether a line is too short to have been wrapped with those around it, and starts as a title does.
func interrupts(last, l, next line) bool {
	needed := l.width + 1 + utf8.RuneCountInString(firstWord(next))
	return last.width >= narrowest && needed*5 <= last.width*4 && !passage.EndsSentence(last.text) && !strings.HasSuffix(l.text, ",") &&
		!passage.GoesOn("", l.text) && passage.GoesOn(l.text, next.text)
}
