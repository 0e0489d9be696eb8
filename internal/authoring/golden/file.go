// Package golden reads, runs and records the tests of a grammar folder.
//
// A file (file.go) holds cases. A rule's case runs the rule's stage on a frozen input (rows.go,
// freeze.go), and a pipeline's case runs everything on raw text (check.go). A rule's case may hold
// that result too (operation.go). A Suite (suite.go) pairs the files with a pipeline's rules, and is what
// commands run, update, cover and mutate. It also compares a grammar with the one that it extends (parent.go).
package golden

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/simplify"
)

const (
	// Format is the version of golden files. The keys result, parse and suggests came with 2, and a file without them keeps its 1.
	Format = 2
	// Extension ends their names.
	Extension = ".golden"

	header = "golden"
	// byHand stands in place of the checksum of an input that is never frozen again.
	byHand = "by hand"
)

// Kind is the word that starts a case.
type Kind string

// The first two are for rules, and the others for the whole pipeline.
const (
	Fires      Kind = "fires"
	NearMiss   Kind = "near miss"
	Simplifies Kind = "simplifies"
	Keeps      Kind = "keeps"
	Suggests   Kind = "suggests"
)

func (k Kind) positive() bool { return k == Fires || k == Simplifies || k == Suggests }

var (
	kindKeys    = []string{string(Fires), string(NearMiss), string(Simplifies), string(Keeps), string(Suggests)}
	settingKeys = []string{"profile", "skip", "accept", "keep", "term", "method", "block", "pass", correctKey}
	recordKeys  = []string{"parse", "change", "text", "suggestion", "result", "input"}
)

// File is one golden file.
type File struct {
	Path  string
	Cases []*Case

	// source is the text as it was read, and head holds its lines before the first case.
	source string
	head   []string
	faults diag.List
}

// Case is one sentence and what must become of it.
type Case struct {
	Pos      diag.Pos
	Kind     Kind
	Sentence string
	Want     Record
	// Result is what the whole pipeline makes of a rule's sentence, or "" if that is not recorded.
	// That is its text or, a line for each, the changes to the tree that the case gives.
	Result string

	// settings are the file's, then its own.
	settings Settings
	// parse is the tree that the author gives in place of the analyser's. It may have no rows.
	parse givenParse
	// rows are the frozen input as the file has it, and checksum is that of the sentence and settings that it was made from.
	checksum string
	rows     []string
	input    *graph.Graph
	// lines are all of its lines, and written are those that an update keeps above what it records.
	// tail holds the comments and blank lines after its last.
	lines, written, tail []string

	// parsed is the sentence as the model that parsedBy names analysed it.
	parsed      []*simplify.Sentence
	parsedBy    string
	cachedPass  *cachedPass
	cachedTrace *cachedTrace
}

// givenParse holds the rows under "parse:", and the lines on which they stand.
type givenParse struct {
	rows  []string
	lines []int
}

// Record is what a case's rule, or the pipeline, does.
type Record struct {
	// Changes are a rule's edits, or the kinds of the pipeline's changes, or what it does to a given tree whose text stays.
	Changes []string `json:"changes,omitempty"`
	Text    string   `json:"text,omitempty"`
	// Suggestions are recorded only for a case of that kind, each with its kind, its doubts and its text.
	Suggestions []string `json:"suggestions,omitempty"`
}

type setting struct {
	pos        diag.Pos
	key, value string
}

// Parse reads a golden file, and reports all its faults.
func Parse(path, text string) (*File, diag.List) {
	r := reader{File: &File{Path: path, source: text}}
	for line := range strings.Lines(textfile.Normal(text)) {
		r.pos = diag.Pos{File: path, Line: r.pos.Line + 1}
		if !r.line(strings.TrimSuffix(line, "\n")) {
			break
		}
	}
	r.endCase()
	if r.Cases == nil {
		r.head = r.pending
	}
	return r.File, r.faults
}

type reader struct {
	*File
	pos      diag.Pos
	shared   []setting
	current  *Case
	rowLines []int
	// inParse says that the next rows are those of the case's parse.
	inParse bool
	// pending holds the lines whose place is not known yet.
	pending []string
}

// line takes in one line, and reports whether the rest of the file can be understood.
func (r *reader) line(line string) bool {
	text := strings.TrimSpace(line)
	key := keyOf(text)
	_, value, _ := strings.Cut(text, ":")
	value = strings.TrimSpace(value)
	c := r.current
	isRow := text != "" && '0' <= text[0] && text[0] <= '9' || strings.HasPrefix(text, commentRow)
	switch {
	case text == "" || text[0] == '#':
		r.pending = append(r.pending, line)
	case c == nil && strings.HasPrefix(text, header+" "):
		r.pending = append(r.pending, line)
		return r.version(strings.TrimSpace(text[len(header):]))
	case slices.Contains(kindKeys, key):
		r.startCase(Kind(key), value, line)
	case slices.Contains(settingKeys, key) && c == nil:
		r.shared = append(r.shared, setting{r.pos, key, value})
		r.pending = append(r.pending, line)
	case slices.Contains(settingKeys, key):
		c.settings = append(c.settings, setting{r.pos, key, value})
		r.keep(line, true)
	case !isRow && !slices.Contains(recordKeys, key):
		hint := diag.Suggest(key, slices.Values(slices.Concat(kindKeys, settingKeys, recordKeys)))
		r.faults.Errorf(r.pos, `a line starts with a key such as "fires:" or "near miss:", with a word's number, or with #%s`, hint)
	case c == nil:
		r.faults.Errorf(r.pos, `this line belongs under a case, which starts with a line such as "fires: SENTENCE"`)
	case key == "parse":
		r.inParse = true
		r.keep(line, true)
	case isRow && r.inParse:
		c.parse.rows = append(c.parse.rows, text)
		c.parse.lines = append(c.parse.lines, r.pos.Line)
		r.keep(line, true)
	default:
		r.inParse = false
		r.record(c, key, value, text)
		r.keep(line, false)
	}
	return true
}

func (r *reader) version(text string) bool {
	version, err := strconv.Atoi(text)
	switch {
	case err != nil || version < 1:
		r.faults.Errorf(r.pos, "the format is a number, as in %q", firstLine)
	case version > Format:
		r.faults.Errorf(r.pos, "this file has format %d, and this llano reads up to %d; use a newer llano", version, Format)
		return false
	}
	return true
}

var firstLine = fmt.Sprint(header, " ", Format)

func (r *reader) record(c *Case, key, value, text string) {
	switch key {
	case "change":
		c.Want.Changes = append(c.Want.Changes, value)
	case "text":
		if c.Want.Text != "" {
			r.faults.Errorf(r.pos, "this case has a text already; is the line that starts the next case missing?")
		}
		c.Want.Text = value
	case "suggestion":
		if c.Kind != Suggests {
			r.faults.Errorf(r.pos, `"suggestion:" is for a case that starts with "suggests:"`)
		}
		c.Want.Suggestions = append(c.Want.Suggestions, value)
	case "result":
		if c.Kind != Fires && c.Kind != NearMiss {
			r.faults.Errorf(r.pos, `"result:" is for a rule's case; here the result is the "text:"`)
		}
		c.Result = strings.TrimPrefix(c.Result+"\n"+value, "\n")
	case "input":
		c.checksum = value
	default:
		c.rows = append(c.rows, text)
		r.rowLines = append(r.rowLines, r.pos.Line)
	}
}

// keep adds a line to the current case, with the comments above it.
func (r *reader) keep(line string, written bool) {
	c := r.current
	c.lines = append(append(c.lines, r.pending...), line)
	c.written = append(c.written, slices.DeleteFunc(r.pending, isBlank)...)
	r.pending = nil
	if written {
		c.written = append(c.written, line)
	}
}

func isBlank(line string) bool { return strings.TrimSpace(line) == "" }

func (r *reader) startCase(kind Kind, sentence, line string) {
	r.endCase()
	if r.current == nil {
		r.head = r.pending
	}
	if sentence == "" {
		r.faults.Errorf(r.pos, "the sentence is missing after %q", kind+":")
	}
	r.current = &Case{Pos: r.pos, Kind: kind, Sentence: sentence, settings: slices.Clone(r.shared)}
	r.Cases = append(r.Cases, r.current)
	r.pending = nil
	r.rowLines = nil
	r.inParse = false
	r.keep(line, true)
}

func (r *reader) endCase() {
	c := r.current
	if c == nil {
		return
	}
	c.tail = r.pending
	if c.parse.rows != nil {
		_, err := thaw(r.Path, c.parse.rows, c.parse.lines)
		r.faults.Add(c.Pos, err)
	}
	if c.rows == nil && c.checksum != "" && len(r.faults) == 0 {
		c.rows = c.parse.rows
		r.rowLines = c.parse.lines
	}
	if c.rows != nil {
		var err error
		c.input, err = thaw(r.Path, c.rows, r.rowLines)
		r.faults.Add(c.Pos, err)
	}
}

// String returns the file's text, with the line ends that it had.
func (f *File) String() string {
	lines := slices.Clone(f.head)
	first := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), header+" ") })
	if first < 0 {
		lines = slices.Insert(lines, 0, firstLine, "")
	} else if slices.ContainsFunc(f.Cases, func(c *Case) bool { return c.Result != "" || c.parse.rows != nil || c.Kind == Suggests }) {
		lines[first] = firstLine
	}
	for _, c := range f.Cases {
		lines = append(append(lines, c.lines...), c.tail...)
	}
	return strings.Join(lines, f.lineEnd()) + f.lineEnd()
}

func (f *File) lineEnd() string {
	if strings.Contains(f.source, "\r\n") {
		return "\r\n"
	}
	return "\n"
}

// layOut makes a case's lines anew from what it now holds.
func (c *Case) layOut() {
	c.lines = slices.Clone(c.written)
	for _, change := range c.Want.Changes {
		c.lines = append(c.lines, "  change: "+change)
	}
	if c.Want.Text != "" {
		c.lines = append(c.lines, "  text: "+c.Want.Text)
	}
	for _, suggestion := range c.Want.Suggestions {
		c.lines = append(c.lines, "  suggestion: "+suggestion)
	}
	for line := range strings.Lines(c.Result) {
		c.lines = append(c.lines, "  result: "+strings.TrimSuffix(line, "\n"))
	}
	if c.rows != nil {
		c.lines = append(c.lines, strings.TrimRight("  input: "+c.checksum, " "))
	}
	if c.checksum != "" && sameRows(c.rows, c.parse.rows) {
		return // an input with no rows is the parse
	}
	for _, row := range c.rows {
		c.lines = append(c.lines, "    "+row)
	}
}
