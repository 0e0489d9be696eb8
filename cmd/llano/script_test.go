package main

import (
	"compress/gzip"
	"errors"
	"io"
	"os"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.org/llano/internal/base/testenv"
	"example.org/llano/internal/base/textfile"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"llano": main})
}

// TestScript runs testdata/script/*.txtar. Scripts find the checkout in $ROOT, and
// LLANO_UPDATE=1 rewrites the files that their cmp commands expect.
func TestScript(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:           "testdata/script",
		UpdateScripts: os.Getenv("LLANO_UPDATE") != "",
		Setup: func(env *testscript.Env) error {
			env.Setenv("ROOT", testenv.Root())
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exitsCommand, "bytes": bytesCommand, "gzip": gzipCommand,
		},
	})
}

// exitsCommand is `exits STATUS PROGRAM ARG…`, which tells findings (1) from a wrong call (2).
func exitsCommand(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits STATUS PROGRAM ARG…")
	}
	status := 0
	var failure *exec.ExitError
	if err := ts.Exec(args[1], args[2:]...); errors.As(err, &failure) {
		status = failure.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

// bytesCommand is `bytes FILE 'TEXT'`, which writes TEXT with Go's escapes, such as \r and \xff.
func bytesCommand(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 2 {
		ts.Fatalf("usage: bytes FILE 'TEXT'")
	}
	text, err := strconv.Unquote(`"` + args[1] + `"`)
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(text), 0o644))
}

// gzipCommand is `gzip FILE`, which writes FILE.gz.
func gzipCommand(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 1 {
		ts.Fatalf("usage: gzip FILE")
	}
	ts.Check(textfile.Write(ts.MkAbs(args[0]+".gz"), func(w io.Writer) error {
		packed := gzip.NewWriter(w)
		_, err := io.WriteString(packed, ts.ReadFile(args[0]))
		return errors.Join(err, packed.Close())
	}))
}
