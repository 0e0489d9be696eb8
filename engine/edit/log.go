package edit

import (
	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
)

// The sizes that the budget is charged for a record.Word and a graph.Attr.
const (
	bytesPerWord      = 40
	bytesPerAttribute = 40
)

// log notes an edit of some nodes. other is its governor or anchor, or None.
func (e *editor) log(effect scripted, edit record.Edit, other int, nodes ...int) {
	if edit.Op == record.Set || edit.Op == record.Connect {
		edit.Scratch = e.Scratch[edit.Name]
	}
	edit.Scratch = edit.Scratch || edit.Op == record.Keep
	isIdle := edit.Op == record.Flag || edit.Op == record.Set && edit.Old == edit.Value
	if !edit.Scratch && !isIdle {
		e.changed = true
	}
	firing := effect.by.Firing
	if firing == nil {
		return
	}
	if edit.Op == record.Detach {
		nodes = e.withDependents(nodes[0])
	}
	e.Budget.SpendMemory(len(nodes) * bytesPerWord)
	for _, i := range nodes {
		edit.Words = append(edit.Words, record.WordOf(e.g, i))
	}
	if other != graph.None {
		edit.Other = new(record.WordOf(e.g, other))
	}
	edit.Action = effect.Action
	firing.Edits = append(firing.Edits, edit)
}

// withDependents returns a head and then the rest of its phrase, unless the graph has a cycle for now.
func (e *editor) withDependents(head int) []int {
	words := []int{head}
	if e.g.Cycle() != graph.None {
		return words
	}
	for _, i := range e.g.Phrase(head, nil) {
		if i != head {
			words = append(words, i)
		}
	}
	return words
}

// nameNewWords makes the record read well once the round is over: a new word is named by the form that
// it got, and has the origin that its place gave it.
func (e *editor) nameNewWords() {
	if !e.ops.has(record.Create) && !e.ops.has(record.Clone) || e.Scripts[0].Firing == nil {
		return
	}
	indices := map[int]int{}
	for i := range e.g.Nodes {
		if node := &e.g.Nodes[i]; node.ID >= e.Base.NextID && node.Birth == graph.Created {
			indices[node.ID] = i
		}
	}
	rename := func(word *record.Word) {
		if i, isNew := indices[word.ID]; isNew {
			*word = record.WordOf(e.g, i)
		}
	}
	for _, script := range e.Scripts {
		for _, edit := range script.Firing.Edits {
			for i := range edit.Words {
				rename(&edit.Words[i])
			}
			if edit.Other != nil {
				rename(edit.Other)
			}
		}
	}
}
