package rewrite

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.org/llano/engine/conllu"
	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/testenv"
	"example.org/llano/internal/base/textfile"
)

// tabbed makes CoNLL-U of lines whose columns are apart by spaces.
func tabbed(text string) string {
	var out strings.Builder
	for line := range strings.SplitSeq(strings.TrimSpace(text), "\n") {
		line = strings.TrimSpace(line)
		if !strings.HasPrefix(line, "#") {
			line = strings.Join(strings.Fields(line), "\t")
		}
		out.WriteString(line + "\n")
	}
	return out.String() + "\n"
}

var gapping = tabbed(`
	# text = Hoy  Ana va al cine y Luis a casa
	1   Hoy  hoy  ADV   _ _        3 advmod 3:advmod|8.1:advmod SpacesAfter=\s\s
	2   Ana  Ana  PROPN _ _        3 nsubj  3:nsubj   _
	3   va   ir   VERB  _ _        0 root   0:root    _
	4-5 al   _    _     _ Typo=Yes _ _      _         Note=x
	4   a    a    ADP   _ _        6 case   6:case    _
	5   el   el   DET   _ _        6 det    6:det     _
	6   cine cine NOUN  _ _        3 obl    3:obl:a   _
	7   y    y    CCONJ _ _        8 cc     8.1:cc    _
	8   Luis Luis PROPN _ _        3 conj   8.1:nsubj _
	8.1 va   ir   VERB  _ _        _ _      3:conj:y  CopyOf=3
	9   a    a    ADP   _ _        10 case  10:case   _
	10  casa casa NOUN  _ _        8 orphan 8.1:obl:a SpaceAfter=No`)

func TestAnEditKeepsTheEnhancedGraph(t *testing.T) {
	edited := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(gapping) }
	for body, want := range map[string]string{
		`?V obl-> ?X => attach ?X to ?V as nmod`:                edited("obl\t3:obl:a", "nmod\t3:nmod:a"),
		`?V obl-> ?X => attach ?X to ?V as obj`:                 edited("obl\t3:obl:a", "obj\t3:obj"),
		`?V { obl-> ?X  nsubj-> ?S } => attach ?X to ?S as obl`: edited("3\tobl\t3:obl:a", "2\tobl\t2:obl:a"),
		`?V orphan-> ?X => attach ?X to ?V as dep`:              edited("orphan", "dep"),
		`?X { form = Ana } => ?X { form = Eva }`:                edited("Hoy  Ana", "Hoy  Eva", "\tAna\tAna", "\tEva\tAna"),
		`?X { form = Hoy } => unset ?X.SpacesAfter`:             edited("Hoy  Ana", "Hoy Ana", `SpacesAfter=\s\s`, "_"),
		`?X { form = Hoy } => ?X { SpacesAfter = "\\u00A0" }`:   edited("Hoy  Ana", "Hoy\u00a0Ana", `\s\s`, `\u00A0`),
		`?X { form = Ana } => delete ?X`: tabbed(`
			# text = Hoy va al cine y Luis a casa
			1   Hoy  hoy  ADV   _ _        2 advmod 2:advmod|7.1:advmod _
			2   va   ir   VERB  _ _        0 root   0:root    _
			3-4 al   _    _     _ Typo=Yes _ _      _         Note=x
			3   a    a    ADP   _ _        5 case   5:case    _
			4   el   el   DET   _ _        5 det    5:det     _
			5   cine cine NOUN  _ _        2 obl    2:obl:a   _
			6   y    y    CCONJ _ _        7 cc     7.1:cc    _
			7   Luis Luis PROPN _ _        2 conj   7.1:nsubj _
			7.1 va   ir   VERB  _ _        _ _      2:conj:y  CopyOf=2
			8   a    a    ADP   _ _        9 case   9:case    _
			9   casa casa NOUN  _ _        7 orphan 7.1:obl:a SpaceAfter=No`),
		`?V { obl-> ?O  conj-> ?X } => delete ?O  delete ?X`: tabbed(`
			# text = Hoy  Ana va
			1 Hoy hoy ADV   _ _ 3 advmod 3:advmod SpacesAfter=\s\s
			2 Ana Ana PROPN _ _ 3 nsubj  3:nsubj  _
			3 va  ir  VERB  _ _ 0 root   0:root   _`),
		`?V { obl-> ?O  advmod-> ?A  conj-> ?X { cc-> ?Y } } => detach ?X  delete ?Y  delete ?O  clone ?A as ?C  ?X ~ ?C  attach ?C to ?X as advmod`: tabbed(`
			# text = Hoy  Ana va
			1 Hoy hoy ADV   _ _ 3 advmod 3:advmod SpacesAfter=\s\s
			2 Ana Ana PROPN _ _ 3 nsubj  3:nsubj  _
			3 va  ir  VERB  _ _ 0 root   0:root   _

			# text = Luis Hoy a casa
			1   Luis Luis PROPN _ _ 0 root   1.1:nsubj _
			1.1 va   ir   VERB  _ _ _ _      0:root    _
			2   Hoy  hoy  ADV   _ _ 1 advmod 1:advmod  _
			3   a    a    ADP   _ _ 4 case   4:case    _
			4   casa casa NOUN  _ _ 1 orphan 1.1:obl:a SpaceAfter=No`),
	} {
		for _, lineEnd := range []string{"\n", "\r\n"} {
			input := parseOne(t, strings.ReplaceAll(gapping, "\n", lineEnd))
			got := written(t, run(t, input, copying+rule("r", body)).Graph)
			if got != strings.ReplaceAll(want, "\n", lineEnd) {
				t.Errorf("%s\n got:\n%swant:\n%s", body, got, want)
			}
		}
	}
}

// The properties below read CoNLL-U with code of their own, so as not to share the writer's mistakes.

// row is the ten columns of a line.
type row []string

func (r row) id() string    { return r[0] }
func (r row) isToken() bool { return strings.Contains(r.id(), "-") }
func (r row) isEmpty() bool { return strings.Contains(r.id(), ".") }

// key is the ID that the row had in the input, which withKeys has put into its MISC.
func (r row) key() string { return graph.Find(r[9], "Key") }

// lasting returns the columns and the items of MISC that no move, split or deletion of other words may change.
func (r row) lasting() string {
	misc := slices.DeleteFunc(strings.Split(r[9], "|"), func(item string) bool {
		return strings.HasPrefix(item, "Space") || strings.HasPrefix(item, "CopyOf=")
	})
	return strings.Join(slices.Concat(r[1:6], misc), " ")
}

type table struct {
	text string
	rows []row
}

func tablesOf(text string) (tables []table) {
	for block := range strings.SplitSeq(strings.TrimSpace(text), "\n\n") {
		var t table
		for line := range strings.SplitSeq(block, "\n") {
			if text, ok := strings.CutPrefix(line, "# text = "); ok {
				t.text = text
			} else if line != "" && line[0] != '#' {
				t.rows = append(t.rows, strings.Split(line, "\t"))
			}
		}
		tables = append(tables, t)
	}
	return tables
}

// keyOf returns the key of the row with an ID: "0" for the root, "new" for a new word, and "" if there is none.
func (t table) keyOf(id string) string {
	i := slices.IndexFunc(t.rows, func(r row) bool { return r.id() == id })
	switch {
	case id == "0":
		return id
	case i < 0:
		return ""
	case t.rows[i].key() == "":
		return "new"
	}
	return t.rows[i].key()
}

// edge names its governor by key.
type edge struct{ governor, label string }

func (t table) basic(r row) edge { return edge{t.keyOf(r[6]), r[7]} }

func (t table) enhanced(r row) (edges []edge) {
	for item := range strings.SplitSeq(r[8], "|") {
		id, label, _ := strings.Cut(item, ":")
		edges = append(edges, edge{t.keyOf(id), label})
	}
	return edges
}

func (e edge) mirrors(basic edge) bool {
	return e.governor == basic.governor && strings.HasPrefix(e.label+":", basic.label+":")
}

// spelled returns the text that the forms and their spacing describe.
func (t table) spelled() string {
	unescape := strings.NewReplacer(`\s`, " ", `\u00A0`, "\u00a0", `\n`, " ")
	text, covered := "", 0
	for _, r := range t.rows {
		if number, _ := strconv.Atoi(r.id()); r.isEmpty() || !r.isToken() && number <= covered {
			continue
		}
		if _, last, ok := strings.Cut(r.id(), "-"); ok {
			covered, _ = strconv.Atoi(last)
		}
		text += r[1]
		if spaces := graph.Find(r[9], "SpacesAfter"); spaces != "" {
			text += unescape.Replace(spaces)
		} else if graph.Find(r[9], "SpaceAfter") != "No" {
			text += " "
		}
	}
	return strings.TrimSpace(text)
}

// invalid says what UD's validator would find in the IDs and the enhanced graph, or is "".
func (t table) invalid() string {
	words, empties := 0, 0
	reached := map[string]bool{"0": true}
	for _, r := range t.rows {
		var want string
		switch {
		case r.isToken():
			continue
		case r.isEmpty():
			empties++
			want = fmt.Sprintf("%d.%d", words, empties)
		default:
			words++
			empties = 0
			want = strconv.Itoa(words)
		}
		last := -1.0
		for item := range strings.SplitSeq(r[8], "|") {
			id, _, _ := strings.Cut(item, ":")
			number, _ := strconv.ParseFloat(id, 64)
			if r.id() != want || t.keyOf(id) == "" || id == r.id() || number < last {
				return "the ID or the DEPS of " + r.id()
			}
			last = number
		}
	}
	for size := 0; size < len(reached); {
		size = len(reached)
		for _, r := range t.rows {
			for item := range strings.SplitSeq(r[8], "|") {
				if id, _, _ := strings.Cut(item, ":"); reached[id] {
					reached[r.id()] = true
				}
			}
		}
	}
	for _, r := range t.rows {
		if !r.isToken() && !reached[r.id()] {
			return r.id() + " cannot be reached"
		}
	}
	return ""
}

// withKeys gives each line its ID as a key. It also gives the tokens a feature, and some words an unusual gap.
func withKeys(raw string, r *rand.Rand) string {
	t := tablesOf(raw)[0]
	var lines []string
	inToken := slices.ContainsFunc(t.rows, row.isToken)
	for _, c := range t.rows {
		if c.isToken() {
			c[5] = "Typo=Yes"
		}
		if !inToken && !c.isEmpty() && !strings.Contains(c[9], "Space") && r.IntN(8) == 0 {
			c[9] += "|SpacesAfter=" + pick(r, []string{`\s\s`, `\n`, `\u00A0`})
		}
		c[9] = strings.TrimPrefix(c[9]+"|Key="+c.id(), "_|")
		lines = append(lines, strings.Join(c, "\t"))
	}
	return "# text = " + t.spelled() + "\n" + strings.Join(lines, "\n") + "\n\n"
}

// treebankSample returns every sentence of EWT that has an empty node, and one in so many of the others.
func treebankSample(t *testing.T, oneIn int) (sentences []string) {
	r := rand.New(rand.NewPCG(7, 8))
	err := textfile.Use(testenv.Data(t, "treebanks/en_ewt-train.conllu.gz"), func(text io.Reader) error {
		for g, err := range conllu.Read(text, "ewt") {
			if err != nil {
				return err
			}
			if len(g.Empty) > 0 || r.IntN(oneIn) == 0 {
				sentences = append(sentences, withKeys(g.Raw, r))
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return sentences
}

func TestRelabellingChangesOnlyItsOwnLines(t *testing.T) {
	chain := chainOf(t, copying+rule("r", `?N nmod:poss-> ?P => attach ?P to ?N as det:poss`))
	runner, changed := chain.NewRunner(Options{}), 0
	for _, text := range treebankSample(t, 10) {
		want := tablesOf(text)[0]
		for _, r := range want.rows {
			if r[7] == "nmod:poss" {
				r[7] = "det:poss"
				r[8] = strings.Trim(strings.Replace("|"+r[8], "|"+r[6]+":nmod:poss", "|"+r[6]+":det:poss", 1), "|")
				changed++
			}
		}
		output := written(t, runner.Run(parseOne(t, text), Decisions{}).Graph)
		if got := tablesOf(output)[0]; got.text != want.text || !slices.EqualFunc(got.rows, want.rows, slices.Equal) {
			t.Fatalf("%s got:\n%s", text, output)
		}
	}
	if changed < 100 {
		t.Errorf("only %d edges changed", changed)
	}
}

func TestRandomEditsOfATreebankChangeOnlyWhatTheyTouch(t *testing.T) {
	edits := []string{
		"attach ?X to ?H as dep", "attach ?X to ?H as obl", "attach ?X to ?Y as nmod", "detach ?X", "delete ?X", "delete word ?X", "delete word ?H",
		"move ?X before ?H", "move ?X after ?H", "move word ?X after word ?Y", "?N { form = new } ?N ~ ?X", "detach ?X  delete word ?Y",
	}
	r := rand.New(rand.NewPCG(9, 10))
	var seen struct{ edits, emptyNodes, tokens, splits int }
	for _, text := range treebankSample(t, 30) {
		input := parseOne(t, text)
		before := tablesOf(text)[0]
		for range 4 + 40*len(input.Empty) {
			var stages []string
			for range 1 + r.IntN(2) {
				x, y := 1+r.IntN(len(input.Nodes)), 1+r.IntN(len(input.Nodes))
				stages = append(stages, copying+rule("r", fmt.Sprintf("?H _-> ?X { Key = %d }  ?Y { Key = %d } => %s", x, y, pick(r, edits))))
			}
			g := run(t, input, stages...).Graph
			if g == input {
				continue
			}
			output := written(t, g)
			after := tablesOf(output)
			if fault := compareTables(before, after); fault != "" {
				t.Fatalf("%s\n%s%s got:\n%s", fault, strings.Join(stages, ""), text, output)
			}
			seen.edits++
			seen.splits += len(after) - 1
			seen.emptyNodes += strings.Count(output, ".1\t")
			seen.tokens += strings.Count(output, "\tTypo=Yes\t_\t_\t_\t")
		}
	}
	if min(seen.edits, seen.emptyNodes, seen.tokens, seen.splits) < 100 {
		t.Errorf("too little was tested: %+v", seen)
	}
}

// compareTables says what an edit changed that it should not have, or is "".
func compareTables(before table, after []table) string {
	sentenceOf, rowOf := map[string]int{}, map[string]row{}
	for k, t := range after {
		if fault := t.invalid(); fault != "" {
			return fault
		}
		if t.text != t.spelled() {
			return "the text and the columns disagree"
		}
		for _, r := range t.rows {
			sentenceOf[r.key()], rowOf[r.key()] = k, r
		}
	}
	for _, old := range before.rows {
		now := rowOf[old.key()]
		switch {
		case now == nil && old.isEmpty() && isStillNeeded(before, old, rowOf):
			return "the empty node " + old.id() + " is lost"
		case now == nil:
			continue
		case now.lasting() != old.lasting():
			return "the columns of " + old.id() + " have changed"
		case old.isToken():
			continue
		}
		sentence := after[sentenceOf[old.key()]]
		got := sentence.enhanced(now)
		var want []edge
		for _, e := range before.enhanced(old) {
			isMirror := e.mirrors(before.basic(old))
			switch {
			case isMirror && sentence.basic(now) != before.basic(old):
				i := slices.IndexFunc(got, func(e edge) bool { return e.mirrors(sentence.basic(now)) })
				if i < 0 {
					return "the mirror of " + old.id() + " does not follow"
				}
				want = append(want, got[i])
			case e.governor == "0" || rowOf[e.governor] != nil && sentenceOf[e.governor] == sentenceOf[old.key()]:
				want = append(want, e)
			}
		}
		if slices.ContainsFunc(want, func(e edge) bool { return !slices.Contains(got, e) }) {
			return "an edge of " + old.id() + " is lost"
		}
		isInvented := func(e edge) bool { return !slices.Contains(want, e) && !e.mirrors(sentence.basic(now)) }
		if !old.isEmpty() && slices.ContainsFunc(got, isInvented) {
			return old.id() + " has an edge from nowhere"
		}
	}
	return ""
}

// isStillNeeded reports whether a dependent that an empty node shares with no word is left or, if it had none, a governor.
func isStillNeeded(before table, empty row, left map[string]row) bool {
	hadDependent := false
	for _, r := range before.rows {
		edges := before.enhanced(r)
		isShared := slices.ContainsFunc(edges, func(e edge) bool { return e.mirrors(before.basic(r)) })
		if !r.isEmpty() && !isShared && slices.ContainsFunc(edges, func(e edge) bool { return e.governor == empty.key() }) {
			if left[r.key()] != nil {
				return true
			}
			hadDependent = true
		}
	}
	return !hadDependent && slices.ContainsFunc(before.enhanced(empty), func(e edge) bool { return left[e.governor] != nil })
}
