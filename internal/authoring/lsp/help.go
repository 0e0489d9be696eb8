package lsp

import (
	"strings"

	"example.org/llano/dsl/syntax"
)

// help is how a construct of the language is written, and what it means.
type help struct{ form, meaning string }

var callHelp = map[string]help{
	"count":         {"count(condition)", "The number of ways in which the condition binds its new variables."},
	"root":          {"root(?X)", "Holds if the word has no governor."},
	"empty":         {"empty(?X)", "Holds if it is an empty node of the enhanced graph."},
	"first":         {"first(?X)", "The first word of its phrase."},
	"last":          {"last(?X)", "The last word of its phrase."},
	"leftmost":      {"leftmost(condition)", "The word furthest left that the condition's first new node matches, if there is one."},
	"rightmost":     {"rightmost(condition)", "The word furthest right that the condition's first new node matches, if there is one."},
	"root_of":       {"root_of(?X)", "The root of the tree that the word is in."},
	"next_tree":     {"next_tree(?X)", "The root of the tree after the word's own, if there is one."},
	"previous_tree": {"previous_tree(?X)", "The root of the tree before the word's own, if there is one."},
	"relation":      {"relation(label)", "The comp of comp:aux@pass."},
	"subtype":       {"subtype(label)", "The aux of comp:aux@pass."},
	"deep":          {"deep(label)", "The pass of comp:aux@pass."},
	"scope":         {"scope(?X)", "The name under which the word is kept together with others."},
	"comment":       {"comment(key)", "The value of one of the sentence's comments. A rightside can set it with =, or unset it."},
}

var commandHelp = map[string]string{
	"add":    "Makes a new node, or a clone of one word, an empty node of the enhanced graph.",
	"attach": "Replaces a word's governor and label.",
	"clone":  "Copies a phrase as the source has it.",
	"delete": "Removes a phrase, a word, a span or an enhanced edge.",
	"detach": "Makes a word the root of a new sentence.",
	"doubt":  "Offers this match's change to the editor, and does not make it.",
	"each":   "Runs a rightside for every further match.",
	"flag":   "Points the editor to words, and changes nothing.",
	"fuse":   "Makes a multiword token.",
	"if":     "Runs its statements once if the condition holds, with the variables of its leftmost match.",
	"keep":   "Any later change that would part these words into sentences is taken back.",
	"move":   "Gathers a phrase at the edge of another.",
	"only":   "Of the matches that say this of one node, only that with the highest priority applies, and within a rule the leftmost.",
	"refuse": "Takes back the change that this match belongs to.",
	"shift":  "Gives one word's incoming edge, or its outgoing edges with some labels, to another.",
	"unset":  "Removes an attribute or a comment.",
}

// describeConstruct explains a part of the language itself, or returns "".
func describeConstruct(part syntax.Part) string {
	var h help
	switch p := part.(type) {
	case *syntax.Call:
		h = callHelp[p.Name]
	case *syntax.SetComment:
		h = callHelp["comment"]
	case *syntax.Edge:
		if p.Negated {
			h = help{"!label|label-> ?Y", "An edge with any label but these."}
		} else if p.Enhanced {
			h = help{"E:label-> ?Y", "An edge of the enhanced graph. Either end may be an empty node."}
		}
	case *syntax.Literal:
		if syntax.LabelPattern(p.Text) != nil {
			h = help{"relation:subtype@deep", "In a label that is tested, _ stands for any such part or none, and the parts not written are free."}
		}
	case syntax.Statement:
		command, _, _ := strings.Cut(syntax.Text(p), " ")
		h = help{syntax.CommandForm(command), commandHelp[command]}
	}
	if h.meaning == "" {
		return ""
	}
	return code(h.form) + prose(h.meaning)
}
