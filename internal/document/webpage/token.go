package webpage

import (
	"iter"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"example.org/llano/internal/document/passage"
)

type token struct {
	html.Token
	raw string
	at  int
	// closer is the index of the end tag of a start tag, if both are in one paragraph, or else 0.
	closer int
	// style is what a start tag makes of its content, and around is what holds after a tag.
	style  *passage.Style
	around []*passage.Style
}

func (t token) end() int { return t.at + len(t.raw) }

func (t token) isTag() bool {
	return t.Type == html.StartTagToken || t.Type == html.EndTagToken || t.Type == html.SelfClosingTagToken
}

func (t token) isEnd() bool { return t.Type == html.EndTagToken }

func (t token) has(key string) bool {
	return slices.ContainsFunc(t.Attr, func(a html.Attribute) bool { return a.Key == key })
}

func (t token) attribute(key string) string {
	for _, a := range t.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

func tokens(source string) iter.Seq[token] {
	return func(yield func(token) bool) {
		z := html.NewTokenizer(strings.NewReader(source))
		for at := 0; z.Next() != html.ErrorToken; {
			t := token{raw: source[at : at+len(z.Raw())], at: at}
			t.Token = z.Token()
			if t.Type == html.SelfClosingTagToken {
				z.NextIsNotRawText() // XHTML's <script/> and <title/>
			}
			if !yield(t) {
				return
			}
			at = t.end()
		}
	}
}
