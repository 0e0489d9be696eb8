//go:build unix

package main

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/authoring/starter"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/simplify/pipeline"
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

// edits are the places of one kind of edit.
type edits struct {
	name   string
	places []*place
}

// place is where some text can come and go. That changes what a rule, pattern or dictionary says, so that
// all that depends on it must run again, but not what it does, so that the goldens still pass.
type place struct {
	pos diag.Pos
	// text goes after the first marker at or below the line.
	marker, text string
}

func (p *place) toggle() error {
	whole, err := textfile.Read(p.pos.File)
	if err != nil {
		return err
	}
	lines := strings.SplitAfter(whole, "\n")
	before, after, _ := strings.Cut(strings.Join(lines[p.pos.Line-1:], ""), p.marker)
	after, had := strings.CutPrefix(after, p.text)
	if !had {
		after = p.text + after
	}
	return os.WriteFile(p.pos.File, []byte(strings.Join(lines[:p.pos.Line-1], "")+before+p.marker+after), 0o600)
}

// makeGrammar copies the Spanish grammar, and adds to its last stage what it lacks of leastRules.
// It returns the edits of its own rules, of its patterns and of its dictionaries.
func makeGrammar(dir string) ([]edits, error) {
	folder, err := starter.Copy("es")
	if err := cmp.Or(err, folder.Write(dir)); err != nil {
		return nil, err
	}
	p, err := pipeline.Load(dir)
	if err != nil {
		return nil, err
	}
	var rules, patterns, dictionaries []*place
	seen := map[diag.Pos]bool{}
	for _, stage := range p.Chain.Stages {
		for _, rule := range stage.Rules() {
			if rule.Syntax != nil {
				rules = append(rules, &place{rule.Pos, "<=>", "Edited"})
			}
			for _, pattern := range rule.Patterns() {
				if node := firstNode(pattern); node != nil && !seen[pattern.Pos] {
					seen[pattern.Pos], patterns = true, append(patterns, &place{node.Pos, "{", ` form != "edited"`})
				}
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(p.Env.Dictionaries)) {
		// The entry is one that the built-in stage's own dictionaries would refuse, so those are left out.
		if pos := p.Env.Dictionaries[name].Pos; filepath.Base(pos.File) != "synonyms.dic" && filepath.Base(pos.File) != "definitions.dic" {
			dictionaries = append(dictionaries, &place{pos, "{", " edited { }"})
		}
	}
	last, fillers := p.Chain.Stages[len(p.Chain.Stages)-1].Name, max(0, leastRules-len(rules))
	for i := range fillers {
		folder[last+".rl"] += fmt.Sprintf(fillerRule, i)
		golden := filepath.Join(dir, "goldens", last, fmt.Sprintf("filler%d.golden", i))
		err = cmp.Or(err, os.WriteFile(golden, fmt.Appendf(nil, fillerGolden, i), 0o600))
	}
	fmt.Printf("%d rules of the Spanish grammar, and %d fillers\n", len(rules), fillers)
	all := []edits{{"rule", rules}, {"pattern", patterns}, {"dictionary", dictionaries}}
	return all, cmp.Or(err, os.WriteFile(filepath.Join(dir, last+".rl"), []byte(folder[last+".rl"]), 0o600))
}

// firstNode returns the first node of a pattern that has braces, or nil.
func firstNode(pattern *syntax.Pattern) *syntax.Node {
	for _, piece := range pattern.Alternatives[0].Leftside {
		if node, ok := piece.(*syntax.Node); ok && len(node.Items) > 0 {
			if _, ok := node.Items[0].(*syntax.Attribute); ok {
				return node
			}
		}
	}
	return nil
}
