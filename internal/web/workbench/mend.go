package workbench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.org/llano/dsl/ud"
	"example.org/llano/engine/graph"
	"example.org/llano/internal/authoring/golden"
	"example.org/llano/internal/base/diag"
)

const confidence = "confidence"

// mendForm is a word of the parse, with what it could be given instead.
type mendForm struct {
	Word, Head                   int
	Label, UPOS, Lemma, Features string
	Confidence                   string
	Governors                    []wordOption
	Labels, Tags                 []string
}

func (s *State) mendFormOf(g *graph.Graph, i int, words []wordOption) *mendForm {
	node := &g.Nodes[i]
	return &mendForm{
		Word: i, Head: node.Head, Label: node.Label, UPOS: node.UPOS, Lemma: node.Lemma,
		Features:   strings.ReplaceAll(node.Feats, "|", " "),
		Confidence: node.Get(confidence),
		Governors:  slices.Delete(slices.Clone(words), i, i+1),
		Labels:     s.knownLabels(g),
		Tags:       knownTags(g),
	}
}

// knownLabels are UD's, the folder's, and those that the sentence has.
func (s *State) knownLabels(g *graph.Graph) []string {
	labels := slices.Concat([]string(ud.Inventory().Labels), s.Pipeline.Config.Labels)
	for i := range g.Nodes {
		labels = append(labels, g.Nodes[i].Label)
	}
	slices.Sort(labels)
	return slices.Compact(labels)
}

func knownTags(g *graph.Graph) []string {
	tags := slices.Clone([]string(ud.Inventory().UPOS))
	for i := range g.Nodes {
		tags = append(tags, g.Nodes[i].UPOS)
	}
	slices.Sort(tags)
	return slices.Compact(tags)
}

// MendRequest changes one word of a question's parse.
type MendRequest struct {
	Question Question `json:"question"`
	// Word and Head are indices, and the Head of a root is -1.
	Word int `json:"word"`
	Head int `json:"head"`
	// Tags is nil if only the governor is to change.
	Tags *Tags `json:"tags"`
}

// Tags are the rest of what a word is to have.
type Tags struct {
	Label    string `json:"label"`
	UPOS     string `json:"upos"`
	Lemma    string `json:"lemma"`
	Features string `json:"features"`
	// Certain drops the parser's confidence, as a new governor or label does anyway.
	Certain bool `json:"certain"`
}

// Mend returns the question's settings with the corrections that give its parse one more change.
func (s *State) Mend(ctx context.Context, q MendRequest) (string, error) {
	found, err := s.subjectOf(ctx, q.Question)
	if err != nil {
		return "", err
	}
	g := found.corrected.Input
	if q.Word < 0 || q.Word >= len(g.Nodes) || q.Head < graph.None || q.Head >= len(g.Nodes) || q.Head == q.Word {
		return "", errors.New("a word's governor is another word of its sentence")
	}
	before := slices.Clone(g.Nodes)
	reattach(g, q.Word, q.Head)
	if q.Tags != nil {
		if err := s.retag(g, &g.Nodes[q.Word], before[q.Word].Label, *q.Tags); err != nil {
			return "", err
		}
	}
	for i := range g.Nodes {
		if node := &g.Nodes[i]; node.Head != before[i].Head || node.Label != before[i].Label {
			dropConfidence(node)
		}
	}
	typed, err := golden.ParseSettings("settings", strings.Split(q.Question.Settings, "\n"))
	return strings.Join(typed.WithCorrections(found.parsed().Input, g).Lines(), "\n"), err
}

// reattach gives a word a governor, and keeps the tree whole. If it gets one of its own descendants, or
// becomes the root, the two words change places: each takes the other's label.
func reattach(g *graph.Graph, word, head int) {
	node := &g.Nodes[word]
	switch {
	case head == node.Head:
	case head == graph.None:
		root := &g.Nodes[g.Root(word)]
		root.Head = word
		root.Label, node.Label = node.Label, root.Label
	case dependsOn(g, head, word):
		raised := &g.Nodes[head]
		raised.Head = node.Head
		raised.Label, node.Label = node.Label, raised.Label
	case node.Head == graph.None:
		node.Label = "dep"
	}
	node.Head = head
}

func dependsOn(g *graph.Graph, word, ancestor int) bool {
	for word != graph.None && word != ancestor {
		word = g.Nodes[word].Head
	}
	return word == ancestor
}

var featureShape = regexp.MustCompile(`^[A-Z][A-Za-z0-9\[\]]*=[^=]+$`)

// retag leaves the label that reattach gave, unless the linguist has typed another than the old one.
func (s *State) retag(g *graph.Graph, node *graph.Node, oldLabel string, tags Tags) error {
	label, upos := strings.TrimSpace(tags.Label), strings.TrimSpace(tags.UPOS)
	labels := s.knownLabels(g)
	if base, _, _ := strings.Cut(label, ":"); slices.Contains(labels, base) {
		labels = append(labels, label) // a language may have any subtype
	}
	if err := cmp.Or(checkName("label", label, labels), checkName("tag", upos, knownTags(g))); err != nil {
		return err
	}
	features := strings.Fields(strings.ReplaceAll(tags.Features, "|", " "))
	for _, feature := range features {
		if !featureShape.MatchString(feature) {
			return fmt.Errorf("%q is not a feature such as Number=Sing", feature)
		}
	}
	if label != oldLabel {
		node.Label = label
	}
	node.UPOS = upos
	node.Lemma = strings.Join(strings.Fields(tags.Lemma), " ")
	node.Feats = strings.Join(features, "|")
	if tags.Certain {
		dropConfidence(node)
	}
	return nil
}

// checkName lets an unknown name pass, since a treebank may have its own, unless it looks like a slip.
func checkName(what, name string, known []string) error {
	if slices.Contains(known, name) {
		return nil
	}
	if len(strings.Fields(name)) != 1 {
		return fmt.Errorf("a %s is one word", what)
	}
	if hint := diag.Suggest(name, slices.Values(known)); hint != "" {
		return fmt.Errorf("there is no %s %s%s", what, name, hint)
	}
	return nil
}

// dropConfidence makes an edge pass the rules that ask how sure the parser was.
func dropConfidence(node *graph.Node) {
	items := slices.DeleteFunc(strings.Split(node.Misc, "|"), func(item string) bool { return strings.HasPrefix(item, confidence+"=") })
	node.Misc = strings.Join(items, "|")
}
