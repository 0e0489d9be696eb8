package pipeline

import (
	"fmt"
	"strings"

	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/matcher"
	"example.org/llano/internal/base/diag"
)

// Search is a query as it was typed.
type Search struct {
	// Pattern is a leftside, each of Where is some conditions, and each of By is a value to give for each match.
	Pattern   string
	Where, By []string
}

const patternName = "pattern"

func (s Search) conditions() string {
	var all []string
	for _, text := range s.Where {
		if text = strings.TrimRight(text, "; \t\r\n"); text != "" {
			all = append(all, text)
		}
	}
	return strings.Join(all, ";\n")
}

func byName(i int) string { return fmt.Sprintf("value %d", i+1) }

// asCall puts values where a leftside may have them.
func asCall(values string) string { return "by(" + values + ")" }

// Sources gives the texts that a search's faults point into, by their file names.
func (s Search) Sources() map[string]string {
	sources := map[string]string{patternName: s.Pattern, patternName + " conditions": s.conditions()}
	for i, text := range s.By {
		sources[byName(i)] = asCall(text)
	}
	return sources
}

// Body parses the pattern with its conditions.
func (s Search) Body() (*syntax.Body, diag.List) {
	return syntax.ParseQuery(patternName, s.Pattern, s.conditions())
}

// Query compiles a search, which may use the pipeline's dictionaries and the named patterns of its stages.
func (p *Pipeline) Query(s Search) (*matcher.Query, diag.List) {
	body, faults := s.Body()
	var by []syntax.Value
	for i, text := range s.By {
		call, bad := syntax.ParseQuery(byName(i), asCall(text), "")
		if faults = append(faults, bad...); bad.Err() == nil {
			if call, ok := call.Leftside[0].(*syntax.Call); ok {
				by = append(by, call.Args...)
			}
		}
	}
	if faults.Err() != nil {
		return nil, faults
	}
	return matcher.CompileQuery(body, by, p.ruleFiles(), p.Env)
}
