// Package search compiles what a linguist types into grep or the workbench.
package search

import (
	"fmt"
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

// asCall puts values where a leftside may have them.
func asCall(values string) string { return "by(" + values + ")" }

// Sources gives the texts that a search's faults point into, by their file names.
func (q Query) Sources() map[string]string {
	sources := map[string]string{patternName: q.Pattern, patternName + " conditions": q.conditions()}
	for i, text := range q.By {
		sources[byName(i)] = asCall(text)
	}
	return sources
}

// Body parses the pattern with its conditions.
func (q Query) Body() (*syntax.Body, diag.List) {
	return syntax.ParseQuery(patternName, q.Pattern, q.conditions())
}

// Compile lets the query use a pipeline's dictionaries and the named patterns of its stages.
func (q Query) Compile(p *pipeline.Pipeline) (*matcher.Query, diag.List) {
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
	return matcher.CompileQuery(body, by, p.RuleFiles(), p.Env)
}
