package lint

import (
	"example.org/llano/dsl/folder"
	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// Query warns of what may have kept a valid search from finding anything. A corpus may have
// names of its own, so an unknown one counts only if there is something to suggest for it.
func Query(f *folder.Folder, body *syntax.Body) diag.List {
	var found diag.List
	vocabulary := universal()
	vocabulary.declare(f.Config.Declarations)
	for _, u := range usesIn(body, nil) {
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
