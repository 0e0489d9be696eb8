package pipeline

import (
	"reflect"

	"example.org/llano/engine/incremental"
	"example.org/llano/engine/rewrite"
)

// Revise compares the pipeline's stages, as some options have set them up, with those of an older pipeline.
// It returns nil if their settings differ.
func (p *Pipeline) Revise(stages *rewrite.Chain, old *Pipeline) *incremental.Revision {
	if !reflect.DeepEqual(p.Config, old.Config) {
		return nil
	}
	return incremental.Compare(&old.Chain, stages, !p.DiffersOnlyInRules(old.Folder))
}
