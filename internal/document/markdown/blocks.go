package markdown

import (
	"bytes"
	"regexp"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// The blocks that site generators add to Markdown. CommonMark would read them as words of a paragraph.
var (
	kindVerbatim   = ast.NewNodeKind("Verbatim")
	kindAdmonition = ast.NewNodeKind("Admonition")
)

// verbatim is lines that are not prose: a formula, a template's tag, or code or a comment between two tags.
type verbatim struct {
	ast.BaseBlock
	closer *regexp.Regexp // finds its last line; nil once that has been read
	hidden bool
}

func (*verbatim) Kind() ast.NodeKind              { return kindVerbatim }
func (*verbatim) IsRaw() bool                     { return true }
func (v *verbatim) Dump(source []byte, level int) { ast.DumpHelper(v, source, level, nil, nil) }

var (
	tagLine = regexp.MustCompile(`^(?:\{\{[<%#/][^}]*\}\}|\{%[^}]*%\}|\{:[^}]*\}|:::.*|\[![\w-]+\].*)\s*$`)
	// fences lists the first and last lines of blocks. The last may use the first's name.
	fences = []struct {
		opener *regexp.Regexp
		closer string
		hidden bool
	}{
		{regexp.MustCompile(`^\$\$[^$]*$`), `\$\$`, false},
		{regexp.MustCompile(`^\\\[\s*$`), `\\\]`, false},
		{regexp.MustCompile(`^\\begin\{(\w+)\*?\}`), `\\end\{$1`, false},
		{regexp.MustCompile(`^%%[^%]*$`), `%%`, true},
		{regexp.MustCompile(`^\{#\s[^}]*$`), `#\}`, true},
		{regexp.MustCompile(`^\{\{?/\*[^}]*$`), `\*/\}`, true},
		{regexp.MustCompile(`^\{%-?\s*comment\b`), `\{%-?\s*endcomment`, true},
		{regexp.MustCompile(`^\{\{[<%]\s*comment\b`), `\{\{[<%]\s*/\s*comment`, true},
		{regexp.MustCompile(`^\{%-?\s*(` + codeTags + `)\b`), `\{%-?\s*end$1`, false},
		{regexp.MustCompile(`^\{\{[<%]\s*(` + codeTags + `)\b`), `\{\{[<%]\s*/\s*$1`, false},
		{regexp.MustCompile(`^\{\{[<%][^}]*$`), `\}\}`, false},
		{regexp.MustCompile(`^\{%[^}]*$`), `%\}`, false},
	}
)

const codeTags = `highlight|code|codeblock|raw|rawhtml|verbatim|html|script|style|math|katex|latex|mermaid|plantuml|chart|terminal`

type verbatimParser struct {
	// absent holds the closers that the rest of the file lacks, so that each is sought once.
	absent map[string]bool
}

func (verbatimParser) Trigger() []byte                             { return []byte(`$\%{:[`) }
func (verbatimParser) CanInterruptParagraph() bool                 { return true }
func (verbatimParser) CanAcceptIndentedLine() bool                 { return false }
func (verbatimParser) Close(ast.Node, text.Reader, parser.Context) {}

func (p verbatimParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	node := p.recognise(bytes.TrimLeft(line, " \t"), reader.Source()[segment.Stop:])
	if node == nil {
		return nil, parser.NoChildren
	}
	node.Lines().Append(segment)
	reader.AdvanceToEOL()
	return node, parser.NoChildren
}

func (p verbatimParser) recognise(line, rest []byte) *verbatim {
	for _, fence := range fences {
		match := fence.opener.FindSubmatchIndex(line)
		if match == nil {
			continue
		}
		pattern := fence.closer
		if len(match) > 2 {
			pattern = string(fence.opener.Expand(nil, []byte(pattern), line, match))
		}
		closer := regexp.MustCompile(pattern) // a name is only letters and digits
		if closer.Match(line[match[1]:]) {
			break // it is all on this line, and so inline
		}
		if !p.absent[pattern] && closer.Match(rest) {
			return &verbatim{closer: closer, hidden: fence.hidden}
		}
		p.absent[pattern] = true
	}
	if tagLine.Match(line) {
		return &verbatim{}
	}
	return nil
}

func (verbatimParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	v := node.(*verbatim)
	if v.closer == nil {
		return parser.Close
	}
	line, segment := reader.PeekLine()
	if v.closer.Match(line) {
		v.closer = nil
	}
	v.Lines().Append(segment)
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

// admonition is a line such as "!!! warning", and the indented blocks under it.
type admonition struct{ ast.BaseBlock }

func (*admonition) Kind() ast.NodeKind              { return kindAdmonition }
func (a *admonition) Dump(source []byte, level int) { ast.DumpHelper(a, source, level, nil, nil) }

var admonitionLine = regexp.MustCompile(`^ *(?:(?:!!!|\?\?\?\+?) *[\w-]+(?: +[a-z-]+){0,2}(?: +".*")?|===[!+]? +".*")\s*$`)

type admonitionParser struct{}

func (admonitionParser) Trigger() []byte                             { return []byte("!?=") }
func (admonitionParser) CanInterruptParagraph() bool                 { return true }
func (admonitionParser) CanAcceptIndentedLine() bool                 { return false }
func (admonitionParser) Close(ast.Node, text.Reader, parser.Context) {}

func (admonitionParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	if !admonitionLine.Match(line) {
		return nil, parser.NoChildren
	}
	node, title := &admonition{}, &verbatim{}
	title.Lines().Append(segment)
	node.AppendChild(node, title)
	reader.AdvanceToEOL()
	return node, parser.NoChildren
}

func (admonitionParser) Continue(_ ast.Node, reader text.Reader, _ parser.Context) parser.State {
	const indent = 4
	line, _ := reader.PeekLine()
	if util.IsBlank(line) {
		return parser.Continue | parser.HasChildren
	}
	position, padding := util.IndentPosition(line, reader.LineOffset(), indent)
	if position < 0 {
		return parser.Close
	}
	reader.AdvanceAndSetPadding(position, padding)
	return parser.Continue | parser.HasChildren
}
