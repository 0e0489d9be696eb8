package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// These tests list what the manual of the first release shows. Add to them, and never remove a name.

const releasedText = "Ana pinta la alcoba y vende leche. El aforo fue reducido.\n\nThe office will open on Monday, and it will help the people who live there."

// releasedGrammar makes a synonym, a split, a flag and a hard word of releasedText.
var releasedGrammar = filepath.FromSlash("../../internal/web/testdata/grammar")

// simplifyKeys are those of `simplify --to json --glossary`.
const simplifyKeys = `text glossary sentences.start sentences.end sentences.original sentences.simplified sentences.warnings
	sentences.changes.id sentences.changes.kind sentences.changes.stage sentences.changes.rule sentences.changes.source
	sentences.changes.before sentences.changes.after sentences.changes.start sentences.changes.end
	sentences.changes.after_start sentences.changes.after_end sentences.changes.candidates
	sentences.flags.kind sentences.flags.rule sentences.flags.source sentences.flags.text sentences.flags.start sentences.flags.end
	sentences.hard_words.id sentences.hard_words.word sentences.hard_words.lemma sentences.hard_words.start
	sentences.hard_words.end sentences.hard_words.candidates sentences.hard_words.definition`

// printedBy returns the standard output of a command, whatever its status.
func printedBy(t *testing.T, input string, args ...string) string {
	var out bytes.Buffer
	run(t.Context(), args, strings.NewReader(input), &out, io.Discard)
	return out.String()
}

// wantKeys checks that some JSON has each of the keys, which are written as paths such as "sentences.start".
func wantKeys(t *testing.T, encoded, keys string) {
	t.Helper()
	var value any
	if err := json.Unmarshal([]byte(encoded), &value); err != nil {
		t.Fatalf("%v in %q", err, encoded)
	}
	for key := range strings.FieldsSeq(keys) {
		if !hasKey(value, strings.Split(key, ".")) {
			t.Errorf("no key %s in %s", key, encoded)
		}
	}
}

func hasKey(value any, path []string) bool {
	if len(path) == 0 {
		return true
	}
	switch value := value.(type) {
	case map[string]any:
		inner, ok := value[path[0]]
		return ok && hasKey(inner, path[1:])
	case []any:
		for _, member := range value {
			if hasKey(member, path) {
				return true
			}
		}
	}
	return false
}

func TestReleasedCommandsAndFlags(t *testing.T) {
	list, err := os.ReadFile("testdata/released_commands.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(list)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		command, flags, _ := strings.Cut(line, ":")
		help := printedBy(t, "", append(strings.Fields(command), "--help")...)
		if !strings.Contains(help, "Usage:\n  llano "+command) {
			t.Errorf("there is no command %q", command)
		}
		for flag := range strings.FieldsSeq(flags) {
			if !regexp.MustCompile(`(?m)^ +(-., )?` + flag + `[, ]`).MatchString(help) {
				t.Errorf("llano %s has no flag %s", command, flag)
			}
		}
	}
}

func TestReleasedJSONKeys(t *testing.T) {
	simplify := func(input string, flags ...string) string {
		return printedBy(t, input, append([]string{"simplify", "--grammar", releasedGrammar}, flags...)...)
	}
	wantKeys(t, simplify(releasedText, "--to", "json", "--glossary"), simplifyKeys)
	wantKeys(t, simplify(`{"id": 7, "text": "El aforo fue reducido."}`, "--from", "jsonl", "--glossary"), "id text simplified glossary")
	wantKeys(t, simplify("{", "--from", "jsonl", "--to", "json"), "error")
	wantKeys(t, printedBy(t, "", "test", releasedGrammar, "--json"), "ok passed failed recorded results")
}

func TestReleasedKeysOfWatch(t *testing.T) {
	corpus := filepath.Join(t.TempDir(), "corpus.txt")
	if err := os.WriteFile(corpus, []byte(releasedText), 0o644); err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	go func() {
		run(ctx, []string{"watch", releasedGrammar, "--json", "--corpus", corpus}, nil, out, io.Discard)
		_ = out.Close()
	}()
	line, _ := bufio.NewReader(printed).ReadString('\n') // wantKeys reports a line that is cut short
	stop()
	_, _ = io.Copy(io.Discard, printed)
	wantKeys(t, line, "ok failed passed changed saved errors warnings failures corpus")
}

func TestReleasedRoutes(t *testing.T) {
	server := startServe(t, "--grammar", releasedGrammar)
	text, err := json.Marshal(releasedText)
	server.check(err)
	input := `{"text": ` + string(text) + `, "format": "text", "lines": false`
	options := `, "profile": "default", "skip": [], "keep": [], "reject": [], "choices": {}, "glossary": true`
	for _, route := range []struct {
		method, path, body string
		status             int
		keys               string
	}{
		{http.MethodPost, "/v1/simplify", input + options + "}", http.StatusOK, simplifyKeys},
		{http.MethodPost, "/v1/simplify", `{"txt": ""}`, http.StatusBadRequest, "code error"},
		{http.MethodPost, "/v1/parse", input + "}", http.StatusOK, "conllu"},
		{http.MethodPost, "/v1/readability", input + "}", http.StatusOK, "sentences words measures"},
		{http.MethodGet, "/v1/health", "", http.StatusOK, "status language"},
		{http.MethodGet, "/v1/openapi.json", "", http.StatusOK, "openapi paths"},
		{http.MethodGet, "/?lang=en", "", http.StatusOK, ""},
		{http.MethodGet, "/workbench", "", http.StatusOK, ""},
	} {
		request, err := http.NewRequestWithContext(t.Context(), route.method, strings.TrimSuffix(server.url, "/")+route.path, strings.NewReader(route.body))
		server.check(err)
		response, err := http.DefaultClient.Do(request)
		server.check(err)
		body, err := io.ReadAll(response.Body)
		server.check(err)
		server.check(response.Body.Close())
		if response.StatusCode != route.status {
			t.Errorf("%s %s: status %d, want %d: %s", route.method, route.path, response.StatusCode, route.status, body)
		} else if route.keys != "" {
			wantKeys(t, string(body), route.keys)
		}
	}
}
