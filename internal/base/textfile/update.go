package textfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
)

// maxAttempts bounds how often Update starts again on a file that others keep saving.
const maxAttempts = 10

var errSavedMeanwhile = errors.New("another program keeps changing it")

// Update replaces a file's text with what edit makes of it, and loses nothing that others write meanwhile.
// Calls of Update take turns, in any process. An editor does not wait for its turn, so if the file has changed
// when the new text is ready, edit is called again. A missing file has the text "", and an unchanged text is not written.
func Update(path string, edit func(text string) (string, error)) error {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		target = path
	}
	unlock := lockFolder(filepath.Dir(target))
	defer unlock()
	for range maxAttempts {
		if err := updateOnce(path, edit); !errors.Is(err, errSavedMeanwhile) {
			return err
		}
	}
	return fmt.Errorf("cannot write %s: %w", path, errSavedMeanwhile)
}

func updateOnce(path string, edit func(text string) (string, error)) error {
	before, err := readIfPresent(path)
	if err != nil {
		return err
	}
	after, err := edit(before)
	if err != nil || after == before {
		return err
	}
	write := func(w io.Writer) error {
		_, err := io.WriteString(w, after)
		return err
	}
	return replace(path, Shared, write, func() error {
		now, err := readIfPresent(path)
		if err == nil && now != before {
			return errSavedMeanwhile
		}
		return err
	})
}

func readIfPresent(path string) (string, error) {
	text, err := Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return text, err
}
