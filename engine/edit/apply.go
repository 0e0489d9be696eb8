package edit

import (
	"example.org/llano/engine/budget"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
)

// Round is the accepted matches of one round, and what they work on.
type Round struct {
	// Source is what the rules matched. Base is what the effects apply to: the source, or what earlier rounds made.
	Source, Base *graph.Graph
	Scripts      []*Script
	// Nodes counts the base's nodes and the new ones of all the round's matches, accepted or not.
	Nodes int
	// Scratch holds the attributes and links that are no change by themselves.
	Scratch map[string]bool
	Budget  *budget.Budget
}

// editor makes the edits of a round.
type editor struct {
	Round
	g *graph.Graph
	// ops holds the kinds of effect that the round has.
	ops opSet
	// changed says that an edit did something to more than scratch attributes.
	changed bool
	// tokensChanged says that a multiword token was made, or lost a word.
	tokensChanged bool
	fusions       []fusion

	// The rest is by node index, and is made only if words come, go or change trees.

	// deleted also holds the new nodes of the matches that were not accepted.
	deleted []bool
	// shiftedBy is who last made, moved, detached or deleted the node.
	shiftedBy []graph.Author
	detached  map[int]bool
	makers    map[int]*Script
	// clones lists the words of each clone by its head, and originals gives the base node that the head is a copy of.
	clones    map[int][]int
	originals map[int]int
}

// Apply makes the round's edits on g, which must be a copy of its base. It reports whether they changed
// more than scratch. The error is a *record.Fault. If the budget runs out, g is not valid.
func Apply(round Round, g *graph.Graph) (changed bool, err error) {
	e := editor{Round: round, g: g}
	if err := e.apply(); err != nil {
		return false, err
	}
	e.nameNewWords()
	return e.changed, nil
}

func (e *editor) apply() error {
	reshapes := e.survey()
	if reshapes {
		e.addNewNodes()
	}
	e.each(setOf(record.Create, record.Clone), e.makeNode)
	if err := e.editTreebankLayers(); err != nil {
		return err
	}
	if err := e.eachUntilError(setOf(record.Set), e.set); err != nil {
		return err
	}
	e.each(setOf(record.Attach, record.Detach), e.attach)
	if err := e.eachUntilError(setOf(record.Connect), e.connect); err != nil {
		return err
	}
	if reshapes || e.g.Changed&graph.Governors != 0 {
		if i := e.g.Cycle(); i != graph.None {
			return record.Faultf(e.Scripts[0].Rule, "makes a cycle at %q, together with other rules", e.g.Nodes[i].Form)
		}
	}
	e.each(setOf(record.Keep), e.keep)
	e.each(setOf(record.Flag), e.flag)
	e.each(setOf(record.Fuse), e.fuse)
	if !reshapes {
		return e.dissolveBrokenTokens(nil)
	}
	e.each(setOf(record.Delete), e.delete)
	e.reattachOrphans()
	return e.arrange()
}

// survey notes the kinds of effect. It reports whether words may come, go or change trees, so that
// the order has to be made anew.
func (e *editor) survey() (reshapes bool) {
	attaches := false
	for _, script := range e.Scripts {
		for i := range script.Effects {
			effect := &script.Effects[i]
			e.ops |= setOf(effect.Op)
			switch effect.Op {
			case record.Attach:
				attaches = true
			case record.Connect:
				attaches = attaches || effect.Edge == graph.Dependency
				reshapes = reshapes || effect.Edge == graph.Member
			case record.Detach, record.Delete, record.Beside, record.Move:
				reshapes = true
			}
		}
	}
	return reshapes || e.Nodes > len(e.Base.Nodes) || attaches && countRoots(e.Base) > 1
}

func countRoots(g *graph.Graph) int {
	roots := 0
	for i := range g.Nodes {
		if g.Nodes[i].Head == graph.None {
			roots++
		}
	}
	return roots
}

// each visits the effects of some kinds, match by match in the order written.
func (e *editor) each(ops opSet, visit func(scripted)) {
	_ = e.eachUntilError(ops, func(effect scripted) error {
		visit(effect)
		return nil
	})
}

// eachUntilError is each for edits that can fail. It also stops when the budget runs out.
func (e *editor) eachUntilError(ops opSet, visit func(scripted) error) error {
	if e.ops&ops == 0 {
		return nil
	}
	for _, script := range e.Scripts {
		for i := range script.Effects {
			effect := &script.Effects[i]
			if !ops.has(effect.Op) {
				continue
			}
			if err := visit(scripted{Effect: effect, by: script}); err != nil || e.Budget.Exhausted() {
				return err
			}
		}
	}
	return nil
}

// wordsOf returns the words that an effect names, in the tree as it now is.
func (e *editor) wordsOf(effect *Effect) []int {
	if effect.Words != nil {
		return effect.Words
	}
	words := e.g.Phrase(effect.Node, nil)
	e.Budget.Spend(len(words))
	return words
}

func (e *editor) set(effect scripted) error {
	node := &e.g.Nodes[effect.Node]
	old := node.Get(effect.Name)
	isForm, isSpacing := effect.Name == "form", graph.IsSpacing(effect.Name)
	// The input's spacing holds only beside the neighbour that it had there, so to set it again is no idle edit.
	if old == effect.Value && !isSpacing {
		return nil
	}
	if isForm && effect.Value == "" && !e.g.Free {
		return record.Faultf(effect.by.Rule, "leaves %q with no form; to remove a word, use delete", old)
	}
	e.log(effect, record.Edit{Op: record.Set, Name: effect.Name, Value: effect.Value, Old: old}, graph.None, effect.Node)
	node.Set(effect.Name, effect.Value, effect.by.Author)
	e.Budget.SpendMemory(len(node.Attrs) * bytesPerAttribute)
	e.g.Changed |= graph.Attributes
	if isForm || isSpacing || graph.IsLayout(effect.Name) {
		e.g.Changed |= graph.Forms
	}
	if isForm && node.Token != 0 {
		node.Token = 0
		e.tokensChanged = true
	}
	return nil
}

func (e *editor) flag(effect scripted) {
	e.log(effect, record.Edit{Op: record.Flag, Value: effect.Value}, graph.None, e.wordsOf(effect.Effect)...)
}
