package work

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.org/llano/internal/document"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
)

var spanish = sync.OnceValue(func() *pipeline.Pipeline { return must(pipeline.Load("es")) })

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal(t *testing.T, got, want any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

func open(t *testing.T, name, content string, settings Settings) *Maker {
	input := must(simplify.Open([]byte(content), document.Source{Name: name, Format: document.FormatOf(name)}))
	d := must(Analyse(t.Context(), input, must(simplify.New(spanish(), simplify.Options{}))))
	return must(NewMaker(d, spanish(), settings, nil))
}

func (m *Maker) segments(t *testing.T, from []Segment) (segments []Segment) {
	for _, row := range must(m.Rows(t.Context(), from)) {
		segments = append(segments, row.Segment)
	}
	return segments
}

func (m *Maker) save(t *testing.T, segments []Segment, format document.Format) string {
	var file strings.Builder
	must(0, m.File.Save(&file, must(m.Results(t.Context(), segments, false)), document.Target{Format: format}))
	return file.String()
}

func texts(segments []Segment) (all []string) {
	for _, s := range segments {
		all = append(all, Plain(s.Runs))
	}
	return all
}

const notice = `El Ayuntamiento, que aprobó ayer el presupuesto, concederá ayudas. Puede solicitarlas en la [sede](https://example.org/sede)
hasta el **30 de abril**. Traiga el carné, una fotografía, el contrato y el recibo. El plazo finaliza en marzo, pero hay *una prórroga*.

- Debe cumplimentar el formulario. La oficina abrirá el lunes y atenderá a los vecinos.
`

// words keeps the letters of some runs, each with its emphasis, and a sign for each break between them.
func words(runs []prose.Run) (all []prose.Run) {
	for _, character := range Characters(tidy(runs)) {
		if character.Starts != prose.NoBreak && IsLetter(character) {
			all = append(all, prose.Run{Text: "/"})
		}
		if IsLetter(character) {
			all = append(all, prose.Run{Text: character.Text, Emphasis: character.Emphasis})
		}
	}
	return tidy(all)
}

func retyped(random *rand.Rand, runs []prose.Run) (typed []prose.Run) {
	for word := range strings.FieldsSeq(Plain(runs)) {
		run := prose.Run{Text: word + " ", Emphasis: prose.Emphasis{Bold: random.IntN(4) == 0, Link: []string{"", "", "", "https://example.org/"}[random.IntN(4)]}}
		if random.IntN(5) == 0 {
			run.Starts = prose.Break(random.IntN(4))
		}
		typed = append(typed, run)
	}
	random.Shuffle(len(typed), func(i, j int) { typed[i], typed[j] = typed[j], typed[i] })
	return typed[:random.IntN(len(typed)+1)]
}

func TestAWordFileHasJustWhatTheRowsShow(t *testing.T) {
	source := open(t, "a.md", notice, Settings{})
	file := source.save(t, source.Sentences(), document.DOCX)
	for _, profile := range []string{"default", "easy-read"} {
		m := open(t, "a.docx", file, Settings{Profile: profile})
		made := m.segments(t, m.Sentences())
		for seed := range uint64(15) {
			random := rand.New(rand.NewPCG(seed, 0))
			segments := slices.Clone(made)
			for i := range segments {
				s := &segments[i]
				if ids := slices.Sorted(maps.Keys(s.Made)); random.IntN(3) == 0 && len(ids) > 0 {
					s.Rejected = []prose.Change{{ID: ids[random.IntN(len(ids))]}}
					s.Runs = nil
				} else if random.IntN(2) == 0 {
					s.Typed = retyped(random, s.Runs)
				}
			}
			segments = m.segments(t, segments)
			var shown, saved []prose.Run
			for _, s := range segments {
				if m.StartsBlock(s) || endsInItem(shown) {
					shown = append(shown, prose.Run{Starts: prose.NewParagraph})
				}
				shown = append(shown, s.Runs...)
			}
			for _, entry := range must(document.Open([]byte(m.save(t, segments, document.DOCX)), document.Source{Name: "a.docx"})).Entries() {
				saved = append(saved, prose.Run{Starts: prose.NewParagraph})
				saved = append(saved, entry.Runs...)
			}
			equal(t, words(saved), words(shown))
			equal(t, m.segments(t, segments), segments) // so a work that is opened again is the same
		}
	}
}

func TestBreaksBetweenRows(t *testing.T) {
	m := open(t, "a.txt", "Uno va. Ana va. Tres va. Eva va.\n", Settings{})
	segments := m.Sentences()
	segments[0].Typed = []prose.Run{{Text: "Uno:"}, {Starts: prose.NewItem, Text: "sol"}}
	segments[2].Typed = []prose.Run{{Text: "Tres."}, {Starts: prose.NewLine}}
	equal(t, m.save(t, m.segments(t, segments), document.Text), "Uno:\n- sol\n\nAna va. Tres.\nEva va.\n")
}

func TestTypedTextIsFittedToWhatTheFileCanHold(t *testing.T) {
	m := open(t, "a.html", "<h1>Pulse <code>F1</code> ya</h1>", Settings{})
	s := m.Sentences()[0]
	s.Typed = []prose.Run{{Text: "Mire\x00", Emphasis: prose.Emphasis{Link: "javascript:void(0)"}}, {Starts: prose.NewItem, Text: "aquí"}, {Object: 7}}
	row := must(m.Rows(t.Context(), []Segment{s}))[0]
	equal(t, row.Restored, true)
	equal(t, m.save(t, []Segment{row.Segment}, document.HTML), "<h1>Mire<br/>aquí <code>F1</code></h1>")
}

func TestATextOutlivesTheRules(t *testing.T) {
	const text = "El plazo finaliza en marzo, pero hay otro. Debe cumplimentar el formulario."
	older := open(t, "a.txt", text, Settings{Kinds: map[string]bool{"contrast": false}})
	stored := older.segments(t, older.Sentences())
	stored[1].Runs = []prose.Run{{Text: "Tiene que llenar el papel."}} // no rule of today's makes this
	rows := must(open(t, "a.txt", text, Settings{}).Rows(t.Context(), stored))

	equal(t, Plain(rows[0].Runs), "El plazo termina en marzo, pero hay otro.")
	equal(t, len(rows[0].Sentences[0].Changes), 1)
	equal(t, rows[0].Sentences[0].Suggestions[0].Simplified, "El plazo termina en marzo. Pero hay otro.")
	equal(t, Plain(rows[1].Runs), "Tiene que llenar el papel.")
	equal(t, Plain(rows[1].Offer), "Debe rellenar el formulario.")
}

func TestAnAcceptedChangeOutlivesTheSettings(t *testing.T) {
	const text = "Debe cumplimentar el formulario. El plazo finaliza hoy."
	m := open(t, "a.txt", text, Settings{})
	segments := m.segments(t, m.Sentences())
	segments[0].Accepted = []string{"synonym-5"}
	segments[0].Runs, segments[1].Runs = nil, nil
	equal(t, texts(open(t, "a.txt", text, Settings{Profile: "simplext"}).segments(t, segments))[0], "Debe rellenar el formulario.")
	equal(t, texts(open(t, "a.txt", text, Settings{Kinds: map[string]bool{"synonym": false}}).segments(t, segments)),
		[]string{"Debe rellenar el formulario.", "El plazo finaliza hoy."})
}

// Another reader or analyser is played by another file with the same sentences.
func TestSegmentsOutliveTheirPlaces(t *testing.T) {
	m := open(t, "a.txt", "Ana canta. Luis baila. Hoy llueve.\n\nEl plazo finaliza hoy.", Settings{})
	stored := m.Sentences()
	stored[0].Typed = []prose.Run{{Text: "Ana ríe."}}
	stored[2].Typed = []prose.Run{{Text: "Llueve."}}
	stored[3].Rejected = []prose.Change{{ID: "synonym-45", Start: 45, End: 53}}
	stored = m.segments(t, stored)
	stored[0].Original = "Ana canta"

	m = open(t, "a.txt", "Debe cumplimentar esto.\n\nAna canta y Luis baila.\n\nEl plazo finaliza hoy.", Settings{})
	placed, unplaced, err := m.Place(t.Context(), stored)
	must(0, err)
	placed = m.segments(t, placed)
	equal(t, texts(placed), []string{"Debe cumplimentar esto.", "Ana ríe. y Luis baila.", "El plazo finaliza hoy."})
	equal(t, placed[2].Rejected[0].ID, "synonym-59")
	equal(t, texts(unplaced), []string{"Llueve."})
}

func TestAJoinedRowComesApartWithItsDecisions(t *testing.T) {
	m := open(t, "a.txt", "El plazo finaliza hoy. El curso finaliza ya.", Settings{})
	segments := m.Sentences()
	segments[1].Rejected = []prose.Change{{ID: "synonym-32"}}
	segments = m.segments(t, segments)
	joined := must(m.Join(segments[0], segments[1]))
	equal(t, Plain(joined.Typed), "El plazo termina hoy. El curso finaliza ya.")
	joined.Typed, joined.Runs = nil, nil
	equal(t, m.segments(t, []Segment{joined}), segments)
}

func TestRewordedTextKeepsItsEmphasis(t *testing.T) {
	bold, link := prose.Emphasis{Bold: true}, prose.Emphasis{Link: "https://example.org/"}
	runs := []prose.Run{{Text: "Hola. Debe "}, {Text: "cumplimentar", Emphasis: bold}, {Text: " en la "}, {Text: "sede web", Emphasis: link}, {Text: " "}, {Text: "F1", Object: 1}, {Text: ". Fin."}}
	equal(t, Reworded(runs, 9, 21, "rellenar")[1], prose.Run{Text: "rellenar", Emphasis: bold})
	equal(t, Reworded(runs, 5, 34, "En la sede web debe:\n- cumplimentar \uFFFC."), []prose.Run{
		{Text: "Hola. En la "}, {Text: "sede web", Emphasis: link}, {Text: " debe:"},
		{Starts: prose.NewItem, Text: "cumplimentar", Emphasis: bold}, {Text: " "}, {Text: "F1", Object: 1}, {Text: "."}, {Starts: prose.NewParagraph, Text: "Fin."},
	})
}
