package lint

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"example.org/llano/dsl/folder"
	"example.org/llano/dsl/syntax"
	"example.org/llano/dsl/ud"
	"example.org/llano/internal/base/diag"
)

// Vocabulary holds the names that rules may use.
type Vocabulary struct {
	Attributes map[string][]string // with their values, or with none if any will do
	Labels     []string
}

func universal() Vocabulary {
	tags := ud.Inventory()
	v := Vocabulary{Attributes: map[string][]string{}, Labels: slices.Clone(tags.Labels)}
	for _, name := range slices.Concat(ud.Columns, tags.Misc) {
		v.Attributes[name] = nil
	}
	for name, values := range tags.Features {
		v.Attributes[name] = slices.Clip(values)
	}
	v.Attributes["upos"] = slices.Clip(tags.UPOS)
	return v
}

func (v *Vocabulary) clone() Vocabulary {
	return Vocabulary{Attributes: maps.Clone(v.Attributes), Labels: slices.Clip(v.Labels)}
}

// declare adds the host's names and a folder's. It returns the attributes that only rules can set.
func (v *Vocabulary) declare(d folder.Declarations) (own []string) {
	v.extend(folder.PredefinedAttributes())
	v.extend(d.Features)
	v.Labels = slices.Concat(v.Labels, folder.PredefinedLinks, d.Labels, d.Links)
	for _, name := range slices.AppendSeq(slices.Clone(d.Scratch), maps.Keys(d.Attributes)) {
		if _, known := v.Values(name); !known && !slices.Contains(d.Links, name) {
			own = append(own, name)
		}
	}
	v.extend(d.Attributes)
	for _, name := range own {
		v.Attributes[name] = slices.Concat(d.Attributes[name])
	}
	return own
}

// extend adds attributes, or more values to those that are known. An empty list allows any value.
func (v *Vocabulary) extend(attributes map[string][]string) {
	for name, values := range attributes {
		old, known := v.Values(name)
		if len(values) == 0 || known && old == nil {
			v.Attributes[name] = nil
		} else {
			v.Attributes[name] = slices.Concat(old, values)
		}
	}
}

// Values returns the values of an attribute, which may be a feature with a layer, and whether it is known.
func (v *Vocabulary) Values(name string) ([]string, bool) {
	values, known := v.Attributes[name]
	if base, _, _ := strings.Cut(name, "["); !known && ud.IsFeature(base) {
		return v.Attributes[base], true
	}
	return values, known
}

// learn adds what rightsides set. What looks like a typo for a standard name is added too, with a warning.
func (v *Vocabulary) learn(files []*syntax.File, standard Vocabulary, found *diag.List) {
	constants, _ := syntax.ConstantsOf(files) // the resolver has reported these faults
	for _, file := range files {
		for _, body := range bodies(file) {
			for _, u := range usesIn(body, constants) {
				if u.role == written {
					standard.report(u, found, func(unknown) severity { return when(files[0].Copy, warnIfTypo) })
					v.add(u)
				}
			}
		}
	}
}

func (v *Vocabulary) add(u use) {
	values, known := v.Values(u.name)
	if u.name == "" {
		values = v.Labels
	}
	for _, value := range u.values {
		if values != nil && !slices.Contains(values, value.Text) {
			values = append(slices.Clip(values), value.Text)
		}
	}
	if u.name == "" {
		v.Labels = values
	} else if !known || values != nil {
		v.Attributes[u.name] = values
	}
}

// unknown is a name that is not in the vocabulary.
type unknown struct {
	pos        diag.Pos
	what, name string
	known      []string
}

type severity int

const (
	silent severity = iota
	warnIfTypo
	failIfTypo
	warn
	fail
)

func when(holds bool, s severity) severity {
	if holds {
		return s
	}
	return silent
}

// check reports the unknown names of a file. One in MATE's mode may work on levels with tag sets
// of their own, so it is not strict: there only an evident typo counts.
func (v *Vocabulary) check(file *syntax.File, constants syntax.Constants, strict, declared bool, found *diag.List) {
	for _, body := range bodies(file) {
		for _, u := range usesIn(body, constants) {
			v.report(u, found, func(n unknown) severity {
				switch {
				case !strict:
					return when(u.role == read, failIfTypo)
				case !declared:
					return loneSeverity(u, n)
				}
				return fail
			})
			if strict {
				rootLabels(u, found)
			}
		}
	}
}

// rootLabels warns of edges that are labelled root.
func rootLabels(u use, found *diag.List) {
	for _, label := range u.values {
		switch {
		case u.name != "" || u.through || label.Text != "root":
		case u.role == read:
			found.Warnf(label.Pos, "a root has no incoming edge, so this label never matches; write the condition root(?X)")
		case u.role == written:
			found.Warnf(label.Pos, "a root has no incoming edge; to make a word the root of a sentence, write detach ?X")
		}
	}
}

func (v *Vocabulary) report(u use, found *diag.List, judge func(unknown) severity) {
	for _, n := range v.unknowns(u) {
		if s := judge(n); s >= warn || s != silent && n.isTypo() {
			*found = append(*found, diag.Diagnostic{Pos: n.pos, Message: n.message(), Warning: s == warn || s == warnIfTypo})
		}
	}
}

func (v *Vocabulary) unknowns(u use) (all []unknown) {
	values := v.Labels
	known := true
	what := "label"
	if u.name != "" {
		values, known = v.Values(u.name)
		what = "value of " + u.name
	}
	if !known && !u.through {
		return []unknown{{u.pos, "attribute", u.name, slices.Collect(maps.Keys(v.Attributes))}}
	}
	for _, value := range u.values {
		if len(values) == 0 || slices.Contains(values, value.Text) {
			continue
		}
		if pattern := syntax.LabelPattern(value.Text); pattern != nil && u.name == "" && u.role != written && slices.ContainsFunc(values, pattern.MatchString) {
			continue
		}
		for member := range strings.SplitSeq(value.Text, ",") {
			if !slices.Contains(values, member) {
				all = append(all, unknown{value.Pos, what, member, values})
			}
		}
	}
	return all
}

// isTypo reports whether a name is too near a known one to be meant. Short names, and those that
// start differently, often are meant: subj and dobj, pos and gender.
func (n unknown) isTypo() bool {
	return utf8.RuneCountInString(n.name) >= 4 && slices.ContainsFunc(n.known, func(name string) bool {
		return len(name) >= 4 && name[0] == n.name[0] && diag.OneEditApart(name, n.name)
	})
}

// fewValues is the most values that a message lists.
const fewValues = 18

// isRelation tells the names that other tools give to what is an edge here.
func isRelation(name string) bool {
	return strings.EqualFold(name, "deprel") || strings.EqualFold(name, "head")
}

// hint says what may have been meant, or is "".
func (n unknown) hint() string {
	hint := diag.Suggest(n.name, slices.Values(n.known))
	switch {
	case n.what == "attribute" && isRelation(n.name):
		return "; the relation is an edge from the governor, as in ?Governor { nsubj-> ?X }"
	case hint == "" && len(n.known) <= fewValues:
		return "; it takes " + strings.Join(n.known, ", ")
	}
	return hint
}

func (n unknown) message() string {
	hint := cmp.Or(n.hint(), "; if it is meant, declare it in pipeline.toml, or in a TOML file that this file imports")
	what, of, _ := strings.Cut(n.what, " ")
	return strings.TrimSpace("unknown "+what+` "`+n.name+`" `+of) + hint
}
