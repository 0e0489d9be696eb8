package golden

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.org/llano/internal/simplify/pipeline"
)

// sample is a folder of format 1, which every later version must read. Never update it.
const sample = "testdata/format1"

const markGolden = "goldens/mark/mark_intensifier.golden"

// scratch is a copy of the sample that a test may edit.
type scratch struct {
	*testing.T
	dir string
}

func newFolder(t *testing.T) scratch {
	f := scratch{t, t.TempDir()}
	f.must(os.CopyFS(f.dir, os.DirFS(sample)))
	return f
}

func (f scratch) must(err error) {
	if f.Helper(); err != nil {
		f.Fatal(err)
	}
}

func (f scratch) read(name string) string {
	data, err := os.ReadFile(filepath.Join(f.dir, name))
	f.must(err)
	return string(data)
}

func (f scratch) write(name, text string) {
	f.must(os.MkdirAll(filepath.Dir(filepath.Join(f.dir, name)), 0o700))
	f.must(os.WriteFile(filepath.Join(f.dir, name), []byte(text), 0o600))
}

func (f scratch) replace(name, old, new string) {
	if f.Helper(); !strings.Contains(f.read(name), old) {
		f.Fatalf("%s has no %q", name, old)
	}
	f.write(name, strings.Replace(f.read(name), old, new, 1))
}

func (f scratch) suite() *Suite {
	f.Helper()
	p, err := pipeline.Load(f.dir)
	f.must(err)
	s, err := Load(p, nil)
	f.must(err)
	return s
}

// expect runs the goldens, and wants each result that is no pass as its status and its golden's name.
func (f scratch) expect(o Options, want ...string) Report {
	f.Helper()
	report, err := f.suite().Run(o)
	f.must(err)
	var got []string
	for _, r := range report.Results {
		got = append(got, fmt.Sprint(r.Status, " ", r.Golden))
	}
	if !cmp.Equal(want, got) {
		f.Fatalf("want %q, got:\n%s", want, report.Show(0))
	}
	return report
}

func (f scratch) mentions(text string, parts ...string) {
	f.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			f.Errorf("no %q in:\n%s", part, text)
		}
	}
}
