package markdown

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	extended "github.com/yuin/goldmark/extension/ast"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// listEnd is a block that nobody sees, and that ends a list.
const listEnd = "<!-- -->"

// forcedBreak is the spelling that every dialect knows.
const forcedBreak = "  "

// Rewrite returns the source of a passage after some steps.
func Rewrite(p *passage.Passage, steps []passage.Step) string {
	return passage.Lines{Spell: Spell, ForcedBreak: forcedBreak, BlankBeforeList: true}.Rewrite(p, steps)
}

// isOneLine is true of a leaf whose source must stay on one line.
func isOneLine(node ast.Node) bool {
	switch node.(type) {
	case *ast.Heading, *extended.TableCell, *extended.DefinitionTerm:
		return true
	}
	return false
}

var (
	noteLabel = regexp.MustCompile(`\[\^[^\]]*\]:[ \t]*`)
	marker    = regexp.MustCompile(`[^>\s]`)
)

// frame describes what is around a paragraph, which is a range of the source.
func (r *reader) frame(node ast.Node, place prose.Range) passage.Frame {
	if isOneLine(node) {
		return passage.Frame{}
	}
	// Further lines keep the signs of the quotations around, and stand under the text of items and notes.
	margin := r.Source[strings.LastIndexAny(r.Source[:place.Start], "\r\n")+1 : place.Start]
	margin = marker.ReplaceAllString(noteLabel.ReplaceAllString(margin, "    "), " ")
	frame := passage.Frame{Margin: margin, LineEnd: r.lineEnd}
	if next := node.NextSibling(); next != nil && (next.Kind() == ast.KindCodeBlock || isDashList(next) || r.isIndented(place.End, margin)) {
		frame.AfterList = r.lineEnd + strings.TrimRight(margin, " \t") + r.lineEnd + margin + listEnd
	}
	return frame
}

func isDashList(node ast.Node) bool {
	list, ok := node.(*ast.List)
	return ok && list.Marker == '-'
}

// isIndented reports whether the block after an offset starts so far past a margin that an item would take it in.
func (r *reader) isIndented(end int, margin string) bool {
	rest := r.Source[end:]
	rest = rest[:len(rest)-len(strings.TrimLeft(rest, " \t\r\n>"))]
	return strings.HasPrefix(rest[strings.LastIndexAny(rest, "\r\n")+1:], margin+"  ")
}
