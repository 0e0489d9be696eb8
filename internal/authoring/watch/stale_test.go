package watch

import (
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.org/llano/internal/authoring/starter"
)

// slip is a kind of edit. It rewrites about half of the places that match in one file.
type slip struct {
	name, suffix string
	place        *regexp.Regexp
	becomes      string
}

var slips = []slip{
	{"rules lose a condition", ".rl", regexp.MustCompile(`(?m)^(\w+<=>.*\n\[\n(?: .*\n)*?  conditions = \[\n)    not .*;\n`), "$1"},
	{"patterns match nothing", ".rl", regexp.MustCompile(`(?m)^(pattern .*= \[\s+\?\w+ \{)`), `$1 form = "edited"`},
	{"dictionaries lose entries", ".dic", regexp.MustCompile(`(?m)^  \pL+(:\w+ \{.*\}| = .*)\n`), ""},
	{"synonyms go", "synonyms.dic", regexp.MustCompile(`(?m)^  \pL+ \{ to = .*\}\n`), ""},
	{"rules take every word", ".rl", regexp.MustCompile(`(?m)^(\w+<=>.*\n\[\n  leftside = \[.*\n?.*?)\b(?:lemma|upos) = [\pL|]+`), "$1 form = ?unused"},
	{"patterns lose a condition", ".rl", regexp.MustCompile(`(?m)^(pattern .*\n(?: .*\n)*?.*conditions = \[\s+)not .*;`), "$1"},
	{"rules are switched off", ".rl", regexp.MustCompile(`(?m)^(\w+<=>\w+) (\w+(?: :|\n))`), "$1 disabled $2"},
}

// apply returns the file that it has chosen, with its new text.
func (s slip) apply(t *testing.T, random *rand.Rand, files starter.Folder) (name, text string) {
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool {
		return !strings.HasSuffix(name, s.suffix) || !s.place.MatchString(files[name])
	})
	if len(names) == 0 {
		t.Fatalf("no file has a place where %s", s.name)
	}
	name = names[random.IntN(len(names))]
	for text = files[name]; text == files[name]; {
		text = s.place.ReplaceAllStringFunc(text, func(old string) string {
			if random.IntN(2) == 0 {
				return old
			}
			return s.place.ReplaceAllString(old, s.becomes)
		})
	}
	return name, text
}

// TestNothingIsStale holds a session that has seen a series of edits against a new one.
func TestNothingIsStale(t *testing.T) {
	const rounds = 2
	random, d := rand.New(rand.NewPCG(1, 1)), newDesk(t)
	original, err := starter.Copy("es")
	d.must(err)
	// Each new session parses every sentence that has a result, so only the goldens of a few stages keep theirs.
	result := regexp.MustCompile(`(?m)^  result: .*\n`)
	for name, text := range original {
		if !regexp.MustCompile(`^goldens/(lexsis|apply|voice)/`).MatchString(name) {
			original[name] = result.ReplaceAllString(text, "")
		}
	}
	d.Dir, d.Corpus = d.path("es"), ""
	d.must(original.Write(d.Dir))
	s, failed, warned := New(d.Options), 0, 0
	first := d.refresh(s)
	compare := func(edit string, want, got Run) {
		diff := cmp.Diff(want.Faults, got.Faults)
		if !want.Broken { // or else the session shows the goldens of its last good grammar
			diff += cmp.Diff(want.Goldens, got.Goldens)
			failed, warned = failed+want.Goldens.Failed, warned+len(want.Faults)
		}
		if diff != "" {
			t.Fatalf("after %s (-new session +old session):\n%s", edit, diff)
		}
	}
	for range rounds {
		files := maps.Clone(original)
		for _, slip := range slips {
			name, text := slip.apply(t, random, files)
			d.save(name, text)
			run := d.refresh(s)
			if compare(slip.name+" in "+name, d.refresh(New(d.Options)), run); run.Broken {
				d.save(name, files[name])
			} else {
				files[name] = text
			}
		}
		for name, text := range files {
			if text != original[name] {
				d.save(name, original[name])
			}
		}
		compare("all is undone", first, d.refresh(s))
	}
	if failed == 0 || warned == 0 {
		t.Errorf("the edits made %d goldens fail and gave %d warnings, so they test too little", failed, warned)
	}
}
