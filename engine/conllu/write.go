package conllu

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/llano/engine/enhanced"
	"example.org/llano/engine/graph"
)

// Writer writes graphs. Its zero value knows UD's features and hides nothing.
type Writer struct {
	// Features are the attributes, beside UD's, that go to FEATS when a rule adds them.
	Features map[string]bool
	// Hidden are the attributes that are never written if a rule or the host set them.
	Hidden map[string]bool
	// OneSentence keeps all the trees in one sentence.
	OneSentence bool

	// freezes also writes the scopes.
	freezes bool
}

// Append adds a graph to out, as one sentence for each tree. What no rule changed is as it was read, line ends included.
func (w Writer) Append(out []byte, g *graph.Graph) ([]byte, error) {
	start := len(out)
	out, err := w.appendWithLineFeeds(out, g)
	if lineEnd := g.Original().LineEnd; lineEnd != "" {
		out = append(out[:start], bytes.ReplaceAll(out[start:], []byte("\n"), []byte(lineEnd))...)
	}
	return out, err
}

func (w Writer) appendWithLineFeeds(out []byte, g *graph.Graph) ([]byte, error) {
	if g.Changed == 0 && g.Raw != "" {
		return appendLine(out, g.Raw), nil
	}
	if err := checkIsTree(g); err != nil {
		return out, err
	}
	e := encoder{Writer: w, g: g, out: out}
	e.encode()
	return e.out, nil
}

func appendLine(out []byte, line string) []byte {
	out = append(out, line...)
	return append(out, '\n')
}

func checkIsTree(g *graph.Graph) error {
	for _, edge := range g.Edges {
		if edge.Kind != graph.Dependency {
			continue
		}
		culprit := "the input"
		if edge.Rule != "" {
			culprit = "the rule " + edge.Rule
		}
		dependent, fault := &g.Nodes[edge.To], "a second governor"
		if dependent.Head == graph.None {
			fault = "a governor that depends on it"
		}
		return fmt.Errorf("%s gives %q %s, and CoNLL-U holds only trees; write the structure with --to str", culprit, dependent.Form, fault)
	}
	return nil
}

// encoder writes one graph that rules have changed, or that was not read from CoNLL-U.
type encoder struct {
	Writer
	g   *graph.Graph
	out []byte

	// reordered says that words have come, gone or moved, and so have new numbers.
	reordered bool
	// numbers and spacings are by node index. They are nil while the input's numbers and text hold.
	numbers  []int
	spacings []spacing
	// enhanced is nil while the input's DEPS and empty nodes hold. emptyIDs has the ID of each empty node.
	enhanced *enhanced.Graph
	emptyIDs []enhanced.Number
	// deps is the room in which a DEPS column is made.
	deps []byte

	// lastName and lastIsFeature are the last question and answer of isFeature.
	lastName      string
	lastIsFeature bool
}

func (e *encoder) encode() {
	g := e.g
	e.reordered = g.Changed&graph.Order != 0 || g.Free
	textHolds := !e.reordered && g.Changed&graph.Forms == 0 && g.Raw != ""
	var sentences [][]int
	if textHolds {
		sentences = [][]int{firstIndices(len(g.Nodes))}
	} else {
		sentences = e.sentences()
		e.numbers = make([]int, len(g.Nodes))
		e.spacings = make([]spacing, len(g.Nodes))
	}
	if (e.reordered || g.Changed&graph.Governors != 0) && enhanced.In(g) {
		e.enhanced = enhanced.Of(g, sentences)
	}
	for k, words := range sentences {
		if textHolds {
			e.out = append(e.out, g.Comments...)
		} else {
			e.renumber(words)
			text := e.respace(words, k == 0, k == len(sentences)-1)
			e.comments(k, len(sentences), text)
			e.chunkComments(k == 0, words)
		}
		e.lines(k, words)
	}
}

// indices serves firstIndices for all but very long sentences.
var indices = countUpTo(256)

// firstIndices returns 0, 1, … n-1 in a list that must not be changed.
func firstIndices(n int) []int {
	if n <= len(indices) {
		return indices[:n]
	}
	return countUpTo(n)
}

func countUpTo(n int) []int {
	list := make([]int, n)
	for i := range list {
		list[i] = i
	}
	return list
}

// sentences parts the words. An input that has several roots stays one sentence while its order does.
func (e *encoder) sentences() [][]int {
	trees := e.g.Trees()
	if len(trees) <= 1 || e.reordered && !e.OneSentence {
		return trees
	}
	words := slices.Concat(trees...)
	slices.Sort(words)
	return [][]int{words}
}

func (e *encoder) renumber(words []int) {
	for position, i := range words {
		e.numbers[i] = position + 1
	}
}

// number returns the ID of a word in its sentence, or 0 for None.
func (e *encoder) number(i int) int {
	if e.numbers == nil || i == graph.None {
		return i + 1
	}
	return e.numbers[i]
}

// comments writes those of sentence k of some. The first has them all, and the others have their own id and text.
func (e *encoder) comments(k, sentences int, text string) {
	for line := range strings.Lines(e.g.Comments) {
		key, value := graph.SplitComment(line)
		switch {
		case key == "text" && value != text:
			e.out = fmt.Appendf(e.out, "# text = %s\n", text)
		case key == "sent_id" && sentences > 1:
			e.out = fmt.Appendf(e.out, "# sent_id = %s-%d\n", value, k+1)
		case key == "text" || k == 0:
			e.out = append(e.out, line...)
		}
	}
}

// lines writes the words, multiword tokens and empty nodes of sentence k, and the blank line after them.
func (e *encoder) lines(k int, words []int) {
	empties := e.numberEmptyNodes(k)
	empties = e.emptyNodesAfter(0, empties)
	previousToken := 0
	for position, i := range words {
		token := e.g.Nodes[i].Token
		if token != 0 && token != previousToken {
			t := &e.g.Tokens[token-1]
			e.token(t, words[position:position+t.Words])
		}
		previousToken = token
		if node := &e.g.Nodes[i]; e.numbers == nil && e.enhanced == nil && node.Line != "" {
			e.out = appendLine(e.out, node.Line) // most words take this way, which spares a call
		} else {
			e.word(i)
		}
		if len(empties) > 0 {
			empties = e.emptyNodesAfter(position+1, empties)
		}
	}
	e.out = append(e.out, '\n')
}

// token writes the line of a multiword token. One that was read keeps all its other columns.
func (e *encoder) token(t *graph.Token, words []int) {
	if e.numbers == nil && t.Line != "" {
		e.out = appendLine(e.out, t.Line)
		return
	}
	first, last := words[0], words[len(words)-1]
	var c Columns
	c.Read(t.Line) // a new token has no line, and so no other columns
	c[IDColumn] = fmt.Sprintf("%d-%d", e.number(first), e.number(last))
	c[FormColumn] = oneLine(t.Form)
	misc := e.withSpacing(items(t.Misc), first, last)
	c[MiscColumn] = strings.Join(misc, "|")
	e.out = c.AppendTo(e.out)
}

func (e *encoder) word(i int) {
	node := &e.g.Nodes[i]
	deps := e.depsOf(i, node.Deps)
	if e.numbers == nil && node.Line != "" && deps == node.Deps {
		e.out = appendLine(e.out, node.Line)
		return
	}
	head, label := e.number(node.Head), node.Label
	if head == 0 && label == "" && (node.Birth != graph.Input || e.g.Free) {
		label = "root"
	}
	c := Columns{
		IDColumn:     strconv.Itoa(e.number(i)),
		FormColumn:   oneLine(node.Form),
		LemmaColumn:  oneLine(node.Lemma),
		UPOSColumn:   oneLine(node.UPOS),
		XPOSColumn:   oneLine(node.XPOS),
		DeprelColumn: oneLine(label),
		DepsColumn:   deps,
	}
	if head != 0 || label != "" || !node.Unparsed {
		c[HeadColumn] = strconv.Itoa(head)
	}
	c[FeatsColumn], c[MiscColumn] = e.attributes(i)
	e.out = c.AppendTo(e.out)
}
