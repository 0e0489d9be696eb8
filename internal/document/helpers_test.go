package document

import (
	"archive/zip"
	"bytes"
	"io"
	"iter"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

func copied(block prose.Block, start, end int) prose.Piece {
	return prose.Piece{Text: block.Text[start:end], Source: prose.Range{Start: start, End: end}, Copied: true}
}

var unchanged = prose.Block.Unchanged

var toyRules = regexp.MustCompile(`,\s+que\b|sufragar`)

// toy stands in for the pipeline: it splits at ", que", replaces "sufragar", and finds "carné" hard.
func toy(block prose.Block) prose.Result {
	var result prose.Result
	at := 0
	for _, m := range toyRules.FindAllStringIndex(block.Text, -1) {
		if slices.ContainsFunc(block.Kept, func(r prose.Range) bool { return r.Start < m[1] && m[0] < r.End }) {
			continue
		}
		result.Pieces = append(result.Pieces, copied(block, at, m[0]))
		if at = m[1]; block.Text[m[0]] == ',' {
			result.Pieces = append(result.Pieces,
				prose.Piece{Text: ". ", Source: prose.Range{Start: m[0] - 1, End: m[0]}},
				prose.Piece{Text: "Esto", Source: prose.Range{Start: at - len("que"), End: at}})
		} else {
			result.Pieces = append(result.Pieces, prose.Piece{Text: "pagar", Source: prose.Range{Start: m[0], End: at}})
		}
	}
	result.Pieces = append(result.Pieces, copied(block, at, len(block.Text)))
	if block.Text != "" {
		sentence := prose.Sentence{Start: block.Offset, End: block.Offset + utf8.RuneCountInString(block.Text), Original: block.Text, Simplified: result.Text()}
		if strings.Contains(block.Text, "carné") {
			sentence.HardWords = []prose.HardWord{{Word: "carné", Lemma: "carné", Start: sentence.Start, End: sentence.End, Definition: "tarjeta <tuya> & *única*"}}
		}
		result.Sentences = []prose.Sentence{sentence}
	}
	return result
}

func sample(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	check(t, err)
	return data
}

func check(t interface{ Fatal(...any) }, err error) {
	if err != nil {
		t.Fatal(err)
	}
}

func equal(t *testing.T, got, want any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

// run streams a document through rules, on two goroutines as the pipeline would.
func run(t *testing.T, name, input string, rules func(prose.Block) prose.Result, target Target) string {
	t.Helper()
	d, err := Read(bytes.NewReader([]byte(input)), Source{Name: name})
	check(t, err)
	var out bytes.Buffer
	check(t, d.Simplify(&out, func(blocks iter.Seq2[prose.Block, error]) iter.Seq2[prose.Result, error] {
		return parallel.Map(t.Context(), 2, blocks, func() func(prose.Block) (prose.Result, error) {
			return func(block prose.Block) (prose.Result, error) {
				if block.Text == "" {
					return prose.Result{}, nil
				}
				return rules(block), nil
			}
		})
	}, target))
	return out.String()
}

func texts(t interface{ Fatal(...any) }, name, input string) (texts []string) {
	d, err := Open([]byte(input), Source{Name: name})
	check(t, err)
	for _, block := range d.Blocks() {
		texts = append(texts, block.Text)
	}
	return texts
}

// seen returns the words that a reader sees of a document, with the labels of its paragraphs, and with ~ before each struck word.
func seen(t interface{ Fatal(...any) }, name, input string) (words []string) {
	d, err := Open([]byte(input), Source{Name: name})
	check(t, err)
	for _, u := range d.held {
		for _, p := range u.passages {
			paragraph := passage.NewParagraph(p.Shape, passage.Kept(p.Spans)).Labelled()
			for i, step := range paragraph.Steps {
				if passage.LookOf(step.Styles).Struck {
					paragraph.Steps[i].Text = spacedWord.ReplaceAllString(step.Text, "~$0")
				}
			}
			words = append(words, strings.Fields(paragraph.Plain())...)
		}
	}
	return words
}

// golden compares with a file of testdata, which LLANO_UPDATE=1 rewrites.
func golden(t *testing.T, name, got string) {
	t.Helper()
	if os.Getenv("LLANO_UPDATE") != "" {
		check(t, os.WriteFile("testdata/"+name, []byte(got), 0o644))
	}
	equal(t, got, string(sample(t, name)))
}

func unzip(t interface{ Fatal(...any) }, file string) map[string]string {
	archive, err := zip.NewReader(bytes.NewReader([]byte(file)), int64(len(file)))
	check(t, err)
	parts := map[string]string{}
	for _, part := range archive.File {
		r, err := part.Open()
		check(t, err)
		content, err := io.ReadAll(r)
		check(t, err)
		parts[part.Name] = string(content)
	}
	return parts
}

func rezip(t interface{ Fatal(...any) }, parts map[string]string) string {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, content := range parts {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: name})
		check(t, err)
		_, err = io.WriteString(w, content)
		check(t, err)
	}
	check(t, archive.Close())
	return file.String()
}
