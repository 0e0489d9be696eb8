package lsp

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"example.org/llano/internal/authoring/golden"
	"example.org/llano/internal/simplify/pipeline"
)

// twoGrammars has a grammar in base with recorded goldens, and one in mine that extends it.
func twoGrammars(t *testing.T) *editor {
	e := start(t)
	for name, text := range map[string]string{
		"base/pipeline.toml": "language = 'es'\nstages = ['a.rl', 'b.rl']\n# plain\n[profiles.gentle]\nskip = ['plain']\n" +
			"[kinds.plain]\nen.name = 'plain'\n[kinds.hard]\nen.name = 'Hard'\n",
		"base/shared.rl": "pattern city(?W) = [ ?W { form = urbe } ]\naction point(?W, ?as) = [ flag ?W as ?as ]\n",
		"base/a.rl": "grammar a : copy\r\nimport \"shared.rl\"\r\n" +
			"S<=>S reword kind plain [ leftside = [ city(?W) ]  rightside = [ ?W { form = ciudad }  point(?W, hard) ] ]\r\n",
		"base/b.rl": "grammar b : copy\npattern city(?W) = [ ?W { form = villa } ]\n" +
			"S<=>S disabled other [ leftside = [ city(?W) ]  rightside = [ delete ?W ] ]\n",
		"base/goldens/a/reword.golden":     "fires: La urbe crece.\n\nnear miss: La casa crece.\nskip: b, plain\n",
		"base/goldens/pipeline/all.golden": "simplifies: La urbe crece.\n",
		"mine/pipeline.toml":               "extends = '../base'\ndisable = ['a/reword']\nstages = ['c.rl']\n",
		"mine/c.rl": "grammar c : copy\nimport \"parent:shared.rl\"\n" +
			"S<=>S disabled own [ leftside = [ city(?W) ]  rightside = [ delete ?W ] ]\n",
	} {
		e.write(name, text)
	}
	e.runGoldens(golden.Options{Update: true})
	return e
}

func (e *editor) write(name, text string) {
	path := filepath.Join(e.dir, name)
	e.must(os.MkdirAll(filepath.Dir(path), 0o700))
	e.must(os.WriteFile(path, []byte(text), 0o600))
}

func (e *editor) read(name string) string {
	data, err := os.ReadFile(filepath.Join(e.dir, name))
	e.must(err)
	return string(data)
}

func (e *editor) runGoldens(o golden.Options) {
	e.Helper()
	_, err := pipeline.Load(filepath.Join(e.dir, "mine"))
	e.must(err)
	p, err := pipeline.Load(filepath.Join(e.dir, "base"))
	e.must(err)
	suite, err := golden.Load(p, nil)
	e.must(err)
	report, err := suite.Run(o)
	if e.must(err); !report.OK {
		e.Fatal(report.Show(0))
	}
}

// on returns the parameters of a request about the first place where a file has some text.
func (e *editor) on(file, text string) object {
	d := newDocument(e.read(file))
	at := d.position(strings.Index(d.text, text))
	return object{"textDocument": object{"uri": e.uri(file)}, "position": position(int(at.Line), int(at.Character))}
}

// rename does to the files what an editor would, and returns the message of a refusal.
func (e *editor) rename(file, text, name string) (refusal string) {
	params := e.on(file, text)
	params["newName"] = name
	answer := e.call("textDocument/rename", params)
	if answer.Error.Message != "" {
		return answer.Error.Message
	}
	var edit struct {
		Changes         map[uri.URI][]protocol.TextEdit
		DocumentChanges []struct {
			TextDocument   struct{ URI uri.URI }
			Edits          []protocol.TextEdit
			OldURI, NewURI uri.URI
		}
	}
	e.must(json.Unmarshal(answer.Result, &edit))
	for address, edits := range edit.Changes {
		e.applyEdits(address, edits)
	}
	for _, change := range edit.DocumentChanges {
		if change.OldURI != "" {
			e.must(os.Rename(change.OldURI.FsPath(), change.NewURI.FsPath()))
		} else {
			e.applyEdits(change.TextDocument.URI, change.Edits)
		}
	}
	e.notify("workspace/didChangeWatchedFiles", object{"changes": []object{}})
	return ""
}

func (e *editor) applyEdits(address uri.URI, edits []protocol.TextEdit) {
	name, err := filepath.Rel(e.dir, address.FsPath())
	e.must(err)
	d := newDocument(e.read(name))
	text := d.text
	for _, edit := range slices.Backward(edits) {
		text = text[:d.offset(edit.Range.Start)] + edit.NewText + text[d.offset(edit.Range.End):]
	}
	e.write(name, text)
}

func TestRenamesKeepTheGrammarsAndTheirGoldens(t *testing.T) {
	e := twoGrammars(t)
	for _, c := range [][3]string{
		{"base/a.rl", "reword", "cámbiala"},
		{"base/a.rl", "city", "town"},
		{"base/shared.rl", "point", "show"},
		{"base/a.rl", "plain", "fácil"},
		{"base/a.rl", "hard", "difficult"},
	} {
		if refusal := e.rename(c[0], c[1], c[2]); refusal != "" {
			t.Fatalf("%s: %s", c[1], refusal)
		}
		e.runGoldens(golden.Options{})
	}
	for file, parts := range map[string][]string{
		"base/a.rl":                      {"S<=>S cámbiala kind fácil [ leftside = [ town(?W) ]", "show(?W, difficult) ] ]\r\n"},
		"base/b.rl":                      {"pattern city", "[ city(?W) ]"},
		"base/pipeline.toml":             {"# plain\n", `skip = ["fácil"]`, "[kinds.\"fácil\"]\nen.name = 'plain'", "[kinds.difficult]"},
		"base/goldens/a/cámbiala.golden": {"skip: b, fácil", "as difficult"},
		"mine/pipeline.toml":             {`disable = ["a/cámbiala"]`},
		"mine/c.rl":                      {"town(?W)"},
	} {
		for _, part := range parts {
			if !strings.Contains(e.read(file), part) {
				t.Errorf("no %q in %s:\n%s", part, file, e.read(file))
			}
		}
	}
}

func TestRenamesThatAreRefused(t *testing.T) {
	e := twoGrammars(t)
	e.write("base/goldens/a/orphan.golden", "")
	for _, c := range [][3]string{
		{"reword", "two words", "is not a name"},
		{"reword", "../out", "is not a name"},
		{"reword", "orphan", "would replace"},
		{"plain", "hard", "named hard already"},
		{"plain", "b", "named b already"},
		{"city", "not", "would make an error"},
		{"ciudad", "pueblo", "only the name of a rule"},
	} {
		if refusal := e.rename("base/a.rl", c[0], c[1]); !strings.Contains(refusal, c[2]) {
			t.Errorf("%s to %s: got %q, want %q", c[0], c[1], refusal, c[2])
		}
	}
	e.write("base/b.rl", "S<=>S broken [")
	if refusal := e.rename("base/a.rl", "city", "town"); !strings.Contains(refusal, "mend it first") {
		t.Errorf("with a syntax error: %q", refusal)
	}
}

func TestReferences(t *testing.T) {
	e := twoGrammars(t)
	for _, c := range []struct {
		text            string
		withDeclaration bool
		want            string
	}{
		{"city", true, "a.rl shared.rl c.rl"},
		{"city", false, "a.rl c.rl"},
		{"reword", false, "pipeline.toml reword.golden"},
		{"plain", true, "a.rl reword.golden all.golden pipeline.toml pipeline.toml"},
		{"ciudad", true, ""},
	} {
		params := e.on("base/a.rl", c.text)
		params["context"] = object{"includeDeclaration": c.withDeclaration}
		result := string(e.call("textDocument/references", params).Result)
		if got := strings.Join(regexp.MustCompile(`\w+\.(rl|toml|golden)`).FindAllString(result, -1), " "); got != c.want {
			t.Errorf("%s: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestABuiltInParentCanBeReadAndNotRenamed(t *testing.T) {
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, t.TempDir())
	}
	e := start(t)
	e.write("mine/pipeline.toml", "extends = 'es'\nstages = [{ into = 'lexical', stages = ['c.rl'] }]\n")
	e.write("mine/c.rl", "S<=>S own [ leftside = [ ?W { form = urbe }  free(?W) ]  rightside = [ delete ?W ] ]\n")
	var places []protocol.Location
	e.must(json.Unmarshal(e.call("textDocument/definition", e.on("mine/c.rl", "free")).Result, &places))
	if len(places) != 1 {
		t.Fatal(places)
	}
	text, err := os.ReadFile(places[0].URI.FsPath())
	e.must(err)
	if line, _ := newDocument(string(text)).line(int(places[0].Range.Start.Line)); !strings.HasPrefix(line, "pattern free(") {
		t.Errorf("the definition is %q", line)
	}
	if refusal := e.rename("mine/c.rl", "free", "loose"); !strings.Contains(refusal, "built-in") {
		t.Errorf("got %q", refusal)
	}
}
