package lsp

import (
	"context"
	"maps"
	"slices"
	"time"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"example.org/llano/dsl"
	"example.org/llano/internal/base/diag"
)

// publishOnChange checks the grammars of all open files after each burst of changes, since an edit
// to one file can break or mend another.
func (s *server) publishOnChange(ctx context.Context) {
	var marked []uri.URI
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.changed:
		}
		for typing := true; typing; {
			select {
			case <-s.changed:
			case <-time.After(pause):
				typing = false
			}
		}
		byFile := s.diagnostics()
		stale := marked
		marked = slices.Collect(maps.Keys(byFile))
		for _, file := range stale {
			if byFile[file] == nil {
				byFile[file] = []protocol.Diagnostic{}
			}
		}
		for _, file := range slices.Sorted(maps.Keys(byFile)) {
			if s.client.PublishDiagnostics(ctx, &protocol.PublishDiagnosticsParams{URI: file, Diagnostics: byFile[file]}) != nil {
				return // the editor has gone
			}
		}
	}
}

func (s *server) diagnostics() map[uri.URI][]protocol.Diagnostic {
	s.mu.Lock()
	defer s.mu.Unlock()
	byFile := map[uri.URI][]protocol.Diagnostic{}
	var found diag.List
	for path, file := range s.open {
		byFile[file] = []protocol.Diagnostic{}
		if isCopy(path) {
			// Its imports and dictionaries are not at hand.
			found.Add(diag.Pos{File: path}, dsl.CheckSyntax(path, s.texts[path]))
		} else {
			found = append(found, s.grammar(path).Found...)
		}
	}
	var d document
	found = found.Sorted()
	for i, f := range found {
		if i == 0 || f.Pos.File != found[i-1].Pos.File {
			d = s.document(f.Pos.File)
		}
		severity := protocol.DiagnosticSeverityError
		if f.Warning {
			severity = protocol.DiagnosticSeverityWarning
		}
		file := s.uri(f.Pos.File)
		byFile[file] = append(byFile[file], protocol.Diagnostic{
			Range: d.token(f.Pos), Severity: severity, Source: protocol.NewOptional("llano"), Message: protocol.String(f.Message),
		})
	}
	return byFile
}
