// Package search compiles and runs what a linguist types into grep or the workbench.
package search

import (
	"fmt"
	"slices"
	"strings"

	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/matcher"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/simplify/pipeline"
)

// Query is a search as it was typed.
type Query struct {
	// Pattern is a leftside, each of Where is some conditions, and each of By is a value to give for each match.
	Pattern   string
	Where, By []string
	// Each of Whether is some conditions, of which each match says whether it meets them.
	Whether []string
	// Before names the stage whose input is searched. If it is "", the parse is.
	Before string
}

const patternName = "pattern"

func (q Query) conditions() string {
	var all []string
	for _, text := range q.Where {
		text = strings.TrimRight(text, "; \t\r\n")
		if text != "" {
			all = append(all, text)
		}
	}
	return strings.Join(all, ";\n")
}

func byName(i int) string { return fmt.Sprintf("value %d", i+1) }

func whetherName(i int) string { return fmt.Sprintf("whether %d", i+1) }

func (q Query) with(conditions string) Query {
	q.Where = append(slices.Clone(q.Where), conditions)
	return q
}

// asCall puts values where a leftside may have them.
func asCall(values string) string { return "by(" + values + ")" }

// Sources gives the texts that a search's faults point into, by their file names.
func (q Query) Sources() map[string]string {
	sources := map[string]string{patternName: q.Pattern, patternName + " conditions": q.conditions()}
	for i, text := range q.By {
		sources[byName(i)] = asCall(text)
	}
	for i := range q.Whether {
		sources[whetherName(i)] = q.Pattern
		sources[whetherName(i)+" conditions"] = q.with(q.Whether[i]).conditions()
	}
	return sources
}

// Body parses the pattern with its conditions.
func (q Query) Body() (*syntax.Body, diag.List) {
	return syntax.ParseQuery(patternName, q.Pattern, q.conditions())
}

// Compile lets the query use a pipeline's dictionaries and the named patterns of its stages.
func (q Query) Compile(p *pipeline.Pipeline) (*Search, diag.List) {
	s := &Search{stage: parse}
	files := p.RuleFiles()
	if q.Before != "" {
		var err error
		s.stage, err = StageIndex(p, q.Before)
		if err != nil {
			return nil, diag.List{diag.Errorf(diag.Pos{File: patternName}, "%v", err)}
		}
		// Of two patterns with one name, the stage's own counts.
		if grammar := p.Chain.Stages[s.stage].Grammar; grammar != nil {
			files = slices.Concat(grammar.Files, files)
		}
	}
	var faults diag.List
	s.query, faults = q.compile(files, p.Env)
	for i := 0; faults.Err() == nil && i < len(q.Whether); i++ {
		var body *syntax.Body
		body, faults = syntax.ParseQuery(whetherName(i), q.Pattern, q.with(q.Whether[i]).conditions())
		if faults.Err() == nil {
			var query *matcher.Query
			query, faults = matcher.CompileQuery(body, nil, files, p.Env)
			s.whether = append(s.whether, query)
		}
	}
	if faults.Err() != nil {
		return nil, faults
	}
	return s, nil
}

func (q Query) compile(files []*syntax.File, env matcher.Env) (*matcher.Query, diag.List) {
	body, faults := q.Body()
	var by []syntax.Value
	for i, text := range q.By {
		call, bad := syntax.ParseQuery(byName(i), asCall(text), "")
		faults = append(faults, bad...)
		if bad.Err() != nil {
			continue
		}
		if call, ok := call.Leftside[0].(*syntax.Call); ok {
			by = append(by, call.Args...)
		}
	}
	if faults.Err() != nil {
		return nil, faults
	}
	return matcher.CompileQuery(body, by, files, env)
}
