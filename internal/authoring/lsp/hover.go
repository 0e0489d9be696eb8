package lsp

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"go.lsp.dev/protocol"

	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/folder"
	"example.org/llano/dsl/syntax"
)

// maxListed bounds the keys and the golden sentences of one hover.
const maxListed = 12

func (s *server) Hover(_ context.Context, p *protocol.HoverParams) (*protocol.Hover, error) {
	text := s.targetAt(p.TextDocumentPositionParams).describe(int(p.Position.Line) + 1)
	if text == "" {
		return nil, nil
	}
	return &protocol.Hover{Contents: &protocol.MarkupContent{Kind: protocol.MarkupKindMarkdown, Value: strings.TrimSpace(text)}}, nil
}

func (s cursorTarget) describe(line int) string {
	if pattern := s.pattern(); pattern != nil {
		return describeSource(pattern.Doc, pattern)
	}
	if action := s.action(); action != nil {
		return describeSource(action.Doc, action)
	}
	if constant := s.constant(); constant != nil {
		return describeSource(constant.Doc, constant)
	}
	if s.entry != nil {
		return describeEntry(s.entry)
	}
	if told, isDoubt := s.doubt(); isDoubt {
		return prose(told.Name) + prose(told.Explanation)
	}
	switch s.part.(type) {
	case *syntax.Attribute, *syntax.AttrOf:
		if values, _ := s.grammar.Vocabulary.Values(s.name()); len(values) > 0 {
			return code(s.name() + " = " + strings.Join(values, "|"))
		}
	}
	if help := describeConstruct(s.part); help != "" {
		return help
	}
	if s.declaration == nil || s.declaration.Position().Line != line {
		return ""
	}
	switch d := s.declaration.(type) {
	case *syntax.Constant:
		return describeSource(d.Doc, d)
	case *syntax.Pattern:
		return describeSource(d.Doc, d)
	case *syntax.Action:
		return describeSource(d.Doc, d)
	case *syntax.Rule:
		return code(syntax.Header(d)) + prose(d.Doc) + describeGoldens(s.grammar.Folder, d)
	}
	return ""
}

// doubt returns what editors are told of the doubt whose name is under the cursor.
func (s cursorTarget) doubt() (told folder.Kind, ok bool) {
	name, isLiteral := s.part.(*syntax.Literal)
	if !isLiteral || s.grammar.Folder == nil {
		return told, false
	}
	syntax.Walk(s.declaration, func(part syntax.Part) bool {
		if doubt, isDoubt := part.(*syntax.Doubt); isDoubt && doubt.Name == syntax.Value(name) {
			told, _, ok = s.grammar.Folder.Config.TellDoubt(name.Text)
		}
		return true
	})
	return told, ok
}

func signature(name string, params []*syntax.Var) string {
	call := &syntax.Call{Name: name}
	for _, param := range params {
		call.Args = append(call.Args, param)
	}
	return syntax.Text(call)
}

func describeSource(doc string, declaration syntax.Part) string {
	source, _ := syntax.Format("", syntax.Text(declaration)) // it has been parsed, so it has no errors
	return prose(doc) + code(strings.TrimSpace(source))
}

func describeEntry(entry *dict.Entry) string {
	var lines []string
	for _, value := range entry.Values {
		lines = append(lines, "= "+dict.Quote(value))
	}
	for _, key := range entry.Keys[:min(len(entry.Keys), maxListed)] {
		line := dict.Quote(key)
		if value, ok := entry.Get(key).Value(); ok {
			line += " = " + dict.Quote(value)
		}
		lines = append(lines, line)
	}
	if more := len(entry.Keys) - maxListed; more > 0 {
		lines = append(lines, fmt.Sprintf("// and %d more", more))
	}
	return prose(entry.Pos.Short()) + code(strings.Join(lines, "\n"))
}

// code fences a text with more backticks than it has in a row.
func code(text string) string {
	fence := "```"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence + "llano\n" + text + "\n" + fence + "\n\n"
}

var markup = regexp.MustCompile("[\\\\`*\\[<&#]|\\b_|_\\b")

// escape keeps a text from being read as Markdown.
func escape(text string) string { return markup.ReplaceAllString(text, `\$0`) }

func prose(text string) string {
	if text == "" {
		return ""
	}
	return escape(text) + "\n\n"
}
