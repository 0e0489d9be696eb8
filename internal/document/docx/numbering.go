package docx

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"example.org/llano/internal/document/notation"
	"example.org/llano/internal/document/passage"
)

const levels = 9

// numbering works out the numbers that Word shows before paragraphs, which the file does not store.
type numbering struct {
	lists, definitions map[string]*element
	// counters belong to a definition, so that lists which share one count on from each other.
	counters map[*element]*[levels]counter
	started  map[listLevel]bool
}

type counter struct {
	value   int
	running bool
}

// listLevel is a paragraph's place in a list. Its level is -1 if only its style can tell.
type listLevel struct {
	id    string
	level int
}

// item is what a numbered paragraph shows.
type item struct {
	label, unreadable string
	depth             int
}

func newNumbering(root *element) *numbering {
	n := &numbering{map[string]*element{}, map[string]*element{}, map[*element]*[levels]counter{}, map[listLevel]bool{}}
	byStyle := map[string]*element{}
	for definition := range root.all("abstractNum") {
		n.definitions[definition.attribute("abstractNumId")] = definition
		byStyle[definition.child("styleLink").attribute("val")] = definition
	}
	for id, definition := range n.definitions {
		if link := definition.child("numStyleLink"); link != nil {
			n.definitions[id] = byStyle[link.attribute("val")]
		}
	}
	for list := range root.all("num") {
		n.lists[list.attribute("numId")] = list
	}
	return n
}

// atLevel finds the child of a name that is about a level.
func atLevel(parent *element, name string, level int) *element {
	for _, child := range parent.elements() {
		if child.name == name && child.attribute("ilvl") == strconv.Itoa(level) {
			return child
		}
	}
	return nil
}

// rules returns what a list says of one of its levels.
func (n *numbering) rules(id string, level int) *element {
	list := n.lists[id]
	definition := n.definitions[list.child("abstractNumId").attribute("val")]
	return cmp.Or(atLevel(list, "lvlOverride", level).child("lvl"), atLevel(definition, "lvl", level))
}

// freeID returns a number above those of all lists and definitions.
func (n *numbering) freeID() int {
	last := 0
	for _, all := range []map[string]*element{n.lists, n.definitions} {
		for id := range all {
			number, _ := strconv.Atoi(id) // 0 if it is none
			last = max(last, number)
		}
	}
	return last + 1
}

var levelSlot = regexp.MustCompile(`%[1-9]`)

// next counts a paragraph of some style. It reports false if that is in no list.
func (n *numbering) next(place listLevel, style string) (item, bool) {
	list := n.lists[place.id]
	definition := n.definitions[list.child("abstractNumId").attribute("val")]
	if list == nil || definition == nil {
		return item{label: passage.Bullet}, place.id != "" && place.id != "0"
	}
	rules := func(level int) *element { return n.rules(place.id, level) }
	for level := 0; level < levels && place.level < 0; level++ {
		if style != "" && rules(level).child("pStyle").attribute("val") == style {
			place.level = level
		}
	}
	place.level = min(max(0, place.level), levels-1)
	counters := n.count(place, definition, rules)
	own, result := rules(place.level), item{depth: place.level}
	if own == nil || formatOf(own) == "bullet" {
		result.label = bullet(own)
		return result, true
	}
	result.label = strings.TrimSpace(levelSlot.ReplaceAllStringFunc(own.child("lvlText").attribute("val"), func(slot string) string {
		level := int(slot[1] - '1')
		format := formatOf(rules(level))
		if own.child("isLgl").isOn() && format != "decimalZero" {
			format = "decimal"
		}
		numeral, known := spellNumber(counters[level].value, format)
		if !known {
			result.unreadable = "a number of the format " + format
		}
		return numeral
	}))
	return result, true
}

// count steps a level's counter, starts those above it that have not run, and resets those below.
func (n *numbering) count(place listLevel, definition *element, rules func(int) *element) *[levels]counter {
	if n.counters[definition] == nil {
		n.counters[definition] = new([levels]counter)
	}
	counters := n.counters[definition]
	for level := range counters {
		override := atLevel(n.lists[place.id], "lvlOverride", level).child("startOverride")
		start, _ := strconv.Atoi(cmp.Or(override, rules(level).child("start")).attribute("val")) // 0 if there is none
		restartAfter, err := strconv.Atoi(rules(level).child("lvlRestart").attribute("val"))
		switch c := &counters[level]; {
		case level > place.level:
			c.running = c.running && err == nil && place.level >= restartAfter
		case !c.running, level == place.level && override != nil && !n.started[place]:
			*c = counter{value: start, running: true}
		case level == place.level:
			c.value++
		}
	}
	n.started[place] = true
	return counters
}

func formatOf(rules *element) string {
	return cmp.Or(rules.child("numFmt"), rules.child("AlternateContent", "Fallback", "numFmt")).attribute("val")
}

// bullet keeps those that say something: a tick, a cross or a box.
func bullet(rules *element) string {
	glyph := rules.child("lvlText").attribute("val")
	if font := notation.SymbolFont(rules.child("rPr", "rFonts").attribute("ascii")); font != nil {
		glyph, _ = font.Read(glyph) // an unknown one is just a bullet
	}
	if rules != nil && strings.TrimSpace(glyph) == "" {
		return "" // as pandoc marks an item's second paragraph
	}
	if strings.ContainsAny(glyph, "✓✔✗✘☐☑☒") {
		return glyph
	}
	return passage.Bullet
}

// spellNumber spells a number in one of Word's formats. Those that use the words of a language come out in digits.
func spellNumber(n int, format string) (numeral string, known bool) {
	switch format {
	case "", "decimal", "cardinalText", "decimalHalfWidth":
		return strconv.Itoa(n), true
	case "decimalZero":
		return fmt.Sprintf("%02d", n), true
	case "ordinal", "ordinalText":
		return strconv.Itoa(n) + "º", true
	case "lowerLetter":
		return notation.RepeatedLetters(n), true
	case "upperLetter":
		return strings.ToUpper(notation.RepeatedLetters(n)), true
	case "lowerRoman":
		return notation.Roman(n), true
	case "upperRoman":
		return strings.ToUpper(notation.Roman(n)), true
	case "none", "bullet":
		return "", true
	}
	return strconv.Itoa(n), false
}

// notes numbers the footnotes and endnotes in the order of their marks.
type notes struct {
	numbers map[string]string // by a note's kind and ID
	counts  map[string]int
	// settings are the elements that may say how notes are numbered, the one that counts most first.
	settings []*element
}

func (n *notes) refer(reference *element) string {
	kind := strings.TrimSuffix(reference.name, "Reference")
	name := kind + reference.attribute("id")
	if custom := reference.attribute("customMarkFollows"); custom == "1" || custom == "true" || custom == "on" {
		n.numbers[name] = ""
		return ""
	}
	start, err := strconv.Atoi(n.setting(kind, "numStart"))
	if err != nil {
		start = 1
	}
	// Signs such as † become numbers, which still lead from the mark to its note.
	numeral, _ := spellNumber(start+n.counts[kind], cmp.Or(n.setting(kind, "numFmt"), map[string]string{"endnote": "lowerRoman"}[kind]))
	n.counts[kind]++
	n.numbers[name] = "[" + numeral + "]"
	return n.numbers[name]
}

func (n *notes) setting(kind, name string) (value string) {
	for _, settings := range n.settings {
		value = cmp.Or(value, settings.child(kind+"Pr", name).attribute("val"))
	}
	return value
}
