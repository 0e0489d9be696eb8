package edit

import (
	"slices"

	"example.org/llano/dsl/resolve"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
)

// editTreebankLayers makes empty nodes, removes enhanced edges and sets comments. It comes before any edge is added.
func (e *editor) editTreebankLayers() error {
	if err := e.eachUntilError(setOf(record.AddEmpty), e.addEmpty); err != nil {
		return err
	}
	e.each(setOf(record.Disconnect), e.disconnect)
	if err := e.eachUntilError(setOf(record.Comment), e.comment); err != nil {
		return err
	}
	// Empty nodes stand last, among the chunks.
	if base := e.Base.Nodes; !e.ops.has(record.AddEmpty) && (len(base) == 0 || !base[len(base)-1].Chunk) {
		return nil
	}
	return e.eachUntilError(setOf(record.Attach, record.Detach, record.Connect, record.Beside, record.Move, record.Fuse), e.checkNeedsNoEmptyNode)
}

// addEmpty notes the node's place by a Next edge, from or to its anchor.
func (e *editor) addEmpty(effect scripted) error {
	node := &e.g.Nodes[effect.Node]
	if len(e.clones[effect.Node]) > 1 {
		return record.Faultf(effect.by.Rule, "makes an empty node of the whole phrase of %q; write clone word", node.Form)
	}
	node.Empty = true
	node.Chunk = true
	node.Token = 0
	node.Label = ""
	place := graph.Edge{Kind: graph.Next, From: effect.Node, To: effect.Other}
	if effect.After {
		place.From, place.To = place.To, place.From
	}
	e.g.Edges = append(e.g.Edges, place)
	e.log(effect, record.Edit{Op: record.AddEmpty, Name: effect.Direction()}, effect.Other, effect.Node)
	return nil
}

func (e *editor) checkNeedsNoEmptyNode(effect scripted) error {
	if effect.Op == record.Connect && effect.Edge != graph.Dependency {
		return nil
	}
	nodes := append([]int{effect.Node}, effect.Words...)
	if effect.Op != record.Detach && effect.Op != record.Fuse {
		nodes = append(nodes, effect.Other)
	}
	for _, i := range nodes {
		if e.g.Nodes[i].Empty {
			return record.Faultf(effect.by.Rule, "treats the empty node %q as a word, but it has only enhanced edges, and the place that add empty gives it", record.WordOf(e.g, i).Name())
		}
	}
	return nil
}

func (e *editor) disconnect(effect scripted) {
	e.Budget.Spend(len(e.g.Edges))
	i := slices.IndexFunc(e.g.Edges, func(edge graph.Edge) bool {
		return edge.Kind == graph.Enhanced && edge.From == effect.Other && edge.To == effect.Node && edge.Label == effect.Name
	})
	if i >= 0 {
		e.g.Edges = slices.Delete(e.g.Edges, i, i+1)
		e.log(effect, record.Edit{Op: record.Disconnect, Name: syntax.EnhancedPrefix + effect.Name}, effect.Other, effect.Node)
	}
}

func (e *editor) comment(effect scripted) error {
	if problem := resolve.CommentKeyProblem(effect.Name); problem != "" {
		return record.Faultf(effect.by.Rule, "sets the comment %q, but %s", effect.Name, problem)
	}
	old := e.g.Comment(effect.Name)
	if old == effect.Value {
		return nil
	}
	e.g.SetComment(effect.Name, effect.Value)
	e.Budget.SpendMemory(len(e.g.Comments))
	e.g.Changed |= graph.Attributes
	e.log(effect, record.Edit{Op: record.Comment, Name: effect.Name, Value: effect.Value, Old: old}, graph.None, effect.Node)
	return nil
}
