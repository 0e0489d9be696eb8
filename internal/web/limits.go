package web

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"runtime"
	"time"
	"unicode/utf8"

	"example.org/llano/internal/document"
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
const maxParagraph = 100_000

// checkMarkup passes plain text, whose reader cuts long paragraphs itself.
func checkMarkup(format document.Format, blocks []prose.Block) error {
	if format == document.Text || format == document.JSONL {
		return nil
	}
	return checkParagraphs(blocks...)
}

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

// semaphore holds one token for each of some things that are under way.
type semaphore chan struct{}

func (s semaphore) release() { <-s }

// admission counts the requests that have been let in, the uploads, the open workbenches, and the requests at work.
type admission struct{ requests, uploads, eventStreams, workers semaphore }

func newAdmission(l Limits) *admission {
	return &admission{
		requests:     make(semaphore, l.Requests),
		uploads:      make(semaphore, maxUploads),
		eventStreams: make(semaphore, maxEventStreams),
		workers:      make(semaphore, l.Workers),
	}
}

// answerer answers a request whose body has been read.
type answerer func(r *http.Request, body []byte) (response, error)

// limited answers within the limits of an ordinary request.
func (s *Server) limited(do answerer) http.HandlerFunc {
	return s.limitedTo(s.admission.requests, s.options.Limits.Body, do)
}

func (s *Server) limitedTo(slots semaphore, size int64, do answerer) http.HandlerFunc {
	limit := s.options.Limits.Time
	return func(w http.ResponseWriter, r *http.Request) {
		if !admit(w, slots) {
			return
		}
		defer slots.release()
		deadline := time.Now().Add(limit)
		ctx, cancel := context.WithDeadline(r.Context(), deadline)
		defer cancel()
		var a response
		body, err := s.readBody(w, r, size, deadline)
		if err == nil {
			a, err = s.admission.runWhenFree(r.WithContext(ctx), body, do)
		}
		if errors.Is(err, context.DeadlineExceeded) {
			err = refuse(http.StatusServiceUnavailable, "timeout", "the work took more than the limit of %v; send less at a time", limit)
		}
		s.allowWriting(w)
		reply(w, a, err)
	}
}

// admit takes a slot, or else refuses the request.
func admit(w http.ResponseWriter, slots semaphore) bool {
	select {
	case slots <- struct{}{}:
		return true
	default:
		w.Header().Set("Retry-After", "1")
		writeError(w, refuse(http.StatusServiceUnavailable, "busy", "%d requests are under way, which is the limit; try again in a moment", cap(slots)))
		return false
	}
}

func (a *admission) runWhenFree(r *http.Request, body []byte, do answerer) (response, error) {
	select {
	case a.workers <- struct{}{}:
		defer a.workers.release()
		return do(r, body)
	case <-r.Context().Done():
		return response{}, r.Context().Err()
	}
}
