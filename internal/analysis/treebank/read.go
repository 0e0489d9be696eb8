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
			s, err := sentence(g)
			if err != nil {
				return err
			}
			all = append(all, s)
		}
		return nil
	})
	if err == nil && len(all) == 0 {
		err = fmt.Errorf("%s has no sentences", path)
	}
	return all, err
}

func sentence(g *graph.Graph) (Sentence, error) {
	var s Sentence
	for line := range strings.Lines(g.Comments) {
		comment := strings.TrimLeft(line, "# ")
		s.NewParagraph = s.NewParagraph || strings.HasPrefix(comment, "newdoc") || strings.HasPrefix(comment, "newpar")
	}
	for i, n := range g.Nodes {
		if n.UPOS == "" || n.Label == "" || n.Head == graph.None && n.Label != "root" {
			return s, diag.Errorf(g.Pos, "word %d (%s) lacks its UPOS, HEAD or DEPREL, or has HEAD 0 without the DEPREL root", i+1, n.Form)
		}
		s.Words = append(s.Words, Word{n.Form, n.Lemma, n.UPOS, n.Feats, n.Head + 1, n.Label})
		if n.Token == 0 {
			s.Tokens = append(s.Tokens, Token{n.Form, 1, spaceAfter(n.Misc)})
		} else if i == 0 || g.Nodes[i-1].Token != n.Token {
			t := g.Tokens[n.Token-1]
			s.Tokens = append(s.Tokens, Token{t.Form, t.Words, spaceAfter(t.Misc)})
		}
	}
	return s, nil
}

func spaceAfter(misc string) bool { return graph.Find(misc, "SpaceAfter") != "No" }
