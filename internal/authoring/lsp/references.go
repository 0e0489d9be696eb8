package lsp

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"go.lsp.dev/protocol"

	"example.org/llano/dsl/folder"
	"example.org/llano/internal/authoring/golden"
	"example.org/llano/internal/base/textfile"
)

// reference is a piece of text that names a symbol.
type reference struct {
	path  string
	where protocol.Range
	// renamed is what stands there once the symbol has its new name.
	renamed  string
	declares bool
	// follows marks a checksum, which names nothing and has to change with the name.
	follows bool
}

// references lists them in order of place, each once, for a symbol that is to get some name.
func (s *server) references(sym *symbol, name string) []reference {
	var found []reference
	for _, p := range sym.projects {
		for _, st := range p.stages {
			for _, use := range sym.usesIn(st) {
				where := s.document(use.pos.File).token(use.pos)
				found = append(found, reference{path: use.pos.File, where: where, renamed: name, declares: use.declares})
			}
		}
		if p.folder != nil {
			found = append(found, s.inSettings(sym, p, name)...)
		}
		if p.folder != nil && sym.class == kindSymbol {
			found = append(found, s.inGoldens(sym, p.folder, name)...)
		}
	}
	for i, r := range found {
		if !folder.IsBuiltinPath(r.path) {
			found[i].path = folder.Absolute(r.path)
		}
	}
	slices.SortFunc(found, func(a, b reference) int {
		return cmp.Or(cmp.Compare(a.path, b.path), cmp.Compare(a.where.Start.Line, b.where.Start.Line), cmp.Compare(a.where.Start.Character, b.where.Start.Character))
	})
	return slices.Compact(found)
}

// inSettings finds a kind's table and the profiles that name it, or the entry of disable that names a rule.
func (s *server) inSettings(sym *symbol, p project, name string) []reference {
	var found []reference
	for _, path := range p.folder.Files {
		if filepath.Ext(path) != ".toml" {
			continue
		}
		d := s.document(path)
		for _, m := range folder.Mentions(d.text) {
			text := textfile.Normal(m.Text)
			prefix := strings.TrimSuffix(text, sym.name) // STAGE/, for a rule
			isKind := sym.class == kindSymbol && m.NamesKind() && text == sym.name
			isRule := sym.class == ruleSymbol && m.NamesRule() && slices.ContainsFunc(p.stages, func(st stage) bool {
				return (text == sym.name || text == st.name+"/"+sym.name) && sym.usesIn(st) != nil
			})
			if !isKind && !isRule {
				continue
			}
			renamed := strconv.Quote(prefix + name)
			if m.IsKey && renamed == strconv.QuoteToASCII(name) {
				renamed = name // a bare key has only ASCII
			}
			where := protocol.Range{Start: d.position(m.Start), End: d.position(m.End)}
			found = append(found, reference{path: path, where: where, renamed: renamed, declares: m.IsKey})
		}
	}
	return found
}

// inGoldens finds the lines of a grammar's goldens that skip a kind or record it.
func (s *server) inGoldens(sym *symbol, f *folder.Folder, name string) []reference {
	var found []reference
	paths, _ := textfile.Under(f.GoldensDir(), func(name string) bool { return filepath.Ext(name) == golden.Extension }) // there may be none
	for _, path := range paths {
		d := s.document(path)
		for i, renamed := range golden.RenameKind(path, d.text, sym.name, name) {
			line, start := d.line(i)
			where := protocol.Range{Start: d.position(start), End: d.position(start + len(line))}
			found = append(found, reference{path: path, where: where, renamed: renamed, follows: !strings.Contains(renamed, name)})
		}
	}
	return found
}

// goldenFiles returns the files of a rule's goldens.
func (sym *symbol) goldenFiles() []string {
	var paths []string
	for _, p := range sym.projects {
		for _, st := range p.stages {
			if sym.class != ruleSymbol || st.name == "" || sym.usesIn(st) == nil {
				continue
			}
			path := folder.Absolute(filepath.Join(p.folder.GoldensDir(), st.name, sym.name+golden.Extension))
			if exists(path) && !slices.Contains(paths, path) {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func (s *server) References(_ context.Context, p *protocol.ReferenceParams) ([]protocol.Location, error) {
	locations := []protocol.Location{}
	sym := s.symbolAt(p.TextDocumentPositionParams)
	if sym == nil {
		return locations, nil
	}
	// The references are what any other name would change.
	for _, r := range s.references(sym, sym.name+"_") {
		if !r.follows && (!r.declares || p.Context.IncludeDeclaration) {
			locations = append(locations, protocol.Location{URI: s.uri(r.path), Range: r.where})
		}
	}
	for _, path := range sym.goldenFiles() {
		locations = append(locations, protocol.Location{URI: s.uri(path)})
	}
	return locations, nil
}
