package markdown

import (
	"regexp"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"example.org/llano/internal/document/passage"
)

// The inline markup that site generators and pandoc add to Markdown.
var (
	kindAtom   = ast.NewNodeKind("Atom")
	kindMarked = ast.NewNodeKind("Marked")
)

// atomKind says what an atom is.
type atomKind int

const (
	formula     atomKind = iota // or anything else that is one word, as it is typed
	template                    // a slot or a tag
	comment                     // which no reader sees
	attributes                  // of what comes before, such as {#id}
	note                        // written in place, as ^[this]
	revision                    // in CriticMarkup
	superscript                 // 10^6^
	subscript                   // H~2~O
)

// atom is markup inside which Markdown's own does not count.
type atom struct {
	ast.BaseInline
	kind atomKind
	raw  string
}

func (*atom) Kind() ast.NodeKind              { return kindAtom }
func (a *atom) Dump(source []byte, level int) { ast.DumpHelper(a, source, level, nil, nil) }

var atoms = []struct {
	kind    atomKind
	pattern *regexp.Regexp
}{
	{comment, regexp.MustCompile(`^(?:%%.+?%%|\{#\s.*?#\}|\{>>.*?<<\}|\{\{?/\*.*?\*/\}\}?|\{%-?\s*comment\b.*?endcomment\s*-?%\})`)},
	{formula, regexp.MustCompile(`^(?:\{%-?\s*(?:` + codeTags + `)\b.*?\{%-?\s*end.*?%\}|\{\{[<%]\s*(?:` + codeTags + `)\b.*?\{\{[<%]\s*/.*?\}\})`)},
	{template, regexp.MustCompile(`^(?:\{\{.*?\}\}|\{%.*?%\})`)},
	{revision, regexp.MustCompile(`^\{(?:--.*?--|\+\+.*?\+\+|~~.*?~~|==.*?==)\}`)},
	{attributes, regexp.MustCompile(`^\{ ?[#.:][^}]*\}`)},
	{formula, regexp.MustCompile(`^(?:\$\$.+?\$\$|\$[^\s$](?:[^$]*[^\s$\\])?\$\B|\\\([^)]*[\\^_=].*?\\\))`)},
	{note, regexp.MustCompile(`^\^\[[^\]]*\]`)},
	{superscript, regexp.MustCompile(`^\^[^\s^\[\]*]+\^`)},
	{subscript, regexp.MustCompile(`^~[^\s~\[\]*]+~`)},
}

type atomParser struct{}

func (atomParser) Trigger() []byte { return []byte(`%{$\^~`) }

func (atomParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	const longest = 2000 // bounds the search from each of many openers
	line, _ := block.PeekLine()
	before := block.PrecendingCharacter()
	// A sign after a number is money, and a lone tilde before a word strikes it out.
	if line[0] == '$' && unicode.IsDigit(before) || line[0] == '~' && !passage.InWord(before) || line[0] == '^' && before == '^' {
		return nil
	}
	for _, a := range atoms {
		if raw := a.pattern.Find(line[:min(len(line), longest)]); raw != nil {
			block.Advance(len(raw))
			return &atom{kind: a.kind, raw: string(raw)}
		}
	}
	return nil
}

// marked is words between ==, ++ or ^^, which are highlighted or underlined.
type marked struct {
	ast.BaseInline
	tag string
}

func (*marked) Kind() ast.NodeKind              { return kindMarked }
func (m *marked) Dump(source []byte, level int) { ast.DumpHelper(m, source, level, nil, nil) }

const markedWidth = 2

type markedParser struct {
	sign byte
	tag  string
}

func (p markedParser) Trigger() []byte         { return []byte{p.sign} }
func (p markedParser) IsDelimiter(b byte) bool { return b == p.sign }
func (p markedParser) OnMatch(int) ast.Node    { return &marked{tag: p.tag} }

func (markedParser) CanOpenCloser(opener, closer *parser.Delimiter) bool {
	return opener.Char == closer.Char
}

func (p markedParser) Parse(_ ast.Node, block text.Reader, pc parser.Context) ast.Node {
	before := block.PrecendingCharacter()
	line, segment := block.PeekLine()
	delimiter := parser.ScanDelimiter(line, before, markedWidth, p)
	if delimiter == nil || delimiter.OriginalLength != markedWidth || before == rune(p.sign) {
		return nil
	}
	// Between two characters of a word, as in a==b, it is an operator.
	if delimiter.CanOpen && delimiter.CanClose && passage.InWord(before) {
		return nil
	}
	delimiter.Segment = segment.WithStop(segment.Start + markedWidth)
	block.Advance(markedWidth)
	pc.PushDelimiter(delimiter)
	return delimiter
}
