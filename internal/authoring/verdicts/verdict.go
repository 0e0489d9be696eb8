package verdicts

import (
	"errors"
	"fmt"
	"os/user"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"
)

// Answer is what a judge says of a result.
type Answer string

// The answers. A case that has no verdict has the answer "".
const (
	Right Answer = "right"
	Wrong Answer = "wrong"
)

// Verdict is one judge's answer on one case.
type Verdict struct {
	ID     ID
	Answer Answer
	Judge  string
	Time   time.Time
	// Criteria answers named questions, such as "grammatical".
	Criteria map[string]bool
	Reason   string
}

// Login returns the name of whoever runs llano, who is the judge unless another is named.
func Login() string {
	if current, err := user.Current(); err == nil && current.Username != "" {
		return current.Username
	}
	return "unknown"
}

var criterionName = regexp.MustCompile(`^[\pL\pN_-]+$`)

func (v Verdict) check() error {
	switch {
	case !idShape.MatchString(string(v.ID)):
		return fmt.Errorf("%q is not the id of a case, which looks like 3fa9c1d2e4b5-91ac03de", v.ID)
	case v.Answer != Right && v.Answer != Wrong:
		return fmt.Errorf("the verdict must be %q or %q, not %q", Right, Wrong, v.Answer)
	case strings.TrimSpace(v.Judge) == "":
		return errors.New("the verdict names no judge")
	}
	for name := range v.Criteria {
		if !criterionName.MatchString(name) {
			return fmt.Errorf("the name of a criterion is one word, and %q is not", name)
		}
	}
	return nil
}

// longestQuotation is how many words in a row a reason may share with its case.
const longestQuotation = 4

// WithoutQuotations puts "…" for each longer stretch that a reason repeats from some texts, which may be private.
func WithoutQuotations(reason string, texts ...string) string {
	quotable := " " + strings.Join(bareWords(strings.Fields(strings.Join(texts, " "))), " ") + " "
	words := strings.Fields(reason)
	bare := bareWords(words)
	for end := longestQuotation + 1; end <= len(words); end++ {
		start := end - longestQuotation - 1
		if strings.Contains(quotable, " "+strings.Join(bare[start:end], " ")+" ") {
			copy(words[start:end], slices.Repeat([]string{"…"}, end-start))
		}
	}
	return strings.Join(slices.CompactFunc(words, func(a, b string) bool { return a == "…" && b == "…" }), " ")
}

// bareWords takes the capitals and the punctuation off words.
func bareWords(words []string) []string {
	bare := make([]string, len(words))
	for i, word := range words {
		bare[i] = strings.ToLower(strings.TrimFunc(oneLine(word), unicode.IsPunct))
	}
	return bare
}

// Ledger holds verdicts. It never changes, and its zero value has none.
type Ledger struct {
	// byCase has the latest verdict of each judge, the oldest first.
	byCase    map[ID][]Verdict
	sentences map[string]bool
}

// NewLedger keeps each judge's latest verdict on each case. Of two with the same time, the later in the list counts.
func NewLedger(all []Verdict) Ledger {
	l := Ledger{byCase: map[ID][]Verdict{}, sentences: map[string]bool{}}
	for _, v := range slices.SortedStableFunc(slices.Values(all), func(a, b Verdict) int { return a.Time.Compare(b.Time) }) {
		others := slices.DeleteFunc(l.byCase[v.ID], func(old Verdict) bool { return old.Judge == v.Judge })
		l.byCase[v.ID] = append(others, v)
		l.sentences[v.ID.sentence()] = true
	}
	return l
}

// Empty reports whether there is no verdict at all.
func (l Ledger) Empty() bool { return len(l.byCase) == 0 }

// On returns the verdict that counts for a case, which is the latest, or the zero verdict.
func (l Ledger) On(id ID) Verdict {
	given := l.byCase[id]
	if len(given) == 0 {
		return Verdict{}
	}
	return given[len(given)-1]
}

// Knows reports whether any result of a sentence has a verdict.
func (l Ledger) Knows(original string) bool {
	return !l.Empty() && l.sentences[hash(oneLine(original), sentenceDigits)]
}

// Open returns the cases that have no verdict.
func (l Ledger) Open(cases []Case) []Case {
	return slices.DeleteFunc(slices.Clone(cases), func(c Case) bool { return len(l.byCase[c.ID]) > 0 })
}

func (l Ledger) isDisputed(id ID) bool {
	return slices.ContainsFunc(l.byCase[id], func(v Verdict) bool { return v.Answer != l.On(id).Answer })
}
