package textfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the file at path with what write produces. If that fails, the file stays as it was.
// An existing file keeps its permissions, and a symbolic link is followed.
func Write(path string, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	mode := fs.FileMode(0o644)
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() {
			return writeInPlace(path, write)
		}
		mode = info.Mode().Perm()
	}
	draft, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*.tmp")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	if err = errors.Join(fill(draft, write), draft.Sync(), draft.Close()); err == nil {
		err = errors.Join(os.Chmod(draft.Name(), mode), os.Rename(draft.Name(), path))
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // the first error is the one to report
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok && failed.Path == draft.Name() {
		return fmt.Errorf("cannot write %s: %w", path, failed.Err)
	}
	return err
}

// WriteString is Write for a text that is at hand.
func WriteString(path, text string) error {
	return Write(path, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}

// writeInPlace serves devices and pipes, which a rename would destroy.
func writeInPlace(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(fill(file, write), file.Close())
}

func fill(file *os.File, write func(io.Writer) error) error {
	buffer := bufio.NewWriter(file)
	if err := write(buffer); err != nil {
		return err
	}
	return buffer.Flush()
}
