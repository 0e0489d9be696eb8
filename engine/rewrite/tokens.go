package rewrite

import (
	"slices"

	"example.org/llano/engine/graph"
)

// fusion is a multiword token that a match makes.
type fusion struct {
	by    *match
	words []int
	token int
}

func (a *applier) fuse(x *match, e *effect) error {
	g := a.g
	old := g.Nodes[e.node].Token
	if old != 0 && g.Tokens[old-1].Form == e.value && g.Tokens[old-1].Words == len(e.words) &&
		!slices.ContainsFunc(e.words, func(i int) bool { return g.Nodes[i].Token != old }) {
		return nil
	}
	g.Tokens = append(g.Tokens, graph.Token{Form: e.value, Words: len(e.words)})
	for _, i := range e.words {
		g.Nodes[i].Token = len(g.Tokens)
	}
	g.Changed |= graph.Forms
	a.fused, a.retokenised = append(a.fused, fusion{x, e.words, len(g.Tokens)}), true
	a.record(x, Edit{Op: Fuse, Value: e.value}, graph.None, e.words...)
	return nil
}

// checkTokens dissolves each token whose words no longer stand together and in order. The
// positions are by node index, with a gap between trees, or nil if no word has moved.
func (a *applier) checkTokens(positions []int) error {
	if positions == nil && !a.retokenised {
		return nil
	}
	g := a.g
	members := make([][]int, len(g.Tokens)+1)
	for i := range g.Nodes {
		members[g.Nodes[i].Token] = append(members[g.Nodes[i].Token], i)
	}
	for _, words := range a.clones {
		for _, i := range words {
			if t := g.Nodes[i].Token; t != 0 {
				members[t] = slices.DeleteFunc(slices.Clone(words), func(w int) bool { return g.Nodes[w].Token != t })
			}
		}
	}
	for _, f := range a.fused {
		if members[f.token] = f.words; !together(f.words, positions) {
			return faultf(f.by, "fuses words into %q that do not stand side by side", g.Tokens[f.token-1].Form)
		}
	}
	for t, token := range g.Tokens {
		if words := members[t+1]; len(words) != token.Words || !together(words, positions) {
			for _, i := range words {
				g.Nodes[i].Token = 0
			}
		}
	}
	return nil
}

func together(words, positions []int) bool {
	for k, i := range words {
		if positions == nil && i != words[0]+k || positions != nil && (positions[i] == graph.None || positions[i] != positions[words[0]]+k) {
			return false
		}
	}
	return true
}
