package web

import (
	"maps"
	"net/http"
	"slices"
	"strings"

	"example.org/llano/dsl/folder"
	"example.org/llano/internal/simplify/pipeline"
	"example.org/llano/internal/web/pages"
	"example.org/llano/internal/web/review"
)

// kindSwitch is a kind of change, flag or finding that the editor can turn off.
type kindSwitch struct {
	Kind string
	review.Label
}

// deskProfile is a profile as the desk offers it.
type deskProfile struct {
	Name    string       `json:"-"`
	Warning review.Label `json:"-"`
	Skip    []string     `json:"skip"`
	Width   int          `json:"width"`
}

func (s *Server) deskPage(r *http.Request) (response, error) {
	grammar, err := s.current()
	if err != nil {
		return response{}, err
	}
	words := pages.In(r.URL.Query().Get("lang"), grammar.Config.Language)
	changes, flags := switchesOf(grammar, words.Language())
	return page("desk.html", map[string]any{
		"Words": words, "TextLanguage": grammar.Config.Language, "Changes": changes, "Flags": flags, "Profiles": s.deskProfiles(grammar, words),
		"Reviews": len(grammar.Config.Guidelines) > 0, "TakesTerms": takesTerms(grammar),
		"Workbench": s.hasWorkbench(r), "Example": pages.In(grammar.Config.Language)["example"],
	})
}

// offersProfile is false of one that the grammar lacks, and of one that warns unless the server is for research.
func (s *Server) offersProfile(grammar *pipeline.Pipeline, name string) bool {
	profile, found := grammar.Config.Profiles[name]
	return name == folder.DefaultProfile || found && (len(profile.Warning) == 0 || s.options.Research)
}

func (s *Server) deskProfiles(grammar *pipeline.Pipeline, words pages.Words) map[string]deskProfile {
	offered := map[string]deskProfile{}
	for _, name := range append(slices.Collect(maps.Keys(grammar.Config.Profiles)), folder.DefaultProfile) {
		if !s.offersProfile(grammar, name) {
			continue
		}
		profile := grammar.Config.Profiles[name]
		shown := deskProfile{Name: name, Skip: append([]string{}, profile.Skip...), Width: profile.Width}
		if worded, ok := words["profile_"+name]; ok {
			shown.Name = worded
		}
		shown.Warning.Explanation, shown.Warning.Language = profile.WarningIn(words.Language(), grammar.Config.Language)
		offered[name] = shown
	}
	return offered
}

// switchesOf lists the kinds of change, and those of flag and finding, by their names in a language.
func switchesOf(grammar *pipeline.Pipeline, language string) (changes, flags []kindSwitch) {
	changeKinds, flagKinds := grammar.Kinds()
	for _, kind := range changeKinds {
		changes = append(changes, kindSwitch{kind, review.LabelOf(grammar, kind, language)})
	}
	for _, kind := range flagKinds {
		if !slices.Contains(changeKinds, kind) && !review.IsReviewed(&grammar.Config, kind) {
			flags = append(flags, kindSwitch{kind, review.LabelOf(grammar, kind, language)})
		}
	}
	for kind, guideline := range grammar.Config.Guidelines {
		if !isFact(kind) {
			name := guideline.AdviceIn(language, grammar.Config.Language).Name
			flags = append(flags, kindSwitch{findingSwitch(grammar, kind), review.Label{Name: name, Language: language}})
		}
	}
	byName := func(a, b kindSwitch) int {
		return strings.Compare(strings.TrimLeft(a.Name, "«“"), strings.TrimLeft(b.Name, "«“"))
	}
	slices.SortFunc(changes, byName)
	slices.SortFunc(flags, byName)
	return changes, flags
}

// findingSwitch returns the name by which a work's settings turn a kind of finding off. A kind of change may have its own.
func findingSwitch(grammar *pipeline.Pipeline, kind string) string {
	if changes, _ := grammar.Kinds(); slices.Contains(changes, kind) {
		return "finding:" + kind
	}
	return kind
}

func isFact(kind string) bool {
	return strings.HasPrefix(kind, "lost_") || strings.HasPrefix(kind, "added_")
}
