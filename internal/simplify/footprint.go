package simplify

import (
	"slices"
	"strings"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/simplify/report"
)

// footprint is what a change does to the input.
type footprint struct {
	id report.ID
	// all has every touch, and own the words that the match which opened it rewords.
	all, own []touch
}

// touch is one thing that is done to one input word.
type touch struct {
	word int
	how  touching
}

type touching uint8

const (
	reworded  touching = iota // or deleted
	cutBefore                 // parted from the word before it, whatever punctuation lies between them
	addedAt                   // given a new neighbour, or new spacing
)

func overlap(a, b []touch) bool {
	return slices.ContainsFunc(a, func(t touch) bool { return slices.Contains(b, t) })
}

// footprints returns those of the changes that have an edit which can show in the text.
func footprints(source report.Source, outcome *rewrite.Outcome) (all []*footprint) {
	if outcome.Err != nil {
		return nil
	}
	byIdentity := map[record.Identity]*footprint{}
	for _, firing := range outcome.Firings {
		if firing.Change == nil || !slices.ContainsFunc(firing.Edits, record.Edit.Visible) {
			continue
		}
		f := byIdentity[firing.Change.Identity]
		if f == nil {
			f = &footprint{id: source.ID(firing.Change.Identity)}
			byIdentity[firing.Change.Identity] = f
			all = append(all, f)
		}
		for _, edit := range firing.Edits {
			for _, t := range touches(source.Input, edit) {
				f.all = append(f.all, t)
				if t.how == reworded && firing.Rule == firing.Change.Rule {
					f.own = append(f.own, t)
				}
			}
		}
	}
	for _, f := range all {
		f.extendCuts()
	}
	return all
}

// extendCuts carries each cut past the words that the change replaces there, since it parts the next word too.
func (f *footprint) extendCuts() {
	for i := 0; i < len(f.all); i++ {
		cut := f.all[i]
		if cut.how == cutBefore && slices.Contains(f.all, touch{word: cut.word, how: reworded}) {
			f.all = append(f.all, touch{word: cut.word + 1, how: cutBefore})
		}
	}
}

func touches(input *graph.Graph, edit record.Edit) (all []touch) {
	how := addedAt
	switch {
	case edit.Op == record.Detach || edit.Op == record.Move:
		return cuts(input, edit.Words)
	case edit.Op == record.Set && edit.Name == "form" && strings.EqualFold(edit.Old, edit.Value):
		return nil // a capital belongs to the start of the sentence, and not to the word
	case edit.Op == record.Set && edit.Name == "form", edit.Op == record.Delete, edit.Op == record.Fuse:
		how = reworded
	case !edit.Visible() || edit.Op == record.Clone || edit.Op == record.Beside:
		return nil
	}
	for _, word := range edit.Words {
		switch {
		case word.Origin == graph.None:
		case word.Birth == graph.Input, word.Birth == graph.Created && edit.Op == record.Create:
			all = append(all, touch{word: word.Origin, how: how})
		}
	}
	return all
}

// cuts returns the edges of some words that leave their place together.
func cuts(input *graph.Graph, words []record.Word) (all []touch) {
	leaves := make([]bool, len(input.Nodes))
	for _, word := range words {
		if word.Birth == graph.Input {
			leaves[word.Origin] = true
		}
	}
	previous := graph.None
	for i := range input.Nodes {
		if input.Nodes[i].UPOS == "PUNCT" {
			continue
		}
		if previous != graph.None && leaves[previous] != leaves[i] {
			all = append(all, touch{word: i, how: cutBefore})
		}
		previous = i
	}
	return all
}
