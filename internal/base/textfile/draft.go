package textfile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
)

// draft is a hidden file beside a target, which takes the target's name once it is whole.
type draft struct {
	*os.File
	target string
	// old describes the file that it replaces, and is nil if there is none.
	old fs.FileInfo
}

// drafts holds those that are being written.
var drafts = struct {
	sync.Mutex
	open map[*draft]bool
}{open: map[*draft]bool{}}

func newDraft(target string, mode fs.FileMode) (*draft, error) {
	old, err := writable(target)
	if err != nil {
		return nil, err
	}
	if old != nil {
		mode = 0o600 // until it has the old file's group
	}
	// The target's own name may leave no room for a suffix.
	name := filepath.Join(filepath.Dir(target), ".llano-"+rand.Text()+".tmp")
	drafts.Lock()
	defer drafts.Unlock()
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, err
	}
	d := &draft{File: file, target: target, old: old}
	drafts.open[d] = true
	return d, nil
}

// writable describes the file at path, if there is one, and fails if it is protected.
// A rename would not ask: it needs only the folder's permission.
func writable(path string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	if info.Mode().Perm()&0o222 == 0 {
		return nil, errReadOnly
	}
	return info, mayWrite(path)
}

// finish gives the draft the old file's protection, and puts it on the disk.
func (d *draft) finish() error {
	if d.old != nil {
		mode := d.old.Mode().Perm()
		if !keepOwner(d.File, d.old) {
			mode &^= 0o070 // these were granted to another group
		}
		if err := d.Chmod(mode); err != nil && !errors.Is(err, errors.ErrUnsupported) {
			return err
		}
	}
	return errors.Join(d.Sync(), d.Close())
}

func (d *draft) publish() error {
	drafts.Lock()
	defer drafts.Unlock()
	err := os.Rename(d.Name(), d.target)
	if err == nil {
		delete(drafts.open, d)
	}
	return err
}

// discard removes the draft, unless it has been published.
func (d *draft) discard() {
	drafts.Lock()
	defer drafts.Unlock()
	if drafts.open[d] {
		d.remove()
	}
}

func (d *draft) remove() {
	// The failure that led here is the one to report.
	_ = d.Close()
	_ = os.Remove(d.Name())
	delete(drafts.open, d)
}

// AbandonDrafts removes every unfinished file, and returns how many there were.
// It is for a program that is about to end: from then on, every write waits for ever.
func AbandonDrafts() int {
	drafts.Lock()
	count := len(drafts.open)
	for d := range drafts.open {
		d.remove()
	}
	return count
}
