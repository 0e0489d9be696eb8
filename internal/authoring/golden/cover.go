package golden

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.org/llano/dsl/resolve"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/incremental"
	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/base/diag"
)

// Finding is a part of a grammar that the goldens do not hold in place.
type Finding struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
	// Owner is the rule or pattern that has the part.
	Owner   string `json:"owner"`
	Message string `json:"message"`
}

func finding(pos diag.Pos, owner, message string) Finding {
	return Finding{pos.File, pos.Line, pos.Col, owner, message}
}

func (f Finding) pos() diag.Pos { return diag.Pos{File: f.File, Line: f.Line, Col: f.Column} }

func (f Finding) String() string {
	return diag.Printable(fmt.Sprintf("%s: %s: %s", f.pos(), f.Owner, f.Message))
}

func sortFindings(findings []Finding) {
	slices.SortFunc(findings, func(a, b Finding) int { return cmp.Or(a.pos().Compare(b.pos()), cmp.Compare(a.Message, b.Message)) })
}

// Share is how many of some things the goldens hold in place.
type Share struct {
	Count int `json:"count"`
	Of    int `json:"of"`
}

func (s *Share) add(counts bool) {
	s.Of++
	if counts {
		s.Count++
	}
}

// Percent is 100 if there is nothing to count.
func (s Share) Percent() float64 {
	if s.Of == 0 {
		return 100
	}
	return 100 * float64(s.Count) / float64(s.Of)
}

func (s Share) String() string { return fmt.Sprintf("%d of %d (%.1f%%)", s.Count, s.Of, s.Percent()) }

// Coverage says which rules and alternatives the goldens that pass reach.
type Coverage struct {
	Rules        Share     `json:"rules"`
	Alternatives Share     `json:"alternatives"`
	NearMisses   Share     `json:"rules_with_near_miss"`
	Unreached    []Finding `json:"unreached"`
}

// Cover measures the selected rules and the patterns that they use. An alternative is reached by a
// golden of a rule that has it, selected or not, or by one of the whole pipeline.
func (s *Suite) Cover(run *regexp.Regexp) Coverage {
	reached := map[diag.Pos]bool{}
	kinds := map[diag.Pos][]Kind{}
	var taken []diag.Pos
	covering := *s
	covering.cover = func(pos diag.Pos) { taken = append(taken, pos) }
	covering.runner = incremental.NewRunner(s.pipeline.Chain.NewRunner(rewrite.Options{Record: true, Cover: covering.cover}))
	for _, u := range s.Units {
		for _, c := range s.passing(u) {
			taken = taken[:0]
			covering.try(u, c)
			if u.Rule != nil {
				kinds[u.Rule.Pos] = append(kinds[u.Rule.Pos], c.Kind)
			}
			for _, pos := range taken {
				if u.Rule == nil || slices.ContainsFunc(u.Rule.Alternatives, func(p syntax.Part) bool { return p.Position() == pos }) {
					reached[pos] = true
				}
			}
		}
	}
	c := Coverage{Unreached: []Finding{}}
	counted := map[diag.Pos]bool{}
	count := func(share *Share, ok bool, pos diag.Pos, owner, message string) {
		share.add(ok)
		if !ok {
			c.Unreached = append(c.Unreached, finding(pos, owner, message))
		}
	}
	for _, rule := range s.rules(run) {
		count(&c.Rules, slices.Contains(kinds[rule.Pos], Fires), rule.Pos, rule.Name, "no golden that passes fires this rule")
		count(&c.NearMisses, slices.Contains(kinds[rule.Pos], NearMiss), rule.Pos, rule.Name, "the rule has no near miss")
		for _, part := range rule.Alternatives {
			if pos := part.Position(); !counted[pos] {
				counted[pos] = true
				count(&c.Alternatives, reached[pos], pos, ownerOf(rule, part), "no golden takes "+excerpt(part))
			}
		}
	}
	sortFindings(c.Unreached)
	return c
}

// rules returns the rules of the selected units, each once even if several stages import it.
func (s *Suite) rules(run *regexp.Regexp) (rules []*resolve.Rule) {
	for _, u := range s.selected(run) {
		if u.Rule != nil && !slices.ContainsFunc(rules, func(r *resolve.Rule) bool { return r.Pos == u.Rule.Pos }) {
			rules = append(rules, u.Rule)
		}
	}
	return rules
}

// passing returns a unit's cases that pass as they are recorded.
func (s *Suite) passing(u *Unit) []*Case {
	if len(s.faults(u)) > 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(u.File.Cases), func(c *Case) bool {
		return u.Rule != nil && !c.isFrozen() || c.statusOf(s.try(u, c)) != Passed
	})
}

func ownerOf(rule *resolve.Rule, part syntax.Part) string {
	owner := rule.Name
	for _, pattern := range rule.Patterns() {
		syntax.Walk(pattern, func(p syntax.Part) bool {
			if p == part {
				owner = pattern.Name
			}
			return true
		})
	}
	return owner
}

const excerptRunes = 80

// excerpt gives a part's source on one short line.
func excerpt(part syntax.Part) string {
	text := []rune(strings.Join(strings.Fields(syntax.Text(part)), " "))
	if len(text) > excerptRunes {
		text = append(text[:excerptRunes], '…')
	}
	return "`" + string(text) + "`"
}
