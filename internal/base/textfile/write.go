package textfile

import (
	"bufio"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Shared is the permissions of an ordinary new file, before the umask narrows them.
const Shared fs.FileMode = 0o666

// maxLinks bounds a chain of symbolic links, which may be a circle.
const maxLinks = 40

var errReadOnly = errors.New("it is read-only")

// Write replaces the file at path with what write produces. If that fails, the file stays as it was.
// An existing file keeps its permissions and its owner, a read-only one is refused, and a symbolic link is followed.
func Write(path string, write func(io.Writer) error) error {
	return WriteMode(path, Shared, write)
}

// WriteString is Write for a text that is at hand.
func WriteString(path, text string) error {
	return Write(path, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}

// WriteMode is Write for a file that, if it is new, gets no more permissions than mode.
func WriteMode(path string, mode fs.FileMode, write func(io.Writer) error) error {
	return replace(path, mode, write, func() error { return nil })
}

// replace asks confirm at the last moment whether the old file may go.
func replace(path string, mode fs.FileMode, write func(io.Writer) error, confirm func() error) error {
	target, stream, err := locate(path)
	if err != nil {
		return cannotWrite(path, err)
	}
	if stream != nil {
		return errors.Join(fill(stream, write), stream.Close())
	}
	d, err := newDraft(target, mode)
	if err != nil {
		return cannotWrite(path, err)
	}
	defer d.discard()
	err = fill(d.File, write)
	if err == nil {
		err = d.finish()
	}
	if err == nil {
		err = confirm()
	}
	if err == nil {
		err = d.publish()
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok && failed.Path == d.Name() {
		return cannotWrite(path, failed)
	}
	return err
}

// locate follows the links of a path. It returns the regular file that is to be replaced or made, or else an
// open stream: a device, a pipe or a descriptor such as /dev/stdout, which a rename would destroy.
func locate(path string) (target string, stream *os.File, err error) {
	for range maxLinks {
		folder, name := filepath.Split(path)
		folder, err = filepath.EvalSymlinks(folder + ".")
		if err != nil {
			return "", nil, err
		}
		if stream, err := openDescriptor(folder, name); stream != nil || err != nil {
			return "", stream, err
		}
		path = filepath.Join(folder, name)
		info, err := os.Lstat(path)
		if err != nil || info.Mode().IsRegular() {
			return path, nil, nil
		}
		if info.Mode()&fs.ModeSymlink == 0 {
			stream, err = os.OpenFile(path, os.O_WRONLY, 0)
			return "", stream, err
		}
		path, err = os.Readlink(path)
		if err != nil {
			return "", nil, err
		}
		if !filepath.IsAbs(path) {
			path = folder + string(filepath.Separator) + path
		}
	}
	return "", nil, errors.New("its symbolic links run in a circle")
}

// cannotWrite names the file that the user asked for, and not its draft.
func cannotWrite(path string, err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}

func fill(file *os.File, write func(io.Writer) error) error {
	buffer := bufio.NewWriter(file)
	if err := write(buffer); err != nil {
		return err
	}
	return buffer.Flush()
}

// ModeFrom returns the permissions for a new file that is made of some others: nobody but its owner
// may read it who may not read them all. A path that is no regular file narrows nothing.
func ModeFrom(sources ...string) fs.FileMode {
	mode := Shared
	for _, source := range sources {
		if info, err := os.Stat(source); err == nil && info.Mode().IsRegular() {
			mode &= info.Mode().Perm() | 0o600
		}
	}
	return mode
}

// Pack makes write produce gzip, if the file's name ends in .gz.
func Pack(name string, write func(io.Writer) error) func(io.Writer) error {
	if !strings.HasSuffix(name, ".gz") {
		return write
	}
	return func(w io.Writer) error {
		packed := gzip.NewWriter(w)
		return cmp.Or(write(packed), packed.Close())
	}
}
