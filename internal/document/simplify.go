package document

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"slices"
	"strings"
	"sync"

	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// Simplifier gives one result for each block, in order. It may read the blocks from another goroutine.
type Simplifier func(iter.Seq2[prose.Block, error]) iter.Seq2[prose.Result, error]

// Target says how to write a document.
type Target struct {
	// Format is the document's own if "".
	Format Format
	// Name is that of the file, if it is known. Its extension tells a Word document from a template.
	Name string
	// TrackChanges writes the changes to a DOCX file as revisions.
	TrackChanges bool
	// Glossary adds the definitions of the hard words after the text.
	Glossary bool
	// Language is what a new HTML or DOCX file declares.
	Language string
	// Images, if set, holds the files that a new DOCX file may embed, by their addresses in the document.
	Images fs.FS
	// Shared says that other documents go to the same output, so that this one must end its last line.
	Shared bool
	// Warnings, if set, gives JSON those that are about no sentence. It is called after the last result.
	Warnings func() []string
	// Report, if set, is told of warnings, and of bad lines of JSONL.
	Report func(diag.Diagnostic)
}

// Simplify writes the document with its prose simplified.
func (d *Document) Simplify(w io.Writer, simplify Simplifier, target Target) error {
	var waiting queue
	blocks := func(yield func(prose.Block, error) bool) {
		for u, err := range d.units {
			if err != nil {
				yield(prose.Block{}, err)
				return
			}
			// A unit with no prose sends an empty block, so that it cannot pile up ahead of the output.
			blocks := u.blocks()
			if len(blocks) == 0 {
				blocks = []prose.Block{{}}
			}
			waiting.push(pending{u, len(blocks)})
			for _, block := range blocks {
				if !yield(block, nil) {
					return
				}
			}
		}
	}
	return d.write(w, target, func(yield func(unit, error) bool) {
		var current pending
		for result, err := range simplify(blocks) {
			if err != nil {
				yield(unit{}, err)
				return
			}
			if len(current.results) == current.blocks {
				current = waiting.pop()
			}
			if current.results = append(current.results, result); len(current.results) < current.blocks {
				continue
			}
			if !yield(current.unit, nil) {
				return
			}
			// A program that sends one line and waits for the answer must get it.
			if buffer, ok := w.(interface{ Flush() error }); ok && waiting.isEmpty() {
				if err := buffer.Flush(); err != nil {
					yield(unit{}, err)
					return
				}
			}
		}
	})
}

// Save writes an open document with the results of its Blocks.
func (d *Document) Save(w io.Writer, results []prose.Result, target Target) error {
	if len(results) != len(d.blocks) {
		return errors.New("the results are not those of this document")
	}
	return d.write(w, target, func(yield func(unit, error) bool) {
		for _, u := range d.held {
			n := len(u.blocks())
			if u.results, results = results[:n], results[n:]; !yield(u, nil) {
				return
			}
		}
	})
}

// WriteSentences writes the results of sentences that came in no document, such as those of
// CoNLL-U. As text, each is on a line of its own.
func WriteSentences(w io.Writer, name string, results iter.Seq2[prose.Result, error], target Target) error {
	d := &Document{Source: Source{Name: name, Format: Text}}
	return d.write(w, target, func(yield func(unit, error) bool) {
		for result, err := range results {
			var originals []string
			for _, sentence := range result.Sentences {
				originals = append(originals, sentence.Original)
			}
			p := lineOf(originals...)
			result.Pieces = slices.Clone(result.Pieces)
			for i, piece := range result.Pieces {
				result.Pieces[i] = prose.Piece{Text: piece.Text, Break: piece.Break}
			}
			if !yield(unit{passages: []*passage.Passage{p}, results: []prose.Result{result}}, err) {
				return
			}
		}
	})
}

func (d *Document) write(w io.Writer, target Target, units iter.Seq2[unit, error]) error {
	target.Format = cmp.Or(target.Format, d.Format)
	out, err := d.newSink(w, target)
	if err != nil {
		return err
	}
	if target.Report != nil && d.isAllProtected() {
		target.Report(diag.Diagnostic{Pos: diag.Pos{File: d.Name}, Warning: true, Message: "nothing is simplified, because all the text is protected or is not prose"})
	}
	for u, err := range units {
		if err == nil {
			d.report(u, target)
			err = out.add(u)
		}
		if err != nil {
			return err
		}
	}
	return out.finish()
}

// isAllProtected reports whether a document that is held whole has text, but no blocks.
func (d *Document) isAllProtected() bool {
	protected := false
	for _, u := range d.held {
		for _, p := range u.passages {
			if len(p.Blocks) > 0 {
				return false
			}
			protected = protected || p.Shape.Protected && !p.Shape.Code
		}
	}
	return protected
}

func (d *Document) report(u unit, target Target) {
	if target.Report == nil {
		return
	}
	pos := diag.Pos{File: d.Name}
	if u.record != nil {
		if pos.Line = u.record.number; u.record.fault != nil {
			target.Report(diag.Errorf(pos, "%v", u.record.fault))
		}
	} else {
		pos.Line = u.passages[0].Line
	}
	for _, result := range u.results {
		for _, sentence := range result.Sentences {
			Warn(target.Report, pos, sentence)
		}
	}
}

// Warn reports a sentence's warnings with its first words, since a line holds many sentences, and DOCX has no lines.
func Warn(report func(diag.Diagnostic), pos diag.Pos, sentence prose.Sentence) {
	const shown = 40
	for _, warning := range sentence.Warnings {
		start := strings.Join(strings.Fields(sentence.Original), " ")
		if end := prose.ByteOffset(start, shown); end < len(start) {
			start = start[:end] + "…"
		}
		report(diag.Diagnostic{Pos: pos, Message: fmt.Sprintf("%q: %s", start, warning), Warning: true})
	}
}

// pending is a unit whose blocks are being simplified.
type pending struct {
	unit
	blocks int
}

// queue holds the pending units. The simplifier bounds how many there are.
type queue struct {
	lock  sync.Mutex
	units []pending
}

func (q *queue) push(p pending) {
	q.lock.Lock()
	defer q.lock.Unlock()
	q.units = append(q.units, p)
}

func (q *queue) pop() pending {
	q.lock.Lock()
	defer q.lock.Unlock()
	first := q.units[0]
	q.units[0], q.units = pending{}, q.units[1:]
	return first
}

func (q *queue) isEmpty() bool {
	q.lock.Lock()
	defer q.lock.Unlock()
	return len(q.units) == 0
}
