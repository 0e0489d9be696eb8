package workbench

import (
	"regexp"
	"strings"
)

// token is a stretch of source. Class colours it, and Place is where the name that it spells is declared. Both may be "".
type token struct{ Class, Text, Place string }

// tokens has one group for each class. The last takes any other name whole, so that no keyword is found inside one.
var tokens = regexp.MustCompile(`(?P<comment>//.*|/\*.*?\*/)|(?P<string>"(?:\\.|[^"\\])*"|/(?:\\.|[^/\\])+/)|` +
	`(?P<variable>\?[\pL\pN_]+)|(?P<edge>[\pL\pN_:|]*[+*]?->)|(?P<name>\$?[\pL\pN_.]+)`)

var keyword = regexp.MustCompile(`^(pattern|action|const|leftside|conditions|rightside|correspondence|priority|kind|each|if|else|not|and|or|in|` +
	`attach|detach|delete|clone|move|fuse|flag|unset|refuse|doubt|shift|keep|add|empty|word|to|as|before|after|without)$`)

// colour cuts a line into tokens. placeOf says where a pattern, an action or a constant is declared, or "".
func colour(text string, placeOf func(name string) string) (coloured []token) {
	done := 0
	for _, match := range tokens.FindAllStringSubmatchIndex(text, -1) {
		group := 1
		for match[2*group] < 0 {
			group++
		}
		t := token{Class: tokens.SubexpNames()[group], Text: text[match[0]:match[1]]}
		switch {
		case t.Class != "name":
		case keyword.MatchString(t.Text):
			t.Class = "keyword"
		case t.Text[0] == '$' || strings.HasPrefix(text[match[1]:], "("):
			t = token{Text: t.Text, Place: placeOf(t.Text)}
		default:
			continue
		}
		coloured = append(coloured, token{Text: text[done:match[0]]}, t)
		done = match[1]
	}
	return append(coloured, token{Text: text[done:]})
}
