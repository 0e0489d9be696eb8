package lsp

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/textproto"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"go.lsp.dev/uri"
)

type object = map[string]any

const (
	shared = "/// A word of the list.\npattern listed(?W) = [ ?W { lemma in words } ]\n"
	rules  = `grammar plain : copy
import "shared.rl"
Synt<=>Synt reword : words kind word
[
  leftside = [ listed(?Word) ]
  rightside = [ ?Word { form = words::(?Word.lemma).plain } ]
]
`
)

// editor is a client that speaks the protocol's bytes to a server on a small grammar folder.
type editor struct {
	*testing.T
	dir      string
	requests io.Writer
	messages chan message
	ended    chan error
	lastID   int
}

type message struct {
	ID     int
	Method string
	Params json.RawMessage
	Result json.RawMessage
	Error  struct {
		Code    int
		Message string
	}
}

func connect(t *testing.T) *editor {
	in, requests := io.Pipe()
	answers, out := io.Pipe()
	e := &editor{T: t, dir: t.TempDir(), requests: requests, messages: make(chan message, 100), ended: make(chan error, 1)}
	for name, text := range map[string]string{
		"pipeline.toml":               "language = 'es'\ndictionaries = ['words.dic']\nstages = ['plain.rl']\n",
		"words.dic":                   "words { urbe { plain = ciudad } }\n",
		"shared.rl":                   shared,
		"plain.rl":                    rules,
		"goldens/plain/reword.golden": "fires: La urbe crece.\n",
	} {
		path := filepath.Join(e.dir, name)
		e.must(os.MkdirAll(filepath.Dir(path), 0o700))
		e.must(os.WriteFile(path, []byte(text), 0o600))
	}
	go func() { e.ended <- Serve(t.Context(), in, out) }()
	go readMessages(answers, e.messages)
	t.Cleanup(func() { e.must(requests.Close()); e.must(answers.Close()) })
	return e
}

func readMessages(from io.Reader, to chan<- message) {
	reader := textproto.NewReader(bufio.NewReader(from))
	for {
		header, err := reader.ReadMIMEHeader()
		if err != nil {
			return
		}
		size, _ := strconv.Atoi(header.Get("Content-Length"))
		body := make([]byte, size)
		var m message
		if _, err := io.ReadFull(reader.R, body); err != nil || json.Unmarshal(body, &m) != nil {
			return
		}
		to <- m
	}
}

func start(t *testing.T) *editor {
	e := connect(t)
	e.call("initialize", object{"capabilities": object{}})
	return e
}

func (e *editor) must(err error) {
	e.Helper()
	if err != nil {
		e.Fatal(err)
	}
}

func (e *editor) send(m object) {
	m["jsonrpc"] = "2.0"
	body, err := json.Marshal(m)
	e.must(err)
	_, err = fmt.Fprintf(e.requests, "Content-Length: %d\r\n\r\n%s", len(body), body)
	e.must(err)
}

func (e *editor) notify(method string, params object) {
	e.send(object{"method": method, "params": params})
}

func (e *editor) await(what string, isWanted func(message) bool) message {
	e.Helper()
	for {
		select {
		case m := <-e.messages:
			if isWanted(m) {
				return m
			}
		case <-time.After(time.Minute):
			e.Fatalf("no %s came", what)
		}
	}
}

func (e *editor) call(method string, params object) message {
	e.Helper()
	e.lastID++
	e.send(object{"id": e.lastID, "method": method, "params": params})
	return e.await("answer to "+method, func(m message) bool { return m.ID == e.lastID })
}

func (e *editor) uri(name string) string { return string(uri.File(filepath.Join(e.dir, name))) }

func (e *editor) open(address, text string) {
	e.notify("textDocument/didOpen", object{"textDocument": object{"uri": address, "languageId": "llano", "version": 1, "text": text}})
}

func position(line, character int) object { return object{"line": line, "character": character} }

// ask makes a request about a place, and wants some parts in its result.
func (e *editor) ask(method, address string, at object, parts ...string) string {
	e.Helper()
	result := string(e.call("textDocument/"+method, object{"textDocument": object{"uri": address}, "position": at}).Result)
	for _, part := range parts {
		if !strings.Contains(result, part) {
			e.Errorf("%s at %v: no %q in %s", method, at, part, result)
		}
	}
	return result
}

func (e *editor) awaitDiagnostics(address, part string) {
	e.Helper()
	e.await("diagnostic with "+part, func(m message) bool {
		params := string(m.Params)
		return m.Method == "textDocument/publishDiagnostics" && strings.Contains(params, address+`"`) && strings.Contains(params, part)
	})
}

func TestNavigation(t *testing.T) {
	e := start(t)
	file := e.uri("plain.rl")
	e.open(file, rules)
	e.ask("hover", file, position(4, 16), "A word of the list.")
	e.ask("hover", file, position(2, 14), "fires: La urbe crece.")
	e.ask("definition", file, position(4, 16), "shared.rl", `"line":1`)
	e.ask("definition", file, position(5, 33), "words.dic")
	e.ask("definition", file, position(5, 18), "plain.rl", `"line":4`)
	e.ask("completion", file, position(4, 18), `"listed"`)
	e.ask("completion", file, position(5, 52), `"plain"`)
	e.ask("documentSymbol", file, nil, `"reword"`)
	e.ask("documentSymbol", e.uri("words.dic"), nil, `"words"`)
}

func TestConstantsAndCommandsAreExplained(t *testing.T) {
	e := start(t)
	file := e.uri("plain.rl")
	e.open(file, `grammar plain : copy
/// Sure enough to split.
const $sure = 70
Synt<=>Synt reword [ leftside = [ ?X !punct-> ?Y ]
conditions = [ count(?X conj-> ?Z) < $sure; ]
rightside = [ if ?X obj-> ?O [ shift governor from ?X to ?O ] ] ]`)
	e.ask("hover", file, position(4, 39), "Sure enough to split.", "$sure = 70")
	e.ask("definition", file, position(4, 39), `"line":2`)
	e.ask("completion", file, position(4, 39), `"$sure"`)
	e.ask("hover", file, position(4, 17), "The number of ways")
	e.ask("hover", file, position(3, 37), "any label but these")
	e.ask("hover", file, position(5, 33), "incoming edge")
	e.ask("completion", file, position(5, 17), `"root_of"`)
	e.ask("completion", file, position(5, 33), `"shift"`, `"only"`)
	e.ask("completion", file, position(5, 39), `"governor"`, `"nsubj"`)
	e.ask("definition", file, position(5, 58), `"character":26`)
	e.ask("documentSymbol", file, nil, `"$sure"`)
}

func TestAnUnsavedEditBreaksAndMendsAnotherFile(t *testing.T) {
	e := start(t)
	e.open(e.uri("shared.rl"), shared)
	e.notify("textDocument/didChange", object{
		"textDocument":   object{"uri": e.uri("shared.rl"), "version": 2},
		"contentChanges": []object{{"range": object{"start": position(1, 8), "end": position(1, 14)}, "text": "listes"}},
	})
	e.awaitDiagnostics(e.uri("plain.rl"), "listes")
	e.notify("textDocument/didClose", object{"textDocument": object{"uri": e.uri("shared.rl")}})
	e.awaitDiagnostics(e.uri("plain.rl"), `"diagnostics":[]`)
}

func TestBuffersOfOnePathStayApart(t *testing.T) {
	e := start(t)
	file := e.uri("shared.rl")
	others := []string{strings.Replace(file, "file:", "git:", 1) + "?ref=HEAD", file + "?old", "untitled:Untitled-1"}
	e.open(file, "pattern   today(?W) = [ ?W ]\n")
	for _, other := range others {
		e.open(other, "pattern   committed(?W) = [ ?W ]\n")
		e.ask("formatting", file, nil, "pattern today")
		e.ask("formatting", other, nil, "pattern committed")
		e.notify("textDocument/didClose", object{"textDocument": object{"uri": other}})
		e.ask("formatting", file, nil, "pattern today")
	}
}

func TestRequestsOutsideASession(t *testing.T) {
	e := connect(t)
	symbols := object{"textDocument": object{"uri": e.uri("plain.rl")}}
	if code := e.call("textDocument/documentSymbol", symbols).Error.Code; code != -32002 {
		t.Errorf("before initialize, the code is %d", code)
	}
	e.call("initialize", object{"capabilities": object{}})
	e.call("shutdown", nil)
	if code := e.call("textDocument/documentSymbol", symbols).Error.Code; code != -32600 {
		t.Errorf("after shutdown, the code is %d", code)
	}
	e.notify("exit", nil)
	e.must(<-e.ended)
}

func TestDoubtsAreCompletedExplainedAndChecked(t *testing.T) {
	e := start(t)
	config := "language = 'es'\nstages = ['plain.rl']\n[doubts.sense]\nes = { name = 'Sentido', explanation = 'Mira si dice lo mismo.' }\n"
	e.must(os.WriteFile(filepath.Join(e.dir, "pipeline.toml"), []byte(config), 0o600))
	file := e.uri("plain.rl")
	e.open(file, `grammar plain : copy
Synt<=>Synt reword kind word [ leftside = [ ?X { form = urbe } ]
rightside = [ doubt sense  doubt tense  ?X { form = ciudad } ] ]`)
	e.awaitDiagnostics(file, `unknown doubt \"tense\"`)
	e.ask("hover", file, position(2, 22), "Mira si dice lo mismo.")
	e.ask("completion", file, position(2, 20), `"sense"`)
}
