//go:build unix

package textfile

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expectFile(t *testing.T, path, text string, mode fs.FileMode) {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	info, err := os.Stat(path)
	must(t, err)
	if string(data) != text || info.Mode().Perm() != mode {
		t.Errorf("%s has %q and %v, want %q and %v", filepath.Base(path), data, info.Mode().Perm(), text, mode)
	}
}

func TestPermissions(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o077))
	path := filepath.Join(t.TempDir(), strings.Repeat("n", 255))
	must(t, WriteString(path, "new"))
	expectFile(t, path, "new", 0o600)

	must(t, os.Chmod(path, 0o664))
	must(t, WriteString(path, "replaced"))
	expectFile(t, path, "replaced", 0o664)

	must(t, os.Chmod(path, 0o444))
	if err := WriteString(path, "refused"); err == nil || !strings.Contains(err.Error(), "read-only") {
		t.Errorf("a read-only file gave %v", err)
	}
	expectFile(t, path, "replaced", 0o444)
}

func TestLinksStayLinks(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o022))
	t.Chdir(t.TempDir())
	must(t, os.Symlink("not-yet", "link"))
	must(t, WriteString("link", "text"))
	expectFile(t, "not-yet", "text", 0o644)

	must(t, os.Symlink("circle", "circle"))
	if err := WriteString("circle", "text"); err == nil {
		t.Error("a link to itself was replaced")
	}
}

func TestADescriptorIsAddedTo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log")
	log, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o600)
	must(t, err)
	fmt.Fprint(log, "before ")
	must(t, WriteString(fmt.Sprintf("/dev/fd/%d", log.Fd()), "ours"))
	fmt.Fprint(log, " after")
	must(t, log.Close())
	expectFile(t, path, "before ours after", 0o600)
}

func TestUpdatesTakeTurns(t *testing.T) {
	path := filepath.Join(t.TempDir(), "lines")
	var writers sync.WaitGroup
	for range 3 * maxAttempts {
		writers.Go(func() {
			if err := Update(path, func(text string) (string, error) { return text + "x", nil }); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	if text, _ := Read(path); len(text) != 3*maxAttempts {
		t.Errorf("%d of %d updates survive", len(text), 3*maxAttempts)
	}
}

func TestUpdateKeepsWhatAnEditorSavesMeanwhile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "lines")
	must(t, Update(path, func(text string) (string, error) {
		if text == "" {
			must(t, os.WriteFile(path, []byte("theirs "), 0o600))
		}
		return text + "ours", nil
	}))
	expectFile(t, path, "theirs ours", 0o600)
}
