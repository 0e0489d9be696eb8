// Package prose holds what passes between the document formats and the pipeline:
// blocks of running text on the way in, and simplified sentences on the way out.
package prose

import "strings"

// BlockKind says what a block is in its document. Rules see it as the attribute `block`.
type BlockKind string

// The kinds of block.
const (
	Paragraph BlockKind = "paragraph"
	Heading   BlockKind = "heading"
	ListItem  BlockKind = "list_item"
)

// Object stands in a block's text for something that is not prose, such as inline code or an image.
// The pipeline may move it, and takes back any change that would drop or repeat it.
const Object = '\uFFFC'

// Block is a stretch of running text that no sentence crosses.
type Block struct {
	Text string
	Kind BlockKind
	// Offset is where Text starts in its input, in code points. The offsets of results add it.
	Offset int
	// OneSentence says that Text is not to be split into sentences.
	OneSentence bool
	// Limit, if there is one, keeps rules from laying the block out. A heading needs none.
	Limit Limit
	// StartsDocument makes the pipeline forget what earlier blocks defined, and number sentences from 1 again.
	StartsDocument bool
	// EndsDocument says that the pipeline need not wait for more of it. The last block of a stream may lack it.
	EndsDocument bool
	// Kept lists byte ranges of Text whose words must stay as they are, such as the text of a link.
	Kept []Range
	// Language is the one that the document declares for the block, such as "gl", or "" if it declares none.
	Language string
	// Check, unless it is nil, says why the document cannot take some pieces in place of a sentence.
	// They may part a note's mark from its word, for example. The pipeline then leaves changes out.
	Check func(sentence Range, pieces []Piece) error
	// Locate, in a block of a document, finds a range of Text in the input file. The end is the place after it.
	Locate func(r Range) (start, end Position)
	// InSource, in a block of a format that is text, finds a range of Text in the input's code points, markup included.
	InSource func(r Range) (start, end int)
}

// Range is a stretch of a block's text, in bytes.
type Range struct{ Start, End int }

// Piece is a stretch of a block's simplified text.
type Piece struct {
	Text string
	// Source is the range that Text is a copy of, if Copied. For new text it is the word
	// whose style the text takes.
	Source Range
	Copied bool
	// Break, if there is one, is what Text spells in plain text. Each format writes it in its own way.
	Break Break
	// Emphasis, unless it is nil, is what an editor has set, whatever that of Source is.
	Emphasis *Emphasis
}

// Result is a simplified block.
type Result struct {
	// Pieces make up the new text. A block in which nothing changed is one copied piece, or none if it is empty.
	Pieces    []Piece
	Sentences []Sentence
	// Edited says that a person has rewritten some of it, so that its white space is meant as it is.
	Edited   bool
	Comments []Comment
}

// Text joins the pieces.
func (r Result) Text() string {
	var text []byte
	for _, piece := range r.Pieces {
		text = append(text, piece.Text...)
	}
	return string(text)
}

// Sentence is one sentence of the input and what became of it. Start and End, here and in what it
// holds, count code points of the input.
type Sentence struct {
	Start       int          `json:"start"`
	End         int          `json:"end"`
	Original    string       `json:"original"`
	Simplified  string       `json:"simplified"`
	Changes     []Change     `json:"changes"`
	Suggestions []Suggestion `json:"suggestions,omitempty"`
	Blocked     []Blocked    `json:"blocked,omitempty"`
	Flags       []Flag       `json:"flags,omitempty"`
	HardWords   []HardWord   `json:"hard_words,omitempty"`
	Warnings    []string     `json:"warnings,omitempty"`
	// LaidOut says that each end of a line in Simplified is meant. Otherwise they are where the input was wrapped.
	LaidOut bool `json:"-"`
}

// Change is one simplification, with all that later stages did to complete it.
type Change struct {
	// ID is its kind and its place, as in "synonym-10". It is unique in its document, whatever else is decided.
	ID     string `json:"id"`
	Kind   string `json:"kind"`
	Stage  string `json:"stage"`
	Rule   string `json:"rule"`
	Source string `json:"source"`
	Before string `json:"before"`
	After  string `json:"after"`
	// Start and End give the place of Before in the input.
	Start int `json:"start"`
	End   int `json:"end"`
	// AfterStart and AfterEnd give the place of After in the sentence's Simplified, in code points.
	AfterStart int `json:"after_start"`
	AfterEnd   int `json:"after_end"`
	// Candidates lists the lemmas that an editor may choose in place of a synonym.
	Candidates []string `json:"candidates,omitempty"`
	// Doubt names what to check, if the change is made only when it is accepted. OtherDoubts names anything more.
	Doubt       string   `json:"doubt,omitempty"`
	OtherDoubts []string `json:"other_doubts,omitempty"`
}

// Doubts lists all that there is to check.
func (c Change) Doubts() []string {
	if c.Doubt == "" {
		return nil
	}
	return append([]string{c.Doubt}, c.OtherDoubts...)
}

// Suggestion is a change that is made only if the editor accepts it. The place of its After is in its own Simplified.
type Suggestion struct {
	Change
	// Advice words its doubts, in the grammar's language.
	Advice string `json:"advice,omitempty"`
	// Simplified is the whole sentence if it is accepted, and LaidOut is as in Sentence.
	Simplified string `json:"simplified"`
	LaidOut    bool   `json:"-"`
}

// String words a suggestion on one line, as in "relative (antecedent): Llegó Ana. Ana canta.".
func (s Suggestion) String() string {
	return s.Kind + " (" + strings.Join(s.Doubts(), ", ") + "): " + s.OneLine()
}

// Blocked is a change that was accepted, and that another decision keeps from being made. It has no place in the result.
type Blocked struct {
	Change
	// Needs lists the IDs of the changes that it depends on, and ExcludedBy those that were accepted in its place.
	Needs      []string `json:"needs,omitempty"`
	ExcludedBy []string `json:"excluded_by,omitempty"`
}

// Flag points the editor to words that are hard, and that no rule can change safely.
type Flag struct {
	Kind   string `json:"kind"`
	Rule   string `json:"rule"`
	Source string `json:"source"`
	Text   string `json:"text"`
	Start  int    `json:"start"`
	End    int    `json:"end"`
}

// HardWord is a word that has no safe synonym, with what help there is for it.
type HardWord struct {
	// ID lets an editor choose one of the candidates, which then makes a change with this ID.
	ID         string   `json:"id"`
	Word       string   `json:"word"`
	Lemma      string   `json:"lemma"`
	Start      int      `json:"start"`
	End        int      `json:"end"`
	Candidates []string `json:"candidates,omitempty"`
	Definition string   `json:"definition,omitempty"`
}
