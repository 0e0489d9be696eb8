package webpage

import (
	"cmp"
	"slices"
	"strings"

	"example.org/llano/internal/document/notation"
	"example.org/llano/internal/document/passage"
)

func set(names string) map[string]bool {
	members := map[string]bool{}
	for name := range strings.FieldsSeq(names) {
		members[name] = true
	}
	return members
}

var (
	// boundaries end a paragraph. Any other element, known or not, is part of one.
	boundaries = set(`address article aside blockquote body caption center col colgroup dd details dialog dir div dl dt fieldset
		figcaption figure footer form frame frameset h1 h2 h3 h4 h5 h6 head header hgroup hr html legend li main menu nav ol p
		pre listing xmp plaintext search section summary table tbody td tfoot th thead title tr ul`)
	// codeBlocks are boundaries whose text is not prose.
	codeBlocks = set("pre listing xmp plaintext")
	// codeWords stand in a sentence as a word, and are read out as their text.
	codeWords = set("code kbd samp tt var math button ruby q")
	// pictures stand in a sentence as a word, and have no text.
	pictures = set("img embed svg picture video audio object iframe canvas")
	// controls stand in a sentence as a word, and show a value.
	controls = set("input select textarea meter progress output")
	// unseen are not shown at all.
	unseen = set("script style template noscript noembed noframes datalist map title rp")
	void   = set("area base br col embed hr img input link meta param source track wbr")
	// fixed hold words that are not the author's to change, or that stand for something else.
	fixed = set("abbr acronym cite data dfn time")
)

// isOpaque is true of an element that is one word of a paragraph, whatever it holds.
func isOpaque(name string) bool {
	return codeWords[name] || pictures[name] || controls[name] || unseen[name] && name != "title"
}

// isUntranslatable follows the marks by which a page keeps text from machine translation.
func isUntranslatable(t token) bool {
	return strings.EqualFold(t.attribute("translate"), "no") || slices.Contains(strings.Fields(t.attribute("class")), "notranslate")
}

// language returns the language that a tag declares, without its region.
func language(t token) string {
	tag, _, _ := strings.Cut(strings.ToLower(cmp.Or(t.attribute("lang"), t.attribute("xml:lang"))), "-")
	return tag
}

func isHidden(t token, css properties) bool {
	return unseen[t.Data] || t.has("hidden") && !strings.EqualFold(t.attribute("hidden"), "until-found") ||
		t.Data == "dialog" && !t.has("open") || t.Data == "input" && strings.EqualFold(t.attribute("type"), "hidden") ||
		css["display"] == "none" || css["visibility"] == "hidden" || css["visibility"] == "collapse" || css["mso-hide"] == "all"
}

// styleOf says what an element makes of its content.
func styleOf(t token, css properties) passage.Style {
	name := t.Data
	isLink := name == "a" && t.has("href")
	family, _, _ := strings.Cut(cmp.Or(css["font-family"], t.attribute("face")), ",")
	style := passage.Style{Look: passage.Look{
		Bold: name == "b" || name == "strong", Italic: name == "i" || name == "em",
		Struck: name == "del" || name == "s" || name == "strike" || strings.Contains(css["text-decoration"]+css["text-decoration-line"], "line-through"),
		Hidden: isHidden(t, css), Font: notation.SymbolFont(family),
	}}
	if boundaries[name] {
		return style // the rest is said by the paragraph's shape
	}
	style.Unique = isLink || fixed[name] || name == "label" || t.attribute("id") != "" || name == "a"
	style.Kept = isLink || fixed[name] || isUntranslatable(t)
	style.Exact, style.Language = isUntranslatable(t), language(t)
	switch position := css["vertical-align"]; {
	case name == "sup", position == "super":
		style.Look.Script = notation.Superscript
	case name == "sub", position == "sub":
		style.Look.Script = notation.Subscript
	case name == "ins":
		style.Lock = passage.OthersRevision
	case isLink:
		style.Look.Link = t.attribute("href")
	}
	return style
}
