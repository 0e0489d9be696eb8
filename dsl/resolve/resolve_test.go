package resolve_test

import (
	"fmt"
	"strings"
	"testing"

	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/resolve"
	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

func resolveText(t *testing.T, text string) (*resolve.Grammar, diag.List) {
	t.Helper()
	file, errs := syntax.Parse("test.rl", text)
	if len(errs) > 0 {
		t.Fatalf("%s\n%v", text, errs)
	}
	dictionaries, _ := dict.Parse("test.dic", "words { pan = bollo }")
	return resolve.Files([]*syntax.File{file}, resolve.Env{Dictionaries: dictionaries, Functions: resolve.MorphologyFunctions()})
}

func rule(leftside, conditions, rightside string) string {
	return fmt.Sprintf("A<=>B r [ leftside = [ %s ] conditions = [ %s ] rightside = [ %s ] ] ", leftside, conditions, rightside)
}

// In each case, § stands right before the place of its one error.
func TestEachErrorHasItsPlace(t *testing.T) {
	const copying = "grammar g : copy "
	for _, c := range []struct{ text, want string }{
		{copying + rule("?X", "", "?X { a = §?Y.b }"), "?Y is not bound"},
		{copying + rule("?X", "", "?X { a = §?X }"), "?X is a node, and a value is needed"},
		{copying + rule("?X { a = ?v }", "", "delete §?v"), "?v is a value, and a node is needed"},
		{copying + rule("?X", "§?X < 3;", ""), "can only be = or != another node"},
		{copying + rule("?X", "?X.a < §many;", ""), `< compares numbers, and "many" is not one`},
		{copying + rule("?X", "§finite(?X);", ""), "there is no pattern named finite"},
		{copying + rule("?X", "", "?X { a = §lowr(b) }"), `no function named lowr; did you mean "lower"?`},
		{copying + rule("?X", "", "?X { a = §gender(b, c) }"), "gender takes 1 argument, not 2"},
		{copying + rule("?X", "", "?X { a = §add(1) }"), "add takes at least 2 arguments, not 1"},
		{copying + rule("?X", "", "?X { a = replace(b, §c, d) }"), "the second argument of replace"},
		{copying + rule("?X", "", "?X { a = §word::b }"), `no dictionary named word; did you mean "words"?`},
		{copying + rule("?X", "", "§?N { form = a }"), "?N is a new word with no place"},
		{copying + rule("?X", "", "?N { form = §?N.lemma } ?N ~ ?X"), "?N is new, so there is nothing to read"},
		{copying + rule("?X ?Y", "", "clone ?X as §?Y"), "a clone needs a new name"},
		{copying + rule("?X  §?v <- concat(?v)", "", ""), "nothing gives ?v a value"},
		{copying + "pattern p(?X, ?v) = [ ?X { a = ?v } ] or [ ?X ] " + rule("p(?X, §?v)", "", ""), "nothing gives ?v a value"},
		{copying + "pattern p(?a, ?b) = [ ?a <- lower(?b) ] " + rule("?X", "not p(§?a, ?a);", ""), "nothing gives ?a a value"},
		{copying + "pattern p(?X) = [ §p(?X) ]", "a pattern may not use itself: p uses p"},
		{copying + "pattern p(?X, §?X) = [ ?X ]", "two parameters named ?X"},
		{copying + rule("?X", "", "") + strings.Replace(rule("?X", "", ""), " r ", " §r ", 1), "there is already a rule named r"},
		{rule("?X ?Y", "", "§?X { a = b } ?Y { a = b }"), "this grammar's target starts empty"},
		{copying + rule("?X", "", "rc:§?X { rc:a = b }"), "rc: names a node of the target"},
	} {
		before, _, _ := strings.Cut(c.text, "§")
		want := diag.Pos{File: "test.rl", Line: 1, Col: len(before) + 1}
		g, errs := resolveText(t, strings.Replace(c.text, "§", "", 1))
		if len(errs) == 0 || errs[0].Pos != want || !strings.Contains(errs[0].Message, c.want) || g.Valid {
			t.Errorf("%s\n got %v\nwant %v: %s", c.text, errs, want, c.want)
		}
	}
}

func TestARuleBecomesConstraintsAndStatements(t *testing.T) {
	g, errs := resolveText(t, "grammar g : copy pattern object(?V, ?O) = [ ?V obj-> ?O ] "+
		rule("?V { lemma = ?l }  object(?V, ?O)", "not ?O det-> ?D;", "?O { det-> ?N { form = ?l } }  ?N ~ ?O"))
	if !g.Valid {
		t.Fatal(errs)
	}
	r := g.Rules[0]
	var parts []string
	for _, constraint := range append(r.Leftside, r.Conditions...) {
		parts = append(parts, fmt.Sprintf("%T", constraint))
	}
	for _, statement := range r.Rightside {
		parts = append(parts, fmt.Sprintf("%T", statement))
	}
	got := strings.ReplaceAll(strings.Join(parts, " "), "*resolve.", "")
	if want := "Assignment Edge Distinct Distinct Negation Create Set Attach Beside"; got != want {
		t.Errorf(" got %s\nwant %s", got, want)
	}
	if len(r.Variables) != 3 || !r.Variables[1].IsValue() || len(r.Targets) != 1 || r.Targets[0].Name != "O" {
		t.Errorf("the variables are %v, and the targets %v", r.Variables, r.Targets)
	}
}

func TestPatternsThatDoubleAreRefused(t *testing.T) {
	text := "grammar g : copy pattern p0(?X) = [ ?X { a = b } ] "
	for i := 1; i <= 40; i++ {
		text += fmt.Sprintf("pattern p%d(?X) = [ p%d(?X) p%[2]d(?X) ] ", i, i-1)
	}
	_, errs := resolveText(t, text+rule("p40(?X)", "", ""))
	if len(errs) != 1 || !strings.Contains(errs[0].Message, "more than 5000 tests") {
		t.Errorf("got %v", errs)
	}
}
