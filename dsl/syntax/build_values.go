package syntax

import (
	"maps"
	"slices"

	"example.org/llano/internal/base/diag"
)

// group returns the parentheses that are the whole of a value, or nil.
func (raw *rawValue) group() *rawGroup {
	if raw.Fallbacks != nil || raw.To != nil || raw.Path != nil {
		return nil
	}
	return raw.Group
}

func (b *builder) values(raws []*rawValue) []Value {
	var values []Value
	for _, raw := range raws {
		values = append(values, b.value(raw))
	}
	return values
}

func (b *builder) value(raw *rawValue) Value {
	value := b.valueOrSpan(raw)
	if raw.To != nil {
		b.errorf(value.Position(), "a span is not a value; text(?A .. ?B) gives its words")
	}
	return value
}

func (b *builder) valueOrSpan(raw *rawValue) Value {
	value := b.atom(&raw.rawAtom)
	at := At{value.Position()}
	if raw.Fallbacks != nil {
		fallback := &Fallback{at, []Value{value}}
		for _, option := range raw.Fallbacks {
			fallback.Options = append(fallback.Options, b.atom(option))
		}
		value = fallback
	}
	if raw.To != nil {
		return &Span{at, b.nodeRef(value), b.nodeRef(b.atom(raw.To))}
	}
	return value
}

func (b *builder) atom(raw *rawAtom) Value {
	var value Value
	switch {
	case raw.Lookup != nil:
		return b.lookup(raw.Lookup, raw.Path)
	case raw.Group != nil:
		value = b.groupedValue(raw.Group)
	case raw.Call != nil:
		value = b.call(raw.Call)
	default:
		value = leaf(*raw.Leaf)
	}
	if raw.Path == nil {
		return value
	}
	return b.attributeOf(value, raw.Path)
}

func (b *builder) lookup(raw *rawLookup, path []*rawKey) *Lookup {
	lookup := &Lookup{At: start(raw.Dictionary.Pos), Dictionary: raw.Dictionary.Value, Path: []Value{b.key(raw.Key)}}
	for _, key := range path {
		lookup.Path = append(lookup.Path, b.key(key))
	}
	return lookup
}

func (b *builder) groupedValue(raw *rawGroup) Value {
	inner := raw.Inner
	if inner.Dangling != nil || inner.Rest != nil || inner.Nots != nil || !inner.isValueAlone() {
		b.errorf(place(raw.Open.Pos), "a value is wanted here, but this is a condition")
	}
	return b.value(inner.value())
}

func (b *builder) call(raw *rawCall) *Call {
	call := &Call{At: start(raw.Name.Pos), Name: raw.Name.Value}
	if raw.Matches != nil {
		defer b.returnTo(b.depth)
		b.descend(call.Pos, 1)
		condition := b.condition(raw.Matches)
		argument, isCall := condition.(Value)
		if !isCall {
			argument = &Matches{At{condition.Position()}, condition}
		}
		call.Args = []Value{argument}
	}
	for _, arg := range raw.Args {
		call.Args = append(call.Args, b.valueOrSpan(arg))
	}
	return call
}

func (b *builder) attributeOf(node Value, path []*rawKey) *AttrOf {
	attribute := &AttrOf{At: At{node.Position()}, Node: node}
	name := path[0].Name
	switch {
	case !isNode(node):
		b.errorf(node.Position(), "only a node has attributes, as in ?X.lemma; a value with a full stop needs quotes, and a look-up is dictionary::key")
	case len(path) > 1 || name == nil || name.Type == varToken:
		b.errorf(node.Position(), "one attribute's name follows a node, as in ?X.lemma")
	}
	if name != nil {
		attribute.Name = unquoted(*name)
		attribute.NamePos = place(name.Pos)
	}
	return attribute
}

func (b *builder) key(raw *rawKey) Value {
	if raw.Computed != nil {
		return b.value(raw.Computed)
	}
	return leaf(*raw.Name)
}

func leaf(t token) Value {
	switch t.Type {
	case varToken:
		return &Var{start(t.Pos), t.Value[1:]}
	case constantToken:
		return &ConstantName{start(t.Pos), t.Value}
	case regexpToken:
		return &Regexp{start(t.Pos), t.Value[1 : len(t.Value)-1]}
	}
	return &Literal{start(t.Pos), unquoted(t)}
}

func isNode(value Value) bool {
	switch value := value.(type) {
	case *Var:
		return true
	case *Call:
		return slices.Contains(NodeFunctions, value.Name) && len(value.Args) == 1 && (isNode(value.Args[0]) || slices.Contains(SearchFunctions, value.Name))
	}
	return false
}

func (b *builder) nodeRef(value Value) Value {
	if isNode(value) {
		return value
	}
	hint := ""
	switch value := value.(type) {
	case *Literal:
		hint = diag.Suggest(value.Text, maps.Keys(commandForms))
		if hint == "" {
			hint = "; a variable starts with a question mark"
		}
	case *Call:
		hint = "; only first, last, root_of, next_tree, previous_tree, leftmost and rightmost give nodes"
	}
	b.errorf(value.Position(), "expected a node such as ?X, but found %s%s", Text(value), hint)
	return value
}

func (b *builder) variable(value Value) *Var {
	v, ok := value.(*Var)
	if !ok {
		b.errorf(value.Position(), "expected a variable such as ?X, but found %s", Text(value))
		return &Var{At: At{value.Position()}}
	}
	return v
}
