package conllu

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.org/llano/engine/graph"
)

// Writer writes graphs. Its zero value knows UD's features and hides nothing.
type Writer struct {
	// Features are the attributes, beside UD's, that go to FEATS when a rule adds them.
	Features map[string]bool
	// Hidden are the attributes that are never written if a rule or the host set them.
	Hidden map[string]bool

	// joined keeps all the trees in one sentence.
	joined bool
}

// Append adds a graph to out, as one sentence for each tree. What no rule changed is as it was read.
func (w Writer) Append(out []byte, g *graph.Graph) ([]byte, error) {
	if g.Changed == 0 && g.Raw != "" {
		return append(append(out, g.Raw...), '\n'), nil
	}
	for _, e := range g.Edges {
		if e.Kind == graph.Dependency {
			return out, notATree(g, e)
		}
	}
	s := sentence{Writer: w, g: g, out: out, renumbered: g.Changed&graph.Order != 0 || g.Free}
	s.staleDeps = (s.renumbered || g.Changed&graph.Governors != 0) && slices.ContainsFunc(g.Nodes, func(n graph.Node) bool { return n.Deps != "" })
	if !s.renumbered && g.Changed&graph.Forms == 0 && g.Raw != "" {
		s.out = append(s.out, g.Comments...)
		s.words(len(g.Nodes), func(i int) int { return i })
		return s.out, nil
	}
	s.respaced()
	return s.out, nil
}

func notATree(g *graph.Graph, e graph.Edge) error {
	culprit, fault := "the input", "a second governor"
	if e.Rule != "" {
		culprit = "the rule " + e.Rule
	}
	if g.Nodes[e.To].Head == graph.None {
		fault = "a governor that depends on it"
	}
	return fmt.Errorf("%s gives %q %s, and CoNLL-U holds only trees; write the structure with --to str", culprit, g.Nodes[e.To].Form, fault)
}

// sentence is a graph on its way out.
type sentence struct {
	Writer
	g   *graph.Graph
	out []byte

	renumbered, staleDeps bool
	// numbers and glued are by node index. They are nil while the input's numbering and spacing hold.
	numbers []int
	glued   []bool

	lastName      string
	lastIsFeature bool
}

// respaced writes a graph whose text has to be made anew.
func (s *sentence) respaced() {
	g := s.g
	trees := g.Trees()
	sentences := trees
	if len(trees) > 1 && (s.joined || !s.renumbered) {
		sentences = [][]int{slices.Sorted(slices.Values(slices.Concat(trees...)))}
	}
	s.numbers, s.glued = make([]int, len(g.Nodes)), make([]bool, len(g.Nodes))
	for k, words := range sentences {
		text := g.Realise(words)
		for n, i := range words {
			s.numbers[i] = n + 1
			s.glued[i] = n+1 < len(words) && text.Spans[words[n+1]].Start == text.Spans[i].End
		}
		if last := words[len(words)-1]; !s.renumbered {
			s.glued[last] = g.Nodes[last].Get("SpaceAfter") == "No"
		}
		s.comments(k, len(sentences), norm.NFC.String(strings.Join(strings.Fields(text.Text), " ")))
		s.chunks(k == 0, words)
		s.words(len(words), func(n int) int { return words[n] })
	}
}

// comments writes those of part k. The first part has them all, and the others have their own id and text.
func (s *sentence) comments(k, parts int, text string) {
	for line := range strings.Lines(s.g.Comments) {
		switch key, old := splitComment(line); {
		case key == "text":
			s.out = fmt.Appendf(s.out, "# text = %s\n", text)
		case key == "sent_id" && parts > 1:
			s.out = fmt.Appendf(s.out, "# sent_id = %s-%d\n", old, k+1)
		case k == 0:
			s.out = append(s.out, line...)
		}
	}
}

// chunks describes chunks in comments: all in the first part, and in another those that hold its words.
// Words name their chunks in MISC.
func (s *sentence) chunks(all bool, words []int) {
	holds := func(chunk int) bool {
		return slices.ContainsFunc(s.g.Edges, func(e graph.Edge) bool {
			return e.Kind == graph.Member && e.From == chunk && slices.Contains(words, e.To)
		})
	}
	for i := range s.g.Nodes {
		if n := &s.g.Nodes[i]; n.Chunk && (all || holds(i)) {
			var items []string
			for name, value := range n.All() {
				items = append(items, name+"="+escape(value))
			}
			items = s.withChunks(items, i)
			s.out = fmt.Appendf(s.out, "# chunk %s = %s\n", s.chunkName(i), orBlank(strings.Join(items, "|")))
		}
	}
}

// chunkName numbers a chunk after those that the input's comments have.
func (s *sentence) chunkName(i int) string {
	return strconv.Itoa(s.lastChunk() + len(slices.DeleteFunc(slices.Clone(s.g.Nodes[:i+1]), func(n graph.Node) bool { return !n.Chunk })))
}

func (s *sentence) lastChunk() (last int) {
	for line := range strings.Lines(s.g.Comments) {
		key, _ := splitComment(line)
		if number, ok := strings.CutPrefix(key, "chunk "); ok {
			n, _ := strconv.Atoi(number) // what is no number is in nobody's way
			last = max(last, n)
		}
	}
	return last
}

// withChunks adds the chunks that hold a node to those that its items name.
func (s *sentence) withChunks(items []string, i int) []string {
	var chunks []string
	for _, e := range s.g.Edges {
		if e.Kind == graph.Member && e.To == i {
			chunks = append(chunks, s.chunkName(e.From))
		}
	}
	if chunks == nil {
		return items
	}
	if old := s.g.Nodes[i].Get("Chunk"); old != "" {
		chunks = slices.Insert(chunks, 0, old)
	}
	return put(items, "Chunk", strings.Join(chunks, ","))
}

func (s *sentence) words(count int, index func(n int) int) {
	empty, token := s.g.Empty, 0
	if s.staleDeps || s.renumbered {
		empty = nil
	}
	for n := 0; n <= count; n++ {
		for ; len(empty) > 0 && empty[0].After == n; empty = empty[1:] {
			s.out = append(append(s.out, empty[0].Line...), '\n')
		}
		if n == count {
			break
		}
		node := &s.g.Nodes[index(n)]
		if node.Token != 0 && node.Token != token {
			t := &s.g.Tokens[node.Token-1]
			s.token(t, n+1, index(n+t.Words-1))
		}
		token = node.Token
		s.word(index(n), n+1)
	}
	s.out = append(s.out, '\n')
}

func (s *sentence) token(t *graph.Token, number, last int) {
	if s.numbers == nil && t.Line != "" {
		s.out = append(append(s.out, t.Line...), '\n')
		return
	}
	misc := s.spaced(items(t.Misc), s.glued[last])
	s.out = fmt.Appendf(s.out, "%d-%d\t%s\t_\t_\t_\t_\t_\t_\t_\t%s\n", number, number+t.Words-1, oneLine(t.Form), orBlank(strings.Join(misc, "|")))
}

func (s *sentence) word(i, number int) {
	n := &s.g.Nodes[i]
	if n.Line != "" && s.numbers == nil && !s.staleDeps {
		s.out = append(append(s.out, n.Line...), '\n')
		return
	}
	head, label := n.Head+1, n.Label
	if s.numbers != nil && n.Head != graph.None {
		head = s.numbers[n.Head]
	}
	if head == 0 && label == "" && (n.Birth != graph.Input || s.g.Free) {
		label = "root"
	}
	headText, deps := "_", n.Deps
	if head != 0 || label != "" || !n.Unparsed {
		headText = strconv.Itoa(head)
	}
	if s.staleDeps {
		deps = headText + ":" + label
	}
	feats, misc := s.attributes(i)
	s.out = strconv.AppendInt(s.out, int64(number), 10)
	for _, column := range [...]string{oneLine(n.Form), oneLine(n.Lemma), oneLine(n.UPOS), oneLine(n.XPOS), feats, headText, oneLine(label), deps, misc} {
		s.out = append(append(s.out, '\t'), orBlank(column)...)
	}
	s.out = append(s.out, '\n')
}
