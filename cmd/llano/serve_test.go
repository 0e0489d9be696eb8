package main

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"example.org/llano/internal/base/testenv"
)

// served is a running `llano serve`.
type served struct {
	*testing.T
	url string
}

func (s served) check(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func startServe(t *testing.T, args ...string) served {
	ctx, stop := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	status := make(chan int, 1)
	go func() {
		status <- run(ctx, append([]string{"serve", "--addr", "127.0.0.1:0"}, args...), nil, out, io.Discard)
		_ = out.Close()
	}()
	t.Cleanup(func() {
		if stop(); <-status != 0 {
			t.Error("serve did not end well")
		}
	})
	line, err := bufio.NewReader(printed).ReadString('\n')
	s := served{T: t}
	s.check(err)
	go func() { _, _ = io.Copy(io.Discard, printed) }()
	s.url = strings.TrimSpace(line[strings.Index(line, "http://"):])
	return s
}

func (s served) post(route, text string) string {
	body, err := json.Marshal(map[string]string{"text": text})
	s.check(err)
	response, err := http.Post(s.url+route, "application/json", strings.NewReader(string(body)))
	s.check(err)
	body, err = io.ReadAll(response.Body)
	s.check(err)
	s.check(response.Body.Close())
	return string(body)
}

func (s served) command(text string, args ...string) string {
	var out strings.Builder
	if status := run(s.Context(), args, strings.NewReader(text), &out, s.Output()); status != 0 {
		s.Fatalf("%v: status %d", args, status)
	}
	return out.String()
}

func TestServeAnswersAsTheCommandsDo(t *testing.T) {
	const text = "Aviso\r\n\r\nLa oficina, que abrió ayer, finaliza las obras y atiende a los solicitantes del <barrio>.\n"
	s := startServe(t)
	if got, want := s.post("v1/simplify", text), s.command(text, "simplify", "--to", "json"); got != want {
		t.Errorf("simplify: got %s, want %s", got, want)
	}
	var parsed struct{ CoNLLU string }
	s.check(json.Unmarshal([]byte(s.post("v1/parse", text)), &parsed))
	if want := s.command(text, "parse"); parsed.CoNLLU != want {
		t.Errorf("parse: got %s, want %s", parsed.CoNLLU, want)
	}
	var got textMeasures
	var want struct{ Texts []textMeasures }
	s.check(json.Unmarshal([]byte(s.post("v1/readability", text)), &got))
	s.check(json.Unmarshal([]byte(s.command(text, "readability", "--json")), &want))
	if got.File = stdinName; !reflect.DeepEqual(got, want.Texts[0]) {
		t.Errorf("readability: got %v, want %v", got, want)
	}
}

func TestServeWaitsForAFolderToBeMended(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join(testenv.Root(), "internal/web/testdata/grammar"))); err != nil {
		t.Fatal(err)
	}
	rules := filepath.Join(dir, "split.rl")
	served{T: t}.check(os.Rename(rules, rules+".away"))
	s := startServe(t, "--grammar", dir)
	if got := s.post("v1/simplify", "Hola."); !strings.Contains(got, "no_grammar") {
		t.Errorf("got %s", got)
	}
	events, err := http.Get(s.url + "workbench/events")
	s.check(err)
	defer func() { s.check(events.Body.Close()) }()
	s.check(os.Rename(rules+".away", rules))
	for lines := bufio.NewScanner(events.Body); lines.Scan(); {
		if strings.Contains(s.post("v1/simplify", "Ana compra pan y vende leche."), "Ana vende leche") {
			return
		}
	}
	t.Error("the events ended before the grammar was in use")
}
