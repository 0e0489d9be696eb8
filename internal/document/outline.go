package document

import (
	"strings"

	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/document/webpage"
)

// Entry is a block of an open document, or a paragraph that has none and so cannot be changed.
type Entry struct {
	// Block is an index of Blocks, or -1.
	Block int
	// Shape has the label that a reader sees before this very entry, even if it is typed.
	Shape passage.Shape
	// Runs are its text as it was read.
	Runs []prose.Run
	// Inherited is the emphasis that no edit can take from its words.
	Inherited prose.Emphasis
}

// Entries lists all that a reader sees of an open document, in order.
func (d *Document) Entries() (entries []Entry) {
	block := 0
	for _, u := range d.held {
		for _, p := range u.passages {
			if runs := p.FixedRuns(); len(p.Blocks) == 0 && runs != nil {
				entries = append(entries, Entry{Block: -1, Shape: p.Shape, Runs: runs})
			}
			for i := range p.Blocks {
				entry := Entry{Block: block, Shape: p.Shape, Runs: p.Runs(i, p.Blocks[i].Unchanged()), Inherited: p.Inherited()}
				entry.Shape.Label = p.LabelOf(i)
				entries = append(entries, entry)
				block++
			}
		}
	}
	return entries
}

// Preview returns the results of an open document as the body of a page. That is written afresh, so it has
// none of the document's own markup or scripts. A prose.Object stands for what a page cannot show.
func (d *Document) Preview(results []prose.Result, target Target) (string, error) {
	target.Format = HTML
	c := d.newConverter(nil, target)
	c.display.placeholders = true
	for _, u := range d.held {
		n := len(u.blocks())
		u.results = results[:n]
		results = results[n:]
		if err := c.add(u); err != nil {
			return "", err
		}
	}
	nodes, err := passage.Outline(append(c.paragraphs, c.glossary.paragraphs()...))
	return webpage.Writer{}.Write(nodes), err
}

// OfSentences makes an open document of sentences that came in none, such as those of CoNLL-U. Each is a line of text.
func OfSentences(name string, sentences []string) (*Document, error) {
	d := &Document{Source: Source{Name: name, Format: Text}}
	var units []unit
	for _, sentence := range sentences {
		units = append(units, unit{passages: []*passage.Passage{lineOf(sentence)}})
	}
	return d, d.hold(parallel.Items(units))
}

// lineOf makes one block of some sentences, each on a line.
func lineOf(sentences ...string) *passage.Passage {
	p := &passage.Passage{Shape: passage.Shape{Kind: prose.Paragraph}, Frame: passage.Frame{LineEnd: "\n", AfterList: "\n"}}
	if len(sentences) > 0 {
		p.Source = strings.Join(sentences, "\n") + "\n"
	}
	p.Spans = []passage.Span{{Text: p.Source, Raw: p.Source}}
	p.CutWhole()
	return p
}
