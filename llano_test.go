package llano_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.org/llano"
	"example.org/llano/engine"
)

func newSimplifier(t *testing.T, options llano.Options) *llano.Simplifier {
	t.Helper()
	s, err := llano.New(options)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestConcurrentCallsDoNotMix(t *testing.T) {
	news, err := os.ReadFile("examples/noticia.txt")
	if err != nil {
		t.Fatal(err)
	}
	shared := newSimplifier(t, llano.Options{})
	var calls sync.WaitGroup
	for i := range 8 {
		text, alone := fmt.Sprintf("Aviso %d\n\n%s", i, news), newSimplifier(t, llano.Options{Jobs: 1})
		calls.Go(func() {
			got, err := shared.Text(t.Context(), text)
			want, _ := alone.Text(t.Context(), text)
			if diff := cmp.Diff(want, got); err != nil || diff != "" || got.Text == text {
				t.Errorf("call %d: %v\n%s", i, err, diff)
			}
		})
	}
	calls.Wait()
}

// endless is a text with no end.
type endless struct{}

func (endless) Read(data []byte) (int, error) { return copy(data, "Las obras finalizaron.\n\n"), nil }

// canceller ends a context at the first write.
type canceller context.CancelFunc

func (c canceller) Write(data []byte) (int, error) {
	c()
	return len(data), nil
}

func TestTheContextEndsACall(t *testing.T) {
	for _, jobs := range []int{1, 2} {
		s := newSimplifier(t, llano.Options{Jobs: jobs})
		ctx, cancel := context.WithCancel(t.Context())
		if err := s.Document(ctx, canceller(cancel), endless{}, "text"); !errors.Is(err, context.Canceled) {
			t.Errorf("Document with %d jobs: %v", jobs, err)
		}
		if _, err := s.Text(ctx, "Hola."); !errors.Is(err, context.Canceled) {
			t.Errorf("Text with %d jobs: %v", jobs, err)
		}
	}
}

func TestErrorsNameTheirCause(t *testing.T) {
	s := newSimplifier(t, llano.Options{})
	_, unknownKind := llano.New(llano.Options{Skip: []string{"sinonym"}})
	_, noFunction := llano.New(llano.Options{Grammar: "testdata/metric"})
	_, badFunction := llano.New(llano.Options{Functions: map[string]engine.Function{"stem": {}}})
	_, badBytes := s.Text(t.Context(), "cami\xf3n")
	for want, err := range map[string]error{
		`did you mean "synonym"`: unknownKind,
		"miles.rl:7":             noFunction,
		"stem needs":             badFunction,
		"UTF-8":                  badBytes,
		"cannot read pdf":        s.Document(t.Context(), io.Discard, strings.NewReader("a"), "pdf"),
		"input:2":                s.Document(t.Context(), io.Discard, strings.NewReader(`{"text":"a"}`+"\nmal\n"), "jsonl"),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTextAgreesWithTheJSON(t *testing.T) {
	news, err := os.ReadFile("examples/noticia.txt")
	if err != nil {
		t.Fatal(err)
	}
	s := newSimplifier(t, llano.Options{})
	text := "\uFEFFÑandú\r\n\r\n- Finalizó ayer.\r\n\r\n" + string(news)
	decisions := llano.Decisions{Reject: []string{"synonym-11", "synonym-9999"}}
	got, err := s.Decide(t.Context(), text, decisions)
	if err != nil {
		t.Fatal(err)
	}
	var encoded bytes.Buffer
	var want llano.Result
	err = s.Convert(t.Context(), &encoded, strings.NewReader(text), llano.Conversion{To: "json", Decisions: decisions})
	if err := errors.Join(err, json.Unmarshal(encoded.Bytes(), &want)); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, got); diff != "" || !strings.Contains(fmt.Sprint(got.Warnings), "synonym-9999") {
		t.Errorf("warnings: %q\n%s", got.Warnings, diff)
	}
}
