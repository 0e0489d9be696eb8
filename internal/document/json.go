package document

import (
	"encoding/json"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// result is the object that JSON holds for one input.
type result struct {
	Text      string           `json:"text"`
	Sentences []prose.Sentence `json:"sentences"`
	Glossary  []definition     `json:"glossary,omitempty"`
	Warnings  []string         `json:"warnings,omitempty"`
	// Error says why a line of JSONL has no result.
	Error string `json:"error,omitempty"`
}

// jsonSink writes a document's result. Its text is in the document's own format, or plain for DOCX.
type jsonSink struct {
	w         io.Writer
	target    Target
	hasSource bool // offsets count in the source, and not in the prose
	isPlain   bool // blocks know their offsets already, unless a word is hyphenated
	body      sink
	text      strings.Builder
	sentences []prose.Sentence
	glossary  glossary
	offset    int // of the next passage, in code points
}

func (d *Document) newJSONSink(w io.Writer, target Target) sink {
	s := &jsonSink{w: w, target: target, hasSource: d.Format != DOCX, isPlain: d.Format == Text || d.Format == JSONL, sentences: []prose.Sentence{}}
	s.body = &rewriter{w: &s.text, d: d}
	if d.Format == DOCX {
		text := d.newConverter(&s.text, Target{Format: Text})
		text.display.placeholders = true
		s.body = text
	}
	return s
}

func (s *jsonSink) add(u unit) error {
	s.glossary.add(u, s.target)
	for p, results := range u.each {
		s.offset += utf8.RuneCountInString(p.Lead)
		for i, result := range results {
			for _, sentence := range result.Sentences {
				if s.hasSource && (!s.isPlain || !p.IsLiteral()) {
					sentence = s.inSource(p, i, sentence)
				}
				s.sentences = append(s.sentences, sentence)
			}
		}
		s.offset += utf8.RuneCountInString(p.Source)
	}
	return s.body.add(u)
}

// inSource makes a sentence's offsets count the markup too, as those of plain text count all of the input.
func (s *jsonSink) inSource(p *passage.Passage, block int, sentence prose.Sentence) prose.Sentence {
	place := func(start, end *int) {
		for _, offset := range []*int{end, start} {
			at := prose.ByteOffset(p.Blocks[block].Text, *offset-p.Blocks[block].Offset)
			*offset = s.offset + utf8.RuneCountInString(p.Source[:p.Place(block, at, offset == end && *end > *start)])
		}
	}
	place(&sentence.Start, &sentence.End)
	sentence.Changes, sentence.Flags, sentence.HardWords = slices.Clone(sentence.Changes), slices.Clone(sentence.Flags), slices.Clone(sentence.HardWords)
	for i := range sentence.Changes {
		place(&sentence.Changes[i].Start, &sentence.Changes[i].End)
	}
	sentence.Suggestions = slices.Clone(sentence.Suggestions)
	for i := range sentence.Suggestions {
		place(&sentence.Suggestions[i].Start, &sentence.Suggestions[i].End)
	}
	sentence.Blocked = slices.Clone(sentence.Blocked)
	for i := range sentence.Blocked {
		place(&sentence.Blocked[i].Start, &sentence.Blocked[i].End)
	}
	for i := range sentence.Flags {
		place(&sentence.Flags[i].Start, &sentence.Flags[i].End)
	}
	for i := range sentence.HardWords {
		place(&sentence.HardWords[i].Start, &sentence.HardWords[i].End)
	}
	return sentence
}

func (s *jsonSink) finish() error {
	if err := s.body.finish(); err != nil {
		return err
	}
	whole := result{Text: s.text.String(), Sentences: s.sentences, Glossary: s.glossary.sorted()}
	if s.target.Warnings != nil {
		whole.Warnings = s.target.Warnings()
	}
	return writeJSON(s.w, whole)
}

// writeJSON writes a value on one line.
func writeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
