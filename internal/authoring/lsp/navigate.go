package lsp

import (
	"context"
	"slices"

	"go.lsp.dev/protocol"

	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/lint"
	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// cursorTarget is what the cursor is on.
type cursorTarget struct {
	grammar     *lint.Grammar
	declaration syntax.Part // the import, pattern, action or rule
	part        syntax.Part // the innermost part that starts with the word under the cursor, or nil
	entry       *dict.Entry // the dictionary or entry that this word names
	word        protocol.Range
}

func declarations(file *syntax.File) []syntax.Part {
	var all []syntax.Part
	for _, imported := range file.Imports {
		all = append(all, imported)
	}
	for _, constant := range file.Constants {
		all = append(all, constant)
	}
	for _, stage := range file.Stages {
		all = append(all, stage)
	}
	for _, pattern := range file.Patterns {
		all = append(all, pattern)
	}
	for _, action := range file.Actions {
		all = append(all, action)
	}
	for _, rule := range file.Rules {
		all = append(all, rule)
	}
	slices.SortFunc(all, func(a, b syntax.Part) int { return a.Position().Compare(b.Position()) })
	return all
}

func lastPlace(declaration syntax.Part) diag.Pos {
	switch d := declaration.(type) {
	case *syntax.Rule:
		return d.Body.End
	case *syntax.Action:
		return d.Body.End
	case *syntax.Constant:
		return d.Values[len(d.Values)-1].Position()
	case *syntax.Stage:
		return d.NamePos
	case *syntax.Pattern:
		return d.Alternatives[len(d.Alternatives)-1].End
	}
	return declaration.Position()
}

func (s *server) targetAt(p protocol.TextDocumentPositionParams) cursorTarget {
	path := s.path(p.TextDocument.URI)
	d := s.document(path)
	line := int(p.Position.Line) + 1
	found := cursorTarget{grammar: s.grammar(path)}
	under := func(pos diag.Pos) bool {
		if pos.Line != line {
			return false
		}
		word := d.token(pos)
		if p.Position.Character < word.Start.Character || p.Position.Character > word.End.Character {
			return false
		}
		found.word = word
		return true
	}
	for _, declaration := range declarations(found.grammar.File(path)) {
		if declaration.Position().Line <= line && line <= lastPlace(declaration).Line {
			found.declaration = declaration
			syntax.Walk(declaration, func(part syntax.Part) bool { return found.consider(part, under) })
		}
	}
	return found
}

func (s *cursorTarget) consider(part syntax.Part, under func(diag.Pos) bool) bool {
	pos := part.Position()
	if of, ok := part.(*syntax.AttrOf); ok {
		pos = of.NamePos
	}
	if under(pos) {
		s.part = part
	}
	if lookup, ok := part.(*syntax.Lookup); ok {
		entry := s.grammar.Dictionaries[lookup.Dictionary]
		if s.part == part {
			s.entry = entry
		}
		for _, key := range lookup.Path {
			literal, ok := key.(*syntax.Literal)
			if !ok {
				break
			}
			entry = entry.Get(literal.Text)
			if under(literal.Pos) {
				s.entry = entry
			}
		}
	}
	return true
}

func (s cursorTarget) pattern() *syntax.Pattern {
	if call, ok := s.part.(*syntax.Call); ok {
		for _, pattern := range s.grammar.Patterns(call.Pos.File) {
			if pattern.Name == call.Name {
				return pattern
			}
		}
	}
	return nil
}

func (s cursorTarget) action() *syntax.Action {
	if call, ok := s.part.(*syntax.Call); ok {
		for _, action := range s.grammar.Actions(call.Pos.File) {
			if action.Name == call.Name {
				return action
			}
		}
	}
	return nil
}

func (s cursorTarget) constant() *syntax.Constant {
	if name, ok := s.part.(*syntax.ConstantName); ok {
		for _, constant := range s.grammar.Constants(name.Pos.File) {
			if constant.Name == name.Name {
				return constant
			}
		}
	}
	return nil
}

func (s cursorTarget) definition() (pos diag.Pos) {
	if imported, ok := s.declaration.(*syntax.Import); ok {
		return diag.Pos{File: imported.Resolve(), Line: 1, Col: 1}
	}
	if pattern := s.pattern(); pattern != nil {
		return pattern.NamePos
	}
	if action := s.action(); action != nil {
		return action.NamePos
	}
	if constant := s.constant(); constant != nil {
		return constant.NamePos
	}
	if s.entry != nil {
		return s.entry.Pos
	}
	if used, ok := s.part.(*syntax.Var); ok {
		return binding(s.declaration, used)
	}
	return s.grammar.FirstSet(s.name())
}

// name returns the attribute under the cursor or, failing that, the word, which may be a label.
func (s cursorTarget) name() string {
	switch part := s.part.(type) {
	case *syntax.Attribute:
		return part.Name
	case *syntax.AttrOf:
		return part.Name
	case *syntax.Literal:
		return part.Text
	}
	return ""
}

// binding finds a variable's first mention, leaving out the scopes that the use is not in.
func binding(declaration syntax.Part, used *syntax.Var) diag.Pos {
	holds := func(scope syntax.Part) (found bool) {
		syntax.Walk(scope, func(part syntax.Part) bool {
			found = found || part == syntax.Part(used)
			return !found
		})
		return found
	}
	var first diag.Pos
	var visit func(syntax.Part) bool
	visit = func(part syntax.Part) bool {
		switch p := part.(type) {
		case *syntax.Var:
			if p.Name == used.Name && first.Line == 0 {
				first = p.Pos
			}
		case *syntax.Not, *syntax.Matches:
			return holds(p)
		case *syntax.If:
			// A branch sees the variables of its condition.
			if holds(p.Then) {
				syntax.Walk(p.Then.Conditions[0], visit)
			}
		case *syntax.Body:
			if holds(p) {
				inScope := *p
				inScope.Conditions = slices.DeleteFunc(slices.Clone(p.Conditions), func(c syntax.Condition) bool { return !holds(c) })
				syntax.Walk(&inScope, func(inner syntax.Part) bool { return inner == syntax.Part(&inScope) || visit(inner) })
			}
			return false
		}
		return true
	}
	syntax.Walk(declaration, visit)
	return first
}

func (s *server) Definition(_ context.Context, p *protocol.DefinitionParams) (protocol.DefinitionResult, error) {
	pos := s.targetAt(p.TextDocumentPositionParams).definition()
	if pos.Line == 0 {
		return protocol.LocationSlice{}, nil
	}
	return protocol.LocationSlice{{URI: s.uri(pos.File), Range: s.document(pos.File).token(pos)}}, nil
}

func (s *server) DocumentSymbol(_ context.Context, p *protocol.DocumentSymbolParams) (protocol.DocumentSymbolResult, error) {
	path := s.path(p.TextDocument.URI)
	d := s.document(path)
	symbols := protocol.DocumentSymbolSlice{}
	add := func(name, detail string, kind protocol.SymbolKind, first, at, last diag.Pos) {
		symbols = append(symbols, protocol.DocumentSymbol{
			Name: name, Detail: &detail, Kind: kind, SelectionRange: d.token(at),
			Range: protocol.Range{Start: d.token(first).Start, End: d.token(last).End},
		})
	}
	if dict.IsFile(path) {
		set, _ := dict.Parse(path, d.text)
		for name, entry := range set {
			add(dict.Quote(name), "dictionary", protocol.SymbolKindModule, entry.Pos, entry.Pos, entry.Pos)
		}
		slices.SortFunc(symbols, func(a, b protocol.DocumentSymbol) int { return int(a.Range.Start.Line) - int(b.Range.Start.Line) })
		return symbols, nil
	}
	file, _ := syntax.Parse(path, d.text)
	for _, declaration := range declarations(file) {
		switch decl := declaration.(type) {
		case *syntax.Rule:
			add(decl.Name, decl.Group, protocol.SymbolKindFunction, decl.Pos, decl.NamePos, lastPlace(decl))
		case *syntax.Constant:
			add(decl.Name, syntax.Text(decl), protocol.SymbolKindConstant, decl.Pos, decl.NamePos, lastPlace(decl))
		case *syntax.Stage:
			add(decl.Name, syntax.Text(decl), protocol.SymbolKindNamespace, decl.Pos, decl.NamePos, lastPlace(decl))
		case *syntax.Pattern:
			add(decl.Name, signature(decl.Name, decl.Params), protocol.SymbolKindInterface, decl.Pos, decl.NamePos, lastPlace(decl))
		case *syntax.Action:
			add(decl.Name, signature(decl.Name, decl.Params), protocol.SymbolKindMethod, decl.Pos, decl.NamePos, lastPlace(decl))
		}
	}
	return symbols, nil
}
