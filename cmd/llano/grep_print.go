package main

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"example.org/llano/engine/conllu"
	"example.org/llano/internal/authoring/corpus"
	"example.org/llano/internal/authoring/draw"
	"example.org/llano/internal/authoring/search"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/document"
	"example.org/llano/internal/simplify"
)

// hitPrinter prints or counts what grep finds.
type hitPrinter struct {
	out    io.Writer
	to     document.Format
	writer conllu.Writer
	mark   func(word string) string
	asJSON bool
	// lists says that matches are shown, and not only counted. grouped says that they go by their values, and byFile that the file is the first.
	lists, grouped, byFile bool

	total  int
	groups map[string]*hitGroup
}

// hitGroup is the matches that have the same values.
type hitGroup struct {
	Count  int      `json:"count"`
	By     []string `json:"by,omitempty"`
	listed bytes.Buffer
}

// hitLine is a match in JSON.
type hitLine struct {
	Address string `json:"address"`
	SentID  string `json:"sent_id,omitempty"`
	Line    int    `json:"line,omitempty"`
	Text    string `json:"text"`
	// Words and Values give what each variable stands for, by its name.
	Words  map[string]hitWord `json:"words"`
	Values map[string]string  `json:"values"`
}

type hitWord struct {
	ID   int    `json:"id"`
	Form string `json:"form"`
}

func (p *hitPrinter) add(sentence *simplify.Sentence, hits []search.Hit) error {
	p.total += len(hits)
	if !p.grouped {
		return p.list(p.out, sentence, hits)
	}
	own := map[*hitGroup][]search.Hit{}
	for _, hit := range hits {
		group := p.groupOf(sentence, hit)
		group.Count++
		own[group] = append(own[group], hit)
	}
	for group, hits := range own {
		if err := p.list(&group.listed, sentence, hits); err != nil {
			return err
		}
	}
	return nil
}

func (p *hitPrinter) groupOf(sentence *simplify.Sentence, hit search.Hit) *hitGroup {
	values := hit.By
	if p.byFile {
		file, _, _ := corpus.Split(sentence.Address)
		values = append([]string{file}, values...)
	}
	key := strings.Join(values, "\t")
	if p.groups[key] == nil {
		p.groups[key] = &hitGroup{By: values}
	}
	return p.groups[key]
}

// list shows one sentence's hits. A tree or CoNLL-U comes once, after all the hits in that graph.
func (p *hitPrinter) list(w io.Writer, sentence *simplify.Sentence, hits []search.Hit) (err error) {
	for i := 0; p.lists && err == nil && i < len(hits); i++ {
		hit := hits[i]
		if p.asJSON {
			err = jsonTo(w).Encode(lineOf(sentence, hit))
		} else if p.to != document.CoNLLU {
			_, err = fmt.Fprintf(w, "%s: %s\n", diag.Printable(placeOf(sentence)), p.marked(hit))
		}
		if isLast := i+1 == len(hits) || hits[i+1].Graph != hit.Graph; isLast && err == nil {
			err = p.showGraph(w, hit)
		}
	}
	return err
}

func (p *hitPrinter) showGraph(w io.Writer, hit search.Hit) error {
	switch p.to {
	case treeFormat:
		_, err := fmt.Fprintln(w, draw.Picture{Graph: hit.Graph, Hidden: p.writer.Hidden}.Tree(p.mark))
		return err
	case document.CoNLLU:
		text, err := p.writer.Append(nil, hit.Graph)
		if err == nil {
			_, err = w.Write(text)
		}
		return err
	}
	return nil
}

// sentID returns that of a treebank's sentence. The one that parsing gives a text says nothing that its address does not.
func sentID(sentence *simplify.Sentence) string {
	if sentence.Input.Pos.Line == 0 {
		return ""
	}
	return conllu.Comment(sentence.Input, "sent_id")
}

func placeOf(sentence *simplify.Sentence) string {
	if id := sentID(sentence); id != "" {
		return sentence.Address + " (" + id + ")"
	}
	return sentence.Address
}

// marked returns a hit's text on one line, with its tokens marked.
func (p *hitPrinter) marked(hit search.Hit) string {
	var line strings.Builder
	for _, piece := range hit.Pieces() {
		text := diag.Printable(unwrap(piece.Text))
		if piece.Matched {
			text = p.mark(text)
		}
		line.WriteString(text)
	}
	return line.String()
}

func lineOf(sentence *simplify.Sentence, hit search.Hit) hitLine {
	line := hitLine{Address: sentence.Address, SentID: sentID(sentence), Line: sentence.Input.Pos.Line, Words: map[string]hitWord{}, Values: map[string]string{}}
	for _, piece := range hit.Pieces() {
		line.Text += piece.Text
	}
	indices := hit.Graph.IndicesByID()
	for _, binding := range hit.Bindings {
		if binding.Word == nil {
			line.Values[binding.Name] = binding.Value
		} else {
			line.Words[binding.Name] = hitWord{ID: indices[binding.Word.ID] + 1, Form: binding.Word.Form}
		}
	}
	return line
}

// finish prints the counts, the largest first, each with its matches if they are shown.
func (p *hitPrinter) finish() error {
	if !p.grouped && !p.lists {
		p.groups[""] = &hitGroup{Count: p.total}
	}
	byCount := func(a, b string) int { return cmp.Or(p.groups[b].Count-p.groups[a].Count, cmp.Compare(a, b)) }
	for _, key := range slices.SortedFunc(maps.Keys(p.groups), byCount) {
		if err := p.printGroup(p.groups[key]); err != nil {
			return err
		}
	}
	return nil
}

func (p *hitPrinter) printGroup(group *hitGroup) error {
	if p.asJSON {
		return jsonTo(p.out).Encode(group)
	}
	cells := []string{fmt.Sprint(group.Count)}
	for _, value := range group.By {
		cells = append(cells, cellOf(value))
	}
	heading := strings.Join(cells, "\t")
	if p.lists && p.to == document.CoNLLU {
		heading = "# matches = " + strings.Join(cells, " ")
	}
	_, err := fmt.Fprintf(p.out, "%s\n%s", heading, group.listed.Bytes())
	return err
}
