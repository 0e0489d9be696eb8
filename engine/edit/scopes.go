package edit

import (
	"slices"
	"strconv"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
)

func (e *editor) keep(effect scripted) {
	name := graph.ScopeAttribute(effect.Value)
	instance := strconv.Itoa(e.g.Nodes[effect.Node].ID + 1)
	words := e.wordsOf(effect.Effect)
	for _, i := range words {
		node := &e.g.Nodes[i]
		node.Set(name, instance, effect.by.Author)
		e.Budget.SpendMemory(len(node.Attrs) * bytesPerAttribute)
	}
	e.log(effect, record.Edit{Op: record.Keep, Value: effect.Value}, graph.None, words...)
}

// Breach is a match that has parted the words of a scope.
type Breach struct {
	By    *Script
	Scope string
}

// Breaches returns those of a round, whose result is g.
func Breaches(round Round, g *graph.Graph) []Breach {
	if !slices.ContainsFunc(round.Base.Nodes, func(node graph.Node) bool { return node.Scopes() != nil }) {
		return nil
	}
	sentences := sentencesByID(g)
	parted := partedScopes(round.Base, sentences)
	var breaches []Breach
	for _, script := range round.Scripts {
		for i := range script.Effects {
			if scope, ok := scopeCutBy(&script.Effects[i], round.Base, sentences, parted); ok {
				breaches = append(breaches, Breach{By: script, Scope: scope.Name})
				break
			}
		}
	}
	return breaches
}

// sentencesByID numbers the sentence of each word, from 1. The items of a list are in the sentence that opens it.
func sentencesByID(g *graph.Graph) map[int]int {
	sentences := map[int]int{}
	number := 0
	for _, tree := range g.Trees() {
		if number == 0 || g.Nodes[g.Root(tree[0])].Get(graph.Starts) != "item" {
			number++
		}
		for _, i := range tree {
			sentences[g.Nodes[i].ID] = number
		}
	}
	return sentences
}

// partedScopes returns the scopes of a graph whose words have come to be in several sentences.
func partedScopes(base *graph.Graph, sentences map[int]int) map[graph.Scope]bool {
	parted := map[graph.Scope]bool{}
	seenIn := map[graph.Scope]int{}
	for i := range base.Nodes {
		sentence, isLeft := sentences[base.Nodes[i].ID]
		if !isLeft {
			continue
		}
		for _, scope := range base.Nodes[i].Scopes() {
			parted[scope] = parted[scope] || seenIn[scope] != 0 && seenIn[scope] != sentence
			seenIn[scope] = sentence
		}
	}
	return parted
}

// scopeCutBy returns a parted scope, if an effect has taken some of its words out of the sentence of their old root.
func scopeCutBy(effect *Effect, base *graph.Graph, sentences map[int]int, parted map[graph.Scope]bool) (graph.Scope, bool) {
	if !effect.SetsGovernor(base) || effect.Node >= len(base.Nodes) {
		return graph.Scope{}, false
	}
	if sentences[base.Nodes[effect.Node].ID] == sentences[base.Nodes[base.Root(effect.Node)].ID] {
		return graph.Scope{}, false
	}
	for _, i := range base.Phrase(effect.Node, nil) {
		for _, scope := range base.Nodes[i].Scopes() {
			if parted[scope] {
				return scope, true
			}
		}
	}
	return graph.Scope{}, false
}
