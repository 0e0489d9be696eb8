package workbench

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.org/llano/dsl/folder"
	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
)

// sources holds the rule files of a grammar as they were when it was loaded.
type sources struct {
	grammar *folder.Folder
	texts   map[string][]string
	// declarations are in the order of their files and lines.
	declarations []*declaration
}

// declaration is a rule, a pattern, an action or a constant.
type declaration struct {
	Sort, Name string
	// Place is where it starts, as in "splits/nouns.rl:12".
	Place string
	part  syntax.Part
	// Its lines start with the comment above it.
	first, last int
}

func (d *declaration) path() string { return d.part.Position().File }

func readSources(grammar *folder.Folder) *sources {
	s := &sources{grammar: grammar, texts: map[string][]string{}}
	for _, stage := range grammar.Stages {
		for _, file := range stage.Files {
			if s.texts[file.Path] == nil {
				text, _ := folder.ReadFile(file.Path) // if it has gone, the next run says so
				s.texts[file.Path] = strings.Split(textfile.Normal(text), "\n")
				s.addFile(cmp.Or(file.Whole, file))
			}
		}
	}
	return s
}

func (s *sources) addFile(file *syntax.File) {
	var found []*declaration
	add := func(sort, name string, part syntax.Part) {
		found = append(found, &declaration{Sort: sort, Name: name, Place: s.grammar.Places().Of(part.Position()), part: part})
	}
	for _, rule := range file.Rules {
		add("rule", rule.Name, rule)
	}
	for _, pattern := range file.Patterns {
		add("pattern", pattern.Name, pattern)
	}
	for _, action := range file.Actions {
		add("action", action.Name, action)
	}
	for _, constant := range file.Constants {
		add("constant", constant.Name, constant)
	}
	slices.SortFunc(found, func(a, b *declaration) int { return a.part.Position().Compare(b.part.Position()) })
	text := s.texts[file.Path]
	for _, d := range found {
		d.first, d.last = extent(d.part, text)
		if d.last <= len(text) { // or else the file was saved again, and the next run is on its way
			s.declarations = append(s.declarations, d)
		}
	}
}

// extent returns the first and the last line of a declaration in its file's text.
func extent(part syntax.Part, text []string) (first, last int) {
	first = part.Position().Line
	syntax.Walk(part, func(inner syntax.Part) bool {
		last = max(last, inner.Position().Line)
		if body, ok := inner.(*syntax.Body); ok {
			last = max(last, body.End.Line)
		}
		return true
	})
	for first > 1 && first <= len(text) && strings.HasPrefix(strings.TrimSpace(text[first-2]), "//") {
		first--
	}
	if last < len(text) && strings.HasPrefix(text[last], "]") {
		last++
	}
	return first, last
}

// splitPlace takes "split.rl:12" apart.
func splitPlace(place string) (file string, line int) {
	colon := strings.LastIndexByte(place, ':')
	line, _ = strconv.Atoi(place[colon+1:]) // 0 is in no declaration
	return place[:max(colon, 0)], line
}

// at returns the declaration that holds a place, or nil.
func (s *sources) at(place string) *declaration {
	file, line := splitPlace(place)
	return s.find(func(d *declaration) bool {
		own, _ := splitPlace(d.Place)
		return d.first <= line && line <= d.last && own == file
	})
}

// named returns the first declaration of a name, or nil.
func (s *sources) named(name string) *declaration {
	return s.find(func(d *declaration) bool { return d.Name == name })
}

// meaning returns what a name that is used in a file stands for, or nil.
func (s *sources) meaning(name, path string) *declaration {
	return s.find(func(d *declaration) bool {
		sharesStage := func(stage folder.Stage) bool { return stage.Has(path) && stage.Has(d.path()) }
		return d.Name == name && d.Sort != "rule" && slices.ContainsFunc(s.grammar.Stages, sharesStage)
	})
}

func (s *sources) find(is func(*declaration) bool) *declaration {
	if i := slices.IndexFunc(s.declarations, is); i >= 0 {
		return s.declarations[i]
	}
	return nil
}

// declarationView is a declaration's source, and those that use it.
type declarationView struct {
	*declaration
	Lines []line
	Users []*declaration
}

// line is a line of source. Failed says that it has a test that did not hold, and Asked that a link has led to it.
type line struct {
	Number        int
	Failed, Asked bool
	Tokens        []token
}

// describe shows a declaration to which a place has led.
func (s *sources) describe(d *declaration, place string, failed map[diag.Pos]bool) *declarationView {
	view := &declarationView{declaration: d, Lines: s.lines(d, failed)}
	if _, asked := splitPlace(place); d.first <= asked && asked <= d.last {
		view.Lines[asked-d.first].Asked = true
	}
	for _, other := range s.declarations {
		if mentions(other.part, d.Name) && s.meaning(d.Name, other.path()) == d {
			view.Users = append(view.Users, other)
		}
	}
	return view
}

func mentions(part syntax.Part, name string) (found bool) {
	syntax.Walk(part, func(inner syntax.Part) bool {
		switch inner := inner.(type) {
		case *syntax.Call:
			found = found || inner.Name == name
		case *syntax.ConstantName:
			found = found || inner.Name == name
		}
		return !found
	})
	return found
}

// lines colours a declaration, and links each name that it uses.
func (s *sources) lines(d *declaration, failed map[diag.Pos]bool) (lines []line) {
	placeOf := func(name string) string {
		if used := s.meaning(name, d.path()); used != nil && used != d {
			return used.Place
		}
		return ""
	}
	for number := d.first; number <= d.last; number++ {
		text := s.texts[d.path()][number-1]
		lines = append(lines, line{Number: number, Failed: failed[diag.Pos{File: d.path(), Line: number}], Tokens: colour(text, placeOf)})
	}
	return lines
}
