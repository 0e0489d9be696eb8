package webpage

import (
	"bytes"
	"cmp"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"

	"example.org/llano/internal/base/textfile"
)

const byteOrderMark = "\uFEFF"

var declaration = regexp.MustCompile(`(?i)(<meta\s[^>]*?charset\s*=\s*["']?|<\?xml\s[^>]*?encoding\s*=\s*["'])([\w:-]+)`)

// declared returns the encoding that a page says it has, if that is known and is not UTF-8.
func declared(page string) string {
	match := declaration.FindStringSubmatch(page)
	if match == nil {
		return ""
	}
	known, err := htmlindex.Get(match[2])
	if name, _ := htmlindex.Name(known); err == nil && name != "utf-8" {
		return name
	}
	return ""
}

// Decode returns a page in UTF-8. Without an encoding, bytes that are not UTF-8 are read as the page declares.
// A page whose bytes are changed by this then declares UTF-8.
func Decode(name string, data []byte, encoding string) (string, error) {
	if !utf8.Valid(data) {
		encoding = cmp.Or(encoding, declared(string(data)))
	}
	page, err := textfile.DecodeAs(name, data, encoding)
	switch {
	case err != nil, page == string(data), page == "":
	case bytes.HasPrefix(data, []byte(byteOrderMark)), !declaration.MatchString(page):
		page = byteOrderMark + page // nothing else would tell a browser the encoding
	case declared(page) != "":
		page = declaration.ReplaceAllString(page, "${1}utf-8")
	}
	return page, err
}

// needsEntities reports whether a page is ASCII under another encoding's name, so that new text must be ASCII too.
func needsEntities(page string) bool {
	return !strings.ContainsFunc(page, func(r rune) bool { return r >= utf8.RuneSelf }) &&
		(declared(page) != "" || !declaration.MatchString(page) && strings.Contains(page, "acute;"))
}
