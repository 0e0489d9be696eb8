package rewrite

import (
	"fmt"

	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/diag"
)

// Query is a leftside and its conditions, compiled for searching. It is safe for concurrent use.
type Query struct {
	rule  *Rule
	index index
	by    []value
}

// Hit is one match of a query.
type Hit struct {
	Bindings []Binding
	// Nodes are the indices of the bound words, in the order written.
	Nodes []int
	// By holds each of the query's values, or "" where it does not exist.
	By []string
}

// CompileQuery compiles a body that may use the patterns of some files. Each hit gives the values in by.
func CompileQuery(body *syntax.Body, by []syntax.Value, files []*syntax.File, env Env) (*Query, diag.List) {
	var faults, others diag.List
	g := &Grammar{env: env, copy: true, patterns: declarePatterns(files, &others)}
	c := g.newCompiler(&faults)
	q := &Query{rule: c.rule(&syntax.Rule{At: body.At, Name: "the pattern", Body: body})}
	q.by = c.values(by)
	q.rule.slots = c.slots
	q.index.add(q.rule)
	return q, faults.Sorted()
}

// Finder searches graphs for a query, one at a time.
type Finder struct {
	searcher
	query *Query
}

// NewFinder makes a finder, which is for one goroutine.
func (q *Query) NewFinder() *Finder { return &Finder{query: q} }

// Find returns the hits from left to right.
func (f *Finder) Find(g *graph.Graph) ([]Hit, error) {
	f.steps = 0
	f.sides[sourceSide].look(g)
	named := f.query.rule.named
	var hits []Hit
	for _, b := range f.search(&f.query.index) {
		hit := Hit{Bindings: f.bindings(named, b)}
		for i, v := range named {
			if v.kind != valueKind {
				hit.Nodes = append(hit.Nodes, b.nodes[i])
			}
		}
		f.restore(named, b)
		for i := range f.query.by {
			text, _ := f.query.by[i].get(&f.matcher)
			hit.By = append(hit.By, text)
		}
		hits = append(hits, hit)
	}
	if f.exhausted() {
		return nil, fmt.Errorf("the pattern ran out of the sentence's budget of %d steps", MaxSteps)
	}
	return hits, nil
}
