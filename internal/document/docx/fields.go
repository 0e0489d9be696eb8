package docx

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.org/llano/internal/document/passage"
)

// fieldLength counts the elements of the field that the first of them begins, or gives 0 if it begins none.
func fieldLength(elements []*element) int {
	if elements[0].name != "r" || elements[0].child("fldChar") == nil {
		return 0
	}
	n := 1
	for open := fieldBalance(elements[0]); open > 0 && n < len(elements); n++ {
		open += fieldBalance(elements[n])
	}
	return n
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

func (r *reader) fieldChar(kind string) {
	switch last := len(r.fields) - 1; {
	case kind == "begin":
		r.fields = append(r.fields, true)
	case last < 0:
	case kind == "separate":
		r.fields[last] = false
	case kind == "end":
		r.fields = r.fields[:last]
	}
}

// field makes one object of a field, such as a reference or a citation, from its first run to its last.
func (r *reader) field(elements []*element, styles []*passage.Style) passage.Span {
	var result []passage.Span
	var instruction strings.Builder
	for _, e := range elements {
		result = append(result, r.inline(e, nil)...)
		for part := range e.all("instrText") {
			instruction.WriteString(part.text)
		}
	}
	return r.object(fieldResult(instruction.String(), result, elements[0]), styles, elements...)
}

// fieldResult returns what a field shows. Most store that as runs, but some are drawn from their instruction.
func fieldResult(instruction string, stored []passage.Span, first *element) []passage.Span {
	words := strings.Fields(instruction)
	if len(words) == 0 {
		return stored
	}
	switch name := strings.ToUpper(words[0]); {
	case name == "HYPERLINK" && len(words) > 1 && !strings.HasPrefix(words[1], `\`):
		link := &passage.Style{Look: passage.Look{Link: strings.Trim(words[1], `"`)}}
		for i := range stored {
			stored[i].Styles = slices.Concat([]*passage.Style{link}, stored[i].Styles)
		}
	case passage.Plain(stored) != "":
	case name == "FORMCHECKBOX":
		if box := first.first("checkBox"); cmp.Or(box.child("checked"), box.child("default")).isOn() {
			return []passage.Span{{Text: "☒"}}
		}
		return []passage.Span{{Text: "☐"}}
	case name == "FORMDROPDOWN":
		list := first.first("ddList")
		chosen, _ := strconv.Atoi(cmp.Or(list.child("result"), list.child("default")).attribute("val")) // else the first
		if entries := slices.Collect(list.all("listEntry")); chosen >= 0 && chosen < len(entries) {
			return []passage.Span{{Text: entries[chosen].attribute("val")}}
		}
	case slices.Contains([]string{"EQ", "SYMBOL", "LISTNUM", "AUTONUM", "AUTONUMLGL", "AUTONUMOUT"}, name):
		return []passage.Span{passage.Unreadable("a field of the kind "+name, nil)}
	}
	return stored
}
