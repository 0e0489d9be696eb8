package web

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"sync"

	"example.org/llano/internal/authoring/watch"
	"example.org/llano/internal/web/workbench"
)

const (
	// maxTraceBody bounds the text that the workbench parses at each keystroke.
	maxTraceBody = 64 << 10
	// maxEventStreams bounds the pages that wait for a save.
	maxEventStreams = 32
)

// latestState holds the workbench's latest state, and a channel that is closed when there is a newer.
type latestState struct {
	lock  sync.Mutex
	state *workbench.State
	stale chan struct{}
}

func (l *latestState) get() (*workbench.State, <-chan struct{}) {
	l.lock.Lock()
	defer l.lock.Unlock()
	return l.state, l.stale
}

// Publish makes a run's grammar the one that all routes use, and tells the open workbenches.
// Running says that the run's corpus is not done yet.
func (s *Server) Publish(run watch.Run, running bool) {
	s.latest.lock.Lock()
	defer s.latest.lock.Unlock()
	close(s.latest.stale)
	s.latest.state = s.latest.state.Next(run, running)
	s.latest.stale = make(chan struct{})
}

// hasWorkbench also leaves out a request that a proxy has brought to loopback, under whatever name.
func (s *Server) hasWorkbench(r *http.Request) bool {
	return !s.options.Public && isLocal(hostName(r)) && !isProxied(r)
}

func (s *Server) routeWorkbench() {
	route := func(pattern string, handler http.HandlerFunc) {
		s.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			if s.hasWorkbench(r) {
				handler(w, r)
			} else {
				writeError(w, refuse(http.StatusNotFound, "no_workbench", "the workbench exists only on loopback"))
			}
		})
	}
	route("GET /workbench", immediate(func(*http.Request) (response, error) {
		return page("workbench.html", s.options.Folder)
	}))
	route("GET /workbench/events", s.events)
	route("POST /workbench/status", s.limited(func(*http.Request, []byte) (response, error) { return render(htmlType, s.state().WriteStatus) }))
	route("POST /workbench/trace", writing(s, (*workbench.State).WriteTrace))
	route("POST /workbench/nearest", writing(s, (*workbench.State).WriteNearest))
	route("POST /workbench/funnel", writing(s, (*workbench.State).WriteFunnel))
	route("POST /workbench/search", writing(s, (*workbench.State).WriteSearch))
	route("POST /workbench/judge", s.limited(takingJSON(func(r *http.Request, q workbench.JudgeRequest) (response, error) {
		return render(htmlType, func(w io.Writer) error { return s.state().WriteJudge(r.Context(), w, q) })
	})))
	route("POST /workbench/mend", s.limitedTo(s.admission.requests, maxTraceBody, takingJSON(s.mendParse)))
	route("POST /workbench/keep", s.limitedTo(s.admission.requests, maxTraceBody, takingJSON(s.keepGolden)))
}

// writing makes the handler of what writes some parts of the page.
func writing[Request any](s *Server, write func(*workbench.State, context.Context, io.Writer, Request) error) http.HandlerFunc {
	return s.limitedTo(s.admission.requests, maxTraceBody, takingJSON(func(r *http.Request, q Request) (response, error) {
		return render(htmlType, func(w io.Writer) error { return write(s.state(), r.Context(), w, q) })
	}))
}

func (s *Server) mendParse(r *http.Request, q workbench.MendRequest) (response, error) {
	settings, err := s.state().Mend(r.Context(), q)
	if err != nil {
		return response{}, badRequest("%v", err)
	}
	return asJSON(map[string]string{"settings": settings})
}

func (s *Server) keepGolden(r *http.Request, q workbench.KeepRequest) (response, error) {
	if err := s.state().Keep(r.Context(), q); err != nil {
		return response{}, badRequest("%v", err)
	}
	return asJSON(struct{}{})
}

func (s *Server) state() *workbench.State {
	state, _ := s.latest.get()
	return state
}

// events sends one at once, and one for each new state.
func (s *Server) events(w http.ResponseWriter, r *http.Request) {
	if !admit(w, s.admission.eventStreams) {
		return
	}
	defer s.admission.eventStreams.release()
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		state, stale := s.latest.get()
		s.allowWriting(w)
		fmt.Fprintf(w, "retry: 1000\ndata: %d\n\n", state.Number)
		if http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-stale:
		case <-r.Context().Done():
			return
		case <-s.closing.Done():
			return
		}
	}
}
