package web

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"example.org/llano/internal/simplify/pipeline"
	"example.org/llano/internal/web/workbench"
)

const (
	grammarDir = "testdata/grammar"
	sample     = "Ana pinta la alcoba y vende leche."
	simplified = "Ana pinta el dormitorio. Ana vende leche."
)

var testGrammar = sync.OnceValues(func() (*pipeline.Pipeline, error) { return pipeline.Load(grammarDir) })

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newServer(o Options) *Server {
	o.Grammar, o.Folder = must(testGrammar()), workbench.Folder{Grammar: grammarDir}
	return New(o)
}

// request makes a POST if there is a body, which is a string or else a value to write as JSON.
func request(path string, body any) *http.Request {
	if body == nil {
		return httptest.NewRequest(http.MethodGet, "http://localhost"+path, nil)
	}
	text, ok := body.(string)
	if !ok {
		text = string(must(json.Marshal(body)))
	}
	return httptest.NewRequest(http.MethodPost, "http://localhost"+path, strings.NewReader(text))
}

type object = map[string]any

// expect sends a request, checks the status and what the answer has, and returns the answer.
func expect(t *testing.T, s http.Handler, r *http.Request, status int, parts ...string) string {
	t.Helper()
	w := httptest.NewRecorder()
	s.ServeHTTP(w, r)
	body := w.Body.String()
	if w.Code != status {
		t.Fatalf("%s: status %d, want %d: %s", r.URL, w.Code, status, body)
	}
	for _, part := range parts {
		if !strings.Contains(body, part) {
			t.Errorf("%s: no %q in\n%s", r.URL, part, body)
		}
	}
	return body
}

func TestHostsAndOrigins(t *testing.T) {
	local, public := newServer(Options{Hosts: []string{"desk.test"}}), newServer(Options{Public: true})
	for _, c := range []struct {
		server             *Server
		host, origin, path string
		status             int
	}{
		{local, "localhost:8080", "http://localhost:8080", "/", 200},
		{local, "[::1]:8080", "", "/workbench", 200},
		{local, "127.0.0.1", "", "/workbench", 200},
		{local, "other.test", "", "/v1/health", 403},
		{local, "localhost.other.test", "", "/assets/base.css", 403},
		{local, "192.0.2.1", "", "/", 403},
		{local, "localhost:8080", "http://localhost:9090", "/", 403},
		{local, "localhost", "null", "/", 403},
		{local, "Desk.test", "https://desk.test", "/", 200},
		{local, "desk.test", "", "/workbench", 404},
		{public, "192.0.2.1:8080", "", "/", 200},
		{public, "other.test", "", "/", 403},
		{public, "localhost", "", "/workbench", 404},
		{public, "localhost", "", "/workbench/events", 404},
		{local, "localhost", "", "/assets/desk", 404},
		{local, "localhost", "", "/assets/..%2fserver.go", 404},
	} {
		r := request(c.path, nil)
		r.Host = c.host
		r.Header.Set("Origin", c.origin)
		t.Run(c.host+c.path, func(t *testing.T) { expect(t, c.server, r, c.status) })
	}
	if page := expect(t, public, request("/", nil), 200); strings.Contains(page, "/workbench") {
		t.Error("a public desk links to the workbench")
	}
}

// stall adds a route whose work lasts until it is released or its request ends.
func stall(s *Server) (started chan context.Context, release chan struct{}) {
	started, release = make(chan context.Context, 8), make(chan struct{})
	s.mux.Handle("POST /stall", s.limited(func(r *http.Request, _ []byte) (response, error) {
		started <- r.Context()
		select {
		case <-release:
			return asJSON("finished")
		case <-r.Context().Done():
			return response{}, r.Context().Err()
		}
	}))
	return started, release
}

func TestRequestsWaitTheirTurnUpToALimit(t *testing.T) {
	s := newServer(Options{Limits: Limits{Workers: 1, Requests: 2}})
	started, release := stall(s)
	var clients sync.WaitGroup
	for range 2 {
		clients.Go(func() { expect(t, s, request("/stall", ""), 200, "finished") })
	}
	for <-started; len(s.admission.requests) < 2; {
		time.Sleep(time.Millisecond)
	}
	expect(t, s, request("/v1/simplify", object{"text": sample}), 503, `"busy"`)
	expect(t, s, request("/v1/health", nil), 200)
	if len(started) > 0 {
		t.Error("two requests share one worker")
	}
	close(release)
	clients.Wait()
	expect(t, s, request("/v1/simplify", object{"text": sample}), 200, simplified)
}

func TestLimitsOfSizeAndTime(t *testing.T) {
	s := newServer(Options{Limits: Limits{Body: 20, Time: time.Nanosecond}})
	long := request("/v1/simplify", object{"text": sample})
	expect(t, s, long, 413, "limit of 20 bytes")
	long.ContentLength = -1
	expect(t, s, long, 413, "limit of 20 bytes")
	for _, route := range []string{"simplify", "parse", "readability"} {
		expect(t, s, request("/v1/"+route, object{"text": "Hola."}), 503, `"timeout"`)
	}
	expect(t, newServer(Options{}), request("/v1/parse", object{"text": strings.Repeat("sí ", maxParagraph), "format": "html"}), 413, "paragraph")
}

func TestWorkStopsWithItsRequest(t *testing.T) {
	s := newServer(Options{})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	r, q := request("/", "").WithContext(ctx), textRequest{Text: new(sample)}
	_, simplifyErr := s.simplify(r, simplifyRequest{textRequest: q})
	_, parseErr := s.parse(r, q)
	_, measureErr := measure(r, q)
	if got := fmt.Sprint(simplifyErr, parseErr, measureErr); strings.Count(got, context.Canceled.Error()) != 3 {
		t.Errorf("got %s", got)
	}
}

func listen(t *testing.T, s *Server) (address string, stop func(), stopped chan error) {
	listener, stopped := must(net.Listen("tcp", "127.0.0.1:0")), make(chan error, 1)
	ctx, stop := context.WithCancel(t.Context())
	go func() { stopped <- s.Serve(ctx, listener) }()
	return listener.Addr().String(), stop, stopped
}

// send writes a request that declares a length and has no body.
func send(address, line string, length int) net.Conn {
	connection := must(net.Dial("tcp", address))
	must(fmt.Fprintf(connection, "%s HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n", line, length))
	return connection
}

func receive(connection net.Conn) *http.Response {
	return must(http.ReadResponse(bufio.NewReader(connection), nil))
}

func TestSlowBodyIsRefused(t *testing.T) {
	address, _, _ := listen(t, newServer(Options{Limits: Limits{Time: 500 * time.Millisecond}}))
	if got := receive(send(address, "POST /v1/simplify", 10)).StatusCode; got != http.StatusRequestTimeout {
		t.Errorf("status %d", got)
	}
}

func TestShutdownFinishesRequests(t *testing.T) {
	s := newServer(Options{})
	started, release := stall(s)
	address, stop, stopped := listen(t, s)

	leaving := send(address, "POST /stall", 0)
	work := <-started
	_ = leaving.Close()
	if <-work.Done(); work.Err() != context.Canceled {
		t.Errorf("the work of a client that left ended with %v", work.Err())
	}

	events, staying := receive(send(address, "GET /workbench/events", 0)), send(address, "POST /stall", 0)
	<-started
	stop()
	must(io.ReadAll(events.Body))
	select {
	case err := <-stopped:
		t.Fatalf("the server stopped with a request under way: %v", err)
	case release <- struct{}{}:
	}
	if got := string(must(io.ReadAll(receive(staying).Body))); got != "\"finished\"\n" {
		t.Errorf("got %q", got)
	}
	if err := <-stopped; err != nil {
		t.Error(err)
	}
}

func TestAStalledClientHoldsNoRouteAndNoShutdown(t *testing.T) {
	s := newServer(Options{Limits: Limits{Time: time.Hour}})
	address, stop, stopped := listen(t, s)
	if got := receive(send(address, "GET /v1/health", 100)).StatusCode; got != http.StatusOK {
		t.Errorf("health has status %d", got)
	}
	stalled := send(address, "POST /v1/simplify", 100)
	for len(s.admission.requests) == 0 {
		time.Sleep(time.Millisecond)
	}
	stop()
	if got := receive(stalled).StatusCode; got != http.StatusRequestTimeout {
		t.Errorf("simplify has status %d", got)
	}
	if err := <-stopped; err != nil {
		t.Error(err)
	}
}

func TestAProxyDoesNotReachTheWorkbench(t *testing.T) {
	s := newServer(Options{})
	for _, header := range []string{"Forwarded", "Via", "X-Real-IP", "X-Forwarded-For"} {
		r := request("/workbench", nil)
		r.Header.Set(header, "192.0.2.1")
		expect(t, s, r, 404, "no_workbench")
	}
	r := request("/workbench", nil)
	r.ProtoMinor = 0
	expect(t, s, r, 404, "no_workbench")
}
