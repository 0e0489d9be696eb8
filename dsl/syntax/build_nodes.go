package syntax

func (b *builder) node(raw *rawNode) *Node {
	node := &Node{At: start(raw.Pos), Context: raw.Context, Ref: b.nodeRef(b.atom(raw.Ref))}
	b.fill(node, raw.Braces)
	return node
}

func (b *builder) fill(node *Node, braces *rawBraces) {
	defer b.returnTo(b.depth)
	if braces == nil || !b.descend(node.Pos, 1) {
		return
	}
	var member *Node
	for _, raw := range braces.Items {
		item := b.item(raw)
		// In a chunk, `?A ~ ?B` orders two members.
		if next, ok := item.(*Next); ok && member != nil {
			ref := &Node{At: next.Node.At, Ref: next.Node.Ref, Context: next.Node.Context}
			member.Items = append(member.Items, &Next{next.At, ref})
			item = &Member{next.Node.At, next.Node}
		} else {
			b.noteStart(raw.Pos.Offset)
		}
		node.Items, member = append(node.Items, item), nil
		if m, ok := item.(*Member); ok {
			member = m.Node
		}
	}
}

// chain adds what follows a node without braces. Each step belongs to the last node named.
func (b *builder) chain(first *Node, steps []*rawItem) Condition {
	defer b.returnTo(b.depth)
	sequence := &Sequence{At: first.At, Nodes: []*Node{first}}
	last := first
	for _, step := range steps {
		link := step.link()
		if link == "~" && last == sequence.Nodes[len(sequence.Nodes)-1] || link == "<<" {
			b.extend(sequence, last, step)
			last = sequence.Nodes[len(sequence.Nodes)-1]
			continue
		}
		item := b.item(step)
		last.Items = append(last.Items, item)
		switch item := item.(type) {
		case *Edge:
			last = item.To
		case *Next:
			last = item.Node
		default:
			continue
		}
		if !b.descend(item.Position(), 1) {
			break
		}
	}
	if len(sequence.Nodes) == 1 {
		return first
	}
	return sequence
}

func (b *builder) extend(sequence *Sequence, last *Node, step *rawItem) {
	if last != sequence.Nodes[len(sequence.Nodes)-1] {
		b.errorf(place(step.Pos), "write this order apart, as in ?A %s ?B", step.link())
	}
	sequence.Nodes, sequence.Anywhere = append(sequence.Nodes, b.node(step.To)), append(sequence.Anywhere, step.link() == "<<")
}

func (raw *rawItem) link() string {
	if raw.Link == nil {
		return ""
	}
	return raw.Link.Value
}

func (b *builder) item(raw *rawItem) Item {
	at := start(raw.Pos)
	switch {
	case raw.Key != nil:
		return &Attribute{at, raw.Context, raw.Key.Value, Op(raw.Test.Op.Value), b.alternatives(raw.Test)}
	case raw.Edge != nil:
		return b.edge(at, raw.Context, raw.Edge)
	case raw.link() == "<=>":
		if raw.To.Braces != nil && len(raw.To.Braces.Items) > 0 {
			b.errorf(place(raw.To.Pos), "the node after <=> is described on the leftside, not here")
		}
		return &Correspondence{at, raw.Context, b.variable(b.atom(raw.To.Ref))}
	case raw.Link != nil:
		if raw.link() == "<<" {
			b.errorf(at.Pos, "<< stands outside braces, as in ?A << ?B")
		}
		return &Next{at, b.node(raw.To)}
	case raw.Bound != nil:
		return &Bind{at, b.variable(b.atom(raw.Member.Ref)), b.value(raw.Bound)}
	}
	member := b.node(raw.Member)
	member.Context = member.Context || raw.Context
	return &Member{at, member}
}

func (b *builder) edge(at At, context bool, raw *rawEdge) *Edge {
	edge := &Edge{At: at, Context: context, Repeat: raw.Repeat}
	if len(raw.Labels) > 1 || raw.Labels[0].Head.Value != "_" {
		for _, label := range raw.Labels {
			if label.Head.Value == "_" {
				b.errorf(place(label.Head.Pos), "_ takes any label, so it has no alternatives")
			}
			edge.Labels = append(edge.Labels, b.atom(label))
		}
	}
	edge.To = b.node(raw.To)
	return edge
}
