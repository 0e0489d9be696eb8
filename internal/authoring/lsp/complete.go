package lsp

import (
	"context"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"go.lsp.dev/protocol"

	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/lint"
	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/textfile"
)

// maxKeys bounds the keys of a large dictionary that are offered at once.
const maxKeys = 300

func (s *server) Completion(_ context.Context, p *protocol.CompletionParams) (protocol.CompletionResult, error) {
	path := s.path(p.TextDocument.URI)
	if dict.IsFile(path) || !isSource(path) {
		return &protocol.CompletionList{Items: []protocol.CompletionItem{}}, nil
	}
	d := s.document(path)
	offset := d.offset(p.Position)
	cursor := syntax.CursorAt(textfile.Normal(d.text[:offset]), textfile.Normal(d.text[offset:]))
	start := d.place(path, p.Position)
	start.Col -= utf8.RuneCountInString(cursor.Typed)

	o := completions{cursor: cursor, replaced: protocol.Range{Start: d.position(d.offsetOf(start)), End: d.position(offset)}}
	o.list.Items = []protocol.CompletionItem{}
	g := s.grammar(path)
	o.names(g)
	o.calls(g, path)
	o.keys(g.Dictionaries)
	return &o.list, nil
}

type completions struct {
	cursor   syntax.Cursor
	replaced protocol.Range
	list     protocol.CompletionList
}

func (o *completions) wants(want syntax.Want) bool { return o.cursor.Want&want != 0 }

func (o *completions) add(text string, kind protocol.CompletionItemKind, detail string) {
	o.list.Items = append(o.list.Items, protocol.CompletionItem{
		Label: text, Kind: kind, Detail: protocol.NewOptional(detail), TextEdit: &protocol.TextEdit{Range: o.replaced, NewText: text},
	})
}

func (o *completions) addAll(want syntax.Want, texts []string, kind protocol.CompletionItemKind, detail string) {
	if o.wants(want) {
		for _, text := range texts {
			o.add(text, kind, detail)
		}
	}
}

func (o *completions) names(g *lint.Grammar) {
	values, _ := g.Vocabulary.Values(o.cursor.Attribute)
	o.addAll(syntax.WantValue, quoteAll(values), protocol.CompletionItemKindEnumMember, o.cursor.Attribute)
	if o.wants(syntax.WantValue) && len(values) > 0 && o.cursor.Typed == "" {
		o.cursor.Want = syntax.WantValue // the few values would be lost among the functions
	}
	o.addAll(syntax.WantDoubt, quoteAll(g.Doubts()), protocol.CompletionItemKindEnumMember, "doubt")
	o.addAll(syntax.WantVariable, o.cursor.Variables, protocol.CompletionItemKindVariable, "variable")
	o.addAll(syntax.WantAttribute, slices.Sorted(maps.Keys(g.Vocabulary.Attributes)), protocol.CompletionItemKindField, "attribute")
	o.addAll(syntax.WantLabel|syntax.WantEdge, g.Vocabulary.Labels, protocol.CompletionItemKindReference, "label")
	if o.wants(syntax.WantEdge) {
		for _, item := range o.list.Items[len(o.list.Items)-len(g.Vocabulary.Labels):] {
			item.TextEdit.(*protocol.TextEdit).NewText += "->"
		}
	}
	for _, keyword := range o.cursor.Keywords {
		o.add(keyword, protocol.CompletionItemKindKeyword, "keyword")
	}
}

func (o *completions) calls(g *lint.Grammar, path string) {
	o.addAll(syntax.WantFunction, g.Functions, protocol.CompletionItemKindFunction, "function")
	if o.wants(syntax.WantConstant | syntax.WantValue) {
		for _, constant := range g.Constants(path) {
			o.add(constant.Name, protocol.CompletionItemKindConstant, syntax.Text(constant))
		}
	}
	if o.wants(syntax.WantPattern) {
		for _, pattern := range g.Patterns(path) {
			o.add(pattern.Name, protocol.CompletionItemKindMethod, signature(pattern.Name, pattern.Params))
		}
	}
	if o.wants(syntax.WantAction) {
		for _, action := range g.Actions(path) {
			o.add(action.Name, protocol.CompletionItemKindMethod, signature(action.Name, action.Params))
		}
	}
}

func (o *completions) keys(dictionaries dict.Set) {
	o.addAll(syntax.WantDictionary, slices.Sorted(maps.Keys(dictionaries)), protocol.CompletionItemKindModule, "dictionary")
	if !o.wants(syntax.WantKey) {
		return
	}
	seen := map[string]bool{}
	for _, entry := range entriesAt(dictionaries[o.cursor.Path[0]], o.cursor.Path[1:]) {
		for _, key := range entry.Keys {
			if seen[key] || !strings.HasPrefix(strings.ToLower(key), strings.ToLower(o.cursor.Typed)) {
				continue
			}
			seen[key] = true
			if len(seen) > maxKeys {
				o.list.IsIncomplete = true
				return
			}
			o.add(quote(key), protocol.CompletionItemKindProperty, strings.Join(entry.Get(key).Values, ", "))
		}
	}
}

// entriesAt follows a path in which "" stands for every key.
func entriesAt(entry *dict.Entry, path []string) []*dict.Entry {
	switch {
	case entry == nil:
		return nil
	case len(path) == 0:
		return []*dict.Entry{entry}
	case path[0] != "":
		return entriesAt(entry.Get(path[0]), path[1:])
	}
	var all []*dict.Entry
	for _, key := range entry.Keys {
		all = append(all, entriesAt(entry.Get(key), path[1:])...)
	}
	return all
}

var plainName = regexp.MustCompile(`^[\pL\pN_]+$`)

func quote(text string) string {
	if plainName.MatchString(text) {
		return text
	}
	return syntax.KeyText(&syntax.Literal{Text: text})
}

func quoteAll(texts []string) []string {
	all := make([]string, len(texts))
	for i, text := range texts {
		all[i] = quote(text)
	}
	return all
}
