//go:build !unix

package textfile

import (
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/lockedfile"
)

func openDescriptor(_, _ string) (*os.File, error) { return nil, nil }

func mayWrite(string) error { return nil }

func keepOwner(*os.File, fs.FileInfo) bool { return true }

// lockFolder waits for the one lock that serves all of a user's folders, since Windows cannot lock a folder.
func lockFolder(string) (unlock func()) {
	unlock, err := lockedfile.MutexAt(filepath.Join(os.TempDir(), "llano.lock")).Lock()
	if err != nil {
		return func() {}
	}
	return unlock
}
