package resolve

import (
	"slices"

	"example.org/llano/dsl/syntax"
)

// rightsideResolver gathers the statements of one rightside.
type rightsideResolver struct {
	*resolver
	statements []Statement
}

func (r *resolver) rightside(sources []syntax.Statement) []Statement {
	right := &rightsideResolver{resolver: r}
	right.declareNewNodes(sources)
	for _, source := range sources {
		right.statement(source)
	}
	return right.statements
}

func (r *rightsideResolver) add(statement Statement) { r.statements = append(r.statements, statement) }

// declareNewNodes makes the clones and the new nodes first, so that any statement may name them.
func (r *rightsideResolver) declareNewNodes(sources []syntax.Statement) {
	for _, source := range sources {
		if clone, ok := source.(*syntax.Clone); ok {
			r.clone(clone)
		}
	}
	walkOutsideEach(sources, func(part syntax.Part) {
		node, ok := part.(*syntax.Node)
		if !ok {
			return
		}
		if name, ok := node.Ref.(*syntax.Var); ok && r.scope.find(name.Name) == nil {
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
	clone := &Clone{Original: r.node(source.Source.Value), Alone: source.Source.Word, WithoutNodes: r.nodes(source.WithoutNodes)}
	for _, label := range source.WithoutLabels {
		clone.WithoutLabels = append(clone.WithoutLabels, r.option(syntax.Equal, label))
	}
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
			if !it.Context {
				r.add(&Attach{Dependent: dependent, Governor: node, Label: r.value(it.Labels[0])})
			}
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
	node := r.node(source)
	r.checkWritable(node)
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
	return Operand{Words: words}
}

func (r *resolver) each(source *syntax.Each) *Each {
	each := new(Each)
	for scope := r.scope; scope != nil; scope = scope.parent {
		each.Outer = append(each.Outer, scope.variables...)
	}
	named := slices.DeleteFunc(slices.Clone(each.Outer), func(v *Variable) bool { return v.Name == "" })
	r.within(r.scope, func() {
		each.Body = r.match(source.Body, named)
		for _, v := range openVariables(Branch{Constraints: each.Leftside}, Branch{Constraints: each.Conditions}) {
			if v.Side == New {
				r.errorf(source, "?%s is new, so an each cannot match it: rules match the source", v.Name)
			}
		}
		each.Rightside = r.rightside(source.Body.Rightside)
		r.checkValuesAreBound(&each.Body, each.Outer)
		r.checkNewWordsArePlaced(source.Body.Rightside, each.Variables)
	})
	each.Alternative = r.alternative(source)
	return each
}
