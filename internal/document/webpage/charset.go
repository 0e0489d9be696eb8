package webpage

import (
	"bytes"
	"cmp"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/charset"

	"example.org/llano/internal/base/textfile"
)

const byteOrderMark = "\uFEFF"

// encodingName is the name in a tag that declares an encoding, with what comes before it.
var encodingName = regexp.MustCompile(`(?i)((?:charset|encoding)\s*=\s*["']?)([\w:-]+)`)

// declaration is a tag that says what a page's encoding is.
type declaration struct {
	start, end int
	encoding   string
}

// declarations returns those of a page's head, which have to be rewritten when the page is.
func declarations(page string) (found []declaration) {
	for t := range tokens(page) {
		name := encodingName.FindStringSubmatch(t.raw[:min(len(t.raw), 1024)])
		switch {
		case t.isTag() && t.Data == "body":
			return found
		case name == nil:
		case t.isTag() && t.Data == "meta" && (t.attribute("charset") != "" || strings.EqualFold(t.attribute("http-equiv"), "content-type")):
			_, encoding, _ := charset.DetermineEncoding([]byte(t.raw), "")
			found = append(found, declaration{t.at, t.end(), encoding})
		case t.Type == html.CommentToken && t.at <= len(byteOrderMark) && strings.HasPrefix(t.raw, "<?xml"):
			_, encoding := charset.Lookup(name[2])
			found = append(found, declaration{t.at, t.end(), encoding})
		}
	}
	return found
}

// Decode returns a page in UTF-8. Without an encoding, bytes that are not UTF-8 are read as the page declares.
// A page whose bytes are changed by this then declares UTF-8.
func Decode(name string, data []byte, encoding string) (string, error) {
	if !utf8.Valid(data) {
		if declared := declarations(string(data)); len(declared) > 0 {
			encoding = cmp.Or(encoding, declared[0].encoding)
		}
	}
	page, err := textfile.DecodeAs(name, data, encoding)
	if err != nil || page == "" || page == string(data) {
		return page, err
	}
	declared := declarations(page)
	if bytes.HasPrefix(data, []byte(byteOrderMark)) || len(declared) == 0 {
		return byteOrderMark + page, nil // nothing else would tell a browser the encoding
	}
	var rewritten strings.Builder
	at := 0
	for _, d := range declared {
		rewritten.WriteString(page[at:d.start] + encodingName.ReplaceAllString(page[d.start:d.end], "${1}utf-8"))
		at = d.end
	}
	return rewritten.String() + page[at:], nil
}

// needsEntities reports whether a page is ASCII that a browser does not read as UTF-8, so that new text must be ASCII too.
// A fragment goes into a page whose encoding is not known here.
func needsEntities(page string) bool {
	if strings.ContainsFunc(page, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return false
	}
	if declared := declarations(page); len(declared) > 0 {
		return declared[0].encoding != "utf-8"
	}
	for t := range tokens(page) {
		if t.Type == html.DoctypeToken || t.isTag() {
			return t.Type == html.DoctypeToken || t.Data == "html"
		}
	}
	return false
}
