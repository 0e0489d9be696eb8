// Package lsp is the language server for rule files and dictionaries.
package lsp

import (
	"context"
	"errors"
	"io"
	"strings"
	"sync"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"example.org/llano/dsl"
	"example.org/llano/dsl/lint"
	"example.org/llano/internal/base/textfile"
)

// pause is how long typing must stop before the files are checked.
const pause = 60 * time.Millisecond

type server struct {
	protocol.UnimplementedServer
	client  protocol.Client
	changed chan struct{}
	exited  chan struct{}

	mu                    sync.Mutex         // held for the whole of each message
	open                  map[string]uri.URI // by the paths that the method path gives
	texts                 lint.Overlay
	version               int // counts the changes to any file
	checked               map[string]checked
	initialized, shutDown bool
	cannotMoveFiles       bool
}

// checked is what was known of a file's grammar at some version.
type checked struct {
	*lint.Grammar
	version int
}

// Serve answers one editor until it leaves.
func Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	conn := jsonrpc2.NewConn(jsonrpc2.NewStream(streams{io.NopCloser(in), out}), jsonrpc2.WithCodec(codec{}))
	s := &server{
		client: protocol.ClientDispatcher(conn), changed: make(chan struct{}, 1), exited: make(chan struct{}, 1),
		open: map[string]uri.URI{}, texts: lint.Overlay{}, checked: map[string]checked{},
	}
	// protocol.NewServer would handle an edit and the request after it in either order.
	handle := protocol.ServerHandler(s, jsonrpc2.MethodNotFoundHandler)
	conn.Go(ctx, func(ctx context.Context, request *jsonrpc2.Request) (any, error) {
		s.mu.Lock()
		defer s.mu.Unlock()
		var result any
		err := s.admit(request.Method())
		if err == nil {
			result, err = handle(ctx, request)
		}
		if !request.IsCall() {
			return nil, nil // an error in a notification would end the connection
		}
		return result, err
	})
	go s.publishOnChange(ctx)
	select {
	case <-ctx.Done():
		return nil
	case <-conn.Done():
		if err := conn.Err(); !errors.Is(err, io.EOF) {
			return err
		}
		return nil
	case <-s.exited:
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.shutDown {
		return errors.New("the editor sent exit without shutdown")
	}
	return nil
}

// admit refuses a message that comes before initialize or after shutdown, with the error that the protocol prescribes.
func (s *server) admit(method string) error {
	const serverNotInitialized = -32002
	switch {
	case method == protocol.MethodExit:
		return nil
	case s.shutDown:
		return jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server has been shut down")
	case !s.initialized && method != protocol.MethodInitialize:
		return jsonrpc2.NewError(serverNotInitialized, "the first request must be initialize")
	}
	return nil
}

type streams struct {
	io.ReadCloser
	io.Writer
}

// codec knows the protocol's unions, which plain JSON encoding does not.
type codec struct{}

func (codec) Marshal(v any) ([]byte, error)      { return protocol.Marshal(v) }
func (codec) Unmarshal(data []byte, v any) error { return protocol.Unmarshal(data, v) }

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

func (s *server) Initialize(_ context.Context, p *protocol.InitializeParams) (*protocol.InitializeResult, error) {
	s.initialized = true
	s.cannotMoveFiles = cannotMoveFiles(p.Capabilities)
	yes := protocol.Boolean(true)
	return &protocol.InitializeResult{
		ServerInfo: protocol.ServerInfo{Name: "llano"},
		Capabilities: protocol.ServerCapabilities{
			TextDocumentSync:   &protocol.TextDocumentSyncOptions{OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindFull), Save: yes},
			CompletionProvider: &protocol.CompletionOptions{TriggerCharacters: []string{"?", ".", ":", "|"}},
			HoverProvider:      yes, DefinitionProvider: yes, DocumentSymbolProvider: yes, DocumentFormattingProvider: yes,
			ReferencesProvider: yes, RenameProvider: &protocol.RenameOptions{PrepareProvider: new(true)},
		},
	}, nil
}

func (s *server) Shutdown(context.Context) error {
	s.shutDown = true
	return nil
}

func (s *server) Exit(context.Context) error {
	signal(s.exited)
	return nil
}

func (s *server) DidSave(context.Context, *protocol.DidSaveTextDocumentParams) error {
	return s.noteChange()
}

func (s *server) DidChangeWatchedFiles(context.Context, *protocol.DidChangeWatchedFilesParams) error {
	return s.noteChange()
}

func (s *server) noteChange() error {
	s.version++
	signal(s.changed)
	return nil
}

// grammar returns what is known of an open file's grammar now. The files of one folder share the work.
func (s *server) grammar(path string) *lint.Grammar {
	for other, c := range s.checked {
		if c.version == s.version && (other == path || c.Folder != nil && c.Uses(path)) {
			s.checked[path] = c
			return c.Grammar
		}
	}
	s.checked[path] = checked{lint.Opener{Overlay: s.texts}.Open(path), s.version}
	return s.checked[path].Grammar
}

// Formatting leaves a file with syntax errors alone: its diagnostics already say why.
func (s *server) Formatting(_ context.Context, p *protocol.DocumentFormattingParams) ([]protocol.TextEdit, error) {
	path := s.path(p.TextDocument.URI)
	d := s.document(path)
	formatted, err := dsl.Format(path, d.text)
	if err != nil || !isSource(path) || formatted == textfile.Normal(d.text) {
		return []protocol.TextEdit{}, nil
	}
	return []protocol.TextEdit{{Range: protocol.Range{End: d.position(len(d.text))}, NewText: formatted}}, nil
}

func isSource(path string) bool { return !strings.HasSuffix(path, ".toml") }
