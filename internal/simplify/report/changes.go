package report

import (
	"slices"
	"strings"

	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/document/prose"
)

// comparison is a sentence beside its new text.
type comparison struct {
	Source
	outcome  *rewrite.Outcome
	realised graph.Realised
}

// location is where a change shows, in the old text and in the new.
type location struct {
	before, after extent
	// anchors holds the input words beside which it put new ones.
	anchors extent
	// first is the first of its firings that shows, or nil if none does.
	first *record.Firing
	// structural says that it does more than respell words or start a line.
	structural bool
}

// changes lists those that show in the new text, from left to right.
func (c comparison) changes() []prose.Change {
	written := map[int]graph.Span{} // by the ID of each word of the result
	for i := range c.outcome.Graph.Nodes {
		if n := &c.outcome.Graph.Nodes[i]; !n.Chunk {
			written[n.ID] = c.realised.Spans[i]
		}
	}
	all := []prose.Change{}
	seen := map[record.Identity]bool{}
	for _, change := range c.outcome.Changes() {
		if change.Rule == nil || seen[change.Identity] {
			continue
		}
		seen[change.Identity] = true
		at := c.locate(change.Identity, written)
		if at.first == nil {
			continue
		}
		c.align(&at)
		if described := c.describe(change, at); described.Before != described.After {
			all = append(all, described)
		}
	}
	slices.SortStableFunc(all, func(a, b prose.Change) int { return a.Start - b.Start })
	return all
}

func (c comparison) describe(change *record.Change, at location) prose.Change {
	described := prose.Change{
		ID:     c.ID(change.Identity).String(),
		Kind:   change.Kind,
		Stage:  at.first.Stage,
		Rule:   at.first.Rule.Name,
		Source: at.first.Rule.Source(),
		Before: at.before.of(c.Input.Text),
		After:  at.after.of(c.realised.Text),
	}
	described.Start, described.End = c.Place(at.before.Span)
	described.AfterStart, described.AfterEnd = codePoints(c.realised.Text, at.after.Span)
	if doubts := c.doubts(change.Identity); len(doubts) > 0 {
		described.Doubt = doubts[0]
		described.OtherDoubts = doubts[1:]
	}
	return described
}

// doubts names those that were raised about a change. The profile's, which is the kind's name and says least, comes last.
func (c comparison) doubts(change record.Identity) (names []string) {
	for _, firing := range c.outcome.Firings {
		if firing.Change == nil || firing.Change.Identity != change || firing.Status != record.Applied && firing.Status != record.Same {
			continue
		}
		for _, name := range firing.Doubts {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	if i := slices.Index(names, change.Kind); i >= 0 {
		names = append(slices.Delete(names, i, i+1), change.Kind)
	}
	return names
}

// locate gathers the words that a change's edits touched.
func (c comparison) locate(change record.Identity, written map[int]graph.Span) (at location) {
	for _, firing := range c.outcome.Firings {
		if firing.Change == nil || firing.Change.Identity != change {
			continue
		}
		for _, edit := range firing.Edits {
			if !edit.Visible() || !c.addWords(&at, edit, written) {
				continue
			}
			if at.first == nil {
				at.first = firing
			}
			respells := edit.Op == record.Fuse || edit.Op == record.Set && (edit.Name == "form" || edit.Name == graph.LineBefore)
			at.structural = at.structural || !respells
		}
	}
	return at
}

// addWords widens a location by an edit's words, but for those that another change has deleted since. It reports whether there were any.
func (c comparison) addWords(at *location, edit record.Edit, written map[int]graph.Span) (added bool) {
	for _, word := range edit.Words {
		span, survives := written[word.ID]
		deletedHere := edit.Op == record.Delete && word.Birth == graph.Input
		if !survives && !deletedHere {
			continue
		}
		added = true
		if survives {
			at.after.add(span)
		}
		if survives && edit.Name == graph.LineBefore && strings.HasSuffix(c.realised.Text[:span.Start], "\n") {
			at.after.add(graph.Span{Start: span.Start - len("\n"), End: span.End})
		}
		if word.Birth == graph.Input {
			at.before.add(c.Input.Spans[word.Origin])
		} else if word.Origin != graph.None {
			at.anchors.add(c.Input.Spans[word.Origin])
		}
	}
	return added
}

// align makes the two sides of a location hold the same words of the input.
func (c comparison) align(at *location) {
	if !at.before.found {
		at.before = at.anchors
	}
	previous := graph.None // the last word of the input before the change that is still there
	previousEnd := 0
	for i := range c.outcome.Graph.Nodes {
		n := &c.outcome.Graph.Nodes[i]
		if n.Birth != graph.Input {
			continue
		}
		typed := c.Input.Spans[n.Origin]
		if typed.Start >= at.before.Start && typed.End <= at.before.End {
			at.after.add(c.realised.Spans[i])
		} else if typed.End <= at.before.Start && n.Origin > previous {
			previous = n.Origin
			previousEnd = c.realised.Spans[i].End
		}
	}
	if !at.after.found {
		at.after.Span = graph.Span{Start: previousEnd, End: previousEnd}
	}
	// A phrase that has only moved reads the same on both sides, and shows only in the whole sentence.
	if at.structural && at.before.of(c.Input.Text) == at.after.of(c.realised.Text) {
		at.before.Span = graph.Span{End: len(c.Input.Text)}
		at.after.Span = graph.Span{End: len(c.realised.Text)}
	}
}
