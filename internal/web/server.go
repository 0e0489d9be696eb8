// Package web serves the editor's desk, the linguist's workbench and the HTTP API.
package web

import (
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"example.org/llano/internal/authoring/watch"
	"example.org/llano/internal/simplify/pipeline"
	"example.org/llano/internal/web/pages"
	"example.org/llano/internal/web/workbench"
)

// Options say what a server offers, and to whom.
type Options struct {
	// Grammar is nil if a folder has errors at the start.
	Grammar *pipeline.Pipeline
	Folder  workbench.Folder
	// Hosts lists the names by which it may be reached, beside localhost and its address.
	Hosts []string
	// Public says that it listens beyond loopback.
	Public bool
	// Research lets the desk offer the profiles that warn, since they change meanings.
	Research bool
	Limits   Limits
}

// Server is the handler of all routes.
type Server struct {
	options   Options
	mux       *http.ServeMux
	latest    latestState
	admission *admission
	documents documentCache
	// closing ends when shutdown starts, and with it the event streams, which would never finish.
	closing      context.Context
	startClosing context.CancelFunc
}

// New makes a server.
func New(o Options) *Server {
	o.Limits = o.Limits.orDefault()
	s := &Server{options: o, mux: http.NewServeMux(), admission: newAdmission(o.Limits)}
	s.closing, s.startClosing = context.WithCancel(context.Background())
	s.latest.state = (&workbench.State{Folder: o.Folder}).Next(watch.Run{Pipeline: o.Grammar}, false)
	s.latest.stale = make(chan struct{})
	s.mux.HandleFunc("GET /assets/{file...}", serveAsset)
	s.routeAPI()
	s.routeDesk()
	s.routeWorkbench()
	return s
}

// route is the mux's ServeHTTP, but for its refusals, which would be plain text.
func (s *Server) route(w http.ResponseWriter, r *http.Request) {
	if _, pattern := s.mux.Handler(r); pattern != "" {
		s.mux.ServeHTTP(w, r)
		return
	}
	var allowed []string
	other := r.Clone(r.Context())
	for _, other.Method = range []string{http.MethodGet, http.MethodHead, http.MethodPost} {
		if _, pattern := s.mux.Handler(other); pattern != "" {
			allowed = append(allowed, other.Method)
		}
	}
	if allowed == nil {
		writeError(w, notFound(r))
		return
	}
	w.Header().Set("Allow", strings.Join(allowed, ", "))
	writeError(w, refuse(http.StatusMethodNotAllowed, "method", "%s takes %s, not %s", r.URL.Path, allowed[0], r.Method))
}

func notFound(r *http.Request) error {
	return refuse(http.StatusNotFound, "not_found", "there is nothing at %s; /v1/openapi.json lists the routes", r.URL.Path)
}

func serveAsset(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("file")
	if _, err := pages.Assets.ReadFile(name); err != nil {
		writeError(w, notFound(r))
		return
	}
	http.ServeFileFS(w, r, pages.Assets, name)
}

// Serve answers requests until the context ends, and then finishes those under way.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{Handler: s, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		s.startClosing()
		// Each request has its own deadlines, so this needs none.
		return server.Shutdown(context.WithoutCancel(ctx))
	}
}

// current returns the newest grammar that had no errors.
func (s *Server) current() (*pipeline.Pipeline, error) {
	if p := s.state().Pipeline; p != nil {
		return p, nil
	}
	return nil, refuse(http.StatusServiceUnavailable, "no_grammar", "the grammar folder has errors; see the workbench, or run llano check")
}

// page makes an answer of a template.
func page(name string, data any) (response, error) {
	return render(htmlType, func(w io.Writer) error { return pages.Render(w, name, data) })
}
