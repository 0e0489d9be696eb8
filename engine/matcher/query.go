package matcher

import (
	"errors"

	"example.org/llano/dsl/resolve"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/enhanced"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/record"
	"example.org/llano/internal/base/diag"
)

// Query is a leftside and its conditions, compiled for searching. It is safe for concurrent use.
type Query struct {
	variables    []*resolve.Variable
	index        Index
	by           []*Value
	usesEnhanced bool
}

// Hit is one match of a query.
type Hit struct {
	Bindings []record.Binding
	// Nodes are the indices of the bound words, in the order written.
	Nodes []int
	// Empty holds the bound empty nodes, by the names of their variables.
	Empty map[string]*graph.Node
	// By holds each of the query's values, or "" where it does not exist.
	By []string
}

// CompileQuery resolves and compiles a body that may use the patterns of some files. Each hit gives
// the values in by. With errors it returns no query.
func CompileQuery(body *syntax.Body, by []syntax.Value, files []*syntax.File, env Env) (*Query, diag.List) {
	resolved, errs := resolve.NewQuery(body, by, files, env.Declarations())
	if resolved == nil {
		return nil, errs
	}
	c := NewCompiler(env)
	query := &Query{variables: resolved.Rule.Variables, by: c.Values(resolved.Values), usesEnhanced: resolved.Rule.UsesEnhanced}
	query.index.Add(c.Rule(resolved.Rule))
	return query, nil
}

// Finder searches graphs for a query, one at a time.
type Finder struct {
	searcher Searcher
	query    *Query
}

// NewFinder makes a finder, which is for one goroutine.
func (q *Query) NewFinder() *Finder { return &Finder{query: q} }

// Find returns the hits from left to right.
func (f *Finder) Find(g *graph.Graph) ([]Hit, error) {
	if g.Fault != nil {
		return nil, g.Fault
	}
	s := &f.searcher
	s.StartSentence()
	if f.query.usesEnhanced {
		g = enhanced.Unfold(g).Graph
	}
	s.SetGraph(resolve.Source, g)
	matches := s.Search(&f.query.index)
	var hits []Hit
	for i := 0; i < len(matches) && !s.Budget.Exhausted(); i++ {
		hits = append(hits, f.hit(&matches[i]))
	}
	if s.Budget.Exhausted() {
		return nil, errors.New("the pattern ran out of the sentence's budget of " + s.Budget.Limit())
	}
	return hits, nil
}

func (f *Finder) hit(match *Match) Hit {
	m, variables := &f.searcher.Matcher, f.query.variables
	hit := Hit{Bindings: m.Bindings(variables, match)}
	for i, v := range variables {
		if v.IsValue() {
			continue
		}
		node := &m.Graph(resolve.Source).Nodes[match.Nodes[i]]
		if !node.Empty {
			hit.Nodes = append(hit.Nodes, match.Nodes[i])
			continue
		}
		if hit.Empty == nil {
			hit.Empty = map[string]*graph.Node{}
		}
		hit.Empty[v.Name] = node
	}
	m.Restore(variables, match)
	for _, value := range f.query.by {
		text, exists := value.Get(m)
		if !exists {
			text = ""
		}
		m.Budget.SpendText(len(text))
		hit.By = append(hit.By, text)
	}
	return hit
}
