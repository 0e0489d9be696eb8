package syntax

import (
	"reflect"
	"strings"
	"testing"
)

func TestCursorAt(t *testing.T) {
	const value = WantValue | anyValue
	for typed, want := range map[string]Cursor{
		"?X { Gen‸":                      {Want: WantAttribute | WantEdge, Typed: "Gen"},
		"?X { upos = NOUN acl:‸ }":       {Want: WantAttribute | WantEdge, Typed: "acl:"},
		"?X { rc:po‸ }":                  {Want: WantAttribute | WantEdge, Typed: "po"},
		"?X { Mood = ‸ }":                {Want: value, Attribute: "Mood"},
		"?X { Number[psor] != Sing|P‸ }": {Want: value, Attribute: "Number[psor]", Typed: "P"},
		"?X { a = b obj|‸ }":             {Want: WantLabel},
		"?X { lemma in ‸":                {Want: WantDictionary},
		"?X { obj-> ?Ni‸":                {Want: WantVariable, Typed: "?Ni"},
		"?X.‸":                           {Want: WantAttribute},
		"?X.upos = ‸":                    {Want: value, Attribute: "upos"},
		"léxico::so‸":                    {Want: WantKey, Typed: "so", Path: []string{"léxico"}},
		`d::(f(?X.a))."a b".‸`:           {Want: WantKey, Path: []string{"d", "", "a b"}},
		"d::(?X.‸":                       {Want: WantAttribute},
		"attach ?X to ?X as ‸":           {Want: WantLabel | WantVariable},
		"?X ‸":                           {Want: WantPattern | WantVariable | WantEdge},
		"?X // a‸":                       {Typed: "a"},
		`?X { form = "a‸" }`:             {Typed: "a"},
	} {
		before, after, _ := strings.Cut("pattern p(?Other) = [ ]\nA<=>B r [ leftside = [ ?X "+typed, "‸")
		if want.Want != 0 {
			want.Variables = []string{"?X"}
		}
		if got := CursorAt(before, after); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", typed, got, want)
		}
	}
}

func TestCursorAtEveryPlace(t *testing.T) {
	text, offered := sample(t), 0
	for i := range text {
		if cursor := CursorAt(text[:i], ""); cursor.Want != 0 {
			offered++
		} else if !strings.HasSuffix(text[:i], cursor.Typed) {
			t.Errorf("at %d, %q was not typed", i, cursor.Typed)
		}
	}
	if offered < len(text)/2 {
		t.Errorf("only %d places have something to offer", offered)
	}
}
