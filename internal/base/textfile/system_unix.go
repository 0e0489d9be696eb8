//go:build unix

package textfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// openDescriptor returns a copy of the descriptor that a name such as /dev/fd/1 stands for, or nil for any other name.
// The copy shares its place in the file, so it adds to what the shell has opened with >>.
func openDescriptor(folder, name string) (*os.File, error) {
	number, err := strconv.Atoi(name)
	if err != nil || folder != "/dev/fd" && folder != fmt.Sprintf("/proc/%d/fd", os.Getpid()) {
		return nil, nil
	}
	duplicate, err := unix.Dup(number)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(duplicate), filepath.Join(folder, name)), nil
}

func mayWrite(path string) error { return unix.Access(path, unix.W_OK) }

// keepOwner gives a file the owner and the group of an old one, as far as the user may. It reports whether the group is kept.
func keepOwner(file *os.File, old fs.FileInfo) bool {
	status, ok := old.Sys().(*syscall.Stat_t)
	if !ok {
		return true
	}
	user := int(status.Uid)
	group := int(status.Gid)
	return file.Chown(user, group) == nil || file.Chown(-1, group) == nil
}

// lockFolder waits for a folder's lock. A file's own would not do, since a rename puts another file in its place.
// Some network mounts have no locks, and there Update relies on its last look at the file.
func lockFolder(path string) (unlock func()) {
	folder, err := os.Open(path)
	if err != nil {
		return func() {}
	}
	for errors.Is(unix.Flock(int(folder.Fd()), unix.LOCK_EX), unix.EINTR) {
		continue
	}
	return func() { _ = folder.Close() } // it was only read
}
