package resolve

import "example.org/llano/dsl/syntax"

// rightsideResolver gathers the statements of one rightside.
type rightsideResolver struct {
	*resolver
	statements []Statement
	// source is what is being resolved.
	source syntax.Part
}

func (r *resolver) rightside(sources []syntax.Statement) []Statement {
	right := &rightsideResolver{resolver: r}
	right.declareNewNodes(sources)
	for _, source := range sources {
		right.source = source
		right.statement(source)
	}
	return right.statements
}

func (r *rightsideResolver) add(statement Statement) {
	r.statements = append(r.statements, statement)
	if action := r.grammar.actionAround(r.source); action != nil {
		if r.actions == nil {
			r.actions = map[Statement]*syntax.Action{}
		}
		r.actions[statement] = action
	}
}

// declareNewNodes makes the clones and the new nodes first, so that any statement may name them.
func (r *rightsideResolver) declareNewNodes(sources []syntax.Statement) {
	for _, source := range sources {
		if clone, ok := source.(*syntax.Clone); ok {
			r.source = clone
			r.clone(clone)
		}
	}
	walkOutsideBlocks(sources, func(part syntax.Part) {
		var name *syntax.Var
		switch p := part.(type) {
		case *syntax.Node:
			name, _ = p.Ref.(*syntax.Var)
		case *syntax.AddEmpty:
			name = p.Node
		}
		if name != nil && r.scope.find(name.Name) == nil {
			r.source = part
			r.add(&Create{Variable: r.declareNew(name)})
		}
	})
}

func (r *rightsideResolver) declareNew(name *syntax.Var) *Variable {
	v := r.declare(name, New)
	v.Kind = NodeKind
	return v
}

func (r *rightsideResolver) clone(source *syntax.Clone) {
	clone := &Clone{Original: r.certainNode(source.Source.Value), Alone: source.Source.Word, WithoutNodes: r.nodes(source.WithoutNodes)}
	clone.WithoutLabels = r.options(syntax.Equal, source.WithoutLabels, r.labelOption, false)
	if r.scope.find(source.As.Name) != nil {
		r.errorf(source.As, "?%s is already bound; a clone needs a new name", source.As.Name)
		return
	}
	clone.Variable = r.declareNew(source.As)
	clone.Variable.original = clone.Original
	r.add(clone)
}

func (r *rightsideResolver) statement(source syntax.Statement) {
	switch s := source.(type) {
	case *syntax.Node:
		r.builtNode(s)
	case *syntax.Sequence:
		left := r.builtNode(s.Nodes[0])
		for _, node := range s.Nodes[1:] {
			right := r.builtNode(node)
			r.add(&Beside{Left: left, Right: right})
			left = right
		}
	case *syntax.Unset:
		r.add(&Set{Node: r.writtenNode(s.Attribute.Node), Name: s.Attribute.Name})
	case *syntax.Attach:
		r.add(&Attach{Dependent: r.writtenNode(s.Dependent), Governor: r.writtenNode(s.Governor), Label: r.value(s.Label), Replaces: true})
	case *syntax.Detach:
		r.add(&Detach{Node: r.writtenNode(s.Node)})
	case *syntax.Delete:
		r.add(&Delete{Operand: r.operand(s.Target)})
	case *syntax.Move:
		r.add(&Move{Anchor: r.writtenNode(s.Anchor.Value), Operand: r.operand(s.Target), After: s.After, AtWord: s.Anchor.Word})
	case *syntax.Flag:
		r.add(&Flag{Kind: r.value(s.Kind), Operand: r.operand(s.Target)})
	case *syntax.Fuse:
		fuse := &Fuse{Form: r.value(s.Form), Late: r.hasWordCall(s.Form)}
		for _, word := range s.Words {
			fuse.Words = append(fuse.Words, r.writtenNode(word))
		}
		r.add(fuse)
	case *syntax.If:
		r.add(r.conditional(s))
	case *syntax.Shift:
		r.add(&Shift{From: r.oldNode(s.From), To: r.writtenNode(s.To), Governor: s.Governor, LabelSet: r.labelSet(s.LabelSet, false)})
	case *syntax.OnlyOne:
		r.add(&OnlyOne{Name: s.Name, Per: r.oldNode(s.Per)})
	case *syntax.Keep:
		r.traits.KeepsScope = true
		r.add(&Keep{Name: r.value(s.Name), Operand: r.operand(s.Target)})
	case *syntax.DeleteEdge:
		r.add(r.deleteEdge(s))
	case *syntax.AddEmpty:
		r.add(r.addEmpty(s))
	case *syntax.SetComment:
		r.add(r.setComment(s))
	case *syntax.Each:
		r.add(r.each(s))
	case *syntax.Doubt:
		r.add(&Doubt{Name: r.value(s.Name)})
	case *syntax.Refuse:
		r.add(&Refuse{})
	}
}

// builtNode adds the statements for all between a node's braces, and returns the node.
func (r *rightsideResolver) builtNode(source *syntax.Node) *Node {
	node := r.writtenNode(source.Ref)
	for _, item := range source.Items {
		switch it := item.(type) {
		case *syntax.Attribute:
			if !it.Context {
				r.add(&Set{Node: node, Name: it.Name, Value: r.value(it.Values[0]), Late: r.hasWordCall(it.Values[0])})
			}
		case *syntax.Edge:
			dependent := r.builtNode(it.To)
			if it.Context {
				continue
			}
			if it.Enhanced {
				r.writesEnhanced(it)
			}
			r.add(&Attach{Dependent: dependent, Governor: node, Label: r.value(it.Labels[0]), Enhanced: it.Enhanced})
		case *syntax.Member:
			r.add(&AddMember{Chunk: node, Member: r.builtNode(it.Node)})
		case *syntax.Next:
			r.add(&Beside{Left: node, Right: r.builtNode(it.Node)})
		case *syntax.Correspondence:
			if !isTested(source, it) {
				r.correspond(node, it)
			}
		case *syntax.Bind:
			r.errorf(it, "<- binds a variable, so it belongs on the leftside")
		}
	}
	return node
}

func (r *rightsideResolver) correspond(target *Node, part *syntax.Correspondence) {
	source := r.use(part.Source, NodeKind)
	if source.Side != Source {
		r.errorf(part.Source, "?%s is not a node of the leftside, so nothing can correspond to it", source.Name)
	}
	r.add(&Correspond{Target: target, Source: source})
}

// writtenNode resolves a node that a statement writes to.
func (r *rightsideResolver) writtenNode(source syntax.Value) *Node {
	if v := r.variableOf(source); v != nil && v.Side == New {
		return &Node{Syntax: source, Variable: v}
	}
	node := r.certainNode(source)
	r.checkWritable(node)
	return node
}

// oldNode is writtenNode for a statement that needs a node which was there before its match.
func (r *rightsideResolver) oldNode(source syntax.Value) *Node {
	node := r.writtenNode(source)
	if node.Side() == New {
		r.errorf(source, "%s is new, and a node that the rule has matched is needed here", syntax.Text(source))
	}
	return node
}

func (r *rightsideResolver) checkWritable(node *Node) {
	isStandIn := node.Variable.Name == ""
	if r.grammar.Copy || node.Side() != Source || isStandIn || r.wroteToSource {
		return
	}
	r.wroteToSource = true
	r.errorf(node.Syntax, "%s is in the source, and this grammar's target starts empty; to change a copy of the source, begin the file with \"grammar NAME : copy\"", syntax.Text(node.Syntax))
}

func (r *rightsideResolver) operand(target *syntax.Target) Operand {
	span, ok := target.Value.(*syntax.Span)
	if !ok {
		return Operand{Words: Words{From: r.writtenNode(target.Value)}, Alone: target.Word}
	}
	for _, end := range []syntax.Value{span.From, span.To} {
		if v := r.variableOf(end); v != nil && v.original != nil {
			r.errorf(end, "?%s is a clone, and a span runs between words of the source", v.Name)
		}
	}
	words := r.words(span)
	r.checkWritable(words.From)
	r.checkIsCertain(words.From)
	r.checkIsCertain(words.To)
	return Operand{Words: words}
}
