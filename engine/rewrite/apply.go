package rewrite

import (
	"fmt"
	"slices"

	"example.org/llano/engine/graph"
)

// applier makes the edits of a round's accepted matches on a copy of its base.
type applier struct {
	base, g *graph.Graph
	sides   *[2]view
	matches []*match
	scratch map[string]bool
	steps   *int

	// changed says that an edit did something to more than scratch attributes.
	changed bool
	// reshaped says that words came, went or changed trees, so that the order has to be made anew.
	reshaped, retokenised bool

	// The rest is by node index, and is made only for a reshaped graph.
	dead []bool
	// cause is who last made, moved or deleted the node.
	cause []graph.Author
	// clones lists the words of each clone, by its head.
	clones map[int][]int
	// originals gives the base node that a clone's head is a copy of.
	originals map[int]int
	makers    map[int]*match
	detached  map[int]bool
	fused     []fusion
}

// Fault is a match that would make a structure invalid.
type Fault struct {
	Rule    *Rule
	Message string
	// OverBudget says that the sentence asked too much work of a rule that may well be right.
	OverBudget bool
}

func (f *Fault) Error() string {
	return fmt.Sprintf("the rule %s (%s) %s", f.Rule.Name, f.Rule.Pos.Short(), f.Message)
}

func faultf(x *match, format string, args ...any) error {
	return &Fault{Rule: x.rule, Message: fmt.Sprintf(format, args...) + "; the rule is at fault, not the input"}
}

// each visits the effects of some kinds, match by match in the order written, until one fails.
func (a *applier) each(visit func(x *match, e *effect) error, ops ...Op) error {
	for _, x := range a.matches {
		for i := range x.effects {
			if e := &x.effects[i]; slices.Contains(ops, e.op) {
				if err := visit(x, e); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// apply makes the edits. The round's matches, accepted or not, named the nodes up to end.
func (a *applier) apply(end int) error {
	a.reshaped = end > len(a.base.Nodes) || a.willReshape()
	if a.reshaped {
		a.prepare(end)
	}
	_ = a.each(a.makeNode, Create, Clone)
	if err := a.each(a.set, Set); err != nil {
		return err
	}
	if err := a.each(a.attach, Attach, Detach); err != nil {
		return err
	}
	if err := a.each(a.connect, Connect); err != nil {
		return err
	}
	if a.reshaped || a.g.Changed&graph.Governors != 0 {
		if i := a.g.Cycle(); i != graph.None {
			return faultf(a.matches[0], "makes a cycle at %q, together with other rules", a.g.Nodes[i].Form)
		}
	}
	_ = a.each(a.flag, Flag)
	_ = a.each(a.fuse, Fuse)
	if !a.reshaped {
		return a.checkTokens(nil)
	}
	_ = a.each(a.delete, Delete)
	a.adoptOrphans()
	return a.arrange()
}

func (a *applier) willReshape() bool {
	attaches, reshapes := false, false
	_ = a.each(func(_ *match, e *effect) error {
		attaches = attaches || e.op == Attach || e.op == Connect && e.edge == graph.Dependency
		reshapes = reshapes || e.op != Attach && (e.op != Connect || e.edge == graph.Member)
		return nil
	}, Attach, Connect, Detach, Delete, Beside, Move)
	roots := 0
	for i := 0; attaches && i < len(a.base.Nodes); i++ {
		if a.base.Nodes[i].Head == graph.None {
			roots++
		}
	}
	return reshapes || roots > 1
}

// prepare adds a node for each that a match named. It is dead unless its match was accepted.
func (a *applier) prepare(end int) {
	a.dead, a.cause = make([]bool, len(a.g.Nodes), end), make([]graph.Author, end)
	a.clones, a.originals, a.makers, a.detached = map[int][]int{}, map[int]int{}, map[int]*match{}, map[int]bool{}
	for len(a.g.Nodes) < end {
		a.g.Add(graph.Node{Birth: graph.Created, Origin: graph.None})
		a.dead = append(a.dead, true)
	}
}

func (a *applier) makeNode(x *match, e *effect) error {
	a.dead[e.node], a.cause[e.node], a.makers[e.node] = false, x.author, x
	if e.op == Clone {
		a.clone(x, e)
		return nil
	}
	n := &a.g.Nodes[e.node]
	n.Made = x.author
	// Until it has an anchor, a new word takes the style of the first word that its match bound.
	for k, v := range x.rule.named {
		if v.kind == nodeKind && v.side == sourceSide {
			n.Origin = a.sides[sourceSide].Nodes[x.nodes[k]].Origin
			break
		}
	}
	a.record(x, Edit{Op: Create}, graph.None, e.node)
	return nil
}

func (a *applier) clone(x *match, e *effect) {
	from, g := a.sides[e.side].Graph, a.g
	copies, tokens := map[int]int{e.other: e.node}, map[int]int{0: 0}
	for _, word := range e.words {
		if word != e.other {
			copies[word] = g.Add(graph.Node{Birth: graph.Cloned})
			a.dead, a.cause = append(a.dead, false), append(a.cause, x.author)
		}
	}
	for _, word := range e.words {
		n := from.Nodes[word]
		if _, ok := tokens[n.Token]; !ok {
			g.Tokens = append(g.Tokens, from.Tokens[n.Token-1])
			tokens[n.Token] = len(g.Tokens)
		}
		n.ID, n.Token, n.Line, n.Made = g.Nodes[copies[word]].ID, tokens[n.Token], "", x.author
		n.Birth = max(n.Birth, graph.Cloned)
		if n.Head = copies[n.Head]; word == e.other {
			n.Head, n.Label = graph.None, "root"
		}
		g.Nodes[copies[word]] = n
		a.clones[e.node] = append(a.clones[e.node], copies[word])
	}
	for _, edge := range from.Edges {
		start, hasStart := copies[edge.From]
		if end, hasEnd := copies[edge.To]; hasStart && hasEnd {
			edge.From, edge.To = start, end
			g.Edges = append(g.Edges, edge)
		}
	}
	if from == a.base {
		a.originals[e.node] = e.other
	}
	a.record(x, Edit{Op: Clone}, graph.None, a.clones[e.node]...)
}

func (a *applier) set(x *match, e *effect) error {
	n := &a.g.Nodes[e.node]
	old := n.Get(e.name)
	spacing := e.name == "SpaceAfter" || e.name == "SpaceBefore"
	if old == e.value && !spacing {
		return nil
	}
	if e.name == "form" && e.value == "" && !a.g.Free {
		return faultf(x, "leaves %q with no form; to remove a word, use delete", old)
	}
	a.record(x, Edit{Op: Set, Name: e.name, Value: e.value, Old: old}, graph.None, e.node)
	n.Set(e.name, e.value, x.author)
	a.g.Changed |= graph.Attributes
	if e.name == "form" || spacing {
		a.g.Changed |= graph.Forms
	}
	if e.name == "form" && n.Token != 0 {
		n.Token, a.retokenised = 0, true
	}
	return nil
}

func (a *applier) attach(x *match, e *effect) error {
	n, label := &a.g.Nodes[e.node], e.name
	if e.op == Detach {
		label, a.detached[e.node] = "root", true
	}
	if n.Head == e.other && (n.Label == label || e.op == Detach) {
		return nil
	}
	if e.op == Detach {
		a.cause[e.node] = x.author
	}
	if a.g.Free {
		a.g.Edges = slices.DeleteFunc(a.g.Edges, func(old graph.Edge) bool { return old.Kind == graph.Dependency && old.To == e.node })
	}
	old := n.Label
	n.Head, n.Label, n.Attached, n.Line = e.other, label, x.author, ""
	a.g.Changed |= graph.Governors
	a.record(x, Edit{Op: e.op, Name: label, Old: old}, e.other, e.node)
	return nil
}

func (a *applier) connect(x *match, e *effect) error {
	edge := graph.Edge{Kind: e.edge, From: e.other, To: e.node, Label: e.name, By: x.author, Rule: x.rule.Name + " (" + x.rule.Pos.Short() + ")"}
	n := &a.g.Nodes[e.node]
	if e.edge == graph.Dependency && !a.g.Free {
		if n.Head != graph.None && (n.Head != e.other || n.Label != e.name) {
			return faultf(x, "gives %q two governors, since it is already the %s of %q; to replace its governor, use attach", n.Form, n.Label, a.g.Nodes[n.Head].Form)
		}
		return a.attach(x, &effect{op: Attach, node: e.node, other: e.other, name: e.name})
	}
	*a.steps += len(a.g.Edges)
	if a.g.Connect(edge) {
		if e.edge == graph.Dependency {
			a.g.Changed |= graph.Governors
		}
		if e.edge != graph.Link {
			a.g.Changed |= graph.Forms
		}
		a.record(x, Edit{Op: Connect, Name: e.name}, e.other, e.node)
	}
	return nil
}

// wordsOf returns the words that an effect names, in the tree as it now is.
func (a *applier) wordsOf(e *effect) []int {
	if e.words != nil {
		return e.words
	}
	words := a.g.Phrase(e.node, nil)
	*a.steps += len(words)
	return words
}

func (a *applier) flag(x *match, e *effect) error {
	a.record(x, Edit{Op: Flag, Value: e.value}, graph.None, a.wordsOf(e)...)
	return nil
}

func (a *applier) delete(x *match, e *effect) error {
	words := slices.DeleteFunc(slices.Clone(a.wordsOf(e)), func(i int) bool { return a.dead[i] })
	for _, i := range words {
		a.dead[i], a.cause[i] = true, x.author
	}
	if len(words) > 0 {
		a.record(x, Edit{Op: Delete}, graph.None, words...)
	}
	return nil
}

// adoptOrphans gives each word whose governor was deleted to the nearest one left above it.
// If there is none, the largest such phrase becomes the root of the others.
func (a *applier) adoptOrphans() {
	g := a.g
	heirs := map[int][]int{}
	heads := map[int]int{}
	for i := range g.Nodes {
		head := g.Nodes[i].Head
		if a.dead[i] || head == graph.None || !a.dead[head] {
			continue
		}
		for g.Nodes[head].Head != graph.None && a.dead[head] {
			head = g.Nodes[head].Head
		}
		if heads[i] = head; a.dead[head] {
			heirs[head] = append(heirs[head], i)
		}
	}
	for _, orphans := range heirs {
		heir := slices.MaxFunc(orphans, func(x, y int) int { return len(g.Phrase(x, nil)) - len(g.Phrase(y, nil)) })
		for _, i := range orphans {
			heads[i] = heir
		}
		heads[heir], g.Nodes[heir].Label = graph.None, "root"
	}
	for i, head := range heads {
		g.Nodes[i].Head, g.Nodes[i].Line = head, ""
	}
	g.Index()
}

// record notes an edit of some nodes.
func (a *applier) record(x *match, edit Edit, other int, nodes ...int) {
	edit.Scratch = (edit.Op == Set || edit.Op == Connect) && a.scratch[edit.Name]
	a.changed = a.changed || !edit.Scratch && edit.Op != Flag && (edit.Op != Set || edit.Old != edit.Value)
	if x.firing == nil {
		return
	}
	if edit.Op == Detach {
		a.g.Index()
		if a.g.Cycle() == graph.None {
			nodes = append(nodes, slices.DeleteFunc(a.g.Phrase(nodes[0], nil), func(i int) bool { return i == nodes[0] })...)
		}
	}
	for _, i := range nodes {
		edit.Words = append(edit.Words, wordOf(a.g, i))
	}
	if other != graph.None {
		word := wordOf(a.g, other)
		edit.Other = &word
	}
	x.firing.Edits = append(x.firing.Edits, edit)
}
