package web

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"os"
	"time"
)

// grace is how long a body may take to arrive if its route has no use for it, or if the server is shutting down.
const grace = time.Second

// setDeadlines keeps a client that stalls from holding any route's connection. Before it answers, net/http
// reads what is left of a body, even if the handler has not. Only a writer with no connection has no deadlines.
func (s *Server) setDeadlines(w http.ResponseWriter, r *http.Request) {
	if r.ContentLength != 0 {
		_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(grace))
	}
	s.allowWriting(w)
}

// allowWriting starts the time that an answer has to leave.
func (s *Server) allowWriting(w http.ResponseWriter) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(grace + s.options.Limits.Time))
}

func (s *Server) readBody(w http.ResponseWriter, r *http.Request, size int64, deadline time.Time) ([]byte, error) {
	if r.ContentLength > size {
		return nil, tooLarge(size)
	}
	connection := http.NewResponseController(w)
	_ = connection.SetReadDeadline(deadline)
	hurried := make(chan struct{})
	stopHurrying := context.AfterFunc(s.closing, func() {
		defer close(hurried)
		_ = connection.SetReadDeadline(time.Now().Add(grace))
	})
	var body bytes.Buffer
	_, err := body.ReadFrom(http.MaxBytesReader(w, r.Body, size))
	if !stopHurrying() {
		<-hurried
	}
	if err != nil {
		return nil, badBody(err, size)
	}
	// Left in place, the deadline would make the server take the client for gone.
	_ = connection.SetReadDeadline(time.Time{})
	return body.Bytes(), nil
}

func badBody(err error, size int64) error {
	switch {
	case errors.As(err, new(*http.MaxBytesError)):
		return tooLarge(size)
	case errors.Is(err, os.ErrDeadlineExceeded):
		return refuse(http.StatusRequestTimeout, "timeout", "the body did not arrive within the limit of time")
	}
	return badRequest("cannot read the body: %v", err)
}

func tooLarge(size int64) error {
	return refuse(http.StatusRequestEntityTooLarge, "too_large", "this is larger than the limit of %d bytes; divide it, or use llano simplify", size)
}
