package syntax

import "cmp"

func (b *builder) node(raw *rawNode) *Node {
	node := &Node{At: start(raw.Pos), Context: raw.Context, Ref: b.nodeRef(b.atom(raw.ref()))}
	b.addItems(node, raw.Braces)
	return node
}

// addItems gives a node what stands in its braces, which may be nil.
func (b *builder) addItems(node *Node, braces *rawBraces) {
	defer b.returnTo(b.depth)
	if braces == nil || !b.descend(node.Pos, 1) {
		return
	}
	var previous Item
	for _, raw := range braces.Items {
		item := b.item(raw)
		member, afterMember := previous.(*Member)
		if next, isNext := item.(*Next); isNext && afterMember {
			// In a chunk, `?A ~ ?B` orders two members.
			ref := &Node{At: next.Node.At, Ref: next.Node.Ref, Context: next.Node.Context}
			member.Node.Items = append(member.Node.Items, &Next{next.At, ref, next.Order})
			item = &Member{next.Node.At, next.Node}
		} else {
			b.noteStart(raw.Pos.Offset)
		}
		node.Items = append(node.Items, item)
		previous = item
	}
}

func (b *builder) item(raw *rawItem) Item {
	at := start(raw.Pos)
	switch {
	case raw.Step != nil:
		return b.step(raw.Step)
	case raw.Bound != nil:
		if raw.Member.Braces != nil {
			b.errorf(at.Pos, "<- binds a variable with no braces, as in ?v <- value")
		}
		return &Bind{at, b.variable(b.atom(raw.Member.ref())), b.value(raw.Bound)}
	}
	member := b.node(raw.Member)
	member.Context = raw.Context
	return &Member{at, member}
}

// chain adds what follows a node without braces. Each step belongs to the last node named.
// Steps of order make a sequence of the nodes, and the others nest.
func (b *builder) chain(first *Node, steps []*rawStep) Condition {
	defer b.returnTo(b.depth)
	sequence := &Sequence{At: first.At, Nodes: []*Node{first}}
	last := first
	for _, step := range steps {
		nested := last != sequence.Nodes[len(sequence.Nodes)-1]
		if order := step.withoutContext(); oneOf(order.Link, "~", "~~", "<<") && !nested {
			last = b.node(order.To)
			sequence.Nodes = append(sequence.Nodes, last)
			sequence.Orders = append(sequence.Orders, Order(order.Link))
			continue
		}
		item := b.step(step)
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

// withoutContext returns what follows the step's rc:, or the step itself if it has none.
func (raw *rawStep) withoutContext() *rawStep { return cmp.Or(raw.InContext, raw) }

func (b *builder) step(whole *rawStep) Item {
	at := start(whole.Pos)
	context := whole.InContext != nil
	raw := whole.withoutContext()
	switch {
	case raw.Test != nil:
		return &Attribute{At: at, Context: context, Name: raw.Attribute, Op: Op(raw.Test.Op.Value), Values: b.alternatives(raw.Test)}
	case raw.Edge != nil:
		return b.edge(at, context, raw.Edge)
	case raw.Link == "<=>":
		if raw.To.Braces != nil && len(raw.To.Braces.Items) > 0 {
			b.errorf(place(raw.To.Pos), "the node after <=> is described on the leftside, not here")
		}
		return &Correspondence{At: at, Context: context, Source: b.variable(b.atom(raw.To.ref()))}
	}
	return &Next{at, b.node(raw.To), Order(raw.Link)}
}

var repeats = map[string]Repeat{"": Once, "+": OneOrMore, "*": ZeroOrMore}

func (b *builder) edge(at At, context bool, raw *rawEdge) *Edge {
	return &Edge{At: at, Context: context, LabelSet: b.labels(at, &raw.rawLabels), Repeat: repeats[raw.Repeat], To: b.node(raw.To)}
}

func (b *builder) labels(at At, raw *rawLabels) LabelSet {
	labels := raw.labels()
	set := LabelSet{Negated: raw.Negated, Enhanced: labels[0].Enhanced}
	for _, label := range labels {
		switch {
		case label.Enhanced != set.Enhanced:
			b.errorf(at.Pos, "an edge is basic or enhanced, so write E: before each of its labels or before none, as in E:nsubj|E:obj->")
		case label.Leaf == nil || label.Leaf.Value != "_":
			set.Labels = append(set.Labels, b.atom(&label.rawAtom))
		case len(labels) > 1:
			b.errorf(place(label.Leaf.Pos), "_ takes any label, so it has no alternatives")
		case raw.Negated:
			b.errorf(at.Pos, "!_ takes no label; to say that there is no edge, write the condition not ?X _-> ?Y")
		}
	}
	return set
}
