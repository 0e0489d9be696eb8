package lsp

import (
	"context"
	"crypto/sha256"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
)

// copiesFolder is a folder that does not exist. It gives a path to each buffer that is not the file on
// the disk, such as the last commit's text in a diff view, so that no grammar takes it for that file.
var copiesFolder = filepath.FromSlash("/<copies>/")

func isCopy(path string) bool { return strings.HasPrefix(path, copiesFolder) }

// path returns the name under which a buffer's text is held. No two open buffers have the same.
func (s *server) path(address uri.URI) string {
	name := "buffer"
	parsed, err := url.Parse(string(address))
	if err == nil {
		name += filepath.Ext(parsed.Path + parsed.Opaque)
	}
	asCopy := filepath.Join(copiesFolder, fmt.Sprintf("%x", sha256.Sum256([]byte(address))), name)
	if _, isOpen := s.open[asCopy]; isOpen || err != nil || parsed.Scheme != "file" {
		return asCopy
	}
	file := strings.Clone(address.FsPath())
	if holder, isOpen := s.open[file]; isOpen && holder != address {
		return asCopy
	}
	return file
}

// uri is the reverse of path.
func (s *server) uri(path string) uri.URI {
	if known, ok := s.open[path]; ok {
		return known
	}
	return uri.File(onDisk(path))
}

func (s *server) document(path string) document {
	text, _ := s.texts.Read(path) // a file that cannot be read is reported by the check
	return newDocument(text)
}

func (s *server) DidOpen(_ context.Context, p *protocol.DidOpenTextDocumentParams) error {
	path := s.path(p.TextDocument.URI)
	// The strings of a message point into a buffer that the next one reuses.
	s.open[path] = uri.URI(strings.Clone(string(p.TextDocument.URI)))
	s.texts[path] = strings.Clone(p.TextDocument.Text)
	return s.noteChange()
}

func (s *server) DidChange(_ context.Context, p *protocol.DidChangeTextDocumentParams) error {
	path := s.path(p.TextDocument.URI)
	for _, change := range p.ContentChanges {
		switch change := change.(type) {
		case *protocol.TextDocumentContentChangeWholeDocument:
			s.texts[path] = strings.Clone(change.Text)
		case *protocol.TextDocumentContentChangePartial:
			d := s.document(path)
			start := d.offset(change.Range.Start)
			end := max(start, d.offset(change.Range.End))
			s.texts[path] = d.text[:start] + change.Text + d.text[end:]
		}
	}
	return s.noteChange()
}

func (s *server) DidClose(_ context.Context, p *protocol.DidCloseTextDocumentParams) error {
	path := s.path(p.TextDocument.URI)
	delete(s.open, path)
	delete(s.texts, path)
	delete(s.checked, path)
	return s.noteChange()
}
