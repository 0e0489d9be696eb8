package syntax

import "github.com/alecthomas/participle/v2/lexer"

// These are nine tenths of a file's tokens, and participle allocates for every alternative and every
// struct that it tries. So the commonest alternative comes first, and a first part is embedded.

// rawCondition is terms joined by `and` and `or`: an entry of any field, or what stands in parentheses.
// The builder gives the operators their precedence.
type rawCondition struct {
	// Dangling is an operator with nothing before it, as in `a; or b`. It is always an error.
	Dangles  beforeOperator `parser:"( @@"`
	Dangling *token         `parser:"  @Word )?"`
	rawTerm
	GoesOn beforeOperator `parser:"( @@"`
	// Operators holds the one before each of Rest.
	Operators []string   `parser:"  @Word"`
	Rest      []*rawTerm `parser:"  @@ )*"`
}

// rawTerm is a test (`?X.a = v`), a node with what follows it (`?X { … } obj-> ?Y`), or a value alone (`root(?X)`).
type rawTerm struct {
	Pos      lexer.Position
	Nots     []token    `parser:"@('not' 'not'*)?"`
	Context  bool       `parser:"@'rc:'?"`
	Flat     flatValue  `parser:"( @@"`
	Value    *rawValue  `parser:"| @@ )"`
	HasTail  beforeTail `parser:"( @@"`
	Braces   *rawBraces `parser:"  ( @@"`
	HasSteps beforeStep `parser:"    ( @@"`
	Steps    []*rawStep `parser:"      @@ )* | @@+"`
	Phrase   *rawPhrase `parser:"  | SpanIn @@"`
	Test     *rawTest   `parser:"  | (?! Key) @@ ) )?"`
}

// rawTest is what follows the left side of a comparison or a binding.
type rawTest struct {
	Op     token            `parser:"@(Comparison | 'in')"`
	Flat   flatAlternatives `parser:"( @@"`
	Values []*rawValue      `parser:"| @@ ('|' @@)* )"`
}

// rawPhrase is what follows `?A .. ?B in`.
type rawPhrase struct {
	Dictionary *rawAtom   `parser:"@@"`
	By         []*rawWord `parser:"('by':Word @@ ('|' @@)*)?"`
	Key        *rawAtom   `parser:"('as':Word @@)?"`
}

type rawWord struct {
	Word token `parser:"@Word"`
}

type rawBraces struct {
	Items []*rawItem `parser:"'{' ((?! '}') @@ ';'?)* '}'"`
}

// rawItem stands between a node's braces. Only there can a node be a member of a chunk, or bind a variable.
type rawItem struct {
	Pos     lexer.Position
	Step    *rawStep  `parser:"  @@"`
	Context bool      `parser:"| @'rc:'?"`
	Member  *rawNode  `parser:"  (?= Var | Call) @@"`
	Bound   *rawValue `parser:"  ('<-' @@)?"`
}

// rawStep says something of a node, inside its braces or after it: an attribute, an edge, an order
// (`~ ?Y`, `~~ ?Y`, `<< ?Y`) or a correspondence (`<=> ?Y`). An rc: before anything else belongs to a new node.
type rawStep struct {
	Pos       lexer.Position
	Attribute string   `parser:"  @Key"`
	Test      *rawTest `parser:"  @@"`
	Edge      *rawEdge `parser:"| Edge @@"`
	Link      string   `parser:"| @Link"`
	To        *rawNode `parser:"  @@"`
	InContext *rawStep `parser:"| (?= 'rc:' (Key | Edge | Link)) 'rc:' @@"`
}

type rawEdge struct {
	rawLabels
	Repeat string   `parser:"@('+' | '*')?"`
	To     *rawNode `parser:"'->' @@"`
}

type rawLabels struct {
	Negated bool             `parser:"@'!'?"`
	Flat    flatAlternatives `parser:"( @@"`
	Labels  []*rawLabel      `parser:"| @@ ('|' @@)* )"`
}

type rawLabel struct {
	Enhanced bool `parser:"@'E:'?"`
	rawAtom
}

type rawNode struct {
	Pos     lexer.Position
	Context bool       `parser:"@'rc:'?"`
	Flat    flatValue  `parser:"( @@"`
	Ref     *rawAtom   `parser:"| @@ )"`
	Braces  *rawBraces `parser:"@@?"`
}

// rawValue is a value with its fallbacks (`a ?? b`), or a span (`?A .. ?B`).
type rawValue struct {
	rawAtom
	Fallbacks []*rawAtom `parser:"('??' @@)*"`
	To        *rawAtom   `parser:"('..' @@)?"`
}

// rawAtom is a value with no operator. Its path goes on with a look-up, or names an attribute of a node.
type rawAtom struct {
	Leaf   *token     `parser:"( @(Var | Word | String | Regexp | Key | Constant)"`
	Call   *rawCall   `parser:"| @@"`
	Lookup *rawLookup `parser:"| @@"`
	Group  *rawGroup  `parser:"| @@ )"`
	Path   []*rawKey  `parser:"('.' @@)*"`
}

type rawCall struct {
	Name    token         `parser:"@Call"`
	Args    []*rawValue   `parser:"'(' ( @@ (',' @@)*"`
	Matches *rawCondition `parser:"    | Matches @@ )? ')'"`
}

type rawLookup struct {
	Dictionary token   `parser:"@Dict"`
	Key        *rawKey `parser:"'::' @@"`
}

// rawGroup holds a condition or a value, since its first tokens do not tell which.
type rawGroup struct {
	Open  token         `parser:"@'('"`
	Inner *rawCondition `parser:"@@ ')'"`
}

type rawKey struct {
	Name     *token    `parser:"  @(Word | String | Var)"`
	Computed *rawValue `parser:"| '(' @@ ')'"`
}
