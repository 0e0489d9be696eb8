package resolve

import (
	"maps"
	"slices"

	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// value returns nil after some errors.
func (r *resolver) value(source syntax.Value) Value {
	written := Written{source}
	switch s := source.(type) {
	case *syntax.Literal:
		return &Literal{Written: written, Text: s.Text}
	case *syntax.ConstantName:
		return r.constantValue(s, false)
	case *syntax.Var:
		v := r.use(s, ValueKind)
		r.read = append(r.read, v)
		return &VariableValue{Written: written, Variable: v}
	case *syntax.AttrOf:
		return &Attribute{Written: written, Node: r.node(s.Node), Name: s.Name}
	case *syntax.Lookup:
		return r.lookup(s)
	case *syntax.Fallback:
		return &Fallback{Written: written, Options: r.values(s.Options)}
	case *syntax.Call:
		return r.functionCall(s)
	case *syntax.Regexp:
		r.errorf(s, "a regular expression can only follow = or !=, stand before an arrow, or be given to replace")
	case *syntax.Matches:
		r.errorf(s, "this function is the host's, which takes values")
	case *syntax.Span:
		r.errorf(s, "a span is not a value; its words are text(%s)", syntax.Text(s))
	}
	return nil
}

func (r *resolver) values(sources []syntax.Value) []Value {
	values := make([]Value, len(sources))
	for i, source := range sources {
		values[i] = r.value(source)
	}
	return values
}

func (r *resolver) lookup(source *syntax.Lookup) *Lookup {
	dictionaries := r.grammar.env.Dictionaries
	dictionary, ok := dictionaries[source.Dictionary]
	if !ok {
		advice := diag.Suggest(source.Dictionary, maps.Keys(dictionaries))
		if len(dictionaries) == 0 {
			advice = "; give its file with -d, or under dictionaries in pipeline.toml"
		}
		r.errorf(source, "there is no dictionary named %s%s", source.Dictionary, advice)
	}
	return &Lookup{Written: Written{source}, Dictionary: dictionary, Path: r.values(source.Path)}
}

// node resolves a node to read from. To read a clone is to read its original.
func (r *resolver) node(source syntax.Value) *Node {
	if name, ok := source.(*syntax.Var); ok {
		v := r.use(name, NodeKind)
		if v.original != nil {
			return v.original
		}
		if v.Side == New {
			r.errorf(source, "?%s is new, so there is nothing to read from it: values read the source", v.Name)
		}
		r.read = append(r.read, v)
		return &Node{Syntax: source, Variable: v}
	}
	if !r.isNodeCall(source) {
		r.errorf(source, "a node is needed here, such as ?X or first(?X), and %s is not one", syntax.Text(source))
	} else if call := source.(*syntax.Call); slices.Contains(syntax.SearchFunctions, call.Name) {
		if node := r.outermost(call); node != nil {
			return node
		}
	} else if r.checkArity(call, Signature{Arity: 1}) {
		head := r.node(call.Args[0])
		return &Node{Syntax: source, Variable: head.Variable, Function: call.Name, Of: head}
	}
	return &Node{Syntax: source, Variable: r.newVariable(source, NodeKind, Source)}
}

func (r *resolver) nodes(sources []syntax.Value) []*Node {
	nodes := make([]*Node, len(sources))
	for i, source := range sources {
		nodes[i] = r.node(source)
	}
	return nodes
}

// words resolves a phrase or a span to read from.
func (r *resolver) words(source syntax.Value) Words {
	span, ok := source.(*syntax.Span)
	if !ok {
		return Words{From: r.node(source)}
	}
	words := Words{From: r.node(span.From), To: r.node(span.To)}
	if words.From.Side() != words.To.Side() {
		r.errorf(span, "a span must have both its ends in one structure")
	}
	return words
}

// isNodeCall reports whether a value is a function that gives a node. A host's function hides one of the same name.
func (r *resolver) isNodeCall(value syntax.Value) bool {
	call, ok := value.(*syntax.Call)
	if !ok || !slices.Contains(syntax.NodeFunctions, call.Name) {
		return false
	}
	_, isHosts := r.grammar.env.Functions[call.Name]
	return !isHosts
}

// certainNode is node for a statement, which cannot do without it.
func (r *resolver) certainNode(source syntax.Value) *Node {
	node := r.node(source)
	r.checkIsCertain(node)
	return node
}

func (r *resolver) checkIsCertain(node *Node) {
	if node.MayBeAbsent() {
		r.errorf(node.Syntax, "there may be no %s; bind it first, as in if ?Other = %[1]s [ … ]", syntax.Text(node.Syntax))
	}
}
