package webpage

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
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
	codeBlocks = set("pre listing xmp plaintext title")
	// codeWords stand in a sentence as a word, and are read out as their text.
	codeWords = set("code kbd samp tt var math button ruby del s strike")
	// pictures stand in a sentence as a word, and have no text.
	pictures = set("img input embed svg picture video audio object iframe canvas select textarea meter progress output")
	// unseen are not shown at all.
	unseen = set("script style template noscript noembed noframes datalist map")
	void   = set("area base br col embed hr img input link meta param source track wbr")
	// fixed hold words that are not the author's to change, or that stand for something else.
	fixed = set("a abbr acronym cite data dfn q sub sup time")
)

func attribute(t html.Token, key string) string {
	if i := slices.IndexFunc(t.Attr, func(a html.Attribute) bool { return a.Key == key }); i >= 0 {
		return t.Attr[i].Val
	}
	return ""
}

// isUntranslatable follows the marks by which a page keeps text from machine translation.
func isUntranslatable(t html.Token) bool {
	return strings.EqualFold(attribute(t, "translate"), "no") || slices.Contains(strings.Fields(attribute(t, "class")), "notranslate")
}

// language returns the language that a tag declares, without its region.
func language(t html.Token) string {
	tag, _, _ := strings.Cut(strings.ToLower(attribute(t, "lang")), "-")
	return tag
}

func (r *reader) styleOf(open, closing token) *passage.Style {
	name, lang := open.Data, language(open.Token)
	style := &passage.Style{
		Open: open.raw, Close: closing.raw,
		Unique: fixed[name] || name == "label" || attribute(open.Token, "id") != "",
		Kept:   fixed[name] || isUntranslatable(open.Token) || lang != "" && r.language != "" && lang != r.language,
		Look:   passage.Look{Bold: name == "b" || name == "strong", Italic: name == "i" || name == "em"},
	}
	if name == "a" {
		style.Look.Link = attribute(open.Token, "href")
	}
	return style
}

// shape says what a paragraph is, from the elements open around it.
func shape(open []string) passage.Shape {
	for i, name := range slices.Backward(open) {
		switch name {
		case "h1", "h2", "h3", "h4", "h5", "h6":
			return passage.Shape{Kind: prose.Heading, Level: int(name[1] - '0')}
		case "th", "caption", "dt", "summary", "legend":
			return passage.Shape{Kind: prose.Heading}
		case "li":
			return passage.Shape{Kind: prose.ListItem, Numbered: i > 0 && open[i-1] == "ol"}
		case "td", "dd":
			return passage.Shape{Kind: prose.Paragraph}
		}
	}
	return passage.Shape{Kind: prose.Paragraph}
}
