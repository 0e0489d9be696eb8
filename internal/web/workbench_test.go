package web

import (
	"encoding/json"
	"html"
	"strings"
	"testing"
)

func TestWorkbenchTraces(t *testing.T) {
	s := newServer(Options{})
	trace := func(q object, parts ...string) string {
		t.Helper()
		page := html.UnescapeString(expect(t, s, request("/workbench/trace", q), 200))
		for _, part := range parts {
			if !strings.Contains(page, part) {
				t.Errorf("%v: no %q in\n%s", q, part, page)
			}
		}
		return page
	}
	if page := trace(object{"text": sample, "step": "(input)"}, `class="word"`); strings.Contains(page, `class="word changed"`) {
		t.Error("the input has changed words")
	}
	trace(object{"text": sample, "step": "agree"}, "Matches in agree", `data-rule="lexsis">lexsis`, "changed: form=el")
	trace(object{"text": "Hola. " + sample, "sentence": 7, "rule": "split/split_verbs"}, `class="edge changed"`, ">fired<",
		`<span class="comment">/// "Ana compra`, `<span class="keyword">detach</span> <span class="variable">?Second</span>`, `27</span><code>]</code></span></pre>`)
	trace(object{"text": "Ana compra pan y O'Neill vende leche.", "rule": "split_verbs"}, "did not fire", "✗ 12",
		`llano test testdata/grammar --add split/split_verbs --near-miss 'Ana compra pan y O'\''Neill vende leche.'`)
	trace(object{"text": "-Hola."}, `--add pipeline --near-miss -- -Hola.`)
	trace(object{"text": sample, "rule": "split_verbs", "profile": "words"}, "leaves out changes of kind")
	trace(object{"text": sample, "rule": "split_verb"}, "did you mean")
	trace(object{"text": sample, "rule": "lexsis"}, ">fired<")
	trace(object{"text": "1\tAna\tAna\n"}, "input:1")
	trace(object{"text": ""})

	var parsed struct{ CoNLLU string }
	must(0, json.Unmarshal([]byte(expect(t, s, request("/v1/parse", object{"text": sample}), 200)), &parsed))
	trace(object{"text": strings.Replace(parsed.CoNLLU, "\tconj\t", "\tadvcl\t", 1), "rule": "split_verbs"}, "did not fire")
	expect(t, New(Options{}), request("/workbench/trace", object{"text": sample}), 200)
	expect(t, New(Options{}), request("/workbench/status", "{}"), 200)
}
