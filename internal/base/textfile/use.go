package textfile

import (
	"errors"
	"io"
)

// Use passes the text of a file, which may be packed, to use as a stream, and then closes the file.
func Use(path string, use func(text io.Reader) error) (err error) {
	file, err := Open(path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	text, err := validator{name: path}.read(file, "")
	if err != nil {
		return err
	}
	return use(text)
}
