package folder

import (
	"maps"
	"slices"
	"strings"

	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
)

// CheckKinds compares the kinds of the rules with those that the folder declares and that its profiles
// name. It is for a folder with no errors, since an error may hide the rule that has a kind.
func (f *Folder) CheckKinds() diag.List {
	rules := f.rulesWithKinds()
	written := map[string]bool{SynonymKind: slices.ContainsFunc(f.Stages, Stage.IsBuiltin)}
	for _, rule := range rules {
		written[rule.Kind] = true
	}
	var found diag.List
	for _, rule := range rules {
		if rule.Runs() {
			f.checkKind(rule, written, &found)
		}
	}
	for name, pos := range f.skips {
		if !written[name] && f.stageIndex(name) < 0 && !f.isFlag(name) {
			changes, flags := f.Kinds()
			known := slices.Concat(changes, flags, f.stageNames())
			found.Warnf(pos, "no stage or kind of change is named %s%s", name, diag.Suggest(name, slices.Values(known)))
		}
	}
	for name, pos := range f.suggested {
		if !written[name] {
			changes, _ := f.Kinds()
			found.Warnf(pos, "no kind of change is named %s%s", name, diag.Suggest(name, slices.Values(changes)))
		}
	}
	return found
}

// rulesWithKinds includes those that are switched off.
func (f *Folder) rulesWithKinds() []*syntax.Rule {
	var rules []*syntax.Rule
	for _, stage := range f.Stages {
		for _, file := range stage.Files {
			for _, rule := range file.Rules {
				if rule.Kind != "" {
					rules = append(rules, rule)
				}
			}
		}
	}
	return rules
}

// isFlag reports whether a name is the kind of a flag that a rule spells out.
func (f *Folder) isFlag(name string) bool {
	_, flags := f.Kinds()
	return slices.Contains(flags, name)
}

// checkKind reports a kind that the folder does not know. If it looks like a slip for one that a profile
// holds back, the rule would make the very changes that were thought unsafe, so that is an error.
func (f *Folder) checkKind(rule *syntax.Rule, written map[string]bool, found *diag.List) {
	heldBack := slices.Concat(slices.Sorted(maps.Keys(f.skips)), slices.Sorted(maps.Keys(f.suggested)))
	if _, declared := f.Config.Kinds[rule.Kind]; declared || slices.Contains(heldBack, rule.Kind) {
		return
	}
	for _, name := range heldBack {
		_, declared := f.Config.Kinds[name]
		isSlip := diag.OneEditApart(rule.Kind, name) || strings.EqualFold(rule.Kind, name)
		isNear := diag.Suggest(rule.Kind, slices.Values([]string{name})) != ""
		if declared && isSlip || !written[name] && f.stageIndex(name) < 0 && isNear && !f.isFlag(name) {
			const message = "unknown kind %q; did you mean %q, which a profile holds back? If not, declare it as [kinds.%[1]s] in %[3]s"
			found.Errorf(rule.KindPos, message, rule.Kind, name, ConfigName)
			return
		}
	}
	if len(f.Config.Kinds) > 0 {
		advice := diag.Suggest(rule.Kind, maps.Keys(f.Config.Kinds))
		if advice == "" {
			advice = "; tell the editor what it does, under [kinds." + rule.Kind + "] in " + ConfigName
		}
		found.Warnf(rule.KindPos, "the kind %s is not declared%s", rule.Kind, advice)
	}
}
