package engine_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.org/llano/engine"
)

func shop(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("testdata/shop.conllu")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func load(t *testing.T, rules string, functions map[string]engine.Function) (*engine.Grammars, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "test.rl")
	if err := os.WriteFile(path, []byte(rules), 0o600); err != nil {
		t.Fatal(err)
	}
	return engine.New(engine.Options{Rules: []string{path}, Functions: functions})
}

func mustLoad(t *testing.T, rules string, functions map[string]engine.Function) *engine.Grammars {
	t.Helper()
	grammars, err := load(t, rules, functions)
	if err != nil {
		t.Fatal(err)
	}
	return grammars
}

const copying = "grammar test : copy\n"

func rule(name, leftside, rightside string) string {
	return fmt.Sprintf("A<=>B %s [ leftside = [ %s ] rightside = [ %s ] ]\n", name, leftside, rightside)
}

func TestProblemsLoseNoSentence(t *testing.T) {
	const numeral = "?N nummod-> ?X"
	for _, c := range []struct {
		rules, want string
		warning     bool
	}{
		{copying + rule("a", numeral, "?X { form = a }") + rule("b", numeral, "?X { form = b }"), "input:8: warning: the rules a (test.rl:2) and b (test.rl:3) clash", true},
		{copying + rule("a", numeral, "attach ?N to ?X as dep"), "input:8: the rule a (test.rl:2) makes a cycle", false},
		{copying + rule("a", numeral, "?X { form = crash(?X.form) }"), "input:8: llano itself failed in the stage test (boom)", false},
	} {
		crash := engine.Function{Arity: 1, OfValues: func([]string) (string, bool) { panic("boom") }}
		grammars := mustLoad(t, c.rules, map[string]engine.Function{"crash": crash})
		input := shop(t)
		var out strings.Builder
		err := grammars.Apply(t.Context(), &out, strings.NewReader(input))
		problem, ok := errors.AsType[engine.Problem](err)
		if !ok || problem.Line != 8 || problem.Warning != c.warning || !strings.HasPrefix(err.Error(), c.want) || out.String() != input {
			t.Errorf("got %v, want %s, in:\n%s", err, c.want, &out)
		}

		var joined string
		var problems []engine.Problem
		for result, err := range grammars.Run(t.Context(), strings.NewReader(input)) {
			if err != nil {
				t.Fatal(err)
			}
			joined += result.CoNLLU
			problems = append(problems, result.Problems...)
		}
		if joined != input || len(problems) != 1 || problems[0] != problem {
			t.Errorf("Run has the problems %v, and Apply %v", problems, problem)
		}
	}
}

func TestAResultThatIsNoTreePassesUnchanged(t *testing.T) {
	rules := rule("a", "?V { form = compra }", "?A { form = a  x-> ?C { form = c } }  ?B { form = b  x-> ?C }")
	input := strings.SplitAfter(shop(t), "\n\n")[0]
	var out strings.Builder
	err := mustLoad(t, rules, nil).Apply(t.Context(), &out, strings.NewReader(input))
	if err == nil || !strings.Contains(err.Error(), "a second governor") || out.String() != input {
		t.Errorf("got %v, and:\n%s", err, &out)
	}
}

func TestAFiringSaysWhyItWasNotApplied(t *testing.T) {
	grammars := mustLoad(t, copying+rule("a", "?X { upos = PROPN }", "?X { form = ?X.Gender }"), nil)
	for result, err := range grammars.Run(t.Context(), strings.NewReader(shop(t))) {
		if err != nil {
			t.Fatal(err)
		}
		firing := result.Firings[0]
		if firing.Applied || firing.Stage != "test" || firing.Bindings["X"] != "Ana" || !strings.Contains(firing.Reason, "it has no Gender") {
			t.Errorf("got %+v", firing)
		}
		return
	}
	t.Error("no result")
}

func TestBadInputAndAnEndedContextStopTheWork(t *testing.T) {
	grammars := mustLoad(t, copying, nil)
	query, err := grammars.NewQuery("?X { upos = VERB }", "")
	if err != nil {
		t.Fatal(err)
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for ctx, want := range map[context.Context]string{t.Context(): "2, input:15: this line is not CoNLL-U", ended: "0, context canceled"} {
		input := func() io.Reader { return strings.NewReader(shop(t) + "texto\n") }
		var out strings.Builder
		err := grammars.Apply(ctx, &out, input())
		for _, got := range []string{
			fmt.Sprint(strings.Count(out.String(), "# text"), ", ", err),
			countUpToError(grammars.Run(ctx, input())),
			countUpToError(query.Find(ctx, input())),
		} {
			if !strings.HasPrefix(got, want) {
				t.Errorf("got %s, want %s", got, want)
			}
		}
	}
}

func countUpToError[T any](items func(func(T, error) bool)) string {
	count, last := 0, error(nil)
	for _, err := range items {
		last = err
		if err == nil {
			count++
		}
	}
	return fmt.Sprint(count, ", ", last)
}

func TestAQueryUsesTheGrammarsPatternsAndFunctions(t *testing.T) {
	shouts := engine.Function{OfWord: func(attribute func(string) string) (string, bool) {
		return strings.ToUpper(attribute("lemma")), true
	}}
	grammars := mustLoad(t, copying+"pattern object(?O) = [ ?V obj-> ?O ]", map[string]engine.Function{"shout": shouts})
	query, err := grammars.NewQuery("object(?O)  ?loud <- shout(?O)", "")
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for match, err := range query.Find(t.Context(), strings.NewReader(shop(t))) {
		got = append(got, fmt.Sprintln(match.Sentence.ID, match.Words["O"].Head, match.Values["loud"], err))
	}
	if got, want := strings.Join(got, ""), "1 2 FRUTA <nil>\n2 1 SILLA <nil>\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if _, err := engine.NewQuery("object(?O)", ""); err == nil || !strings.Contains(err.Error(), "pattern:1:1: there is no pattern named object") {
		t.Errorf("with no grammar: %v", err)
	}
}

func TestFunctionsAreChecked(t *testing.T) {
	first := func(arguments []string) (string, bool) { return arguments[0], true }
	for want, functions := range map[string]map[string]engine.Function{
		"needs either OfValues or OfWord":          {"f": {Arity: 1}},
		"needs an Arity":                           {"f": {OfValues: first}},
		"cannot be named last":                     {"last": {Arity: 1, OfValues: first}},
		"test.rl:2:52: f takes 2 arguments, not 1": {"f": {Arity: 2, OfValues: first}},
		"test.rl:2:52: there is no function named": nil,
	} {
		if _, err := load(t, copying+rule("a", "?X", "?X { a = f(b) }"), functions); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAProgramThatOnlyAppliesRulesIsSmall(t *testing.T) {
	program := filepath.Join(t.TempDir(), "applyonly")
	if out, err := exec.Command("go", "build", "-o", program, "./testdata/applyonly").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	info, err := os.Stat(program)
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("%.1f MB", float64(info.Size())/1e6)
	if info.Size() >= 15e6 {
		t.Error("it must be under 15 MB; has engine come to link the analyser or a word model?")
	}
}
