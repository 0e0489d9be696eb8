package report

import (
	"strconv"
	"strings"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
)

// ID names a change in its document, by its kind and the offset of the word at which it starts. It holds
// no rule's name, and no number of a sentence or a word, since those change with the grammar and the analyser.
type ID struct {
	Kind   string
	Offset int
}

// String spells an ID, as in "synonym-10".
func (id ID) String() string { return id.Kind + "-" + strconv.Itoa(id.Offset) }

// ParseID reads what String wrote.
func ParseID(text string) (id ID, ok bool) {
	hyphen := strings.LastIndexByte(text, '-')
	offset, err := strconv.Atoi(text[hyphen+1:])
	if hyphen < 1 || err != nil {
		return ID{}, false
	}
	id = ID{Kind: text[:hyphen], Offset: offset}
	return id, id.String() == text
}

// ID returns that of one of the sentence's changes.
func (s Source) ID(change record.Identity) ID {
	var span graph.Span
	if change.Place != graph.None {
		span = s.Input.Spans[change.Place]
	}
	offset, _ := s.Place(span)
	return ID{Kind: change.Kind, Offset: offset}
}

// ContinuesToken reports whether a word is a later part of a multiword token, and so has no place of its own.
func (s Source) ContinuesToken(word int) bool {
	return word > 0 && s.Input.Spans[word] == s.Input.Spans[word-1]
}
