package verdicts

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.org/llano/dsl/folder"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/simplify/pipeline"
)

// FileName is that of the verdicts in a grammar folder.
const FileName = "verdicts.tsv"

const (
	formatLine = "verdicts 1"
	legend     = "# Written by llano judge: case, verdict, judge, time, criteria, reason"
	// mergeRule makes git keep the lines of both sides, which is always right: the latest verdict counts.
	mergeRule = FileName + " merge=union"
)

// Path returns that of a grammar's verdicts.
func Path(p *pipeline.Pipeline) string { return filepath.Join(p.Dir, FileName) }

// Paths lists the files whose verdicts hold for a grammar: its own, and those of the grammars that it extends.
func Paths(p *pipeline.Pipeline) []string {
	paths := []string{Path(p)}
	for _, dir := range p.Ancestors {
		paths = append(paths, filepath.Join(dir, FileName))
	}
	return paths
}

// Load reads the verdicts that hold for some grammars. A grammar need not have any.
func Load(grammars ...*pipeline.Pipeline) (Ledger, error) {
	var all []Verdict
	for _, p := range grammars {
		for _, path := range slices.Backward(Paths(p)) {
			text, err := p.Read(path)
			if err != nil && !errors.Is(err, fs.ErrNotExist) {
				return Ledger{}, err
			}
			own, err := parse(path, text)
			if err != nil {
				return Ledger{}, err
			}
			all = append(all, own...)
		}
	}
	return NewLedger(all), nil
}

// CheckWritable says why a grammar cannot take verdicts, or is nil.
func CheckWritable(p *pipeline.Pipeline) error {
	if p.Builtin {
		return fmt.Errorf("a built-in grammar takes no new verdicts; judge a folder made by llano init, or %s in llano's source", folder.SourcePath(p.Dir))
	}
	return nil
}

// Add saves verdicts with the time of now, all or none. It keeps those that others save meanwhile.
func Add(p *pipeline.Pipeline, added ...Verdict) error {
	if err := CheckWritable(p); err != nil {
		return err
	}
	for _, v := range added {
		if err := v.check(); err != nil {
			return err
		}
	}
	isFirst := false
	err := textfile.Update(Path(p), func(text string) (string, error) {
		isFirst = text == ""
		all, err := parse(Path(p), text)
		old := NewLedger(all)
		for _, v := range added {
			v.Judge = oneLine(v.Judge)
			v.Time = time.Now().Truncate(time.Second)
			// A new verdict must win, even against one of the same second or from a clock that runs fast.
			if latest := old.On(v.ID).Time; !v.Time.After(latest) {
				v.Time = latest.Add(time.Second)
			}
			all = append(all, v)
		}
		return NewLedger(all).format(), err
	})
	if err != nil || !isFirst {
		return err
	}
	return textfile.Update(filepath.Join(p.Dir, ".gitattributes"), withMergeRule)
}

func withMergeRule(attributes string) (string, error) {
	if strings.Contains(attributes, FileName) {
		return attributes, nil
	}
	if attributes != "" && !strings.HasSuffix(attributes, "\n") {
		attributes += "\n"
	}
	return attributes + mergeRule + "\n", nil
}

// format writes a line for each verdict, in the order of the hashes, so that two branches seldom touch the same place.
func (l Ledger) format() string {
	var out strings.Builder
	out.WriteString(formatLine + "\n" + legend + "\n")
	for _, id := range slices.Sorted(maps.Keys(l.byCase)) {
		for _, v := range l.byCase[id] {
			var criteria []string
			for _, name := range slices.Sorted(maps.Keys(v.Criteria)) {
				criteria = append(criteria, name+"="+yesOrNo[v.Criteria[name]])
			}
			cells := []string{string(id), string(v.Answer), asCell(v.Judge), v.Time.UTC().Format(time.RFC3339), strings.Join(criteria, " "), asCell(v.Reason)}
			out.WriteString(strings.TrimRight(strings.Join(cells, "\t"), "\t") + "\n")
		}
	}
	return out.String()
}

var yesOrNo = map[bool]string{true: "yes", false: "no"}

// asCell puts a space before what a spreadsheet would take for a formula or a quoted cell. Reading takes it off.
func asCell(text string) string {
	text = diag.Printable(oneLine(text))
	if strings.IndexAny(text, `=+-@"`) == 0 {
		return " " + text
	}
	return text
}

// conflictMarker is a line that git leaves in a merge. Both sides are kept, so it can be passed over.
var conflictMarker = regexp.MustCompile(`^(<{7}|={7}|>{7}|\|{7})`)

// parse takes the lines in any order, and repeated, as a merge leaves them.
func parse(path, text string) ([]Verdict, error) {
	var all []Verdict
	for i, line := range strings.Split(textfile.Normal(text), "\n") {
		pos := diag.Pos{File: path, Line: i + 1}
		line = strings.TrimSpace(line)
		if line == "" || line == formatLine || line[0] == '#' || conflictMarker.MatchString(line) {
			continue
		}
		if strings.HasPrefix(line, "verdicts ") {
			return nil, diag.Errorf(pos, "this llano reads %q, and the file says %q; a newer llano has written it", formatLine, line)
		}
		v, err := parseLine(line)
		if err != nil {
			return nil, diag.Errorf(pos, "%v", err)
		}
		all = append(all, v)
	}
	return all, nil
}

func parseLine(line string) (Verdict, error) {
	const fewestCells, mostCells = 4, 6
	cells := strings.SplitN(line, "\t", mostCells)
	if len(cells) < fewestCells {
		return Verdict{}, errors.New("want a case, a verdict, a judge and a time, apart by tabs")
	}
	cells = append(cells, "", "")
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	when, err := time.Parse(time.RFC3339, cells[3])
	if err != nil {
		return Verdict{}, fmt.Errorf("%q is not a time such as 2026-11-30T09:15:00Z", cells[3])
	}
	v := Verdict{ID: ID(cells[0]), Answer: Answer(cells[1]), Judge: cells[2], Time: when, Criteria: map[string]bool{}, Reason: cells[5]}
	for criterion := range strings.FieldsSeq(cells[4]) {
		name, answer, _ := strings.Cut(criterion, "=")
		if answer != "yes" && answer != "no" {
			return Verdict{}, fmt.Errorf("%q is not a criterion such as faithful=yes", criterion)
		}
		v.Criteria[name] = answer == "yes"
	}
	return v, v.check()
}
