package main

import (
	"bytes"
	"encoding/json"
	"html"
	"iter"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.org/llano/internal/authoring/corpus"
	"example.org/llano/internal/authoring/watch"
	"example.org/llano/internal/document"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/web"
	"example.org/llano/internal/web/workbench"
)

var (
	offeredCommand = regexp.MustCompile(`data-copy="(llano [^"]*)"`)
	quotedWord     = regexp.MustCompile(`(?:'[^']*'|\\'|[^\s'\\])+`)
	shellQuotes    = strings.NewReplacer(`\'`, "'", "'", "")
)

// Each command that the workbench offers is run as a shell would, and the goldens that they leave must pass.
func TestOfferedCommandsPass(t *testing.T) {
	const parse = "1 Ana Ana PROPN _ _ 2 nsubj _ _\n2 lee leer VERB _ _ 0 root _ _\n3 y y CCONJ _ _ 4 cc _ _\n4 ríe reír VERB _ _ 2 advcl _ _"
	spanish := []workbench.Question{
		{Text: "Ana lee y escribe."},
		{Text: "Ana come y bebe."},
		{Text: "Ana lee y escribe.", Profile: "words"},
		{Text: "Ana lee y escribe.", Settings: "correct: escribe label=advcl"},
		{Text: "Hola. Luis vende la alcoba de O'Neill.", Sentence: 1},
		{Text: "-Eso creo."},
		{Text: parse},
		{Text: parse, Settings: "correct: ríe label=conj"},
	}
	t.Run("text", func(t *testing.T) {
		runOffers(t, "workbench", spanish, []string{"split_verbs", "set_phrase", "plain_belief", "lexsis"})
	})
	treebank := []workbench.Question{{Text: "corpus.conllu#1"}, {Text: "corpus.conllu#2"}, {Text: "corpus.conllu#1", Settings: "correct: schreibt label=advcl"}}
	t.Run("treebank", func(t *testing.T) { runOffers(t, "treebank", treebank, []string{"share_subject", "elided_verb"}) })
}

func runOffers(t *testing.T, fixture string, questions []workbench.Question, rules []string) {
	dir := filepath.Join(t.TempDir(), "my grammar")
	if err := os.CopyFS(dir, os.DirFS(filepath.Join("../../internal/web/testdata", fixture))); err != nil {
		t.Fatal(err)
	}
	server := workbenchOn(t, dir)
	var commands []string
	gather := func(route string, request any) {
		body, _ := json.Marshal(request)
		answer := httptest.NewRecorder()
		server.ServeHTTP(answer, httptest.NewRequest(http.MethodPost, "http://localhost/workbench/"+route, bytes.NewReader(body)))
		offered := offeredCommand.FindAllStringSubmatch(answer.Body.String(), -1)
		if len(offered) == 0 || strings.Contains(answer.Body.String(), "No golden") {
			t.Errorf("%+v lacks an offer:\n%s", request, answer.Body)
		}
		for _, match := range offered {
			if command := html.UnescapeString(match[1]); !slices.Contains(commands, command) {
				commands = append(commands, command)
			}
		}
	}
	for _, question := range questions {
		for _, question.Rule = range rules {
			gather("trace", question)
		}
	}
	if fixture == "workbench" {
		gather("search", workbench.Search{Pattern: "Eva [pela] una [pera].", Before: "check"})
	}
	for _, command := range append(commands, "llano test '"+dir+"' --run '^(pipeline|"+rules[0]+")|/"+rules[0]+"'") {
		var args []string
		for _, word := range quotedWord.FindAllString(command, -1)[1:] {
			args = append(args, shellQuotes.Replace(word))
		}
		var out bytes.Buffer
		if status := run(t.Context(), args, strings.NewReader(""), &out, &out); status != 0 {
			t.Errorf("%s\nends with status %d:\n%s", command, status, &out)
		}
	}
}

// workbenchOn serves a folder, with the treebank that it may have.
func workbenchOn(t *testing.T, dir string) *web.Server {
	path := filepath.Join(dir, "corpus.conllu")
	treebank, _ := os.ReadFile(path)
	options := watch.Options{Dir: dir}
	if treebank != nil {
		options.Corpus = path
		options.ReadCorpus = func(s *simplify.Simplifier) iter.Seq2[*simplify.Passage, error] {
			input, err := simplify.Open(treebank, document.Source{Name: path, Format: document.CoNLLU})
			if err != nil {
				t.Fatal(err)
			}
			return corpus.Addressed(path, input.Analyse(t.Context(), s))
		}
	}
	state, _, err := watch.New(options).Refresh(t.Context())
	if err != nil || state.Broken {
		t.Fatal(err, state.Faults)
	}
	server := web.New(web.Options{Folder: workbench.Folder{Grammar: dir}})
	server.Publish(state, false)
	return server
}
