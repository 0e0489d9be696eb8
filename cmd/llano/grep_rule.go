package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"example.org/llano/dsl/lint"
	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/authoring/golden"
	"example.org/llano/internal/authoring/search"
	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/simplify/pipeline"
)

// startRule adds an example's rule to the end of the stage that --before names, and records its first golden.
func (g *grepCommand) startRule(p *pipeline.Pipeline, example search.Example) error {
	index, err := search.StageIndex(p, g.search.Before)
	if err != nil {
		return err
	}
	stage := p.Chain.Stages[index]
	if stage.Grammar == nil || p.Builtin || p.Inherits(stage.Grammar.Files[0].Path) {
		return fmt.Errorf("the stage %s is built in or inherited; name one of your own folder with --grammar and --before", stage.Name)
	}
	path := stage.Grammar.Files[0].Path
	rule, faults := syntax.Format(path, example.Rule(g.newRule, g.search.Where))
	if faults.Err() != nil {
		return usagef("%q cannot be the name of a rule", g.newRule)
	}
	var extended *pipeline.Pipeline
	err = textfile.Update(path, func(text string) (string, error) {
		text = appendRule(text, rule)
		overlay := lint.Overlay{path: text}
		extended, faults = (&pipeline.Loader{Read: overlay.Read}).Load(p.ConfigPath())
		if showFaults(g.Command, overlay, faults) != nil {
			return "", errors.New("the rule was not added")
		}
		return text, nil
	})
	if err != nil {
		return err
	}
	fmt.Fprintf(g.OutOrStdout(), "added to %s:\n\n%s\n", path, rule)
	suite, err := golden.Load(extended, nil)
	if err != nil {
		return err
	}
	report, err := suite.Add(stage.Name+"/"+g.newRule, []string{example.Sentence}, false)
	if err != nil {
		return err
	}
	_, err = io.WriteString(g.OutOrStdout(), report.Show(0))
	if err == nil && !report.OK {
		return errFindings
	}
	return err
}

// appendRule keeps a file's line ends.
func appendRule(text, rule string) string {
	rule = "\n\n" + rule
	if strings.Contains(text, "\r\n") {
		rule = strings.ReplaceAll(rule, "\n", "\r\n")
	}
	return strings.TrimRight(text, "\r\n") + rule
}
