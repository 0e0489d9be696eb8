package simplify

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/llano/dsl/folder"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify/annotate"
)

// What a line costs, on the scale of the costs that rules give to breaks.
const (
	lineCost = 15
	// emptyLineCost is for a line with nothing on it, and falls with the square of how full it is.
	emptyLineCost = 90
	// overflowCost is for each character past the width, so that a line overflows only if no break is allowed.
	overflowCost = 2000
)

// markerWidth is what the bullet or the number of an item takes of its lines.
const markerWidth = 4

// breakPoint is a word that may start a line.
type breakPoint struct {
	word int
	// start is its place in the text, and end is where the line before it would end. Both count code points.
	start, end int
	cost       int
	forced     bool
	// indent is what the lines of its tree lose to the markers of lists.
	indent int
}

// withLines returns an outcome whose text is broken into lines of the profile's width, at the places that
// rules have allowed. The lines are no change, so they follow whatever an editor decides about the words.
func (s *Simplifier) withLines(outcome *rewrite.Outcome) *rewrite.Outcome {
	if s.profile.Width == 0 || outcome.Err != nil || len(outcome.Graph.Nodes) == 0 {
		return outcome
	}
	block := annotate.BlockOf(&outcome.Graph.Original().Nodes[0])
	if !block.Allows(prose.NewLine) {
		return outcome
	}
	g := new(graph.Graph)
	g.Derive(outcome.Graph)
	for _, word := range cheapestBreaks(breakPoints(g, block), s.profile.Width) {
		g.Nodes[word].Set(graph.LineBefore, "Yes", 0)
		g.Changed |= graph.Forms
	}
	laidOut := *outcome
	laidOut.Graph = g
	return &laidOut
}

// breakPoints lists the text's start, each place where a line may break, and the text's end.
func breakPoints(g *graph.Graph, block prose.Block) (points []breakPoint) {
	trees := g.Trees()
	text := g.LayOut(graph.NewParagraph, trees...)
	counted, position := 0, 0 // the same place, in bytes and in code points
	for _, tree := range trees {
		root := &g.Nodes[g.Root(tree[0])]
		indent := 0
		if block.Kind == prose.ListItem {
			indent += markerWidth
		}
		if root.Get(graph.Starts) == "item" {
			indent += markerWidth
		}
		for _, word := range tree {
			start := text.Spans[word].Start
			gap := start - len(strings.TrimRightFunc(text.Text[:start], isBreakingSpace))
			if len(points) > 0 && (gap == 0 || start == counted) {
				continue // it is joined to the word before
			}
			position += utf8.RuneCountInString(text.Text[counted:start])
			counted = start
			point := breakPoint{word: word, start: position, end: position - utf8.RuneCountInString(text.Text[start-gap:start]), indent: indent}
			value := g.Nodes[word].Get(folder.BreakCost)
			point.forced = value == folder.AlwaysBreak || g.Nodes[word].Get(graph.LineBefore) != "" || word == tree[0] && root.Get(graph.Starts) != ""
			cost, err := strconv.Atoi(value)
			point.cost = cost
			if err == nil || point.forced || len(points) == 0 {
				points = append(points, point)
			}
		}
	}
	position += utf8.RuneCountInString(text.Text[counted:])
	return append(points, breakPoint{word: graph.None, start: position, end: position, forced: true})
}

// isBreakingSpace is false of the spaces that a writer types to keep two words together.
func isBreakingSpace(r rune) bool { return unicode.IsSpace(r) && r != '\u00a0' && r != '\u202f' }

// cheapestBreaks returns the words that start the lines with the lowest cost in all.
func cheapestBreaks(points []breakPoint, width int) (words []int) {
	total := make([]int, len(points))    // of the best lines up to each point
	previous := make([]int, len(points)) // where the last of those lines starts
	for to := 1; to < len(points); to++ {
		total[to] = math.MaxInt
		for from := to - 1; from >= 0; from-- {
			length := points[from].indent + points[to].end - points[from].start
			cost := total[from] + points[to].cost + costOfLine(length, width)
			if cost < total[to] {
				total[to] = cost
				previous[to] = from
			}
			if points[from].forced || length > width {
				break
			}
		}
	}
	for at := previous[len(points)-1]; at > 0; at = previous[at] {
		words = append(words, points[at].word)
	}
	if points[0].forced {
		words = append(words, points[0].word)
	}
	slices.Reverse(words)
	return words
}

func costOfLine(length, width int) int {
	if length > width {
		return lineCost + overflowCost*(length-width)
	}
	unused := width - length
	return lineCost + emptyLineCost*unused*unused/(width*width)
}
