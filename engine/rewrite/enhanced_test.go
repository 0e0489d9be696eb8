package rewrite

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.org/llano/engine/conllu"
	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/testenv"
	"example.org/llano/internal/base/textfile"
)

func stagesOf(bodies string) (sources []string) {
	for body := range strings.SplitSeq(bodies, " THEN ") {
		sources = append(sources, copying+rule("r", body))
	}
	return sources
}

func TestRulesEditTheEnhancedGraph(t *testing.T) {
	edited := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(gapping) }
	const empty = "8.1\tva\tir\tVERB\t_\t_\t_\t_\t3:conj:y\tCopyOf=3\n"
	for bodies, want := range map[string]string{
		`?V E:nothing-> ?X => delete ?X`:                                                                                                      gapping,
		`?V { upos = VERB }  ?W E:obl:a-> ?X IF root(?W); => ?V { a = b }`:                                                                    gapping,
		`?V E:nsubj-> ?X => ?X { Of = ?V.lemma }`:                                                                                             edited("3:nsubj\t_", "3:nsubj\tOf=ir", "8.1:nsubj\t_", "8.1:nsubj\tOf=ir"),
		`empty(?E) => ?E { form = irá  Tense = Fut }`:                                                                                         edited("8.1\tva\tir\tVERB\t_\t_", "8.1\tirá\tir\tVERB\t_\tTense=Fut"),
		`?V { E:conj:_-> ?E  nsubj-> ?S } => ?E E:obj-> ?S  ?V E:dep-> ?S`:                                                                    edited("3:nsubj", "3:dep|3:nsubj|8.1:obj"),
		`?E E:advmod-> ?X  empty(?E) => delete ?E E:_-> ?X`:                                                                                   edited("3:advmod|8.1:advmod", "3:advmod"),
		`?V E:?r-> ?X { form = cine } => delete ?V E:?r-> ?X  ?V E:concat(?r, ":x")-> ?X`:                                                     edited("3:obl:a", "3:obl:a:x"),
		`?V E:obl:a-> ?X { form = cine } => delete ?V E:obl:a-> ?X`:                                                                           edited("3:obl:a", "3:obl"),
		`?V { obl-> ?X  nsubj-> ?S } => ?X E:dep-> ?S  attach ?X to ?V as nmod`:                                                               edited("3:nsubj", "3:nsubj|6:dep", "obl\t3:obl:a", "nmod\t3:nmod:a"),
		`?V { obl-> ?X  nsubj-> ?S } => ?X E:dep-> ?S THEN ?V obl-> ?X => attach ?X to ?V as nmod THEN ?X E:dep-> ?S => delete ?X E:dep-> ?S`: edited("obl\t3:obl:a", "nmod\t3:nmod:a"),
		`?X E:root-> ?X => ?X { Top = Yes }`:                                                                                                  edited("0:root\t_", "0:root\tTop=Yes"),
		`?Top E:root-> ?V E:conj:y-> ?E => ?E E:root-> ?E`:                                                                                    edited("3:conj:y", "0:root|3:conj:y"),
		`?V E:conj:y-> ?E => delete ?V E:root-> ?V  delete ?V E:_-> ?E  ?E E:root-> ?E  ?E E:conj-> ?V`:                                       edited("0:root", "8.1:conj", "3:conj:y", "0:root"),
		`?X IF not ?Any E:_-> ?X; => ?X { Top = Yes }`:                                                                                        edited("0:root\t_", "0:root\tTop=Yes"),
		`empty(?E)  ?A ~ ?E ~ ?B => ?E { Between = concat(?A.form, position(?E), ?B.form) }`:                                                  edited("CopyOf=3", "CopyOf=3|Between=Luis8.1a"),
		`?A { form = Luis } ~ ?B => ?A { Next = ?B.form }`:                                                                                    edited("8.1:nsubj\t_", "8.1:nsubj\tNext=a"),
		`empty(?E)  ?E E:_-> ?X  ?E << ?X => ?X { After = Yes }`:                                                                              edited("SpaceAfter=No", "SpaceAfter=No|After=Yes"),
		`empty(?E) => add empty ?N after ?E  ?E E:obj-> ?N THEN empty(?A) empty(?B)  ?A ~ ?B => ?B { form = position(?B) }`: edited(
			empty, empty+"8.2\t8.2\t_\t_\t_\t_\t_\t_\t8.1:obj\t_\n"),
		`empty(?E) => delete ?E`: edited(empty, "", "|8.1:advmod", "", "8.1:cc", "8:cc", "8.1:nsubj", "3:conj", "8.1:obl:a", "8:dep"),
		`?V { form = va  nsubj-> ?S  advmod-> ?A } => clone word ?A as ?E  add empty ?E before ?A  ?V E:dep-> ?E  ?E E:dep-> ?S`: edited(
			"1\tHoy", "0.1\tHoy\thoy\tADV\t_\t_\t_\t_\t3:dep\t_\n1\tHoy", "3:nsubj", "0.1:dep|3:nsubj"),
		`?V E:conj:y-> ?E => add empty ?N after ?E  ?E E:obj-> ?N { upos = PRON } THEN ?E E:obj-> ?N => ?N { form = lo }`: edited(
			empty, empty+"8.2\tlo\t_\tPRON\t_\t_\t_\t_\t8.1:obj\t_\n"),
		`?X { form = Ana } IF comment(text) = /^Hoy/; not comment(genre); => comment(genre) = ?X.form`:                     edited("casa\n", "casa\n# genre = Ana\n"),
		`?X { form = Ana } => comment(a) = 1  comment(b) = 2 THEN ?X => unset comment(b)  comment(a) = add(comment(a), 2)`: edited("casa\n", "casa\n# a = 3\n"),
	} {
		outcome := run(t, parseOne(t, gapping), stagesOf(bodies)...)
		if diff := cmp.Diff(want, written(t, outcome.Graph)); diff != "" || outcome.Err != nil {
			t.Errorf("%s: %v\n%s", bodies, outcome.Err, diff)
		}
	}
}

func TestAnEmptyNodeIsNoWord(t *testing.T) {
	for _, right := range []string{`attach ?E to ?V as conj`, `attach ?S to ?E as nsubj`, `move ?S after ?E`, `?N { form = a } ?N ~ ?E`} {
		outcome := run(t, parseOne(t, gapping), stagesOf(`?V E:conj:y-> ?E E:nsubj-> ?S => `+right)...)
		if outcome.Err == nil || !strings.Contains(outcome.Err.Error(), "treats the empty node") {
			t.Errorf("%s: %v", right, outcome.Err)
		}
	}
}

func TestASentenceWithoutDepsStartsFromItsTree(t *testing.T) {
	for bodies, want := range map[string]string{
		`?V E:obl-> ?X => ?X { form = abril }`: "_ _ _ _ _ _",
		`?V E:obj-> ?X => ?X E:dep-> ?V`:       "2:case 3:obl 0:root 5:det 3:nsubj 3:punct",
		`?V E:obl-> ?X => ?N { form = pasado }  ?X ~ ?N  ?X amod-> ?N  ?N E:nsubj-> ?X THEN ?D { form = En } => delete ?D`: "2:nsubj|3:obl 1:amod 0:root 5:det 3:nsubj 3:punct",
	} {
		var deps []string
		for _, r := range tablesOf(written(t, run(t, sentence(t, may), stagesOf(bodies)...).Graph))[0].rows {
			deps = append(deps, r[8])
		}
		if got := strings.Join(deps, " "); got != want {
			t.Errorf("%s\n got %s\nwant %s", bodies, got, want)
		}
	}
}

// treebankRules keep the tree whole. Each comes with the columns that it may change, or "*" if it adds or removes lines.
var treebankRules = map[string]string{
	`?V { E:conj:_-> ?W  E:nsubj-> ?S } => ?W E:nsubj:xsubj-> ?S`:                                                        "DEPS",
	`?V E:?r-> ?X IF subtype(?r); => delete ?V E:?r-> ?X  ?V E:relation(?r)-> ?X`:                                        "DEPS",
	`?V E:_-> ?X IF not ?V _-> ?X; => delete ?V E:_-> ?X`:                                                                "DEPS",
	`?V E:nsubj-> ?X => ?X { Role = subject }`:                                                                           "MISC",
	`empty(?E) => ?E { Case = Nom,Acc  lemma = x }`:                                                                      "LEMMA FEATS",
	`?X IF root(?X); => comment(length) = words(?X)`:                                                                     "#",
	`?V { cop-> ?C } => shift governor from ?V to ?C  shift !cop from ?V to ?C  attach ?V to ?C as xcomp  ?C E:dep-> ?V`: "HEAD DEPREL DEPS",
	`?N nmod:poss-> ?X => attach ?X to ?N as det:poss THEN ?N E:det:poss-> ?X => ?X E:dep-> ?N`:                          "DEPREL DEPS",
	`empty(?E) => delete ?E`: "*",
	`?V { conj-> ?W { nsubj-> ?S } } => clone word ?V as ?E  add empty ?E after ?S  ?V E:conj-> ?E  ?E E:nsubj-> ?S`:                                   "*",
	`?V E:advmod-> ?A IF not empty(?A); label(?A) = advmod; => delete ?A THEN ?V E:obj-> ?O => ?O E:dep-> ?V`:                                          "*",
	`?V obj-> ?O => ?N { form = very  lemma = very  upos = ADV }  ?N ~ first(?O)  ?O advmod-> ?N  ?V E:dep-> ?N THEN ?V obl-> ?X => move ?X before ?V`: "*",
}

// The sample has every sentence with an empty node.
func TestAValidTreebankStaysValid(t *testing.T) {
	validator := testenv.Program(t, "udvalidate")
	var sample []*graph.Graph
	err := textfile.Use(testenv.Data(t, "treebanks/en_ewt-train.conllu.gz"), func(text io.Reader) error {
		count := 0
		for g, err := range conllu.Read(text, "ewt") {
			if err != nil {
				return err
			}
			if count++; len(g.Empty) > 0 || count%200 == 0 {
				sample = append(sample, g)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	var all strings.Builder
	identifier := regexp.MustCompile(`(?m)^# sent_id = .*`)
	add := func(text string) { all.WriteString(identifier.ReplaceAllString(text, "$0-"+strconv.Itoa(all.Len()))) }
	for bodies, columns := range treebankRules {
		runner, changed := chainOf(t, stagesOf(bodies)...).NewRunner(Options{}), 0
		for _, input := range sample {
			outcome := runner.Run(input, Decisions{})
			before, after := written(t, input), written(t, outcome.Graph)
			if outcome.Err != nil {
				t.Fatalf("%s: %v", bodies, outcome.Err)
			}
			if after == before {
				continue
			}
			changed++
			add(after)
			if stray := strayChange(before, after, columns); stray != "" {
				t.Errorf("%s changed %s", bodies, stray)
			}
		}
		if changed == 0 {
			t.Errorf("%s changed nothing", bodies)
		}
	}
	path := filepath.Join(t.TempDir(), "edited.conllu")
	if err := os.WriteFile(path, []byte(all.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	// Level 2 is UD's format. The higher levels judge the linguistics, which is the rule's own.
	if report, err := exec.CommandContext(t.Context(), validator, "--lang", "en", "--level", "2", path).CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, report)
	}
}

// strayChange describes a difference outside some columns, where "#" stands for added comments, or returns "".
func strayChange(before, after, columns string) string {
	if columns == "*" {
		return ""
	}
	if columns == "#" {
		after = regexp.MustCompile(`(?m)^# length = .*\n`).ReplaceAllString(after, "")
	}
	oldLines, newLines := strings.Split(before, "\n"), strings.Split(after, "\n")
	if len(oldLines) != len(newLines) {
		return "the number of lines:\n" + after
	}
	names := strings.Fields("ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC")
	for i, line := range oldLines {
		cells := strings.Split(newLines[i], "\t")
		for k, old := range strings.Split(line, "\t") {
			if old != cells[k] && !strings.Contains(columns, names[k]) {
				return line + " to " + newLines[i]
			}
		}
	}
	return ""
}
