package main

import (
	"fmt"
	"slices"

	"example.org/llano/dsl/folder"
	"example.org/llano/dsl/lint"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
)

// loadRules loads what -g names, and prints what check would say of its names.
func (a *applyCommand) loadRules() error {
	i := slices.IndexFunc(a.rules, func(name string) bool { return isGrammar(name) || extension(name) == "toml" })
	switch {
	case i < 0:
		return a.loadFiles()
	case len(a.rules) > 1 || a.dictionaries != nil || a.Flags().Changed("lang"):
		return usagef("-d, --lang and a second -g go with rule files (.rl), and %s is not one", a.rules[i])
	}
	return a.loadFolder(a.rules[0])
}

func (a *applyCommand) loadFiles() error {
	p, faults := new(pipeline.Loader).LoadFiles(a.analyser.lang, a.rules, a.dictionaries)
	if err := a.showFindings(append(faults, lint.Names(p.Folder)...)); err != nil {
		return err
	}
	a.chain = &p.Chain
	a.out.protected = p.Files
	// Lone files make no pass over the document, so an attribute with one of its names is the corpus's own.
	a.writer = p.Writer()
	for name := range folder.DocumentAttributes {
		delete(a.writer.Hidden, name)
	}
	return nil
}

func (a *applyCommand) loadFolder(grammar string) error {
	p, faults := new(pipeline.Loader).Load(grammar)
	if err := a.showFindings(new(lint.Linter).Lint(p.Folder, faults).Found); err != nil {
		return err
	}
	simplifier, err := simplify.New(p, simplify.Options{Model: a.analyser.model, Jobs: a.in.jobs})
	if err != nil {
		return err
	}
	a.simplifier = simplifier
	a.chain = new(simplifier.Chain())
	a.out.protected = p.Sources()
	a.writer = p.Writer()
	return nil
}

// showFindings prints errors and warnings, and returns errFindings if there is an error.
func (a *applyCommand) showFindings(found diag.List) error {
	fmt.Fprint(a.ErrOrStderr(), lint.Overlay(nil).Show(found.Sorted()))
	if found.Err() != nil {
		return errFindings
	}
	return nil
}
