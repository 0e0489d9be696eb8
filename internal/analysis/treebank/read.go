package treebank

import (
	"fmt"
	"io"
	"strings"

	"example.org/llano/engine/conllu"
	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
)

// Read reads a CoNLL-U file, which may be gzipped. Every word must have a tag and a relation.
func Read(path string) (all []Sentence, err error) {
	err = textfile.Use(path, func(r io.Reader) error {
		for g, err := range conllu.Read(r, path) {
			if err != nil {
				return err
			}
			if len(g.Nodes) == 0 {
				continue
			}
			if err := checkAnnotated(g); err != nil {
				return err
			}
			all = append(all, SentenceOf(g))
		}
		return nil
	})
	if err == nil && len(all) == 0 {
		err = fmt.Errorf("%s has no sentences", path)
	}
	return all, err
}

func checkAnnotated(g *graph.Graph) error {
	for i, n := range g.Nodes {
		if n.UPOS == "" || n.Label == "" || n.Head == graph.None && n.Label != "root" {
			return diag.Errorf(g.Pos, "word %d (%s) lacks its UPOS, HEAD or DEPREL, or has HEAD 0 without the DEPREL root", i+1, n.Form)
		}
	}
	return nil
}

// SentenceOf converts a graph as it was read from CoNLL-U.
func SentenceOf(g *graph.Graph) Sentence {
	var s Sentence
	for line := range strings.Lines(g.Comments) {
		comment := strings.TrimLeft(line, "# ")
		s.NewParagraph = s.NewParagraph || strings.HasPrefix(comment, "newdoc") || strings.HasPrefix(comment, "newpar")
	}
	for i, n := range g.Nodes {
		s.Words = append(s.Words, Word{Form: n.Form, Lemma: n.Lemma, UPOS: n.UPOS, Feats: n.Feats, Head: n.Head + 1, Deprel: n.Label, Deps: n.Deps})
		if n.Token == 0 {
			s.Tokens = append(s.Tokens, Token{n.Form, 1, spaceAfter(n.Misc)})
		} else if i == 0 || g.Nodes[i-1].Token != n.Token {
			t := g.Tokens[n.Token-1]
			s.Tokens = append(s.Tokens, Token{t.Form, t.Words, spaceAfter(t.Misc)})
		}
	}
	return s
}

func spaceAfter(misc string) bool { return graph.Find(misc, "SpaceAfter") != "No" }
