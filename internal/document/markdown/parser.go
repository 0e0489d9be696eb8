package markdown

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"example.org/llano/internal/document/prose"
)

// extents gives the source that each inline node's parser consumed, which goldmark's tree does not keep.
// For a link or an image that is what follows its text.
type extents map[ast.Node]prose.Range

// parse reads CommonMark with GitHub's tables, strikethrough, tasks and footnotes, and with what site generators add.
func parse(source []byte) (ast.Node, extents) {
	consumed := extents{}
	inline := append(parser.DefaultInlineParsers(),
		util.Prioritized(extension.NewTaskCheckBoxParser(), 0),
		util.Prioritized(extension.NewFootnoteParser(), 101),
		util.Prioritized(extension.NewStrikethroughParser(), 500))
	inline = append(inline, addedInlines()...)
	for i := range inline {
		inline[i].Value = recorder{inline[i].Value.(parser.InlineParser), consumed}
	}
	blocks := append(parser.DefaultBlockParsers(),
		util.Prioritized(extension.NewDefinitionListParser(), 101),
		util.Prioritized(extension.NewDefinitionDescriptionParser(), 102),
		util.Prioritized(extension.NewFootnoteBlockParser(), 999))
	return parser.NewParser(
		parser.WithBlockParsers(append(blocks, addedBlocks()...)...),
		parser.WithInlineParsers(inline...),
		parser.WithParagraphTransformers(append(parser.DefaultParagraphTransformers(), util.Prioritized(extension.NewTableParagraphTransformer(), 200))...),
	).Parse(text.NewReader(source)), consumed
}

func addedBlocks() []util.PrioritizedValue {
	return []util.PrioritizedValue{util.Prioritized(verbatimParser{absent: map[string]bool{}}, 50), util.Prioritized(admonitionParser{}, 50)}
}

func addedInlines() []util.PrioritizedValue {
	return []util.PrioritizedValue{
		util.Prioritized(atomParser{}, 50),
		util.Prioritized(markedParser{'=', "mark"}, 500),
		util.Prioritized(markedParser{'+', "u"}, 500),
		util.Prioritized(markedParser{'^', "u"}, 500),
	}
}

type recorder struct {
	parser.InlineParser
	consumed extents
}

func (r recorder) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	_, before := block.Position()
	node := r.InlineParser.Parse(parent, block, pc)
	if node != nil {
		_, after := block.Position()
		r.consumed[node] = prose.Range{Start: before.Start, End: after.Start}
	}
	return node
}

func (r recorder) CloseBlock(parent ast.Node, block text.Reader, pc parser.Context) {
	if closer, ok := r.InlineParser.(parser.CloseBlocker); ok {
		closer.CloseBlock(parent, block, pc)
	}
}
