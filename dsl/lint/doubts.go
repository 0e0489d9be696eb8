package lint

import (
	"cmp"
	"maps"
	"slices"

	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// Doubts lists the names of the doubts that the folder declares.
func (g *Grammar) Doubts() []string {
	if g.Folder == nil {
		return nil
	}
	return slices.Sorted(maps.Keys(g.Folder.Config.Doubts))
}

// undeclaredDoubts reports each doubt of which an editor would not be told what to check.
func (g *Grammar) undeclaredDoubts(file *syntax.File, found *diag.List) {
	declared := g.Doubts()
	each(func(doubt *syntax.Doubt) {
		for _, name := range literals(doubt.Name) {
			if !slices.Contains(declared, name.Text) {
				advice := "; tell the editor what to check, under [doubts." + name.Text + "] in pipeline.toml"
				found.Errorf(name.Pos, "unknown doubt %q%s", name.Text, cmp.Or(diag.Suggest(name.Text, slices.Values(declared)), advice))
			}
		}
	}, bodies(file)...)
}
