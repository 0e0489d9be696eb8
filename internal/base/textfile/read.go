// Package textfile turns bytes into text, and writes files whole or not at all.
package textfile

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.org/llano/internal/base/diag"
)

// NewReader decodes r, which is named in errors. The encoding is a WHATWG label, or "" for UTF-8.
// A byte-order mark overrides it, and is dropped. Bytes that are not text end the reading with
// an error that gives their line.
func NewReader(r io.Reader, name, encoding string) (io.Reader, error) {
	return validator{name: name, hasFlag: true}.read(r, encoding)
}

// NewLenientReader is NewReader for a caller that deals with bytes that are not text.
func NewLenientReader(r io.Reader, name, encoding string) (io.Reader, error) {
	var decoder transform.Transformer = transform.Nop
	if encoding != "" {
		known, err := htmlindex.Get(encoding)
		if err != nil {
			return nil, fmt.Errorf("unknown encoding %q; try utf-8, windows-1252 or utf-16le", encoding)
		}
		if known != unicode.UTF8 { // its decoder would hide bad bytes
			decoder = known.NewDecoder()
		}
	}
	// The decoders ask for 4 KB at a time, which would be a system call for every few lines.
	return transform.NewReader(bufio.NewReaderSize(r, 1<<16), transform.Chain(&identifier{name: name}, unicode.BOMOverride(decoder))), nil
}

// Decode is NewReader for a whole file whose encoding the user cannot name, such as a rule file.
func Decode(name string, data []byte) (string, error) {
	return readAll(validator{name: name}.read(bytes.NewReader(data), ""))
}

// DecodeAs is NewReader for a whole file.
func DecodeAs(name string, data []byte, encoding string) (string, error) {
	return readAll(NewReader(bytes.NewReader(data), name, encoding))
}

func readAll(r io.Reader, err error) (string, error) {
	if err != nil {
		return "", err
	}
	text, err := io.ReadAll(r)
	return string(text), err
}

// Read returns the text of a file in the default encoding.
func Read(path string) (string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	return Decode(path, data)
}

// Open opens a file's bytes, unpacking them if its name ends in .gz.
func Open(path string) (io.ReadCloser, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	unpacked, err := Unpack(file, path)
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return struct {
		io.Reader
		io.Closer
	}{unpacked, file}, nil
}

// Unpack returns the bytes of r, unpacked if its name ends in .gz.
func Unpack(r io.Reader, name string) (io.Reader, error) {
	if !strings.HasSuffix(name, ".gz") {
		return r, nil
	}
	unpacked, err := gzip.NewReader(r)
	if errors.Is(err, io.EOF) {
		return r, nil // an empty file
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return unpacker{unpacked, name}, nil
}

type unpacker struct {
	*gzip.Reader
	name string
}

// Read makes sure that no caller takes a file that was cut short for one that has ended.
func (u unpacker) Read(data []byte) (int, error) {
	n, err := u.Reader.Read(data)
	if err != nil && !errors.Is(err, io.EOF) {
		err = diag.Errorf(diag.Pos{File: u.name}, "the packed file is damaged or incomplete (%v)", err)
	}
	return n, err
}

// NotUTF8Error is the error of a text that seems to be in an encoding of one byte.
type NotUTF8Error struct{ diag.Diagnostic }

func (e NotUTF8Error) Unwrap() error { return e.Diagnostic }

// validator passes UTF-8 text through, and counts lines so as to say where it stops being text.
type validator struct {
	name  string
	lines int
	// hasFlag says that --encoding applies to the file.
	hasFlag bool
}

func (v validator) read(r io.Reader, encoding string) (io.Reader, error) {
	decoded, err := NewLenientReader(r, v.name, encoding)
	return transform.NewReader(decoded, &v), err
}

// remedy says what to do with a file that is likely to be in an encoding.
func (v *validator) remedy(likely string) string {
	if v.hasFlag {
		return "save the file as UTF-8, or use --encoding " + likely
	}
	return "open the file as " + likely + ", and save it as UTF-8"
}

func (v *validator) Reset() { v.lines = 0 }

func (v *validator) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	chunk := src[:min(len(src), len(dst))]
	n := validPrefix(chunk)
	copy(dst, chunk[:n])
	v.lines += bytes.Count(chunk[:n], []byte{'\n'})
	pos := diag.Pos{File: v.name, Line: v.lines + 1}
	rest := src[n:]
	switch {
	case len(rest) == 0:
	case len(chunk) < len(src) && !utf8.FullRune(chunk[n:]):
		err = transform.ErrShortDst
	case !atEOF && !utf8.FullRune(rest):
		err = transform.ErrShortSrc
	case rest[0] == 0:
		err = diag.Errorf(pos, "this is not text (it has a zero byte); if it is UTF-16, %s", v.remedy("utf-16le"))
	default:
		err = NotUTF8Error{diag.Errorf(pos, "byte 0x%02X is not valid UTF-8; %s", rest[0], v.remedy("windows-1252"))}
	}
	return n, n, err
}

// validPrefix returns how many bytes at the start of text are whole characters other than NUL.
func validPrefix(text []byte) int {
	if zero := bytes.IndexByte(text, 0); zero >= 0 {
		text = text[:zero]
	}
	// A buffer often ends inside a character, so only its last few bytes are decoded one by one.
	n := max(0, len(text)-utf8.UTFMax)
	for n > 0 && !utf8.RuneStart(text[n]) {
		n--
	}
	if !utf8.Valid(text[:n]) {
		n = 0
	}
	for n < len(text) {
		r, size := utf8.DecodeRune(text[n:])
		if r == utf8.RuneError && size == 1 {
			break
		}
		n += size
	}
	return n
}
