package syntax

import "github.com/alecthomas/participle/v2/lexer"

// rawCommand is a statement that starts with a keyword. commandForms shows how each is written.
type rawCommand struct {
	Unset   []*rawAtom  `parser:"  'unset':Word @@ (',' @@)*"`
	Attach  *rawAttach  `parser:"| 'attach':Word @@"`
	Detach  *rawAtom    `parser:"| 'detach':Word @@"`
	Delete  *rawDelete  `parser:"| 'delete':Word @@"`
	Clone   *rawClone   `parser:"| 'clone':Word @@"`
	Move    *rawMove    `parser:"| 'move':Word @@"`
	Fuse    *rawFuse    `parser:"| 'fuse':Word @@"`
	Flag    *rawFlag    `parser:"| 'flag':Word @@"`
	Each    *rawBody    `parser:"| 'each':Word @@"`
	Doubt   *rawValue   `parser:"| 'doubt':Word @@"`
	If      *rawIf      `parser:"| 'if':Word @@"`
	Shift   *rawShift   `parser:"| 'shift':Word @@"`
	OnlyOne *rawOnlyOne `parser:"| 'only':Word 'one' @@"`
	Keep    *rawKeep    `parser:"| 'keep':Word @@"`
	Empty   *rawEmpty   `parser:"| 'add':Word 'empty' @@"`
	Refuse  bool        `parser:"| @'refuse':Word"`
}

type rawTarget struct {
	Pos   lexer.Position
	Word  bool      `parser:"@'word'?"`
	Value *rawValue `parser:"@@"`
}

type rawAttach struct {
	Dependent *rawAtom  `parser:"@@"`
	Governor  *rawAtom  `parser:"'to' @@"`
	Label     *rawValue `parser:"'as' @@"`
}

type rawClone struct {
	Source  *rawTarget `parser:"@@"`
	As      *rawAtom   `parser:"'as' @@"`
	Without []*rawAtom `parser:"('without' @@ ((',' | '|') @@)*)?"`
}

type rawMove struct {
	Target *rawTarget `parser:"@@"`
	Side   string     `parser:"@('before' | 'after')"`
	Anchor *rawTarget `parser:"@@"`
}

type rawFuse struct {
	Words []*rawAtom `parser:"@@ ((?= Var | Call) @@)*"`
	Form  *rawValue  `parser:"'as' @@"`
}

type rawFlag struct {
	Target *rawTarget `parser:"@@"`
	Kind   *rawValue  `parser:"'as' @@"`
}

type rawDelete struct {
	Target *rawTarget `parser:"@@"`
	Edge   *rawEdge   `parser:"(Edge @@)?"`
}

// rawIf is a list, and not an else that holds another if, since only brackets may recurse.
type rawIf struct {
	Branches []*rawBranch `parser:"@@ ((?= 'else':Word 'if') 'else' 'if' @@)*"`
	Else     *rawBlock    `parser:"('else':Word @@)?"`
}

type rawBranch struct {
	Condition *rawCondition `parser:"@@"`
	Block     *rawBlock     `parser:"@@"`
}

type rawShift struct {
	Governor bool       `parser:"( @'governor'"`
	Labels   *rawLabels `parser:"| @@ )"`
	From     *rawAtom   `parser:"'from' @@"`
	To       *rawAtom   `parser:"'to' @@"`
}

type rawOnlyOne struct {
	Name token    `parser:"@Word"`
	Per  *rawAtom `parser:"'per' @@"`
}

type rawKeep struct {
	Target *rawTarget `parser:"@@"`
	Name   *rawValue  `parser:"'together' 'as' @@"`
}

type rawEmpty struct {
	Node   *rawAtom `parser:"@@"`
	Side   string   `parser:"@('before' | 'after')"`
	Anchor *rawAtom `parser:"@@"`
}
