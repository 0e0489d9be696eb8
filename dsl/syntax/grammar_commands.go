package syntax

import "github.com/alecthomas/participle/v2/lexer"

// rawCommand is a statement that starts with a keyword. commandForms shows how each is written.
type rawCommand struct {
	Unset  []*rawAtom `parser:"  'unset':Word @@ (',' @@)*"`
	Attach *rawAttach `parser:"| 'attach':Word @@"`
	Detach *rawAtom   `parser:"| 'detach':Word @@"`
	Delete *rawTarget `parser:"| 'delete':Word @@"`
	Clone  *rawClone  `parser:"| 'clone':Word @@"`
	Move   *rawMove   `parser:"| 'move':Word @@"`
	Fuse   *rawFuse   `parser:"| 'fuse':Word @@"`
	Flag   *rawFlag   `parser:"| 'flag':Word @@"`
	Each   *rawBody   `parser:"| 'each':Word @@"`
	Doubt  *rawValue  `parser:"| 'doubt':Word @@"`
	Refuse bool       `parser:"| @'refuse':Word"`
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
