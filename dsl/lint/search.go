package lint

import (
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/pipeline"
)

// Slips warns of what may have kept a valid search from finding anything. A corpus may have
// names of its own, so an unknown one counts only if there is something to suggest for it.
func Slips(p *pipeline.Pipeline, search pipeline.Search) (found diag.List) {
	body, _ := search.Body() // the search has been compiled
	vocabulary := universal()
	vocabulary.declare(p.Config.Declarations)
	for _, u := range usesIn(body) {
		for _, n := range vocabulary.unknowns(u) {
			if n.hint() != "" {
				found.Warnf(n.pos, "%s", n.message())
			}
		}
		rootLabels(u, &found)
	}
	contradictions(body, &found)
	return found.Sorted()
}
