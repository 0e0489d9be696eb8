package pipeline

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
)

// FactsFolder is the grammar folder, inside another, whose rules say what a fact is.
const FactsFolder = "facts"

// Facts returns the rules that mark facts: the folder's own, or else the built-in ones of its language.
// They are loaded when they are first asked for, so that simplifying does not pay for them.
func (p *Pipeline) Facts() (*Pipeline, error) { return p.facts() }

func (p *Pipeline) loadFacts() (*Pipeline, error) {
	own := filepath.Join(p.Dir, FactsFolder)
	if _, err := os.Stat(own); err == nil && !p.Builtin {
		return Load(own)
	}
	builtin := path.Join(p.Config.Language, FactsFolder)
	if !IsBuiltin(builtin) {
		return nil, fmt.Errorf("the grammar has no folder %s, with rules that say what a fact is", FactsFolder)
	}
	return Load(builtin)
}
