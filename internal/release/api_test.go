package release

import (
	"context"
	"encoding/json"
	"io"
	"reflect"
	"testing"

	"example.org/llano"
	"example.org/llano/dsl"
	"example.org/llano/engine"
	"example.org/llano/lexicon"
)

// This file lists the API of the first release. Add to it, and never change or remove a line:
// a program that follows that release's manual must go on compiling.

// is compiles only if its argument can be assigned to the type T.
func is[T any](T) {}

var _ = func() {
	is[func(llano.Options) (*llano.Simplifier, error)](llano.New)
	is[func() string](llano.Notice)
	is[func(*llano.Simplifier, context.Context, string) (llano.Result, error)]((*llano.Simplifier).Text)
	is[func(*llano.Simplifier, context.Context, io.Writer, io.Reader, string) error]((*llano.Simplifier).Document)

	is[func(string, string) (*dsl.File, error)](dsl.Parse)
	is[func(*dsl.File) []string]((*dsl.File).Rules)
	is[func(string) []dsl.Diagnostic](dsl.Check)
	is[func(string, string) (string, error)](dsl.Format)
	is[error](dsl.Diagnostic{})

	is[func([]string, []string) (*engine.Grammars, error)](engine.Load)
	is[func(*engine.Grammars, context.Context, io.Writer, io.Reader) error]((*engine.Grammars).Apply)

	is[func() (*lexicon.Lexicon, error)](lexicon.Spanish)
	is[func(*lexicon.Lexicon, string, string) ([]string, bool, error)]((*lexicon.Lexicon).Substitutes)
	is[func(*lexicon.Lexicon, string, string, string) (string, bool)]((*lexicon.Lexicon).Inflect)
}

func TestFieldsKeepTheirTypes(t *testing.T) {
	type fields = map[string]any
	released := map[reflect.Type]fields{
		reflect.TypeFor[llano.Options](): {"Grammar": "", "Skip": []string{}, "Profile": "", "Keep": []string{}, "Jobs": 0},
		reflect.TypeFor[llano.Result]():  {"Text": "", "Sentences": []llano.Sentence{}},
		reflect.TypeFor[llano.Sentence](): {
			"Start": 0, "End": 0, "Original": "", "Simplified": "", "Changes": []llano.Change{}, "Warnings": []string{},
		},
		reflect.TypeFor[llano.Change]():   {"Kind": "", "Rule": "", "Before": "", "After": ""},
		reflect.TypeFor[dsl.Diagnostic](): {"File": "", "Line": 0, "Column": 0, "Message": "", "Warning": false},
	}
	for owner, fields := range released {
		for name, example := range fields {
			field, _ := owner.FieldByName(name)
			// A promoted field cannot be named in a composite literal.
			if field.Type != reflect.TypeOf(example) || len(field.Index) != 1 {
				t.Errorf("%v needs a field of its own, %s %T", owner, name, example)
			}
		}
	}
}

func TestAResultKeepsItsJSONKeys(t *testing.T) {
	const stored = `{"text": "t", "sentences": [{"start": 1, "end": 2, "original": "o", "simplified": "s", "warnings": ["w"],
		"changes": [{"kind": "k", "rule": "r", "before": "b", "after": "a"}]}]}`
	change := llano.Change{Kind: "k", Rule: "r", Before: "b", After: "a"}
	sentence := llano.Sentence{Start: 1, End: 2, Original: "o", Simplified: "s", Warnings: []string{"w"}, Changes: []llano.Change{change}}
	want := llano.Result{Text: "t", Sentences: []llano.Sentence{sentence}}
	var got llano.Result
	if err := json.Unmarshal([]byte(stored), &got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v (%v), want %+v", got, err, want)
	}
}
