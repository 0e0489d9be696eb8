package dict

import (
	"strings"

	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
)

// The limits of a dictionary file.
const (
	MaxSize    = 64 << 20 // bytes
	MaxNesting = 100
	maxErrors  = 100
)

// Parse reads the dictionaries of a file. After an error the set holds what could be read.
func Parse(path, text string) (Set, diag.List) { return ParseAfter(nil, path, text) }

// ParseAfter is Parse for a file that adds to some earlier dictionaries, which it does not change.
// An entry whose parent is not in the file inherits from the earlier dictionary of the same name.
func ParseAfter(earlier Set, path, text string) (Set, diag.List) {
	if isList(path) && len(text) <= MaxSize {
		return parseList(path, text)
	}
	set, p := parse(path, text)
	p.earlier = map[*Entry]*Entry{}
	for name, dictionary := range set {
		p.earlier[dictionary] = earlier[name]
	}
	p.inherit()
	return set, append(p.errs, p.warnings...).Sorted()
}

func parse(path, text string) (Set, *parser) {
	p := &parser{parents: map[*Entry]*parent{}}
	if len(text) > MaxSize {
		p.errs.Errorf(diag.Pos{File: path}, "a dictionary file may have at most %d MB", MaxSize>>20)
		return Set{}, p
	}
	p.scanner = NewScanner(path, textfile.Normal(text))
	p.next()
	file := &Entry{children: map[string]*Entry{}}
	for p.token.Kind != End {
		if p.token.Kind == '}' {
			p.fail(diag.Errorf(p.next().Pos, "this } closes nothing"))
		} else {
			p.feature(file, nil, 0)
		}
	}
	return file.children, p
}

type parser struct {
	scanner    *Scanner
	token      Token
	errs       diag.List
	warnings   diag.List
	missing    map[string]bool // the parents that no entry defines
	stopped    bool
	parents    map[*Entry]*parent
	inheritors []*Entry // the keys of parents, in the order written
	unused     []Entry  // allocated together, to save time
	copied     int
	finished   map[*Entry]bool
	earlier    map[*Entry]*Entry // for each dictionary, what earlier files put in it
}

// next returns the current token and moves on.
func (p *parser) next() Token {
	current := p.token
	p.token = Token{Pos: current.Pos}
	if !p.stopped {
		p.token = p.scanner.Next()
	}
	return current
}

// fail keeps one error for each line, since a second is usually an echo of the first.
func (p *parser) fail(d diag.Diagnostic) {
	if n := len(p.errs); !p.stopped && (n == 0 || p.errs[n-1].Pos.Line != d.Pos.Line) {
		p.errs = append(p.errs, d)
	}
	p.stopped = p.stopped || len(p.errs) >= maxErrors
}

// child returns the entry for a key. A key that is written again adds to its first entry.
func (p *parser) child(holder *Entry, key string, pos diag.Pos) *Entry {
	entry := holder.children[key]
	if entry == nil {
		if len(p.unused) == 0 {
			p.unused = make([]Entry, 256)
		}
		entry = &p.unused[0]
		p.unused = p.unused[1:]
		entry.Pos = pos
		holder.add(key, entry)
	}
	return entry
}

func (e *Entry) add(key string, child *Entry) {
	if e.children == nil {
		e.children = map[string]*Entry{}
	}
	e.children[key] = child
	e.Keys = append(e.Keys, key)
}

// feature reads `key`, `key = value`, `key { … }` or `key:parent { … }` into holder.
func (p *parser) feature(holder, dictionary *Entry, depth int) {
	key := p.next()
	if key.Kind == ';' {
		return
	}
	if !key.IsText() {
		p.fail(key.Unexpected("a key"))
		if key.Kind == '{' {
			p.block(&Entry{}, dictionary, key, depth)
		}
		return
	}
	entry := p.child(holder, p.text(key), key.Pos)
	if depth == 0 {
		dictionary = entry
		if p.token.Kind != '{' {
			p.fail(diag.Errorf(key.Pos, "a dictionary is written name { key { feature = value } }"))
		}
	}
	if p.token.Kind == ':' {
		p.next()
		if p.wantText("the parent's key after :") {
			p.setParent(entry, &parent{name: p.next(), inheritor: key.Text(), siblings: holder, dictionary: dictionary})
		}
	}
	if p.token.Kind == '=' {
		p.next()
		if p.token.Kind != '{' && p.wantText("a value after =") {
			entry.Values = append(entry.Values, p.text(p.next()))
		}
	}
	if p.token.Kind == '{' {
		p.block(entry, dictionary, p.next(), depth)
	}
}

func (p *parser) wantText(wanted string) bool {
	if !p.token.IsText() {
		p.fail(p.token.Unexpected(wanted))
	}
	return p.token.IsText()
}

// text refuses the slips that would otherwise become part of a word, and keep it from ever matching.
func (p *parser) text(t Token) string {
	switch {
	case t.Kind != Word:
	case strings.HasSuffix(t.Source, ","):
		p.fail(diag.Errorf(t.Pos, "keys and values are set apart by spaces, not commas; if the comma is meant, use quotes"))
	case strings.HasPrefix(t.Source, "“") || strings.HasPrefix(t.Source, "‘"):
		p.fail(diag.Errorf(t.Pos, `keys and values go in straight double quotes, as in "a causa de"`))
	}
	return t.Text()
}

func (p *parser) block(entry, dictionary *Entry, open Token, depth int) {
	if depth >= MaxNesting {
		p.fail(diag.Errorf(open.Pos, "this is nested more than %d deep", MaxNesting))
		p.stopped = true
		p.token = Token{}
	}
	for p.token.Kind != '}' && p.token.Kind != End {
		p.feature(entry, dictionary, depth+1)
	}
	if p.next().Kind == End {
		p.fail(diag.Errorf(open.Pos, "this { is never closed; add its }"))
	}
}
