package verdicts

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// Count is how some cases have been judged.
type Count struct {
	Right    int `json:"right"`
	Wrong    int `json:"wrong"`
	Unjudged int `json:"unjudged"`
}

// Add counts one more case.
func (c *Count) Add(answer Answer) {
	switch answer {
	case Right:
		c.Right++
	case Wrong:
		c.Wrong++
	default:
		c.Unjudged++
	}
}

// Share is how often judges said yes, with the 95% Wilson interval of that.
type Share struct {
	Yes      int        `json:"yes"`
	No       int        `json:"no"`
	Share    float64    `json:"share"`
	Interval [2]float64 `json:"interval"`
}

// shareOf needs at least one answer.
func shareOf(yes, no int) Share {
	const z = 1.959964
	n := float64(yes + no)
	p := float64(yes) / n
	centre := p + z*z/(2*n)
	margin := z * math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	scale := 1 + z*z/n
	return Share{Yes: yes, No: no, Share: rounded(p), Interval: [2]float64{rounded((centre - margin) / scale), rounded((centre + margin) / scale)}}
}

func rounded(share float64) float64 { return math.Abs(math.Round(share*1e4) / 1e4) }

// Tally is the precision of a group of cases.
type Tally struct {
	Name string `json:"name,omitempty"`
	Count
	// Precision and Interval are null until a case is judged.
	Precision *float64    `json:"precision"`
	Interval  *[2]float64 `json:"interval"`
	// Alone counts the cases that have no other kind, or no other rule. A wrong result counts against all that took part in it.
	Alone    *Count           `json:"alone,omitempty"`
	Criteria map[string]Share `json:"criteria,omitempty"`
}

// Tallies is the precision of some cases, as a whole and in each grouping.
type Tallies struct {
	Tally
	Kinds   []Tally `json:"kinds"`
	Rules   []Tally `json:"rules"`
	Files   []Tally `json:"files"`
	Folders []Tally `json:"folders"`
}

// By returns the tallies of one grouping.
func (t Tallies) By(by Grouping) []Tally {
	return map[Grouping][]Tally{ByKind: t.Kinds, ByRule: t.Rules, ByFile: t.Files, ByFolder: t.Folders}[by]
}

// Report is the precision of the changes that are made unasked and, apart, that of the suggestions.
type Report struct {
	// Of names what the cases are, if they are not changes.
	Of string `json:"-"`
	Tallies
	Suggestions *Tallies `json:"suggestions,omitempty"`
	// Judges counts the verdicts of each judge, and Disputed the cases on which two of them differ.
	Judges   map[string]int `json:"judges"`
	Disputed int            `json:"disputed"`
}

// Report counts the verdicts on distinct cases.
func (l Ledger) Report(cases []Case) Report {
	report := Report{Judges: map[string]int{}}
	var unasked, suggested []Case
	for _, c := range cases {
		if c.Suggested {
			suggested = append(suggested, c)
		} else {
			unasked = append(unasked, c)
		}
		if v := l.On(c.ID); v.Answer != "" {
			report.Judges[v.Judge]++
		}
		if l.isDisputed(c.ID) {
			report.Disputed++
		}
	}
	report.Tallies = l.tallies(unasked)
	if suggested != nil {
		report.Suggestions = new(l.tallies(suggested))
	}
	return report
}

func (l Ledger) tallies(cases []Case) Tallies {
	return Tallies{
		Tally:   l.tally(cases),
		Kinds:   l.tallyGroups(cases, ByKind),
		Rules:   l.tallyGroups(cases, ByRule),
		Files:   l.tallyGroups(cases, ByFile),
		Folders: l.tallyGroups(cases, ByFolder),
	}
}

// tallyGroups lists the largest group first.
func (l Ledger) tallyGroups(cases []Case, by Grouping) []Tally {
	members := map[string][]Case{}
	for _, c := range cases {
		for _, group := range c.groups(by) {
			members[group] = append(members[group], c)
		}
	}
	bySize := func(a, b string) int { return cmp.Or(len(members[b])-len(members[a]), cmp.Compare(a, b)) }
	tallies := []Tally{}
	for _, group := range slices.SortedFunc(maps.Keys(members), bySize) {
		tally := l.tally(members[group])
		tally.Name = group
		if by == ByKind || by == ByRule {
			alone := slices.DeleteFunc(slices.Clone(members[group]), func(c Case) bool { return len(c.groups(by)) > 1 })
			tally.Alone = new(l.tally(alone).Count)
		}
		tallies = append(tallies, tally)
	}
	return tallies
}

func (l Ledger) tally(cases []Case) Tally {
	tally := Tally{Criteria: map[string]Share{}}
	for _, c := range cases {
		verdict := l.On(c.ID)
		tally.Add(verdict.Answer)
		for name, holds := range verdict.Criteria {
			before := tally.Criteria[name]
			if holds {
				tally.Criteria[name] = shareOf(before.Yes+1, before.No)
			} else {
				tally.Criteria[name] = shareOf(before.Yes, before.No+1)
			}
		}
	}
	if tally.Right+tally.Wrong > 0 {
		share := shareOf(tally.Right, tally.Wrong)
		tally.Precision = &share.Share
		tally.Interval = &share.Interval
	}
	return tally
}

// Movement is what a new grammar does to the cases of a corpus.
type Movement struct {
	// Lost counts the results that only the old grammar gives, Gained those that only the new one gives, and Now all of the new one.
	Lost   Count `json:"lost"`
	Gained Count `json:"gained"`
	Now    Count `json:"now"`
}

// Compare counts what has moved between two sets of cases.
func (l Ledger) Compare(old, now map[ID]bool) Movement {
	var m Movement
	for id := range old {
		if !now[id] {
			m.Lost.Add(l.On(id).Answer)
		}
	}
	for id := range now {
		answer := l.On(id).Answer
		m.Now.Add(answer)
		if !old[id] {
			m.Gained.Add(answer)
		}
	}
	return m
}
