package syntax

import (
	"maps"

	"example.org/llano/internal/base/diag"
)

func (raw *rawValue) single() bool { return len(raw.Options) == 1 && raw.To == nil }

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
	value := b.atom(raw.Options[0])
	at := At{value.Position()}
	if len(raw.Options) > 1 {
		fallback := &Fallback{at, []Value{value}}
		for _, option := range raw.Options[1:] {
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
	case raw.Head.Type == dictToken:
		lookup := &Lookup{start(raw.Head.Pos), raw.Head.Value, nil}
		for _, key := range raw.Path {
			lookup.Path = append(lookup.Path, b.key(key))
		}
		return lookup
	case raw.Terms != nil:
		term := raw.Terms[0]
		if len(raw.Terms) > 1 || term.Joint != "" || term.Nots != nil || term.Context ||
			term.Test != nil || term.Braces != nil || term.Steps != nil {
			b.errorf(place(raw.Head.Pos), "a value is wanted here, but this is a condition")
		}
		value = b.value(term.Value)
	case raw.Head.Type == callToken:
		call := &Call{At: start(raw.Head.Pos), Name: raw.Head.Value}
		for _, arg := range raw.Args {
			call.Args = append(call.Args, b.valueOrSpan(arg))
		}
		value = call
	default:
		value = leaf(raw.Head)
	}
	if raw.Path == nil {
		return value
	}
	return b.attributeOf(value, raw.Path)
}

func (b *builder) attributeOf(node Value, path []*rawKey) Value {
	name := path[0].Name
	switch {
	case !isNode(node):
		b.errorf(node.Position(), "only a node has attributes, as in ?X.lemma; a value with a full stop needs quotes, and a look-up is dictionary::key")
	case len(path) > 1 || name.Type != wordToken && name.Type != stringToken:
		b.errorf(node.Position(), "one attribute's name follows a node, as in ?X.lemma")
	}
	return &AttrOf{At: At{node.Position()}, Node: node, Name: unquoted(name), NamePos: place(name.Pos)}
}

func (b *builder) key(raw *rawKey) Value {
	if raw.Value != nil {
		return b.value(raw.Value)
	}
	return leaf(raw.Name)
}

func leaf(t token) Value {
	switch t.Type {
	case varToken:
		return &Var{start(t.Pos), t.Value[1:]}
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
		return (value.Name == "first" || value.Name == "last") && len(value.Args) == 1 && isNode(value.Args[0])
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
		if hint = diag.Suggest(value.Text, maps.Keys(commandForms)); hint == "" {
			hint = "; a variable starts with a question mark"
		}
	case *Call:
		hint = "; only first(?X) and last(?X) stand for nodes"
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
