package workbench

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.org/llano/engine/enhanced"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
)

// wordsView is what the page says of the nodes in a drawing.
type wordsView struct {
	All []wordOption
	// Authors gives the rule that did most to a node, by its ID, and the rule that made or removed an edge, by a key such as "3 E:nsubj".
	Authors map[string]string
	// Chosen is nil if none is.
	Chosen *wordView
}

// wordOption is a node in a list to choose from.
type wordOption struct {
	ID   int
	Name string
}

type wordView struct {
	wordOption
	Attributes []string
	History    []wordEdits
	// Origin is the input word that it is or copies, or None. Form is there if this is that word in the parse.
	Origin int
	Form   *mendForm
}

// wordEdits is what one match did to a node.
type wordEdits struct {
	Rule, OpenedBy, Stage string
	Edits                 []string
	Actions               []actionLink
}

type actionLink struct{ Name, Source string }

func (s *State) describeWords(shown step, chosen string, input *graph.Graph) wordsView {
	g := shown.Picture.Unfolded().Graph
	view := wordsView{Authors: authorsOf(shown.firings, shown.Name == resultStep)}
	for i := range g.Nodes {
		number := string(enhanced.NumberOf(g, i).AppendTo(nil))
		view.All = append(view.All, wordOption{ID: g.Nodes[i].ID, Name: number + " " + record.WordOf(g, i).Name()})
	}
	i := slices.IndexFunc(view.All, func(option wordOption) bool { return strconv.Itoa(option.ID) == chosen })
	if i < 0 {
		return view
	}
	node := &g.Nodes[i]
	view.Chosen = &wordView{wordOption: view.All[i], History: historyOf(node.ID, shown.firings), Origin: graph.None}
	for name, value := range node.All() {
		if name != "form" && !shown.Picture.Hidden[name] {
			view.Chosen.Attributes = append(view.Chosen.Attributes, name+"="+value)
		}
	}
	if node.Birth != graph.Created {
		view.Chosen.Origin = node.Origin
	}
	if shown.IsInput() && !node.Empty {
		view.Chosen.Form = s.mendFormOf(input, i, view.All[:len(input.Nodes)])
	}
	return view
}

func historyOf(id int, firings []*record.Firing) (history []wordEdits) {
	for _, firing := range firings {
		done := wordEdits{Rule: firing.Rule.Name, Stage: firing.Stage}
		for _, edit := range firing.Edits {
			if !slices.ContainsFunc(editedWords(edit), func(word record.Word) bool { return word.ID == id }) {
				continue
			}
			done.Edits = append(done.Edits, edit.String())
			if edit.Action != nil {
				done.Actions = slices.Compact(append(done.Actions, actionLink{edit.Action.Name, firing.Rule.Place(edit.Action.Pos)}))
			}
		}
		if opener := openerOf(firing); opener != done.Rule {
			done.OpenedBy = opener
		}
		if done.Edits != nil {
			history = append(history, done)
		}
	}
	return history
}

// editedWords leaves out those that only follow a detached head.
func editedWords(edit record.Edit) []record.Word {
	if edit.Op == record.Detach {
		return edit.Words[:1]
	}
	return edit.Words
}

// openerOf names the rule that began a firing's change, or else its own.
func openerOf(firing *record.Firing) string {
	if firing.Change == nil {
		return firing.Rule.Name
	}
	return cmp.Or(firing.Change.Rule, firing.Rule).Name
}

// authorsOf names the rule of each edge's last edit and of each node's weightiest, or else the rule that began that edit's change.
// Of the edits that reword a node the first counts, since later ones only make it agree.
func authorsOf(firings []*record.Firing, byOpener bool) map[string]string {
	authors := map[string]string{}
	weights := map[int]editWeight{}
	for _, firing := range firings {
		name := firing.Rule.Name
		if byOpener {
			name = openerOf(firing)
		}
		for _, edit := range firing.Edits {
			for _, word := range editedWords(edit) {
				id := strconv.Itoa(word.ID)
				if weight := weigh(edit); weight >= weights[word.ID] && weights[word.ID] < rewords {
					weights[word.ID] = weight
					authors[id] = name
				}
				if edit.Op == record.Attach || edit.Op == record.Connect || edit.Op == record.Disconnect {
					authors[id+" "+edit.Name] = name
				}
			}
		}
	}
	return authors
}

// editWeight orders edits by how much they say of why a word is as it is.
type editWeight int

const (
	marks editWeight = iota + 1
	moves
	annotates
	rewords
)

func weigh(edit record.Edit) editWeight {
	switch {
	case edit.Scratch || edit.Op == record.Flag:
		return marks
	case edit.Op == record.Move || edit.Op == record.Beside:
		return moves
	case edit.Op == record.Create || edit.Op == record.Clone:
		return rewords
	case edit.Op == record.Set && edit.Name == "form" && !strings.EqualFold(edit.Old, edit.Value):
		return rewords
	}
	return annotates
}
