package syntax

// Walk calls visit for a part and, if that returns true, for the parts inside it, in the order written.
// A body's fields come as leftside, conditions, rightside.
func Walk(part Part, visit func(Part) bool) {
	if !visit(part) {
		return
	}
	switch p := part.(type) {
	case *Constant:
		walkAll(visit, p.Values...)
	case *Pattern:
		walkAll(visit, p.Params...)
		walkAll(visit, p.Alternatives...)
	case *Action:
		walkAll(visit, p.Params...)
		Walk(p.Body, visit)
	case *Rule:
		Walk(p.Body, visit)
	case *Body:
		walkAll(visit, p.Leftside...)
		walkAll(visit, p.Conditions...)
		walkAll(visit, p.Rightside...)
	case Value:
		walkValue(p, visit)
	case Condition:
		walkCondition(p, visit)
	case Item:
		walkItem(p, visit)
	case Statement:
		walkStatement(p, visit)
	case *Target:
		Walk(p.Value, visit)
	}
}

func walkAll[P Part](visit func(Part) bool, parts ...P) {
	for _, part := range parts {
		Walk(part, visit)
	}
}

func walkValue(value Value, visit func(Part) bool) {
	switch p := value.(type) {
	case *AttrOf:
		Walk(p.Node, visit)
	case *Lookup:
		walkAll(visit, p.Path...)
	case *Fallback:
		walkAll(visit, p.Options...)
	case *Call:
		walkAll(visit, p.Args...)
	case *Matches:
		Walk(p.Condition, visit)
	case *Span:
		walkAll(visit, p.From, p.To)
	}
}

func walkCondition(condition Condition, visit func(Part) bool) {
	switch p := condition.(type) {
	case *Node:
		Walk(p.Ref, visit)
		walkAll(visit, p.Items...)
	case *Sequence:
		walkAll(visit, p.Nodes...)
	case *Phrase:
		walkAll[Part](visit, p.First, p.Last, p.Dictionary)
		if p.Key != nil {
			Walk(p.Key, visit)
		}
	case *Bind:
		walkAll[Part](visit, p.Var, p.Value)
	case *Not:
		Walk(p.Operand, visit)
	case *And:
		walkAll(visit, p.Operands...)
	case *Or:
		walkAll(visit, p.Operands...)
	case *Compare:
		Walk(p.Left, visit)
		walkAll(visit, p.Right...)
	case *Exists:
		Walk(p.Value, visit)
	}
}

func walkItem(item Item, visit func(Part) bool) {
	switch p := item.(type) {
	case *Attribute:
		walkAll(visit, p.Values...)
	case *Edge:
		walkAll(visit, p.Labels...)
		Walk(p.To, visit)
	case *Member:
		Walk(p.Node, visit)
	case *Next:
		Walk(p.Node, visit)
	case *Correspondence:
		Walk(p.Source, visit)
	}
}

func walkStatement(statement Statement, visit func(Part) bool) {
	switch p := statement.(type) {
	case *Unset:
		Walk(p.Attribute, visit)
	case *Attach:
		walkAll(visit, p.Dependent, p.Governor, p.Label)
	case *Detach:
		Walk(p.Node, visit)
	case *Delete:
		Walk(p.Target, visit)
	case *Clone:
		walkAll[Part](visit, p.Source, p.As)
		walkAll(visit, p.WithoutNodes...)
		walkAll(visit, p.WithoutLabels...)
	case *Move:
		walkAll(visit, p.Target, p.Anchor)
	case *Fuse:
		walkAll(visit, p.Words...)
		Walk(p.Form, visit)
	case *Flag:
		walkAll[Part](visit, p.Target, p.Kind)
	case *Doubt:
		Walk(p.Name, visit)
	case *If:
		Walk(p.Then, visit)
		if p.Else != nil {
			Walk(p.Else, visit)
		}
	case *Shift:
		walkAll(visit, p.Labels...)
		walkAll(visit, p.From, p.To)
	case *OnlyOne:
		Walk(p.Per, visit)
	case *Keep:
		walkAll[Part](visit, p.Target, p.Name)
	case *DeleteEdge:
		Walk(p.From, visit)
		walkAll(visit, p.Labels...)
		Walk(p.To, visit)
	case *AddEmpty:
		walkAll[Part](visit, p.Node, p.Anchor)
	case *SetComment:
		Walk(p.Key, visit)
		if p.Value != nil {
			Walk(p.Value, visit)
		}
	case *Each:
		Walk(p.Body, visit)
	}
}

// Blocks returns the bodies that a statement holds: that of an `each`, or the branches of an `if`.
func Blocks(part Part) []*Body {
	switch p := part.(type) {
	case *Each:
		return []*Body{p.Body}
	case *If:
		if p.Else == nil {
			return []*Body{p.Then}
		}
		return []*Body{p.Then, p.Else}
	}
	return nil
}
