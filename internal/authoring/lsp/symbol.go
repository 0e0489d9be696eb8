package lsp

import (
	"os"
	"path/filepath"
	"slices"

	"go.lsp.dev/protocol"

	"example.org/llano/dsl/folder"
	"example.org/llano/dsl/lint"
	"example.org/llano/dsl/syntax"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
)

// symbolClass is one of the things that can be renamed. Each has its own names.
type symbolClass string

const (
	ruleSymbol    symbolClass = "rule"
	patternSymbol symbolClass = "pattern"
	actionSymbol  symbolClass = "action"
	kindSymbol    symbolClass = "kind"
)

// nameUse is a place where a rule file names a symbol.
type nameUse struct {
	class    symbolClass
	name     string
	pos      diag.Pos
	declares bool
}

// stage is some files that share their patterns and actions. One that no folder runs has no name.
type stage struct {
	name  string
	files []*syntax.File
}

// uses lists the names of symbols in a stage's files. A call may also be that of a function.
func (st stage) uses() []nameUse {
	var uses []nameUse
	for _, file := range st.files {
		for _, declaration := range declarations(file) {
			switch d := declaration.(type) {
			case *syntax.Pattern:
				uses = append(uses, nameUse{patternSymbol, d.Name, d.NamePos, true})
			case *syntax.Action:
				uses = append(uses, nameUse{actionSymbol, d.Name, d.NamePos, true})
			case *syntax.Rule:
				uses = append(uses, nameUse{ruleSymbol, d.Name, d.NamePos, true})
				if d.Kind != "" {
					uses = append(uses, nameUse{kindSymbol, d.Kind, d.KindPos, false})
				}
			}
			uses = append(uses, usesInside(declaration)...)
		}
	}
	// A flag's kind may be an argument of an action.
	expanded, _ := syntax.Expand(st.files) // the diagnostics have its faults
	for _, file := range expanded {
		for _, rule := range file.Rules {
			uses = append(uses, slices.DeleteFunc(usesInside(rule), func(u nameUse) bool { return u.class != kindSymbol })...)
		}
	}
	return uses
}

// usesInside lists the calls in a declaration, and the kinds that it flags.
func usesInside(declaration syntax.Part) []nameUse {
	var uses []nameUse
	var statements []syntax.Statement
	syntax.Walk(declaration, func(part syntax.Part) bool {
		switch p := part.(type) {
		case *syntax.Body:
			statements = append(statements, p.Rightside...)
		case *syntax.Call:
			class := patternSymbol
			if slices.Contains(statements, syntax.Statement(p)) {
				class = actionSymbol
			}
			uses = append(uses, nameUse{class, p.Name, p.Pos, false})
		case *syntax.Flag:
			if kind, ok := p.Kind.(*syntax.Literal); ok {
				uses = append(uses, nameUse{kindSymbol, kind.Text, kind.Pos, false})
			}
		}
		return true
	})
	return uses
}

// project is a grammar with all its stages. Its folder is nil if it is some lone files.
type project struct {
	folder *folder.Folder
	stages []stage
}

// projectOf also makes a stage of each rule file near path that the grammar does not run, since it may import the others.
func (s *server) projectOf(g *lint.Grammar, path string) project {
	p := project{folder: g.Folder}
	others := []string{path}
	if g.Folder != nil {
		p = projectOfFolder(g.Folder)
		found, _ := textfile.Under(g.Folder.Dir, syntax.IsFile) // what cannot be listed is not searched
		others = append(others, found...)
	} else {
		entries, _ := os.ReadDir(filepath.Dir(path))
		for _, entry := range entries {
			others = append(others, filepath.Join(filepath.Dir(path), entry.Name()))
		}
	}
	for _, other := range others {
		if !syntax.IsFile(other) || p.has(other) {
			continue
		}
		if files, _ := syntax.Load(other, s.texts.Read); len(files) > 0 {
			p.stages = append(p.stages, stage{files: files})
		}
	}
	return p
}

func projectOfFolder(f *folder.Folder) project {
	p := project{folder: f}
	for _, st := range f.Stages {
		p.stages = append(p.stages, stage{st.Name, st.Files})
	}
	return p
}

func samePath(a, b string) bool { return folder.Absolute(a) == folder.Absolute(b) }

func (st stage) has(path string) bool {
	return slices.ContainsFunc(st.files, func(file *syntax.File) bool { return samePath(file.Path, path) })
}

func (p project) has(path string) bool {
	return slices.ContainsFunc(p.stages, func(st stage) bool { return st.has(path) })
}

// symbol is a name with the grammars that know it.
type symbol struct {
	// nameUse is its declaration or, for a kind, the use under the cursor.
	nameUse
	// word is where the cursor is on it.
	word     protocol.Range
	projects []project
}

// symbolAt returns the rule, pattern, action or kind under the cursor, or nil.
func (s *server) symbolAt(at protocol.TextDocumentPositionParams) *symbol {
	path := s.path(at.TextDocument.URI)
	if isCopy(path) {
		return nil
	}
	d := s.document(path)
	own := s.projectOf(s.grammar(path), path)
	isUnder := func(u nameUse) bool {
		if u.pos.Line != int(at.Position.Line)+1 || !samePath(u.pos.File, path) {
			return false
		}
		word := d.token(u.pos)
		return word.Start.Character <= at.Position.Character && at.Position.Character <= word.End.Character
	}
	for _, st := range own.stages {
		if !st.has(path) {
			continue
		}
		uses := st.uses()
		i := slices.IndexFunc(uses, isUnder)
		if i < 0 {
			continue
		}
		used := uses[i]
		if !used.declares && used.class != kindSymbol {
			i = slices.IndexFunc(uses, func(u nameUse) bool { return u.declares && u.class == used.class && u.name == used.name })
		}
		if i >= 0 {
			return &symbol{uses[i], d.token(used.pos), append([]project{own}, s.neighbours(own, uses[i].pos.File)...)}
		}
	}
	return nil
}

// neighbours returns the grammars beside a project's folder that have one of its files too:
// other languages that share it, and grammars that extend this one.
func (s *server) neighbours(p project, path string) []project {
	if p.folder == nil {
		return nil
	}
	var found []project
	above := filepath.Dir(folder.Absolute(p.folder.Dir))
	entries, _ := os.ReadDir(above) // what cannot be listed is not searched
	for _, entry := range entries {
		dir := filepath.Join(above, entry.Name())
		if !folder.Exists(dir) || samePath(dir, p.folder.Dir) {
			continue
		}
		f, _ := (&folder.Loader{Read: s.texts.Read}).Load(dir) // a grammar with faults still has its names
		if other := projectOfFolder(f); other.has(path) {
			found = append(found, other)
		}
	}
	return found
}

// usesIn returns the places where a stage names the symbol.
func (sym *symbol) usesIn(st stage) []nameUse {
	uses := slices.DeleteFunc(st.uses(), func(u nameUse) bool { return u.class != sym.class || u.name != sym.name })
	if sym.class == kindSymbol {
		return uses
	}
	// Another stage may have another symbol of this name, and so may a rule that is switched off.
	isOther := func(u nameUse) bool {
		return u.declares && (u.pos.Line != sym.pos.Line || u.pos.Col != sym.pos.Col || !samePath(u.pos.File, sym.pos.File))
	}
	uses = slices.DeleteFunc(uses, isOther)
	if !slices.ContainsFunc(uses, func(u nameUse) bool { return u.declares }) {
		return nil
	}
	return uses
}
