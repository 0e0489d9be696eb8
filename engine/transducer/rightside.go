package transducer

import (
	"fmt"
	"slices"
	"unique"

	"example.org/llano/dsl/resolve"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/edit"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/matcher"
	"example.org/llano/engine/record"
)

// action is a compiled statement. It changes no graph, and only lists effects in the draft.
type action func(d *draft)

// rightsideCompiler compiles the statements of one rule.
type rightsideCompiler struct {
	matcher.Compiler
	links map[string]bool
	// writtenIn is the rule's Actions.
	writtenIn map[resolve.Statement]*syntax.Action
}

func (c rightsideCompiler) actions(statements []resolve.Statement) []action {
	actions := make([]action, len(statements))
	for i, statement := range statements {
		actions[i] = c.action(statement)
		if named := c.writtenIn[statement]; named != nil {
			actions[i] = within(named, actions[i])
		}
	}
	return actions
}

// within credits a named action with the effects of a statement.
func within(named *syntax.Action, act action) action {
	return func(d *draft) {
		outer := d.within
		d.within = named
		act(d)
		d.within = outer
	}
}

func (c rightsideCompiler) action(statement resolve.Statement) action {
	switch s := statement.(type) {
	case *resolve.Create:
		return func(d *draft) { d.emit(edit.Effect{Op: record.Create, Node: d.newNode(s.Variable)}) }
	case *resolve.Clone:
		return c.clone(s)
	case *resolve.Set:
		return c.set(s)
	case *resolve.Attach:
		return c.attach(s)
	case *resolve.Detach:
		node := c.Node(s.Node)
		return func(d *draft) { d.emit(edit.Effect{Op: record.Detach, Node: d.find(node), Other: graph.None}) }
	case *resolve.Delete:
		operand := c.operand(record.Delete, s.Operand)
		return func(d *draft) { d.emit(operand(d)) }
	case *resolve.Move:
		return c.move(s)
	case *resolve.Beside:
		return c.pair(edit.Effect{Op: record.Beside}, s.Left, s.Right)
	case *resolve.AddMember:
		return c.pair(edit.Effect{Op: record.Connect, Edge: graph.Member}, s.Member, s.Chunk)
	case *resolve.Correspond:
		target := c.Node(s.Target)
		return func(d *draft) {
			d.emit(edit.Effect{Op: record.Correspond, Node: d.find(target), Other: d.Node(s.Source)})
		}
	case *resolve.Fuse:
		return c.fuse(s)
	case *resolve.Flag:
		return c.named(record.Flag, s.Operand, s.Kind)
	case *resolve.Each:
		search, actions := c.Inner(&s.Search), c.actions(s.Rightside)
		return func(d *draft) { search.Each(d.Matcher, func() { d.run(actions) }) }
	case *resolve.If:
		return c.conditional(s)
	case *resolve.Shift:
		return c.shift(s)
	case *resolve.OnlyOne:
		node := c.Node(s.Per)
		return func(d *draft) { d.emit(edit.Effect{Op: record.Claim, Node: d.find(node), Name: s.Name}) }
	case *resolve.Keep:
		return c.named(record.Keep, s.Operand, s.Name)
	case *resolve.DeleteEdge:
		return c.deleteEdge(s)
	case *resolve.AddEmpty:
		anchor := c.Node(s.Anchor)
		return func(d *draft) {
			d.emit(edit.Effect{Op: record.AddEmpty, Node: d.Node(s.Node), Other: d.find(anchor), After: s.After})
		}
	case *resolve.SetComment:
		return c.setComment(s)
	case *resolve.Doubt:
		name := c.Value(s.Name)
		return func(d *draft) { d.current.doubts = appendNew(d.current.doubts, d.require(name)) }
	case *resolve.Refuse:
		return func(d *draft) { d.current.Refuses = true }
	}
	panic(fmt.Sprintf("the transducer cannot compile a %T", statement))
}

func (c rightsideCompiler) conditional(s *resolve.If) action {
	branch := func(source *resolve.Search) func(d *draft) bool {
		search, actions := c.Inner(source), c.actions(source.Rightside)
		return func(d *draft) bool {
			holds := search.First(d.Matcher)
			if holds {
				d.run(actions)
			}
			return holds
		}
	}
	then := branch(s.Then)
	if s.Else == nil {
		return func(d *draft) { then(d) }
	}
	otherwise := branch(s.Else)
	return func(d *draft) {
		if !then(d) {
			otherwise(d)
		}
	}
}

// bytesPerIndex is what the budget is charged for each of the words that an effect lists.
const bytesPerIndex = 8

func (c rightsideCompiler) clone(s *resolve.Clone) action {
	original, withoutNodes := c.Node(s.Original), c.Nodes(s.WithoutNodes)
	withoutLabels := c.Options(syntax.Equal, s.WithoutLabels)
	return func(d *draft) {
		g, head := d.Graph(original.Side), original.Find(d.Matcher)
		words := g.Phrase(head, func(i int) bool {
			if s.Alone || withoutLabels.Accept(d.Matcher, g.Nodes[i].Label) {
				return true
			}
			return slices.ContainsFunc(withoutNodes, func(node *matcher.Node) bool { return node.Find(d.Matcher) == i })
		})
		d.Budget.Spend(len(words))
		d.Budget.SpendMemory(len(words) * bytesPerIndex)
		d.emit(edit.Effect{Op: record.Clone, Node: d.newNode(s.Variable), Other: head, Words: words, Side: original.Side})
	}
}

func (c rightsideCompiler) set(s *resolve.Set) action {
	// Rules share their strings, so that a large grammar's edits stay in the processor's cache.
	node, name := *c.Node(s.Node), unique.Make(s.Name).Value()
	literal, isLiteral := s.Value.(*resolve.Literal)
	if isLiteral || s.Value == nil {
		text := ""
		if isLiteral {
			text = unique.Make(literal.Text).Value()
		}
		return func(d *draft) { d.emit(edit.Effect{Op: record.Set, Node: d.find(&node), Name: name, Value: text}) }
	}
	value := c.Value(s.Value)
	return postponedIf(s.Late, func(d *draft) {
		d.emit(edit.Effect{Op: record.Set, Node: d.find(&node), Name: name, Value: d.require(value)})
	})
}

// postponedIf makes an action wait for the end of its match, where it sees all that the match sets.
func postponedIf(late bool, act action) action {
	if !late {
		return act
	}
	return func(d *draft) { d.postpone(act) }
}

// attach makes an edge, which is a link if the folder says so of its label.
func (c rightsideCompiler) attach(s *resolve.Attach) action {
	dependent, governor, label := c.Node(s.Dependent), c.Node(s.Governor), c.Value(s.Label)
	return func(d *draft) {
		effect := edit.Effect{Op: record.Connect, Node: d.find(dependent), Other: d.find(governor), Name: d.require(label)}
		switch {
		case s.Enhanced:
			effect.Edge = graph.Enhanced
		case c.links[effect.Name]:
			effect.Edge = graph.Link
		case s.Replaces:
			effect.Op = record.Attach
		}
		d.emit(effect)
	}
}

// pair completes an effect with its two nodes.
func (c rightsideCompiler) pair(template edit.Effect, nodeSource, otherSource *resolve.Node) action {
	node, other := c.Node(nodeSource), c.Node(otherSource)
	return func(d *draft) {
		effect := template
		effect.Node = d.find(node)
		effect.Other = d.find(other)
		d.emit(effect)
	}
}

// operand compiles a phrase, a word or a span into the start of an effect on it.
func (c rightsideCompiler) operand(op record.Op, source resolve.Operand) func(d *draft) edit.Effect {
	if source.To == nil {
		node := c.Node(source.From)
		return func(d *draft) edit.Effect {
			effect := edit.Effect{Op: op, Node: d.find(node)}
			if source.Alone {
				effect.Words = []int{effect.Node}
			}
			return effect
		}
	}
	span := c.Words(source.Words)
	return func(d *draft) edit.Effect {
		words := span.Find(d.Matcher)
		d.Budget.SpendMemory(len(words) * bytesPerIndex)
		for k, i := range words {
			words[k] = d.inBase(span.Side, i)
		}
		return edit.Effect{Op: op, Node: words[0], Words: words}
	}
}

func (c rightsideCompiler) move(s *resolve.Move) action {
	operand, anchor := c.operand(record.Move, s.Operand), c.Node(s.Anchor)
	return func(d *draft) {
		effect := operand(d)
		effect.Other = d.find(anchor)
		effect.After = s.After
		effect.AtWord = s.AtWord
		d.emit(effect)
	}
}

// named compiles a statement that gives some words a name, as a flag or a scope.
func (c rightsideCompiler) named(op record.Op, words resolve.Operand, nameSource resolve.Value) action {
	operand, name := c.operand(op, words), c.Value(nameSource)
	return func(d *draft) {
		effect := operand(d)
		effect.Value = d.require(name)
		d.emit(effect)
	}
}

func (c rightsideCompiler) fuse(s *resolve.Fuse) action {
	members, form := c.Nodes(s.Words), c.Value(s.Form)
	return postponedIf(s.Late, func(d *draft) {
		words := make([]int, len(members))
		for i, member := range members {
			words[i] = d.find(member)
		}
		d.emit(edit.Effect{Op: record.Fuse, Node: words[0], Words: words, Value: d.require(form)})
	})
}
