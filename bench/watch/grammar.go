//go:build unix

package main

import (
	"fmt"
	"path/filepath"

	"example.org/llano/internal/pipeline"
	"example.org/llano/internal/starter"
)

const leastRules = 200

// A filler is tried at every verb, and has a golden.
const (
	fillerRule = `
Synt<=>Synt filler%d
[
  leftside = [ ?Verb { upos = VERB  nsubj-> ?Subject { lemma = /^nombre%[1]d$/ } } ]
  rightside = [ flag word ?Subject as filler ]
]
`
	fillerGolden = `fires: nombre%d canta
  change: flag "nombre%[1]d" as filler
  text: nombre%[1]d canta
  1 nombre%[1]d nombre%[1]d NOUN 2 nsubj
  2 canta cantar VERB 0 root
`
)

// makeGrammar copies the Spanish grammar, and adds to its last stage what it lacks of leastRules.
// It returns the files to save: the last stage, the largest, the first, and a dictionary, on which all depend.
func makeGrammar(dir string) ([]string, error) {
	folder, err := starter.Copy("es")
	if err != nil {
		return nil, err
	}
	builtin, err := pipeline.Load("es")
	if err != nil {
		return nil, err
	}
	var names []string
	rules, most, largest := 0, 0, ""
	for _, stage := range builtin.Chain.Stages {
		if stage.Grammar != nil {
			names, rules = append(names, stage.Name), rules+len(stage.Rules())
			if len(stage.Rules()) >= most {
				most, largest = len(stage.Rules()), stage.Name
			}
		}
	}
	last, fillers := names[len(names)-1], max(0, leastRules-rules)
	for i := range fillers {
		folder[last+".rl"] += fmt.Sprintf(fillerRule, i)
		folder[fmt.Sprintf("goldens/%s/filler%d.golden", last, i)] = fmt.Sprintf(fillerGolden, i)
	}
	fmt.Printf("%d rules of the Spanish grammar, and %d fillers\n", rules, fillers)
	files := []string{last + ".rl", largest + ".rl", names[0] + ".rl", builtin.Config.Dictionaries[0]}
	for i := range files {
		files[i] = filepath.Join(dir, files[i])
	}
	return files, folder.Write(dir)
}
