package rewrite

import (
	"slices"
	"unique"

	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/graph"
)

// ref finds a node to write to.
type ref func(m *matcher) int

func (c *compiler) rightside(statements []syntax.Statement) []action {
	actions := c.newNodes(statements)
	for _, statement := range statements {
		c.statement(statement, &actions)
	}
	return actions
}

// newNodes declares the clones and new nodes, which any statement may then name, and makes them.
func (c *compiler) newNodes(statements []syntax.Statement) []action {
	var actions []action
	for _, statement := range statements {
		if clone, ok := statement.(*syntax.Clone); ok {
			actions = append(actions, c.clone(clone))
		}
	}
	walkOwn(statements, func(part syntax.Part) {
		n, ok := part.(*syntax.Node)
		if !ok {
			return
		}
		if name, ok := n.Ref.(*syntax.Var); ok && c.scope.find(name.Name) == nil {
			v := c.declare(name, freshSide)
			v.kind = nodeKind
			actions = append(actions, func(m *matcher) {
				m.nodes[v.slot] = m.draft.newNode()
				m.emit(effect{op: Create, node: m.nodes[v.slot]})
			})
		}
	})
	return actions
}

func (c *compiler) clone(s *syntax.Clone) action {
	original := c.nodeValue(s.Source.Value)
	without := make([]nodeValue, len(s.WithoutNodes))
	for i, node := range s.WithoutNodes {
		without[i] = c.nodeValue(node)
	}
	alternatives := c.alternatives
	labels := c.options(syntax.Equal, s.WithoutLabels)
	c.alternatives = alternatives
	if c.scope.find(s.As.Name) != nil {
		c.errorf(s.As, "?%s is already bound; a clone needs a new name", s.As.Name)
		return nil
	}
	v := c.declare(s.As, freshSide)
	v.kind, v.original = nodeKind, &original
	return func(m *matcher) {
		g, head := m.sides[original.side].Graph, original.find(m)
		words := g.Phrase(head, func(i int) bool {
			return s.Source.Word || labels.accept(m, g.Nodes[i].Label) || slices.ContainsFunc(without, func(n nodeValue) bool { return n.find(m) == i })
		})
		m.steps += len(words)
		m.nodes[v.slot] = m.draft.newNode()
		m.emit(effect{op: Clone, node: m.nodes[v.slot], other: head, words: words, side: original.side})
	}
}

// ref compiles a node that a statement writes to.
func (c *compiler) ref(source syntax.Value) ref {
	if name, ok := source.(*syntax.Var); ok {
		if v := c.scope.find(name.Name); v != nil && v.side == freshSide {
			return func(m *matcher) int { return m.nodes[v.slot] }
		}
	}
	node := c.nodeValue(source)
	c.checkWritable(node)
	return func(m *matcher) int { return m.draft.inBase(node.side, node.find(m)) }
}

func (c *compiler) checkWritable(node nodeValue) {
	if !c.copy && node.side == sourceSide && node.of.name != "" && !c.wroteToSource {
		c.wroteToSource = true
		c.errorf(node.source, "%s is in the source, and this grammar's target starts empty; to change a copy of the source, begin the file with \"grammar NAME : copy\"", syntax.Text(node.source))
	}
}

// target compiles a phrase, a word or a span into the part of an effect that names it.
func (c *compiler) target(t *syntax.Target) func(m *matcher) effect {
	span, ok := t.Value.(*syntax.Span)
	if !ok {
		node := c.ref(t.Value)
		return func(m *matcher) effect {
			e := effect{node: node(m)}
			if t.Word {
				e.words = []int{e.node}
			}
			return e
		}
	}
	for _, end := range []syntax.Value{span.From, span.To} {
		if name, ok := end.(*syntax.Var); ok && c.scope.find(name.Name) != nil && c.scope.find(name.Name).original != nil {
			c.errorf(end, "?%s is a clone, and a span runs between words of the source", name.Name)
		}
	}
	w := c.wordsValue(span)
	c.checkWritable(w.from)
	return func(m *matcher) effect {
		words := w.find(m)
		for i := range words {
			words[i] = m.draft.inBase(w.from.side, words[i])
		}
		return effect{node: words[0], words: words}
	}
}

func (c *compiler) statement(statement syntax.Statement, actions *[]action) {
	add := func(a action) { *actions = append(*actions, a) }
	switch s := statement.(type) {
	case *syntax.Node:
		c.build(s, actions)
	case *syntax.Sequence:
		left := c.build(s.Nodes[0], actions)
		for _, n := range s.Nodes[1:] {
			right := c.build(n, actions)
			add(pairing(effect{op: Beside}, left, right))
			left = right
		}
	case *syntax.Unset:
		node := c.ref(s.Attribute.Node)
		add(func(m *matcher) { m.emit(effect{op: Set, node: node(m), name: s.Attribute.Name}) })
	case *syntax.Attach:
		add(c.labelled(Attach, c.ref(s.Dependent), c.ref(s.Governor), s.Label))
	case *syntax.Detach:
		node := c.ref(s.Node)
		add(func(m *matcher) { m.emit(effect{op: Detach, node: node(m), other: graph.None}) })
	case *syntax.Delete:
		add(c.targeted(s.Target, func(_ *matcher, e *effect) { e.op = Delete }))
	case *syntax.Move:
		anchor := c.ref(s.Anchor.Value)
		add(c.targeted(s.Target, func(m *matcher, e *effect) {
			e.op, e.other, e.after, e.atWord = Move, anchor(m), s.After, s.Anchor.Word
		}))
	case *syntax.Flag:
		kind := c.value(s.Kind)
		add(c.targeted(s.Target, func(m *matcher, e *effect) { e.op, e.value = Flag, m.need(&kind) }))
	case *syntax.Fuse:
		add(c.fuse(s))
	case *syntax.Each:
		add(c.each(s))
	case *syntax.Refuse:
		add(func(m *matcher) { m.draft.refuses = true })
	}
}

func (c *compiler) targeted(t *syntax.Target, complete func(m *matcher, e *effect)) action {
	target := c.target(t)
	return func(m *matcher) {
		e := target(m)
		complete(m, &e)
		m.emit(e)
	}
}

func pairing(e effect, node, other ref) action {
	return func(m *matcher) {
		e := e
		e.node, e.other = node(m), other(m)
		m.emit(e)
	}
}

// labelled makes an edge, which is a link if the folder says so of its label.
func (c *compiler) labelled(op Op, dependent, governor ref, source syntax.Value) action {
	label, links := c.value(source), c.env.Links
	return func(m *matcher) {
		e := effect{op: op, node: dependent(m), other: governor(m), name: m.need(&label)}
		if links[e.name] {
			e.op, e.edge = Connect, graph.Link
		}
		m.emit(e)
	}
}

// build adds the actions of a node on the rightside and of all between its braces.
func (c *compiler) build(n *syntax.Node, actions *[]action) ref {
	node := c.ref(n.Ref)
	for _, item := range n.Items {
		var a action
		switch it := item.(type) {
		case *syntax.Attribute:
			if !it.Context {
				a = c.set(node, it)
			}
		case *syntax.Edge:
			if to := c.build(it.To, actions); !it.Context {
				a = c.labelled(Connect, to, node, it.Labels[0])
			}
		case *syntax.Member:
			a = pairing(effect{op: Connect, edge: graph.Member}, c.build(it.Node, actions), node)
		case *syntax.Next:
			a = pairing(effect{op: Beside}, node, c.build(it.Node, actions))
		case *syntax.Correspondence:
			if !tests(n, it) {
				a = c.correspond(node, it)
			}
		case *syntax.Bind:
			c.errorf(it, "<- binds a variable, so it belongs on the leftside")
		}
		if a != nil {
			*actions = append(*actions, a)
		}
	}
	return node
}

func (c *compiler) correspond(node ref, s *syntax.Correspondence) action {
	source := c.resolve(s.Source, nodeKind)
	if source.side != sourceSide {
		c.errorf(s.Source, "?%s is not a node of the leftside, so nothing can correspond to it", source.name)
	}
	return pairing(effect{op: Correspond}, node, func(m *matcher) int { return m.nodes[source.slot] })
}

func (c *compiler) set(node ref, s *syntax.Attribute) action {
	if literal, ok := s.Values[0].(*syntax.Literal); ok {
		// The commonest statement keeps clear of the syntax tree and shares its strings, for the cache's sake.
		name, text := unique.Make(s.Name).Value(), unique.Make(literal.Text).Value()
		return func(m *matcher) { m.emit(effect{op: Set, node: node(m), name: name, value: text}) }
	}
	v := c.value(s.Values[0])
	return c.whenReady(s.Values[0], func(m *matcher) { m.emit(effect{op: Set, node: node(m), name: s.Name, value: m.need(&v)}) })
}

func (c *compiler) fuse(s *syntax.Fuse) action {
	form := c.value(s.Form)
	members := make([]ref, len(s.Words))
	for i, word := range s.Words {
		members[i] = c.ref(word)
	}
	return c.whenReady(s.Form, func(m *matcher) {
		words := make([]int, len(members))
		for i, member := range members {
			words[i] = member(m)
		}
		m.emit(effect{op: Fuse, node: words[0], words: words, value: m.need(&form)})
	})
}

// whenReady postpones an action whose value looks at a word as its match leaves it.
func (c *compiler) whenReady(v syntax.Value, a action) action {
	late := false
	syntax.Walk(v, func(part syntax.Part) bool {
		call, ok := part.(*syntax.Call)
		late = late || ok && c.env.Functions[call.Name].OfWord != nil
		return true
	})
	if !late {
		return a
	}
	return func(m *matcher) { m.postpone(a) }
}

// draftWord compiles a word whose attributes are those that the match sets, and else those of the source.
func (c *compiler) draftWord(source syntax.Value) func(m *matcher, name string) string {
	var fresh *variable
	if name, ok := source.(*syntax.Var); ok {
		if v := c.scope.find(name.Name); v != nil && v.side == freshSide {
			fresh = v
		}
	}
	if fresh != nil && fresh.original == nil {
		return func(m *matcher, name string) string {
			text, _ := m.draft.attribute(m.nodes[fresh.slot], name)
			return text
		}
	}
	node, weight := c.nodeValue(source), c.weight
	return func(m *matcher, name string) string {
		i := node.find(m)
		if m.draft.match != nil {
			written := m.draft.inBase(node.side, i)
			if fresh != nil {
				written = m.nodes[fresh.slot]
			}
			if text, ok := m.draft.attribute(written, name); ok {
				return text
			}
		}
		text, by := m.sides[node.side].Nodes[i].Read(graph.KeyOf(name))
		m.note(by, weight)
		return text
	}
}

func (c *compiler) each(s *syntax.Each) action {
	var b body
	var outer []*variable
	for scope := c.scope; scope != nil; scope = scope.parent {
		outer = append(outer, scope.variables...)
	}
	c.within(c.scope, func() {
		atoms := c.match(s.Body, slices.DeleteFunc(slices.Clone(outer), func(v *variable) bool { return v.name == "" }))
		b.named = slices.Clone(c.scope.variables)
		known := make(bound, c.slots)
		for _, v := range outer {
			known[v.slot] = true
		}
		for _, v := range openVariables(atoms) {
			if v.side == freshSide {
				c.errorf(s, "?%s is new, so an each cannot match it: rules match the source", v.name)
			}
		}
		b.search = c.plan(atoms, known, b.named, false)(collect)
		b.actions = c.rightside(s.Body.Rightside)
		c.checkPlaces(s.Body.Rightside, b.named)
	})
	pos := c.alternative(s)
	return func(m *matcher) {
		found, before := m.found, m.path
		m.found, m.named = nil, b.named
		b.search(m)
		further := inOrder(m.found)
		m.found = found
		for _, x := range further {
			if m.exhausted() {
				break
			}
			m.restore(b.named, x)
			if m.took(pos); m.cover != nil {
				m.covered(x.path.trail, before.trail)
			}
			m.note(x.path.read.author(), otherRead)
			for _, act := range b.actions {
				act(m)
			}
		}
	}
}
