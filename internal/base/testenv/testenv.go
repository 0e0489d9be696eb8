// Package testenv finds what some tests need beyond Go. Where that is missing they skip, except in CI.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Data returns the path of a file or folder of the public data sets, which lie in $LLANO_DATA
// or else in shared/data beside the checkout.
func Data(t testing.TB, name string) string {
	t.Helper()
	folder := os.Getenv("LLANO_DATA")
	if folder == "" {
		folder = filepath.Join(Root(), "..", "shared", "data")
	}
	path := filepath.Join(folder, filepath.FromSlash(name))
	if _, err := os.Stat(path); err != nil {
		missing(t, name+" under $LLANO_DATA")
	}
	return path
}

// Program returns the path of the first of the named programs that is on PATH.
func Program(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	missing(t, "the program "+names[0])
	return ""
}

// Installed returns the path of a file that a command installs in the checkout.
func Installed(t testing.TB, name, command string) string {
	t.Helper()
	path := filepath.Join(Root(), name)
	if _, err := os.Stat(path); err != nil {
		missing(t, command)
	}
	return path
}

// Root returns the root of the checkout.
func Root() string { return root }

// root is found at the start, since a test may leave its package's folder.
var root = func() string {
	folder, _ := os.Getwd()
	for folder != filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			break
		}
		folder = filepath.Dir(folder)
	}
	return folder
}()

func missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("CI must provide %s", what)
	}
	t.Skipf("skipped: needs %s", what)
}
