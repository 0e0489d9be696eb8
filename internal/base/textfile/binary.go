package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/transform"
)

// signatures are the first bytes of the files that people mistake for text, with what to tell them.
var signatures = []struct{ start, what string }{
	{"%PDF-", "a PDF file, which llano does not read; export it as DOCX or text"},
	{"\xD0\xCF\x11\xE0", "an old Word file (.doc), or an Office file with a password; save it as DOCX, without one"},
	{`{\rtf`, "an RTF file, which llano does not read; save it as DOCX or text"},
	{"PK\x03\x04", "a ZIP archive, such as DOCX or ODT; simplify reads DOCX by its extension or with --from docx"},
	{"\x1F\x8B", "packed with gzip; unpack it, or give it a name that ends in .gz"},
	{"\x28\xB5\x2F\xFD", "packed with zstd; unpack it"},
	{"\xFD7zXZ", "packed with xz; unpack it"},
	{"\x89PNG", "a PNG image, not text"},
	{"\xFF\xD8\xFF", "a JPEG image, not text"},
	{"GIF87a", "a GIF image, not text"},
	{"GIF89a", "a GIF image, not text"},
	{"\x7FELF", "a program, not text"},
	{"MZ\x90", "a program, not text"},
	{"\xFF\xFE\x00\x00", "UTF-32, which llano does not read; save it as UTF-8"},
}

// Identify returns an error that says what a file is, if its first bytes show that it is not text.
func Identify(head []byte) error {
	for _, s := range signatures {
		if bytes.HasPrefix(head, []byte(s.start)) {
			return errors.New("this is " + s.what)
		}
	}
	return nil
}

// identifier runs Identify on the start of a stream, and passes on all that it accepts.
type identifier struct {
	name    string
	checked bool
}

func (i *identifier) Reset() { i.checked = false }

func (i *identifier) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	if !i.checked {
		if err := Identify(src); err != nil {
			return 0, 0, fmt.Errorf("%s: %w", i.name, err)
		}
		for _, s := range signatures {
			if !atEOF && len(src) < len(s.start) && strings.HasPrefix(s.start, string(src)) {
				return 0, 0, transform.ErrShortSrc
			}
		}
		i.checked = true
	}
	return transform.Nop.Transform(dst, src, atEOF)
}
