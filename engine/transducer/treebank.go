package transducer

import (
	"example.org/llano/dsl/resolve"
	"example.org/llano/engine/edit"
	"example.org/llano/engine/enhanced"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
)

// runUnfolded runs a grammar that sees the enhanced graph.
func (t *Transducer) runUnfolded(grammar *Grammar, task Task) (Result, error) {
	source := task.Source
	unfolded := enhanced.UnfoldIn(&t.Pool, source)
	task.Source = unfolded.Graph
	result, err := t.run(grammar, task)
	// UD wants DEPS in all the sentences of a file or in none, so a grammar that writes any gives it to all.
	suppliesDeps := grammar.Traits.WritesEnhanced && !enhanced.In(source)
	switch {
	case err != nil || t.Log.MustRedo() || result.Graph == unfolded.Graph && !suppliesDeps:
		result.Graph = source
	case !grammar.Copy:
	case suppliesDeps || enhanced.In(source):
		unfolded.Fold(result.Graph)
	default:
		enhanced.Discard(result.Graph)
	}
	return result, err
}

func (c rightsideCompiler) shift(s *resolve.Shift) action {
	from, to, labels := c.Node(s.From), c.Node(s.To), c.Labels(s.LabelSet)
	if s.Governor {
		return func(d *draft) {
			old := &d.Graph(from.Side).Nodes[from.Find(d.Matcher)]
			if old.Head == graph.None {
				d.emit(edit.Effect{Op: record.Detach, Node: d.find(to), Other: graph.None})
			} else {
				d.emit(edit.Effect{Op: record.Attach, Node: d.find(to), Other: d.inBase(from.Side, old.Head), Name: old.Label})
			}
		}
	}
	return func(d *draft) {
		nodes, governor := d.Graph(from.Side).Nodes, d.find(to)
		for i := nodes[from.Find(d.Matcher)].FirstDependent(); i != graph.None; i = nodes[i].NextSibling() {
			d.Budget.Spend(1)
			if !labels.TakesEdge(d.Matcher, graph.Dependency, nodes[i].Label) {
				continue
			}
			if dependent := d.inBase(from.Side, i); dependent != governor {
				d.emit(edit.Effect{Op: record.Attach, Node: dependent, Other: governor, Name: nodes[i].Label})
			}
		}
	}
}

func (c rightsideCompiler) deleteEdge(s *resolve.DeleteEdge) action {
	from, to, labels := c.Node(s.From), c.Node(s.To), c.Labels(s.LabelSet)
	return func(d *draft) {
		edges, governor, dependent := d.Graph(from.Side).Edges, from.Find(d.Matcher), to.Find(d.Matcher)
		d.Budget.Spend(len(edges))
		for i := range edges {
			if edge := &edges[i]; edge.From == governor && edge.To == dependent && labels.TakesEdge(d.Matcher, edge.Kind, edge.Label) {
				d.emit(edit.Effect{Op: record.Disconnect, Node: d.find(to), Other: d.find(from), Name: edge.Label})
			}
		}
	}
}

func (c rightsideCompiler) setComment(s *resolve.SetComment) action {
	key := c.Value(s.Key)
	value := func(*draft) string { return "" }
	if s.Value != nil {
		compiled := c.Value(s.Value)
		value = func(d *draft) string { return d.require(compiled) }
	}
	return func(d *draft) {
		// The first node stands for the sentence.
		if d.nextNew > 0 {
			d.emit(edit.Effect{Op: record.Comment, Name: d.require(key), Value: value(d)})
		}
	}
}
