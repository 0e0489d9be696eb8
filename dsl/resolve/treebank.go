package resolve

import (
	"slices"
	"strings"

	"example.org/llano/dsl/syntax"
)

// allowEmpty lets some variables stand for empty nodes.
func (r *resolver) allowEmpty(variables ...*Variable) {
	r.traits.UsesEnhanced = true
	for _, v := range variables {
		v.MayBeEmpty = true
	}
}

// takesEnhancedRoot reports whether an arrow spells out E:root, whose two ends are one node.
func takesEnhancedRoot(labels syntax.LabelSet) bool {
	return labels.Enhanced && !labels.Negated && slices.ContainsFunc(labels.Labels, func(label syntax.Value) bool {
		literal, ok := label.(*syntax.Literal)
		return ok && literal.Text == syntax.EnhancedRoot
	})
}

func (r *resolver) empty(call *syntax.Call) []Constraint {
	var constraints []Constraint
	v := r.nodeVariable(call.Args[0], &constraints)
	r.allowEmpty(v)
	return append(constraints, &Empty{Info: r.testInfo(call, v), Node: v})
}

// writesEnhanced notes a statement that changes the enhanced graph.
func (r *resolver) writesEnhanced(at syntax.Part) {
	r.traits.UsesEnhanced = true
	r.traits.WritesEnhanced = true
	if !r.grammar.Copy {
		r.errorf(at, "only a copy of the source has an enhanced graph; begin the file with \"grammar NAME : copy\"")
	}
}

func (r *rightsideResolver) deleteEdge(source *syntax.DeleteEdge) *DeleteEdge {
	r.writesEnhanced(source)
	return &DeleteEdge{From: r.oldNode(source.From), To: r.oldNode(source.To), LabelSet: r.labelSet(source.LabelSet, false)}
}

func (r *rightsideResolver) addEmpty(source *syntax.AddEmpty) *AddEmpty {
	r.writesEnhanced(source)
	v := r.use(source.Node, NodeKind)
	if v.Side != New {
		r.errorf(source.Node, "?%s is already bound; an empty node is a new variable, or a clone", v.Name)
	}
	return &AddEmpty{Node: v, Anchor: r.writtenNode(source.Anchor), After: source.After}
}

func (r *rightsideResolver) setComment(source *syntax.SetComment) *SetComment {
	statement := &SetComment{Key: r.value(source.Key)}
	if key, ok := statement.Key.(*Literal); ok {
		if problem := CommentKeyProblem(key.Text); problem != "" {
			r.errorf(source.Key, "%s", problem)
		}
	}
	if source.Value != nil {
		statement.Value = r.value(source.Value)
	}
	return statement
}

// CommentKeyProblem says why no rule may set the comment with a key, or is "".
func CommentKeyProblem(key string) string {
	switch {
	case key == "text":
		return "the comment text follows the words, so it cannot be set"
	case key == "" || key != strings.TrimSpace(key) || strings.ContainsAny(key, "=\r\n"):
		return "the key of a comment is a text with no =, and no space at either end"
	}
	return ""
}
