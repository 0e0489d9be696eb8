// Package document reads the prose of a file, and writes the file back with that prose simplified.
// A command streams: Read, then Simplify. An editor's desk holds the file: Open, Blocks, Edit or Runs and WithRuns, and Save.
package document

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"unicode/utf8"

	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/document/docx"
	"example.org/llano/internal/document/markdown"
	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/plain"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/document/webpage"
)

// largestFile bounds the formats that are read whole.
const largestFile = 256 << 20

// Source says how to read a document.
type Source struct {
	// Name is for messages, and its extension gives the format if Format is "".
	Name     string
	Format   Format
	Encoding string
	// Lines makes each line of text one sentence.
	Lines bool
}

// Document is a file being read. One from Open can be used many times, and at once.
type Document struct {
	Source
	units  iter.Seq2[unit, error]
	held   []unit // all the units, once they have been read
	blocks []heldBlock
	word   *docx.File
	page   webpage.Writer
}

// heldBlock is a block of a document that has been read whole.
type heldBlock struct {
	*passage.Passage
	index int
}

// unit is what is simplified and written as one: a passage, or a line of JSONL with the passages of its text.
type unit struct {
	passages []*passage.Passage
	record   *record
	results  []prose.Result // of all the passages' blocks
}

func (u unit) blocks() (blocks []prose.Block) {
	for _, p := range u.passages {
		blocks = append(blocks, p.Blocks...)
	}
	return blocks
}

// each yields every passage with the results of its blocks.
func (u unit) each(yield func(*passage.Passage, []prose.Result) bool) {
	results := u.results
	for _, p := range u.passages {
		if !yield(p, results[:len(p.Blocks)]) {
			return
		}
		results = results[len(p.Blocks):]
	}
}

// Read starts to read a document. Text and JSONL are read as they are simplified, and so only once.
func Read(r io.Reader, source Source) (*Document, error) {
	source.Format = cmp.Or(source.Format, FormatOf(source.Name), Text)
	d := &Document{Source: source}
	var err error
	switch d.Format {
	case Text:
		r, err = textfile.NewReader(r, d.Name, d.Encoding)
		d.units = parallel.Convert(unitsOf(plain.Read(r, d.Lines), true), newLocator(Text).locate)
	case JSONL:
		d.units, err = readRecords(r, source)
		d.units = parallel.Convert(d.units, newLocator(JSONL).locate)
	case Markdown, HTML, DOCX:
		err = d.readWhole(r)
	case JSON:
		err = fmt.Errorf("%s: JSON is read only as JSONL, with one object on each line; use --from jsonl", d.Name)
	default:
		err = fmt.Errorf("%s: cannot read %s as a document", d.Name, d.Format)
	}
	return d, err
}

// Open reads the whole of a document.
func Open(data []byte, source Source) (*Document, error) {
	d, err := Read(bytes.NewReader(data), source)
	if err != nil {
		return nil, err
	}
	if err := d.hold(d.units); err != nil {
		return nil, err
	}
	return d, nil
}

// hold reads all of some units, and keeps them as the document's.
func (d *Document) hold(units iter.Seq2[unit, error]) (err error) {
	d.held, err = collect(units)
	d.units = parallel.Items(d.held)
	d.blocks = nil
	for _, u := range d.held {
		for _, p := range u.passages {
			for i := range p.Blocks {
				d.blocks = append(d.blocks, heldBlock{p, i})
			}
		}
	}
	return err
}

func collect(stream iter.Seq2[unit, error]) (units []unit, _ error) {
	for u, err := range stream {
		if err != nil {
			return nil, err
		}
		units = append(units, u)
	}
	return units, nil
}

// Blocks returns the prose of an open document.
func (d *Document) Blocks() (blocks []prose.Block) {
	for _, u := range d.held {
		blocks = append(blocks, u.blocks()...)
	}
	return blocks
}

// Prose streams the blocks of a document that is not to be written back. Report is told of bad lines of JSONL.
func (d *Document) Prose(report func(diag.Diagnostic)) iter.Seq2[prose.Block, error] {
	return func(yield func(prose.Block, error) bool) {
		for u, err := range d.units {
			if err != nil {
				yield(prose.Block{}, err)
				return
			}
			d.report(u, Target{Report: report})
			for _, block := range u.blocks() {
				if !yield(block, nil) {
					return
				}
			}
		}
	}
}

func (d *Document) readWhole(r io.Reader) error {
	data, err := io.ReadAll(io.LimitReader(r, largestFile+1))
	if err != nil {
		return err
	}
	if len(data) > largestFile {
		return fmt.Errorf("%s: larger than the limit of %d MB for %s; divide it", d.Name, largestFile>>20, d.Format)
	}
	passages, err := d.parse(data)
	if err != nil {
		return err
	}
	return d.hold(parallel.Convert(unitsOf(parallel.Items(passages), false), newLocator(d.Format).locate))
}

func (d *Document) parse(data []byte) ([]*passage.Passage, error) {
	if d.Format == HTML {
		page, err := webpage.Decode(d.Name, data, d.Encoding)
		if err != nil {
			return nil, err
		}
		d.page = webpage.WriterFor(page)
		return d.named(webpage.Read(page))
	}
	if d.Format == Markdown || len(data) == 0 {
		text, err := textfile.DecodeAs(d.Name, data, d.Encoding)
		if err != nil {
			return nil, err
		}
		return d.named(markdown.Read(text))
	}
	err := errors.New("this is not a DOCX file; if it is text or HTML, say so with --from")
	if bytes.HasPrefix(data, []byte("PK")) {
		d.word, err = docx.Open(data)
	} else if binary := textfile.Identify(data); binary != nil {
		err = binary
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", d.Name, err)
	}
	return d.word.Passages, nil
}

// named puts the document's name before a reader's error.
func (d *Document) named(passages []*passage.Passage, err error) ([]*passage.Passage, error) {
	if err != nil {
		return nil, fmt.Errorf("%s: %w", d.Name, err)
	}
	return passages, nil
}

// unitsOf makes a unit of each passage of one document, and places its blocks. In plain text an offset
// is the input's. Markup has no such place for every word, so there the blocks count as if a blank line parted them.
func unitsOf(passages iter.Seq2[*passage.Passage, error], isPlain bool) iter.Seq2[unit, error] {
	return func(yield func(unit, error) bool) {
		offset, starts := 0, true
		for p, err := range passage.LockFragments(passages) {
			if err != nil {
				yield(unit{}, err)
				return
			}
			for i := range p.Blocks {
				block := &p.Blocks[i]
				block.Offset, block.StartsDocument, starts = offset, starts, false
				if isPlain {
					block.Offset += utf8.RuneCountInString(p.Lead + p.Source[:p.Place(i, 0, false)])
				} else {
					offset += utf8.RuneCountInString(block.Text) + len("\n\n")
				}
			}
			if isPlain {
				offset += utf8.RuneCountInString(p.Lead) + utf8.RuneCountInString(p.Source)
			}
			if !yield(unit{passages: []*passage.Passage{p}}, nil) {
				return
			}
		}
	}
}
