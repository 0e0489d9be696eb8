package edit

import (
	"slices"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
)

// fusion is a multiword token that a match makes.
type fusion struct {
	by    *Script
	words []int
	token int
}

func (e *editor) fuse(effect scripted) {
	g := e.g
	if isToken(g, effect.Words, effect.Value) {
		return
	}
	g.Tokens = append(g.Tokens, graph.Token{Form: effect.Value, Words: len(effect.Words)})
	token := len(g.Tokens)
	for _, i := range effect.Words {
		g.Nodes[i].Token = token
	}
	g.Changed |= graph.Forms
	e.fusions = append(e.fusions, fusion{by: effect.by, words: effect.Words, token: token})
	e.tokensChanged = true
	e.log(effect, record.Edit{Op: record.Fuse, Value: effect.Value}, graph.None, effect.Words...)
}

// isToken reports whether some words are a whole multiword token with that form already.
func isToken(g *graph.Graph, words []int, form string) bool {
	number := g.Nodes[words[0]].Token
	if number == 0 || slices.ContainsFunc(words, func(i int) bool { return g.Nodes[i].Token != number }) {
		return false
	}
	token := &g.Tokens[number-1]
	return token.Form == form && token.Words == len(words)
}

// dissolveBrokenTokens dissolves each token whose words no longer stand together and in order. The
// positions are by node index, with a gap between trees, or nil if no word has moved.
func (e *editor) dissolveBrokenTokens(positions []int) error {
	if positions == nil && !e.tokensChanged {
		return nil
	}
	g := e.g
	members := e.tokenMembers()
	for _, f := range e.fusions {
		members[f.token] = f.words
		if !standTogether(f.words, positions) {
			return record.Faultf(f.by.Rule, "fuses words into %q that do not stand side by side", g.Tokens[f.token-1].Form)
		}
	}
	for k, token := range g.Tokens {
		words := members[k+1]
		if len(words) == token.Words && standTogether(words, positions) {
			continue
		}
		for _, i := range words {
			g.Nodes[i].Token = 0
		}
	}
	return nil
}

// tokenMembers lists the words of each token, by its number, in the order that they should have.
func (e *editor) tokenMembers() [][]int {
	nodes := e.g.Nodes
	members := make([][]int, len(e.g.Tokens)+1)
	for i := range nodes {
		if token := nodes[i].Token; token != 0 {
			members[token] = append(members[token], i)
		}
	}
	// The indices of a clone's words are not in word order, since its head got its index first.
	for _, words := range e.clones {
		for _, i := range words {
			if token := nodes[i].Token; token != 0 {
				members[token] = slices.DeleteFunc(slices.Clone(words), func(w int) bool { return nodes[w].Token != token })
			}
		}
	}
	return members
}

func standTogether(words, positions []int) bool {
	position := func(i int) int {
		if positions == nil {
			return i
		}
		return positions[i]
	}
	for k, i := range words {
		if position(i) == graph.None || position(i) != position(words[0])+k {
			return false
		}
	}
	return true
}
