package conllu

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.org/llano/engine/graph"
)

// spacing is what stands around a word in its sentence's new text.
type spacing struct {
	// gap follows the word's token, if another does.
	gap string
	// isLast says that none does, and endsInput that the input too ended with this word.
	isLast, endsInput bool
	// movedFromStart says that the word started the input and no longer starts the output, or the other way round.
	movedFromStart bool
}

// respace works out the gaps of a sentence, which may be the first or last of its graph, and returns its text.
// The text is made of just the forms and the gaps that the columns will give, so the two agree.
func (e *encoder) respace(words []int, isFirst, isLast bool) string {
	g := e.g
	realised := g.Realise(words)
	var text strings.Builder
	for position, i := range words {
		node, s := &g.Nodes[i], &e.spacings[i]
		isInputWord := node.Birth == graph.Input
		s.movedFromStart = (isInputWord && node.Origin == 0) != (isFirst && position == 0)
		if position == len(words)-1 {
			s.isLast = true
			s.endsInput = isLast && isInputWord && node.Origin == len(g.Original().Nodes)-1
		} else {
			next := words[position+1]
			if node.Token != 0 && node.Token == g.Nodes[next].Token {
				continue
			}
			s.gap = realised.Text[realised.Spans[i].End:realised.Spans[next].Start]
		}
		text.WriteString(oneLine(g.TokenForm(i)))
		text.WriteString(graph.WithoutLineBreaks(s.gap))
	}
	return norm.NFC.String(strings.TrimSpace(text.String()))
}

// withSpacing makes true what the MISC of a token says of spacing. first and last are the token's words.
func (e *encoder) withSpacing(misc []string, first, last int) []string {
	if e.spacings[first].movedFromStart {
		misc = put(misc, graph.SpacesBefore, "")
	}
	s := &e.spacings[last]
	switch {
	case s.endsInput:
		misc = put(misc, graph.SpaceAfter, e.finalSpacing(last, graph.SpaceAfter))
		return put(misc, graph.SpacesAfter, e.finalSpacing(last, graph.SpacesAfter))
	case s.isLast:
		return withoutSpacing(misc)
	case s.gap == "":
		misc = put(misc, graph.SpacesAfter, "")
		return put(misc, graph.SpaceAfter, "No")
	}
	misc = put(misc, graph.SpaceAfter, "")
	if graph.GapOf(valueIn(misc, graph.SpacesAfter)) == s.gap {
		return misc // it may know more, such as that the space was a line break
	}
	return put(misc, graph.SpacesAfter, graph.SpacesAfterOf(s.gap))
}

func withoutSpacing(misc []string) []string {
	misc = put(misc, graph.SpaceAfter, "")
	return put(misc, graph.SpacesAfter, "")
}

// finalSpacing returns an attribute that says what follows the whole sentence: as a rule set it on the
// last word, or else as the input's last token had it.
func (e *encoder) finalSpacing(last int, name string) string {
	node := &e.g.Nodes[last]
	if slices.ContainsFunc(node.Attrs, func(attr graph.Attr) bool { return attr.Name == name }) {
		return node.Get(name)
	}
	return graph.Find(e.g.Original().TokenMisc(node.Origin), name)
}
