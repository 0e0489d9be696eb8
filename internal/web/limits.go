package web

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"net/http"
	"os"
	"runtime"
	"time"
	"unicode/utf8"

	"example.org/llano/internal/document/prose"
)

// Limits bound what requests may ask. A zero field has its default.
type Limits struct {
	// Body is the most bytes of a request, and File that of one that opens a file at the desk.
	Body, File int64
	// Prose is the most characters of prose in such a file.
	Prose int
	// Time is for a request to arrive, wait its turn and be worked on. Its answer has as long again to leave.
	Time time.Duration
	// Workers counts the requests that are worked on at once, and Requests those and the ones that wait.
	Workers, Requests int
}

func (l Limits) orDefault() Limits {
	return Limits{
		Body: cmp.Or(l.Body, 1<<20), File: cmp.Or(l.File, 32<<20), Prose: cmp.Or(l.Prose, 300_000), Time: cmp.Or(l.Time, time.Minute),
		// There are more workers than cores, so that a short request need not wait for a long one.
		Workers: cmp.Or(l.Workers, 2*runtime.GOMAXPROCS(0)), Requests: cmp.Or(l.Requests, 256),
	}
}

// maxParagraph bounds the work that a cancelled request may still do, since a paragraph is parsed as one.
// Plain text never reaches it, as its reader cuts long paragraphs.
const maxParagraph = 100_000

func checkParagraphs(blocks ...prose.Block) error {
	for _, block := range blocks {
		if size := utf8.RuneCountInString(block.Text); size > maxParagraph {
			return refuse(http.StatusRequestEntityTooLarge, "too_large", "a paragraph has %d characters, and the limit is %d; divide it", size, maxParagraph)
		}
	}
	return nil
}

// maxUploads bounds the files that are held in memory on their way in.
const maxUploads = 8

// gate holds one token for each request that has been let in, each upload, each open workbench, and each request at work.
type gate struct{ requests, uploads, followers, workers chan struct{} }

func newGate(l Limits) *gate {
	return &gate{make(chan struct{}, l.Requests), make(chan struct{}, maxUploads), make(chan struct{}, maxFollowers), make(chan struct{}, l.Workers)}
}

// work answers a request whose body has been read.
type work func(r *http.Request, body []byte) (answer, error)

// limited runs work within the limits of an ordinary request.
func (s *Server) limited(do work) http.HandlerFunc {
	return s.within(s.gate.requests, s.options.Limits.Body, do)
}

func (s *Server) within(room chan struct{}, size int64, do work) http.HandlerFunc {
	limit := s.options.Limits.Time
	return func(w http.ResponseWriter, r *http.Request) {
		if !enter(w, room) {
			return
		}
		defer func() { <-room }()
		deadline := time.Now().Add(limit)
		ctx, cancel := context.WithDeadline(r.Context(), deadline)
		defer cancel()
		var a answer
		body, err := readBody(w, r, size, deadline)
		if err == nil {
			a, err = s.gate.inTurn(r.WithContext(ctx), body, do)
		}
		if errors.Is(err, context.DeadlineExceeded) {
			err = refuse(http.StatusServiceUnavailable, "timeout", "the work took more than the limit of %v; send less at a time", limit)
		}
		_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(limit)) // only a writer with no connection has no deadlines
		reply(w, a, err)
	}
}

// enter puts a token in a room, or else refuses the request.
func enter(w http.ResponseWriter, room chan struct{}) bool {
	select {
	case room <- struct{}{}:
		return true
	default:
		w.Header().Set("Retry-After", "1")
		writeError(w, refuse(http.StatusServiceUnavailable, "busy", "%d requests are under way, which is the limit; try again in a moment", cap(room)))
		return false
	}
}

func (g *gate) inTurn(r *http.Request, body []byte, do work) (answer, error) {
	select {
	case g.workers <- struct{}{}:
		defer func() { <-g.workers }()
		return do(r, body)
	case <-r.Context().Done():
		return answer{}, r.Context().Err()
	}
}

func readBody(w http.ResponseWriter, r *http.Request, size int64, deadline time.Time) ([]byte, error) {
	if r.ContentLength > size {
		return nil, tooLarge(size)
	}
	connection := http.NewResponseController(w)
	_ = connection.SetReadDeadline(deadline)
	var body bytes.Buffer
	_, err := body.ReadFrom(http.MaxBytesReader(w, r.Body, size))
	switch {
	case errors.As(err, new(*http.MaxBytesError)):
		return nil, tooLarge(size)
	case errors.Is(err, os.ErrDeadlineExceeded):
		return nil, refuse(http.StatusRequestTimeout, "timeout", "the body did not arrive within the limit of time")
	case err != nil:
		return nil, badRequest("cannot read the body: %v", err)
	}
	// Left in place, the deadline would make the server take the client for gone.
	_ = connection.SetReadDeadline(time.Time{})
	return body.Bytes(), nil
}

func tooLarge(size int64) error {
	return refuse(http.StatusRequestEntityTooLarge, "too_large", "this is larger than the limit of %d bytes; divide it, or use llano simplify", size)
}
