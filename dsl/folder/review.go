package folder

import (
	"maps"
	"slices"
	"strings"

	"example.org/llano/internal/base/diag"
)

// The attributes that rules set for a review, and for a profile that has a width.
const (
	// Topic and Variant say what a flagged word stands for, and in which of several ways: see ReportMinority.
	Topic   = "topic"
	Variant = "variant"
	// Explained is "yes" on a flagged word that the text explains there: see ReportFirst.
	Explained = "explained"
	// BreakCost is a number on each word that may start a line, lower for a better place, or AlwaysBreak on one that must.
	BreakCost   = "break_cost"
	AlwaysBreak = "always"
)

// HardWordSource stands in a guideline's From for the words that are rare, or have a definition.
const HardWordSource = "hard_word"

// Guideline is a kind of finding. Each flag of its name that a review's stages raise is one.
type Guideline struct {
	Group string
	// From lists the simplifier's kinds of change or flag that are findings of this kind too.
	From   []string
	Report Report
	// Advice is what editors are told, by their language.
	Advice map[string]Advice
}

// Advice is the wording of a guideline in one language.
type Advice struct{ Name, Text, Example string }

// Report says which of a guideline's flags in a document are findings. The zero value is all.
type Report string

// The ways to report flags that depend on the rest of their document.
const (
	ReportFirst     Report = "first"     // only the first flag on the same words, unless it is Explained
	ReportMinority  Report = "minority"  // those whose Variant is not the commonest of their Topic
	ReportParagraph Report = "paragraph" // all, and each covers its whole paragraph
)

// AdviceIn returns the advice in the first of some languages that it has, or else in any.
func (g Guideline) AdviceIn(preferred ...string) Advice {
	advice, _, _ := inLanguage(g.Advice, preferred)
	return advice
}

// GroupName returns what editors call a group of guidelines.
func (c *Config) GroupName(group string, preferred ...string) string {
	if name, _, ok := inLanguage(c.Groups[group], preferred); ok {
		return name
	}
	return group
}

// namedStage is a stage's name in a list other than `stages`.
type namedStage struct {
	name string
	pos  diag.Pos
}

// declareReview adds what a file says of reviews and of optional stages.
func (l *load) declareReview(file tomlFile, d Declarations) {
	all := &l.folder.Config.Declarations
	all.Optional = append(all.Optional, d.Optional...)
	all.Review = append(all.Review, d.Review...)
	maps.Copy(all.Groups, d.Groups)
	maps.Copy(all.Guidelines, d.Guidelines)

	stages := slices.Concat(d.Optional, d.Review)
	for name, profile := range d.Profiles {
		stages = append(stages, profile.Run...)
		if profile.Width < 0 {
			l.faults.Errorf(file.locate("width"), "the width of the profile %s is a number of characters, so it cannot be negative", name)
		}
	}
	for _, name := range stages {
		l.namedStages = append(l.namedStages, namedStage{name, file.locateString(name)})
	}
	for name, guideline := range d.Guidelines {
		if !slices.Contains([]Report{"", ReportFirst, ReportMinority, ReportParagraph}, guideline.Report) {
			l.faults.Errorf(file.locateString(string(guideline.Report)), "report is %s, %s or %s", ReportFirst, ReportMinority, ReportParagraph)
		}
		if advice := guideline.AdviceIn(); advice.Name == "" || advice.Text == "" {
			l.faults.Errorf(file.locate("guidelines."+name), `the guideline %s needs a line such as advice.es = { name = "…", text = "…" }`, name)
		}
	}
}

// checkNamedStages reports each name that is not that of a stage of rules.
func (l *load) checkNamedStages() {
	if l.faults.Err() != nil {
		return // the stage may be missing because its file is
	}
	var known []string
	for _, stage := range l.folder.Stages {
		if !stage.IsBuiltin() {
			known = append(known, stage.Name)
		}
	}
	for _, stage := range l.namedStages {
		if !slices.Contains(known, stage.name) {
			hint := diag.Suggest(strings.TrimSuffix(stage.name, ".rl"), slices.Values(known))
			l.faults.Errorf(stage.pos, "there is no stage of rules named %s%s", stage.name, hint)
		}
	}
}
