// Package webpage finds the prose of an HTML page, and writes it back with every other byte untouched.
// It works on tokens, since parsing to a tree and printing that would respell the page.
package webpage

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"example.org/llano/internal/document/passage"
)

// deepest is how far elements nest, as in browsers. Deeper ones stay in place, but lend no style.
const deepest = 512

type token struct {
	html.Token
	raw string
	at  int
}

func (t token) end() int { return t.at + len(t.raw) }

func (t token) isTag() bool {
	return t.Type == html.StartTagToken || t.Type == html.EndTagToken || t.Type == html.SelfClosingTagToken
}

func tokenise(source string) (tokens []token) {
	z := html.NewTokenizer(strings.NewReader(source))
	for at := 0; z.Next() != html.ErrorToken; at = tokens[len(tokens)-1].end() {
		raw := source[at : at+len(z.Raw())]
		t := token{Token: z.Token(), raw: raw, at: at}
		if t.Type == html.SelfClosingTagToken {
			z.NextIsNotRawText() // XHTML's <script/> and <title/>
		}
		tokens = append(tokens, t)
	}
	return tokens
}

type reader struct {
	passage.Builder
	tokens   []token
	closers  map[int]int // from a start tag to its end tag
	open     []string    // the boundaries around the current paragraph
	language string
}

// Read returns the passages of a page, or of a fragment of one.
func Read(source string) []*passage.Passage {
	r := reader{Builder: passage.Builder{Source: source}, tokens: tokenise(source)}
	r.closers = pairTags(r.tokens)
	first, bodyEnd := 0, len(source)
	for i := 0; i < len(r.tokens); i++ {
		t := r.tokens[i]
		if !t.isTag() {
			continue
		}
		if !boundaries[t.Data] {
			if isOpaque(t.Data) {
				i = r.lastOf(i)
			}
			continue
		}
		r.paragraph(first, i)
		if t.Type == html.EndTagToken && (t.Data == "body" || t.Data == "html") {
			bodyEnd = min(bodyEnd, t.at)
		}
		i = r.boundary(i)
		first = i + 1
	}
	r.paragraph(first, len(r.tokens))
	return r.Finish(bodyEnd)
}

// pairTags matches each end tag with the last open tag of its name.
func pairTags(tokens []token) map[int]int {
	closers, open := map[int]int{}, map[string][]int{}
	for i, t := range tokens {
		if t.Type == html.StartTagToken && !void[t.Data] {
			open[t.Data] = append(open[t.Data], i)
		} else if last := len(open[t.Data]) - 1; t.Type == html.EndTagToken && last >= 0 {
			closers[open[t.Data][last]], open[t.Data] = i, open[t.Data][:last]
		}
	}
	return closers
}

func isOpaque(name string) bool { return codeWords[name] || pictures[name] || unseen[name] }

// lastOf returns the last token of the element that token i starts.
func (r *reader) lastOf(i int) int {
	if closer, ok := r.closers[i]; ok {
		return closer
	}
	if t := r.tokens[i]; t.Type == html.StartTagToken && (unseen[t.Data] || codeBlocks[t.Data] || t.Data == "textarea") {
		return len(r.tokens) - 1
	}
	return i
}

// boundary takes in the tag at i, and any content that is not prose. It returns the last token taken.
func (r *reader) boundary(i int) int {
	t := r.tokens[i]
	switch last := r.lastOf(i); {
	case t.Type == html.EndTagToken:
		for depth, name := range slices.Backward(r.open) {
			if name == t.Data {
				r.open = r.open[:depth]
				break
			}
		}
	case t.Data == "html" || t.Data == "body":
		if lang := language(t.Token); lang != "" {
			r.language = lang
		}
	case t.Data == "title":
		return last
	case codeBlocks[t.Data] || isUntranslatable(t.Token) && last > i:
		r.Add(t.at, r.tokens[last].end(), passage.Shape{Code: codeBlocks[t.Data]}, passage.Verbatim(r.textOf(i, last)))
		return last
	case t.Type == html.StartTagToken && !void[t.Data] && len(r.open) < deepest:
		// Items, cells and paragraphs may leave out their end tags.
		if top := len(r.open) - 1; top >= 0 && (r.open[top] == "p" || r.open[top] == t.Data && t.Data != "div" || r.open[top] == "th" || r.open[top] == "dt") && last == i {
			r.open = r.open[:top]
		}
		r.open = append(r.open, t.Data)
	}
	return i
}

// textOf returns the text of tokens first to last.
func (r *reader) textOf(first, last int) string {
	var text strings.Builder
	for _, t := range r.tokens[first : last+1] {
		if t.Type == html.TextToken {
			text.WriteString(t.Data)
		}
	}
	return text.String()
}

func (r *reader) paragraph(first, end int) {
	if spans := r.spans(nil, first, end, nil); strings.TrimSpace(passage.Plain(spans)) != "" {
		r.Add(r.tokens[first].at, r.tokens[end-1].end(), shape(r.open), spans)
	}
}
