package syntax

import (
	"fmt"
	"strings"
	"testing"
)

func TestExpand(t *testing.T) {
	file := mustParse(t, `
		action word(?After, ?text) = [ ?After ~ ?New { form = lower(?text) } ]
		action both(?X) = [ word(?X, ?X.lemma)  each [ leftside = [ ?X obj-> ?Y ] rightside = [ word(last(?Y), b) ] ] ]
		A<=>B r [ leftside = [ ?Y nsubj-> ?text ] rightside = [ both(?Y)  word(?text, a ?? b) ] ]`)
	before := Text(file.Rules[0]) + Text(file.Actions[1])
	files, errs := Expand([]*File{file})
	want := `?Y ~ ?New { form = lower(?Y.lemma) }
each [ leftside = [ ?Y { obj-> ?Y'2 } ]  rightside = [ last(?Y'2) ~ ?New'2 { form = lower(b) } ] ]
?text ~ ?New'3 { form = lower(a ?? b) }`
	if got := texts(files[0].Rules[0].Body.Rightside, "\n"); got != want || len(errs) > 0 {
		t.Errorf("%v\n%s", errs, got)
	}
	if after := Text(file.Rules[0]) + Text(file.Actions[1]); after != before {
		t.Errorf("the source became %s", after)
	}
}

func TestExpansionHasALimit(t *testing.T) {
	for _, doubling := range []string{"a%d(?v)  a%[1]d(?v)", "a%d(concat(?v, ?v))"} {
		text := "action a16(?v) = [ ?New { form = ?v } ]\n"
		for i := range 16 {
			text += fmt.Sprintf("action a%d(?v) = [ %s ]\n", i, fmt.Sprintf(doubling, i+1))
		}
		if _, errs := Expand([]*File{mustParse(t, text)}); !strings.Contains(errs.Error(), "more than 20000 parts") {
			t.Errorf("%s: %v", doubling, errs)
		}
	}
}

func TestAnActionMayBeNamedDoubt(t *testing.T) {
	file := mustParse(t, `
		action doubt(?X, ?why) = [ ?X { doubt = ?why }  doubt ?why ]
		A<=>B r [ leftside = [ ?Y doubt-> ?Z ] rightside = [ doubt(?Y, tense)  doubt scope ] ]`)
	files, errs := Expand([]*File{file})
	want := "?Y { doubt = tense }; doubt tense; doubt scope"
	if got := texts(files[0].Rules[0].Body.Rightside, "; "); got != want || len(errs) > 0 {
		t.Errorf("%v\n%s", errs, got)
	}
}

func TestActionsMayHaveTheNamesOfCommands(t *testing.T) {
	for _, name := range []string{"if", "else", "shift", "only", "keep", "add", "count", "comment", "root_of", "const", "stage"} {
		file := mustParse(t, strings.ReplaceAll(`
			action NAME(?X) = [ ?X { NAME = NAME  NAME-> ?X } ]
			NAME<=>B NAME [ leftside = [ ?Y ] rightside = [ if ?Y.a [ refuse ] NAME(?Y) if (?Y.b) [ NAME(?Y) ] ] ]`, "NAME", name))
		files, errs := Expand([]*File{file})
		want := strings.ReplaceAll("if ?Y.a [ refuse ]; ?Y { NAME = NAME  NAME-> ?Y }; if ?Y.b [ ?Y { NAME = NAME  NAME-> ?Y } ]", "NAME", name)
		if got := texts(files[0].Rules[0].Body.Rightside, "; "); got != want || len(errs) > 0 {
			t.Errorf("%v\n%s", errs, got)
		}
	}
}
