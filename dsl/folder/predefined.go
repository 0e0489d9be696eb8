package folder

import "maps"

// These are the names that a folder may use without declaring them, beside those of Universal Dependencies.
const (
	// LexsisStage is the built-in stage that replaces words, and SynonymKind the kind of its changes.
	LexsisStage = "lexsis"
	SynonymKind = "synonym"
	// BuiltinLanguage is the language of the built-in morphology, thesaurus and vectors.
	BuiltinLanguage = "es"
)

// PredefinedLinks are the links that the pass over a document makes.
var PredefinedLinks = []string{"pair"}

// DocumentAttributes are those that the pass over a document sets, with their values if those are few.
var DocumentAttributes = map[string][]string{
	"block":             {"paragraph", "heading", "list_item"},
	"layout_limit":      {"one_paragraph", "one_line"},
	"opens":             {"quote", "bracket", "dash"},
	"closes":            {"quote", "bracket", "dash"},
	"quoted":            {"yes"},
	"bracketed":         {"yes"},
	"kept":              {"yes"},
	"referred":          {"yes"},
	"defines":           nil,
	"paragraph_words":   nil,
	"expansion":         nil,
	"expansion_article": nil,
	"held":              {"yes"},
	"definition":        nil,
	"listed":            {"yes"},
	"term_words":        nil,
	"term_form":         nil,
	"term_lemma":        nil,
	"term_gender":       {"Masc", "Fem"},
	"term_old_gender":   {"Masc", "Fem"},
}

// PredefinedAttributes returns the attributes that llano itself sets or reads, with their values if those are few.
func PredefinedAttributes() map[string][]string {
	all := map[string][]string{
		"confidence":  nil,             // set by the analyser
		"replaced":    nil,             // set by LexsisStage
		"old_gender":  {"Masc", "Fem"}, // set by LexsisStage
		"SpaceBefore": {"No"},          // read when the text is written, like the next two
		"Starts":      {"item", "paragraph"},
		"LineBefore":  {"Yes"},
		BreakCost:     nil,
		Topic:         nil,
		Variant:       nil,
		Explained:     {"yes"},
	}
	maps.Copy(all, DocumentAttributes)
	return all
}
