package pipeline

import (
	"reflect"

	"example.org/llano/engine/rewrite"
)

// Revise compares the pipeline's stages, as some options have set them up, with those of an older pipeline.
// It returns nil if their settings differ.
func (p *Pipeline) Revise(stages *rewrite.Chain, old *Pipeline) *rewrite.Revision {
	if !reflect.DeepEqual(p.Config, old.Config) {
		return nil
	}
	return stages.Revise(&old.Chain, !p.DiffersOnlyInRules(old.Folder))
}
