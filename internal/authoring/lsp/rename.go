package lsp

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"example.org/llano/dsl/folder"
	"example.org/llano/dsl/lint"
	"example.org/llano/internal/authoring/golden"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
)

var (
	errNoSymbol = errors.New("only the name of a rule, a pattern, an action or a kind can be renamed")
	validName   = regexp.MustCompile(`^[\pL_][\pL\pN\pM_]*(-[\pL\pN][\pL\pN\pM_]*)*$`)
)

func (s *server) PrepareRename(_ context.Context, p *protocol.PrepareRenameParams) (protocol.PrepareRenameResult, error) {
	sym := s.symbolAt(p.TextDocumentPositionParams)
	if sym == nil {
		return nil, errNoSymbol
	}
	return &protocol.PrepareRenamePlaceholder{Range: sym.word, Placeholder: sym.name}, nil
}

// Rename changes every reference or none: it refuses whatever would leave a grammar with another meaning.
func (s *server) Rename(_ context.Context, p *protocol.RenameParams) (*protocol.WorkspaceEdit, error) {
	sym := s.symbolAt(p.TextDocumentPositionParams)
	if sym == nil {
		return nil, errNoSymbol
	}
	name := textfile.Normal(strings.Clone(strings.TrimSpace(p.NewName)))
	if name == sym.name {
		return &protocol.WorkspaceEdit{}, nil
	}
	if err := sym.checkName(name); err != nil {
		return nil, err
	}
	references := s.references(sym, name)
	if i := slices.IndexFunc(references, func(r reference) bool { return folder.IsBuiltinPath(r.path) }); i >= 0 {
		return nil, fmt.Errorf("the %s %s is the built-in grammar's, in %s, so it cannot be renamed", sym.class, sym.name, filepath.Base(references[i].path))
	}
	if err := firstError(sym, s.texts); err != nil {
		return nil, fmt.Errorf("an error may hide a use of %s, so mend it first: %w", sym.name, err)
	}
	if err := firstError(sym, s.textsAfter(references)); err != nil {
		return nil, fmt.Errorf("the name %s would make an error: %w", name, err)
	}
	edits := map[uri.URI][]protocol.TextEdit{}
	for _, r := range references {
		edits[s.uri(r.path)] = append(edits[s.uri(r.path)], protocol.TextEdit{Range: r.where, NewText: r.renamed})
	}
	if files := sym.goldenFiles(); len(files) > 0 {
		return s.withMoves(edits, files, name)
	}
	return &protocol.WorkspaceEdit{Changes: edits}, nil
}

// checkName refuses a name that is none, or that has a meaning already.
func (sym *symbol) checkName(name string) error {
	if !validName.MatchString(name) {
		return fmt.Errorf("%q is not a name; use letters, digits and _", name)
	}
	for _, p := range sym.projects {
		if err := sym.checkKindName(p.folder, name); err != nil {
			return err
		}
		for _, st := range p.stages {
			if sym.class != kindSymbol && sym.usesIn(st) == nil {
				continue
			}
			for _, use := range st.uses() {
				if use.class == sym.class && use.name == name {
					return fmt.Errorf("the name %s is taken, at %s", name, use.pos.Short())
				}
			}
		}
	}
	return nil
}

// checkKindName keeps kinds apart from stages, since a profile's skip takes both.
func (sym *symbol) checkKindName(f *folder.Folder, name string) error {
	if sym.class != kindSymbol || f == nil {
		return nil
	}
	if f.CanSkip(name) {
		return fmt.Errorf("a kind or a stage is named %s already", name)
	}
	for _, st := range f.Stages {
		if st.Name == sym.name || st.IsBuiltin() && sym.name == folder.SynonymKind {
			return fmt.Errorf("%s also names the stage %s or its changes, which would keep that name", sym.name, st.Name)
		}
	}
	return nil
}

// firstError checks a symbol's grammars as some texts have them.
func firstError(sym *symbol, texts lint.Overlay) error {
	opener := lint.Opener{Overlay: texts}
	var found diag.List
	for _, p := range sym.projects {
		if p.folder != nil {
			found = append(found, opener.OpenFolder(p.folder.Dir).Found...)
		}
		for _, st := range p.stages {
			if st.name == "" && sym.usesIn(st) != nil {
				found = append(found, opener.Open(st.files[0].Path).Found...)
			}
		}
	}
	if i := slices.IndexFunc(found, func(d diag.Diagnostic) bool { return !d.Warning }); i >= 0 {
		return fmt.Errorf("%s: %s", found[i].Pos.Short(), found[i].Message)
	}
	return nil
}

// textsAfter returns the open texts, and those of the other files that some references are in, with the new name.
func (s *server) textsAfter(references []reference) lint.Overlay {
	texts := maps.Clone(s.texts)
	for _, r := range slices.Backward(references) {
		text, _ := texts.Read(r.path) // the reference was found in it
		d := newDocument(text)
		texts[r.path] = text[:d.offset(r.where.Start)] + r.renamed + text[d.offset(r.where.End):]
	}
	return texts
}

// withMoves returns some edits, and then the moves of a rule's golden files to its new name.
func (s *server) withMoves(edits map[uri.URI][]protocol.TextEdit, files []string, name string) (*protocol.WorkspaceEdit, error) {
	if s.cannotMoveFiles {
		return nil, errors.New("this editor cannot rename files, so the rule would lose its goldens")
	}
	var changes []protocol.DocumentChange
	for _, address := range slices.Sorted(maps.Keys(edits)) {
		change := new(protocol.TextDocumentEdit)
		change.TextDocument.URI = address
		for _, edit := range edits[address] {
			change.Edits = append(change.Edits, &edit)
		}
		changes = append(changes, change)
	}
	for _, path := range files {
		target := filepath.Join(filepath.Dir(path), name+golden.Extension)
		if exists(target) {
			return nil, fmt.Errorf("the rule's goldens would replace %s", target)
		}
		changes = append(changes, &protocol.RenameFile{Kind: "rename", OldURI: s.uri(path), NewURI: uri.File(target)})
	}
	return &protocol.WorkspaceEdit{DocumentChanges: changes}, nil
}

// cannotMoveFiles reports whether an editor lists what its edits can do, and leaves out renaming a file.
func cannotMoveFiles(editor protocol.ClientCapabilities) bool {
	if editor.Workspace == nil || editor.Workspace.WorkspaceEdit == nil {
		return false
	}
	return !slices.Contains(editor.Workspace.WorkspaceEdit.ResourceOperations, protocol.ResourceOperationKindRename)
}
